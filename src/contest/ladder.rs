//! A bot against the built-in ones, from the weakest up.

use super::{Bot, BuiltInContest, Contest, Fixture, Halt, MatchRules, Meeting, WinCount};

/// Each is played from both seats.
const WORLDS: u64 = 10;

pub(crate) struct Rung {
    pub(crate) rival: Bot,
    pub(crate) meeting: Meeting,
}

/// The rungs that a bot gets to. It has passed all of them but perhaps the last.
pub(crate) fn climb(
    contest: &Contest,
    ladder: &BuiltInContest,
    bot: &Bot,
    rules: &MatchRules,
) -> Result<Vec<Rung>, Halt> {
    let mut rungs: Vec<Rung> = Vec::new();
    for (name, text) in ladder.ladder {
        if rungs.last().is_none_or(Rung::is_passed) {
            let rival = contest.admit_text(name, text);
            rungs.push(Rung::play(contest, bot, rival, 0, rules)?);
        }
    }
    Ok(rungs)
}

impl Rung {
    /// The worlds' seeds count up from `seed`.
    pub(crate) fn play(
        contest: &Contest,
        bot: &Bot,
        rival: Bot,
        seed: u64,
        rules: &MatchRules,
    ) -> Result<Self, Halt> {
        let seeds = (0..WORLDS).map(|world| seed.wrapping_add(world));
        Ok(Self { meeting: Meeting::play(contest, [bot, &rival], seeds, rules)?, rival })
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.meeting.counts[0].won > self.meeting.counts[0].lost
    }

    pub(crate) fn title(&self) -> String {
        let WinCount { won, drawn, lost, out } = self.meeting.counts[0];
        let out = if out > 0 { format!(", put out in {out}") } else { String::new() };
        format!("{}: won {won}, drew {drawn}, lost {lost}{out}", self.rival.name)
    }

    /// The match to learn most from: one that put the bot out, or else one that went as most did.
    pub(crate) fn example(&self) -> Fixture {
        let Meeting { first_wins, first_errors: [error, _], .. } = &self.meeting;
        let typical = first_wins[usize::from(!self.is_passed())];
        error.as_ref().map(|(fixture, _)| *fixture).or(typical).unwrap_or(Fixture::new(0))
    }
}
