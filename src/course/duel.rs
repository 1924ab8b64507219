//! A lesson in which the learner's bot must pass one rung of a built-in contest's ladder.

use super::{Checked, Rerun, Standing, built_in};
use crate::codegen::Mode;
use crate::contest::{Bout, BuiltInContest, Contest, Halt, MatchRules, Rung};
use crate::{Options, Source};

pub(super) struct Duel {
    pub(super) contest: &'static str,
    pub(super) rival: &'static str,
}

impl Duel {
    pub(super) fn contest(&self) -> Contest {
        let file = BuiltInContest::named(self.contest).map(|own| built_in(own.referee));
        file.and_then(Contest::of).expect("the tests open every lesson's contest")
    }

    pub(super) fn check(&self, file: &Source, options: &Options) -> Checked {
        let (contest, rules) = (self.contest(), MatchRules::new(options, None));
        let bot = contest.admit_text(file.name(), file.text());
        let mut checked = Checked::bare(Standing::Refused, bot.diagnostics.clone());
        if !bot.is_sound() {
            return checked;
        }
        let text = BuiltInContest::bot(contest.built_in(), self.rival).unwrap_or_default();
        let rival = contest.admit_text(self.rival, text);
        let rung = match Rung::play(&contest, &bot, rival, options.seed, &rules) {
            Ok(rung) => rung,
            Err(Halt::Interrupted) => return Checked::bare(Standing::Interrupted, Vec::new()),
            Err(Halt::RefereeFailed(error, _)) => {
                return Checked::bare(Standing::Failed("the match".into()), vec![*error]);
            }
        };
        checked.standing = match &rung.meeting.first_errors[0] {
            Some((_, error)) => {
                checked.diagnostics.push(error.clone());
                Standing::Failed(format!("play with no error against {}", rung.title()))
            }
            None if rung.is_passed() => {
                checked.passed.push(rung.title());
                Standing::Solved
            }
            None => Standing::Failed(format!("win more than you lose against {}", rung.title())),
        };
        let fixture = rung.example();
        let mut bout = Bout::new(&contest, &[&bot, &rung.rival], &rules, Mode::Turns);
        bout.start(fixture).follow_seat(fixture.is_return.into());
        let robot = if fixture.is_return { "second" } else { "first" };
        let title = format!("against {}, with your bot in the {robot} seat", self.rival);
        Checked { rerun: Some(Rerun { title, session: bout.session }), ..checked }
    }
}
