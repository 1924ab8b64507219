//! What each `:` command does.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::command::{COMMANDS, ReplCommand, name_and_argument, nearest};
use super::example::Example;
use super::timeline::{Origin, Timeline};
use super::{Repl, help};
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::console::{CliError, files};
use crate::diagnostic::Explanation;
use crate::diagnostic::wording::{quoted, visible};
use crate::syntax::lexer::key;
use crate::{Reporter, Session, Source, session, stage};

impl Repl<'_> {
    /// Obeys what follows a colon.
    pub(super) fn obey_line(&mut self, line: &str) -> Result<(), CliError> {
        let (name, argument) = name_and_argument(line);
        if let Some(command) = ReplCommand::named(name) {
            return self.obey(command, argument);
        }
        let complaint = format!("there is no command {}", visible(&quoted(&format!(":{name}"))));
        Err(match nearest(name, COMMANDS.iter().map(|known| known.name)) {
            Some(meant) => self.suggest(&complaint, format!(":{meant} {argument}").trim_end().into()),
            None => CliError::Message(format!("{complaint}; `:help` lists them")),
        })
    }

    pub(super) fn obey(&mut self, command: ReplCommand, argument: &str) -> Result<(), CliError> {
        let description = command.description();
        let name = description.name;
        match (description.argument, argument) {
            ("FILE", "") => return Err(CliError::Message(format!("`:{name}` needs a file, as in `:{name} game.rw`"))),
            ("", given) if !given.is_empty() => return Err(CliError::Message(format!("nothing goes after `:{name}`"))),
            _ => {}
        }
        match command {
            ReplCommand::Help => {
                let text = help::on(argument, self.timeline.session(), self.settings.palette());
                self.host.console.print(&text.map_err(CliError::Message)?)?;
            }
            ReplCommand::Explain => self.explain(argument)?,
            ReplCommand::New => self.start_over(argument)?,
            ReplCommand::Undo => self.travel(Timeline::undo, "Undid", "undo")?,
            ReplCommand::Redo => self.travel(Timeline::redo, "Redid", "redo")?,
            ReplCommand::Load => self.play(read(&path_of(argument))?, Origin::File)?,
            ReplCommand::Save => self.save(&path_of(argument))?,
            ReplCommand::Step => self.step(&path_of(argument))?,
            ReplCommand::Names => self.host.console.print(&help::names(self.timeline.session()))?,
            ReplCommand::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn explain(&mut self, code: &str) -> Result<(), CliError> {
        let code = if code.is_empty() { self.host.last_code } else { Some(code) };
        let text = code.map_or_else(|| Ok(Explanation::index()), Explanation::text_for).map_err(CliError::Message)?;
        Ok(self.host.console.print(&text)?)
    }

    fn start_over(&mut self, name: &str) -> Result<(), CliError> {
        let example = match Example::ALL.into_iter().find(|example| example.name() == key(name)) {
            Some(example) => example,
            None if name.is_empty() => self.timeline.session().game().map_or(Example::Robots, Example::like),
            None => {
                let complaint = "the games are `robots` and `operashun`";
                return Err(match nearest(name, Example::ALL.into_iter().map(Example::name)) {
                    Some(meant) => self.suggest(complaint, format!(":new {meant}")),
                    None => CliError::Message(complaint.into()),
                });
            }
        };
        self.timeline.start_over(example)?;
        Ok(self.introduce(example)?)
    }

    /// Undoes or redoes an entry, and shows the game if that changes it.
    fn travel(&mut self, go: fn(&mut Timeline) -> Option<String>, done: &str, verb: &str) -> io::Result<()> {
        let before = self.timeline.session().game().cloned();
        let Some(title) = go(&mut self.timeline) else {
            return self.host.console.print(&format!("There is nothing to {verb}.\n"));
        };
        self.host.console.print(&format!("{done} {title}.\n"))?;
        if self.timeline.session().game() == before.as_ref() { Ok(()) } else { self.show_game() }
    }

    /// Steps through a script as `rw run` would run it, apart from the REPL's own game.
    fn step(&mut self, path: &Path) -> Result<(), CliError> {
        let source = read(path)?;
        if !(self.host.input.is_terminal() && io::stdout().is_terminal()) {
            return Err(CliError::Message("`:step` needs a terminal; `:load` runs a file without one".into()));
        }
        let mut session = Session::new(self.timeline.options().clone());
        self.host.start_listening();
        if session.prepare(source, Purpose::Script, Mode::Step, &mut self.host) {
            let diagnostics = stage::step(&mut session, self.settings, self.host.console)?;
            diagnostics.into_iter().for_each(|diagnostic| self.host.report(diagnostic));
        }
        Ok(())
    }
}

/// The rest of the line is the path, so it needs no quotes, but it may have them.
fn path_of(argument: &str) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&quote| argument.strip_prefix(quote)?.strip_suffix(quote));
    let path = unquoted.unwrap_or(argument);
    path.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest))).unwrap_or_else(|| path.into())
}

/// Only an ordinary file: a pipe or a device might never end, and Ctrl-C could not stop the wait.
fn read(path: &Path) -> Result<Source, CliError> {
    let name = path.to_string_lossy();
    let bytes =
        files::read_used(path).map_err(|error| CliError::Unreadable(session::unreadable(&name, &error).into()))?;
    Ok(Source::from_bytes(name, &bytes))
}
