//! A referee and some bots, compiled together.

use std::io;
use std::rc::Rc;

use super::{Bot, Contest, Fixture, MatchResult};
use crate::bytecode::Script;
use crate::codegen::Mode;
use crate::debugger::Record;
use crate::diagnostic::wording::visible;
use crate::engine::Game;
use crate::replay::{Audience, Recording};
use crate::session::CompiledBot;
use crate::{Diagnostic, Options, Outcome, Session};

#[derive(Clone)]
pub(crate) struct MatchRules {
    /// The referee's. The seed is each match's own.
    options: Options,
    /// What a bot may take in a turn, or 0 for no limit.
    turn_steps: u64,
}

pub(crate) struct Bout<'a> {
    contest: &'a Contest,
    bots: Vec<(&'a Bot, CompiledBot)>,
    referee: Option<Rc<Script>>,
    turn_steps: u64,
    pub(crate) session: Session,
}

/// Why a match has no result.
pub(crate) enum Halt {
    RefereeFailed(Box<Diagnostic>, Fixture),
    Interrupted,
}

impl MatchRules {
    pub(crate) fn new(options: &Options, turn_steps: Option<u64>) -> Self {
        let options = Options { interrupt: options.interrupt.clone(), ..Options::default() };
        Self { options, turn_steps: turn_steps.unwrap_or(100_000) }
    }
}

impl<'a> Bout<'a> {
    /// With [`Mode::Turns`], its matches can be watched a turn at a time.
    pub(crate) fn new(
        contest: &'a Contest,
        bots: &[&'a Bot],
        rules: &MatchRules,
        mode: Mode,
    ) -> Self {
        let mut session = Session::new(rules.options.clone());
        let referee = contest.file.compile(&mut session, Mode::Run);
        let compile = |(place, &bot): (usize, &&'a Bot)| {
            let has_twin = bots.iter().filter(|other| other.name == bot.name).count() > 1;
            let name =
                if has_twin { format!("{} ({})", bot.name, place + 1) } else { bot.name.clone() };
            let host = &mut contest.file.quiet_host(drop);
            (bot, session.compile_bot(&visible(&name), bot.source.clone(), mode, host))
        };
        let bots = bots.iter().enumerate().map(compile).collect();
        Self { contest, bots, referee, turn_steps: rules.turn_steps, session }
    }

    fn seated(&self, fixture: Fixture) -> impl Iterator<Item = &(&'a Bot, CompiledBot)> {
        let (first, rest) = self.bots.split_at(usize::from(fixture.is_return));
        rest.iter().chain(first)
    }

    /// The session at the start of a match, for the caller to run.
    pub(crate) fn start(&mut self, fixture: Fixture) -> &mut Session {
        let bots: Vec<CompiledBot> = self.seated(fixture).map(|(_, bot)| bot.clone()).collect();
        if let Some(referee) = &self.referee {
            self.session.start_match(referee, &bots, fixture.seed, self.turn_steps);
        }
        &mut self.session
    }

    /// Of the match that has just been run to its end.
    pub(crate) fn result(&self, fixture: Fixture) -> MatchResult {
        let seats = self.session.seats().zip(self.seated(fixture)).map(|((seat, _), (bot, _))| {
            let error = bot.error().cloned().or_else(|| self.session.error_of(seat));
            (bot.name.clone(), seat.name.to_string(), seat.score, error)
        });
        MatchResult::new(&self.contest.block.name, fixture.seed, seats)
    }

    /// What the referee may have forgotten, to go by the match that has just been run.
    pub(crate) fn oversights(&self) -> Vec<String> {
        let seats = (1..)
            .zip(self.session.seats())
            .filter(|(_, (seat, _))| !seat.has_played && !seat.is_out());
        let unplayed = seats.map(|(number, (_, robots))| {
            let reason = match self.session.game() {
                Some(Game::Operashun(field)) if field.players().len() < number => {
                    "; the field has too few players, so write `players seats` after `field`"
                }
                Some(Game::RobotWars(arena))
                    if robots.iter().all(|&robot| arena.hp(robot).is_err()) =>
                {
                    "; it needs a `plays` with a robot that is on the board"
                }
                Some(Game::Operashun(_) | Game::RobotWars(_)) | None => "",
            };
            format!("seat {number} never had a turn{reason}")
        });
        let is_unscored = self.session.seats().all(|(seat, _)| !seat.has_scored);
        let unscored =
            "the referee never ran a line such as `seat 1 scores 5`, so every score is 0";
        unplayed.chain(is_unscored.then(|| unscored.into())).collect()
    }

    /// Plays a match that nobody watches.
    pub(crate) fn play(&mut self, fixture: Fixture) -> Result<MatchResult, Halt> {
        let mut last = None;
        let mut host = self.contest.file.quiet_host(|found| last = Some(found));
        match (self.start(fixture).finish(&mut host), last) {
            (Ok(Outcome::Finished), _) => Ok(self.result(fixture)),
            (Ok(Outcome::Failed), Some(error)) => Err(Halt::RefereeFailed(error.into(), fixture)),
            _ => Err(Halt::Interrupted),
        }
    }

    /// Gives `None` if it is interrupted.
    pub(crate) fn record(
        &mut self,
        fixture: Fixture,
        audience: Audience,
        quiet: bool,
    ) -> io::Result<Option<Recording>> {
        let result = match self.play(fixture) {
            Err(Halt::Interrupted) => return Ok(None),
            played => played.ok(),
        };
        let first = self.seated(fixture).find_map(|(bot, _)| bot.source.clone());
        let script = first.unwrap_or_else(|| self.contest.file.source.clone());
        let title = format!("{}, seed {}", self.contest.block.name, fixture.seed);
        let input = (Record::showing_boards(quiet), Vec::new());
        let mut recording = Recording::new(&title, &script, self.start(fixture), input, audience)?;
        if let Some((recording, result)) = recording.as_mut().zip(result) {
            let errors: Vec<Diagnostic> = result.errors().map(|(_, error)| error.clone()).collect();
            recording.conclude(result.summary(), &errors, audience);
        }
        Ok(recording)
    }
}
