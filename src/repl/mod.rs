//! The REPL's logic: entries, `:` commands, undo and saving, with no terminal and no waiting.
//!
//! A front end hands each entry to [`Repl::submit`]. What the entry prints goes to the host as it
//! happens. The rest comes back as a [`Response`]: replies to show, and what is needed next.

pub(crate) mod assist;
mod command;
pub(crate) mod entry;
mod example;
mod help;
mod observer;
mod path;
mod response;
mod run_command;
mod save;
mod timeline;
mod transcript;

use std::io;

use command::ReplCommand;
use example::Example;
pub(crate) use help::{GREETING_END, title};
use observer::{Observed, Observer};
pub(crate) use response::{Fragment, Next, Reply, Response};
pub(crate) use save::Saved;
use timeline::{Running, Timeline};

use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::diagnostic::wording::{clipped, visible};
use crate::engine::Game;
use crate::ide;
use crate::session::Progress;
use crate::syntax::lexer::lex;
use crate::vm::Slice;
use crate::{Diagnostic, Host, Options, Outcome, Reporter, Session, Source};

pub(crate) struct Repl {
    timeline: Timeline,
    /// How many entries there have been. Errors name each by its number.
    entries: usize,
    /// The entry or file that has been started, until it ends.
    running: Option<Running>,
    observed: Observed,
}

impl Repl {
    /// A REPL with no game yet.
    pub(crate) fn new(options: Options) -> Self {
        Self {
            timeline: Timeline::new(options),
            entries: 0,
            running: None,
            observed: Observed::default(),
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.timeline.session
    }

    /// Sets up the example arena, unless a loaded file has left a game. Gives its introduction.
    pub(crate) fn ensure_game(&mut self) -> Vec<Reply> {
        if self.session().game().is_some() {
            return Vec::new();
        }
        self.timeline.begin_with(Example::Robots);
        Example::Robots.introduction()
    }

    /// Names the game and, in Operashun, whose turn it is.
    pub(crate) fn prompt(&self) -> String {
        match self.session().game() {
            Some(Game::RobotWars(_)) => "robots> ".into(),
            Some(Game::Operashun(_)) if self.session().game_has_ended() => "operashun> ".into(),
            Some(Game::Operashun(field)) => match field.players()[field.turn() - 1].name.as_str() {
                "" => format!("operashun player {}> ", field.turn()),
                name => format!("operashun {}> ", visible(&clipped(name, 20))),
            },
            None => "rw> ".into(),
        }
    }

    /// Takes a command, or checks an entry and readies it to run.
    pub(crate) fn submit(&mut self, entry: &str, host: &mut (impl Host + Reporter)) -> Response {
        let line = entry.trim();
        let is_users_name = |word: &str| self.session().has_name(word);
        match (command::after_colon(line), ReplCommand::without_colon(line, is_users_name)) {
            _ if entry::is_taken_back(entry) => {
                vec![Reply::plain("Dropped the unfinished entry.\n".into())].into()
            }
            (Some(rest), _) => self.run_command_line(rest),
            (_, Some((command @ (ReplCommand::Help | ReplCommand::Quit), argument))) => {
                self.run_command(command, argument)
            }
            (_, Some(_)) => Response::suggest("a command starts with a colon", format!(":{line}")),
            // Blank lines and comments are no entry, and nothing to undo.
            _ if lex(entry).len() == 1 => Vec::new().into(),
            _ => {
                self.entries += 1;
                self.start(
                    Source::new(format!("entry {}", self.entries), entry),
                    Purpose::Entry,
                    host,
                )
            }
        }
    }

    /// Checks a file, and readies it to run on top of the entries so far.
    pub(crate) fn load(&mut self, file: Source, host: &mut (impl Host + Reporter)) -> Response {
        self.start(file, Purpose::Load, host)
    }

    /// Runs the entry or file that has been started, for up to `slice`. Fails only if the host
    /// does.
    pub(crate) fn resume(
        &mut self,
        slice: Slice,
        host: &mut (impl Host + Reporter),
    ) -> io::Result<Response> {
        let Some(running) = self.running.take() else { return Ok(Vec::new().into()) };
        let next = match self
            .timeline
            .session
            .resume(slice, &mut Observer { observed: &mut self.observed, host })
        {
            Ok(Progress::AwaitingInput) => Next::Answer(self.observed.prompt.clone()),
            Ok(Progress::Yielded | Progress::AtLine(_)) => Next::Resume,
            Ok(Progress::Done(outcome)) => return Ok(self.end(running, outcome)),
            Err(error) => {
                self.timeline.abandon(running);
                return Err(error);
            }
        };
        self.running = Some(running);
        Ok(next.into())
    }

    /// Gives the running script its line, or `None` at the end of input. It can then be resumed.
    pub(crate) fn answer(&mut self, line: Option<String>) {
        self.timeline.session.answer(line);
    }

    /// A session for stepping through `file` as `rw run` would run it, apart from the REPL's own
    /// game.
    pub(crate) fn session_to_debug(
        &mut self,
        file: Source,
        host: &mut (impl Host + Reporter),
    ) -> Option<Session> {
        let mut session = Session::new(self.session().options().clone());
        self.observed.start_over();
        let observer = &mut Observer { observed: &mut self.observed, host };
        session.prepare(file, Purpose::Script, Mode::Step, observer).then_some(session)
    }

    /// Reports what a front end met on the REPL's behalf, so that `:explain` knows of it.
    pub(crate) fn report(&mut self, diagnostic: Diagnostic, host: &mut impl Reporter) {
        Observer { observed: &mut self.observed, host }.report(diagnostic);
    }

    fn start(
        &mut self,
        source: Source,
        purpose: Purpose,
        host: &mut (impl Host + Reporter),
    ) -> Response {
        self.observed.start_over();
        // A course input is read as a file is, but is otherwise an entry like any other.
        let reading = if ide::is_course_input(source.text()) { Purpose::Load } else { purpose };
        let observer = &mut Observer { observed: &mut self.observed, host };
        self.running = self.timeline.start(&source, reading, observer);
        if let Some(running) = &mut self.running {
            running.purpose = purpose;
            Next::Resume.into()
        } else {
            self.after_failure(&source, purpose, Outcome::Failed)
        }
    }

    fn end(&mut self, running: Running, outcome: Outcome) -> Response {
        if outcome != Outcome::Finished {
            let response = self.after_failure(&running.source, running.purpose, outcome);
            self.timeline.abandon(running);
            return response;
        }
        let has_just_ended = self.session().game_has_ended() && !running.game_had_ended;
        self.timeline.keep(running);
        let ended = self.session().game().filter(|_| has_just_ended).map(Example::like);
        let tip = ended
            .map(|game| format!("`:new {}` starts again, and `:undo` goes back.", game.name()));
        Vec::from_iter(tip.map(Reply::Tip)).into()
    }

    /// Says what the user can do next, where that is not plain.
    fn after_failure(&self, source: &Source, purpose: Purpose, outcome: Outcome) -> Response {
        let advice = if self.observed.has_changed_game || outcome == Outcome::Interrupted {
            Some(Reply::Remark(
                "All of that is undone: the game and the variables are as they were.".into(),
            ))
        } else {
            self.observed.mended(source).filter(|_| purpose == Purpose::Entry).map(Reply::Offer)
        };
        Vec::from_iter([Reply::Unfinished(outcome)].into_iter().chain(advice)).into()
    }
}
