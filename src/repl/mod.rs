//! The REPL: entries and `:` commands, from a terminal or a pipe.

mod command;
mod editor;
mod example;
mod help;
mod host;
mod input;
mod obey;
mod save;
mod timeline;
mod transcript;
mod unfinished;

use std::io;
use std::path::Path;

use command::ReplCommand;
use editor::Vocabulary;
use example::Example;
use host::ReplHost;
use input::LineReader;
use timeline::{Origin, Timeline};

use crate::console::{CliError, Console, Settings, Status, files, interrupt};
use crate::diagnostic::wording::{clipped, visible};
use crate::engine::Game;
use crate::syntax::lexer::lex;
use crate::{Event, Host, Outcome, Reporter, Session, Source};

struct Repl<'a> {
    timeline: Timeline,
    host: ReplHost<'a>,
    settings: &'a Settings,
    /// How many entries there have been. Errors name each by its number.
    entries: usize,
    /// What the next prompt will hold.
    offer: Option<String>,
    /// The worst that has happened.
    status: Status,
    has_quit: bool,
}

/// Runs `file`, if there is one, and then entries until the input ends.
pub(crate) fn run(file: Option<&Path>, settings: &Settings, console: &mut Console) -> Result<Status, CliError> {
    let file = file.map(files::read_source).transpose()?;
    let host = ReplHost::new(LineReader::open(settings.palette())?, console);
    let timeline = Timeline::new(settings.options());
    let mut repl = Repl { timeline, host, settings, entries: 0, offer: None, status: Status::Fine, has_quit: false };
    let result = repl.open(file).and_then(|()| repl.converse());
    // Mistakes are part of a conversation, but whoever sent a pipe needs to hear of them.
    let status = if repl.host.input.is_terminal() { Status::Fine } else { repl.status };
    match result {
        _ if interrupt::is_pressed() && !repl.host.input.is_terminal() => Ok(Status::Interrupted),
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

impl Repl<'_> {
    fn open(&mut self, file: Option<Source>) -> io::Result<()> {
        let is_terminal = self.host.input.is_terminal();
        if is_terminal {
            self.host.console.number_fields();
            self.host.console.print(&help::title())?;
        }
        if let Some(file) = file {
            self.play(file, Origin::File)?;
        }
        if self.timeline.session().game().is_none() {
            self.timeline.begin_with(Example::Robots)?;
            if is_terminal {
                self.introduce(Example::Robots)?;
            }
        }
        if is_terminal { self.host.console.print(help::WAYS_ON) } else { Ok(()) }
    }

    fn converse(&mut self) -> io::Result<()> {
        while !self.has_quit {
            let session = self.timeline.session();
            let (prompt, offer) = (prompt(session), self.offer.take());
            let entry = self.host.input.entry(&prompt, offer, || Vocabulary::of(session), self.host.console)?;
            // On a terminal Ctrl-C ends one entry at most. On a pipe it ends the REPL.
            if self.host.input.is_terminal() {
                interrupt::clear();
            }
            let Some(entry) = entry.filter(|_| !interrupt::is_pressed()) else { break };
            match self.take(&entry) {
                Ok(()) => {}
                Err(CliError::Stream(error)) => return Err(error),
                Err(CliError::Unreadable(diagnostic)) => {
                    self.host.report(*diagnostic);
                    self.status = self.status.max(Status::Unable);
                }
                Err(CliError::Message(message)) => {
                    self.host.console.complain(&message);
                    self.status = self.status.max(Status::Unable);
                }
            }
            self.host.console.finish_report();
        }
        Ok(())
    }

    fn take(&mut self, entry: &str) -> Result<(), CliError> {
        let line = entry.trim();
        let is_users_name = |word: &str| self.timeline.session().has_name(word);
        match (command::after_colon(line), ReplCommand::without_colon(line, is_users_name)) {
            (Some(rest), _) => self.obey_line(rest),
            (_, Some((command @ (ReplCommand::Help | ReplCommand::Quit), argument))) => self.obey(command, argument),
            (_, Some(_)) => Err(self.suggest("a command starts with a colon", format!(":{line}"))),
            // Blank lines and comments are no entry, and nothing to undo.
            _ if lex(entry).len() == 1 => Ok(()),
            _ => {
                self.entries += 1;
                Ok(self.play(Source::new(format!("entry {}", self.entries), entry), Origin::Entry)?)
            }
        }
    }

    /// Runs an entry or a file, and says what the user can do next where that is not plain.
    fn play(&mut self, source: Source, origin: Origin) -> io::Result<()> {
        let had_ended = self.timeline.session().game_has_ended();
        self.host.start_listening();
        let outcome = self.timeline.play(&source, origin, &mut self.host)?;
        self.status = self.status.max(outcome.into());
        if outcome == Outcome::Finished {
            let session = self.timeline.session();
            if let Some(game) = session.game().filter(|_| session.game_has_ended() && !had_ended) {
                self.tip(&format!("`:new {}` starts again, and `:undo` goes back.", Example::like(game).name()));
            }
        } else if self.host.has_heard_game || outcome == Outcome::Interrupted {
            self.host.console.remark("All of that is undone: the game and the variables are as they were.");
        } else if origin == Origin::Entry {
            self.offer = self.host.mended(&source);
        }
        Ok(())
    }

    /// A complaint about a line, which the next prompt holds as it was surely meant.
    fn suggest(&mut self, complaint: &str, meant: String) -> CliError {
        let message = format!("{complaint}; did you mean `{}`?", visible(&clipped(&meant, 60)));
        self.offer = Some(meant);
        CliError::Message(message)
    }

    fn introduce(&mut self, example: Example) -> io::Result<()> {
        self.show_game()?;
        self.tip(example.invitation());
        Ok(())
    }

    fn show_game(&mut self) -> io::Result<()> {
        self.timeline.session().game().map_or(Ok(()), |game| self.host.console.hear(Event::Shown(game)))
    }

    /// Advice for someone at a keyboard.
    fn tip(&mut self, text: &str) {
        if self.host.input.is_terminal() {
            self.host.console.remark(text);
        }
    }
}

/// Names the game and, in Operashun, whose turn it is.
fn prompt(session: &Session) -> String {
    match session.game() {
        Some(Game::RobotWars(_)) => "robots> ".into(),
        Some(Game::Operashun(_)) if session.game_has_ended() => "operashun> ".into(),
        Some(Game::Operashun(field)) => match field.players()[field.turn() - 1].name.as_str() {
            "" => format!("operashun player {}> ", field.turn()),
            name => format!("operashun {}> ", visible(&clipped(name, 20))),
        },
        None => "rw> ".into(),
    }
}
