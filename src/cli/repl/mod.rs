//! The REPL on a terminal or a pipe: it shows the core's replies, and fetches what they ask for.

mod editor;
mod input;

use std::io;
use std::path::Path;

use input::LineReader;

use super::console::paths::{expand_home, shown};
use super::console::style::Style;
use super::console::{
    CliError, Console, Settings, Status, files, interrupt, terminal, write_atomically,
};
use super::stage;
use crate::repl::{self, Fragment, Next, Repl, Reply, Response, Saved};
use crate::vm::Slice;
use crate::{Event, Host, Source};

struct Conversation<'a> {
    repl: Repl,
    input: LineReader,
    console: &'a mut Console,
    settings: &'a Settings,
    /// What the next prompt will hold.
    offer: Option<String>,
    /// The worst that has happened.
    status: Status,
    has_quit: bool,
}

/// Runs `file`, if there is one, and then entries until the input ends.
pub(super) fn run(
    file: Option<&Path>,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let file = file.map(files::read_source).transpose()?;
    let (repl, input) = (Repl::new(settings.options()), LineReader::open(settings.palette())?);
    let is_terminal = input.is_terminal();
    let mut talk = Conversation {
        repl,
        input,
        console,
        settings,
        offer: None,
        status: Status::Fine,
        has_quit: false,
    };
    match talk.open(file).and_then(|()| talk.converse()) {
        _ if interrupt::is_pressed() && !is_terminal => Ok(Status::Interrupted),
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        // Mistakes are part of a conversation, but whoever sent a pipe needs to hear of them.
        _ => Ok(if is_terminal { Status::Fine } else { talk.status }),
    }
}

impl Conversation<'_> {
    fn open(&mut self, file: Option<Source>) -> io::Result<()> {
        if self.input.is_terminal() {
            self.console.number_fields();
            self.console.print(&repl::title())?;
        }
        if let Some(file) = file {
            let response = self.repl.load(file, self.console);
            self.follow(response)?;
        }
        let introduction = self.repl.ensure_game();
        if self.input.is_terminal() {
            introduction.into_iter().try_for_each(|reply| self.show(reply))?;
            self.console.print(repl::GREETING_END)?;
        }
        Ok(())
    }

    fn converse(&mut self) -> io::Result<()> {
        while !self.has_quit {
            let entry = self.input.entry(&self.repl, self.offer.take(), self.console)?;
            // On a terminal Ctrl-C ends one entry at most. On a pipe it ends the REPL.
            if self.input.is_terminal() {
                interrupt::clear();
            }
            let Some(entry) = entry.filter(|_| !interrupt::is_pressed()) else { break };
            let response = self.repl.submit(&entry, self.console);
            self.follow(response)?;
            self.console.finish_report();
        }
        Ok(())
    }

    /// Shows a response and does what it asks, until the REPL is ready for another entry.
    fn follow(&mut self, response: Response) -> io::Result<()> {
        let mut response = Some(response);
        while let Some(Response { replies, next }) = response {
            replies.into_iter().try_for_each(|reply| self.show(reply))?;
            response = match self.serve(next) {
                Ok(response) => response,
                Err(CliError::Stream(error)) => return Err(error),
                Err(CliError::Message(reason)) => Some(vec![Reply::Refusal(reason)].into()),
                Err(CliError::Unreadable(diagnostic)) => {
                    self.repl.report(*diagnostic, self.console);
                    self.status = self.status.max(Status::Unable);
                    None
                }
            };
        }
        Ok(())
    }

    /// Gives the REPL's next response, if there is more to come.
    fn serve(&mut self, next: Next) -> Result<Option<Response>, CliError> {
        match next {
            Next::Entry => {}
            Next::Quit => self.has_quit = true,
            Next::Resume => return Ok(Some(self.repl.resume(Slice::UNLIMITED, self.console)?)),
            Next::Answer(prompt) => {
                self.repl.answer(self.input.answer(&prompt, self.console)?);
                return Ok(Some(Next::Resume.into()));
            }
            Next::Load(path) => {
                let file = files::read_ordinary_source(&expand_home(&path))?;
                return Ok(Some(self.repl.load(file, self.console)));
            }
            Next::Save(path) => self.save(&expand_home(&path))?,
            Next::Step(path) => self.step(&expand_home(&path))?,
        }
        Ok(None)
    }

    fn show(&mut self, reply: Reply) -> io::Result<()> {
        let palette = self.settings.palette();
        let painted = |fragment: Fragment| match fragment {
            Fragment::Plain(text) => text,
            Fragment::Strong(text) => palette.paint(Style::Strong, &text),
            Fragment::Code(line) => palette.highlight(&line),
        };
        match reply {
            Reply::Text(fragments) => {
                self.console.print(&fragments.into_iter().map(painted).collect::<String>())?
            }
            Reply::Game => self
                .repl
                .session()
                .game()
                .map_or(Ok(()), |game| self.console.hear(Event::Shown(game)))?,
            Reply::Tip(_) if !self.input.is_terminal() => {}
            Reply::Tip(text) | Reply::Remark(text) => self.console.remark(&text),
            Reply::Refusal(reason) => {
                self.console.complain(&reason);
                self.status = self.status.max(Status::Unable);
            }
            Reply::Offer(entry) => self.offer = Some(entry),
            Reply::Unfinished(outcome) => self.status = self.status.max(outcome.into()),
        }
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<(), CliError> {
        let Saved { script, warning } =
            self.repl.script_to_save(path, self.console).map_err(CliError::Message)?;
        let name = shown(path);
        let question = format!("{name} exists. Replace it?");
        if interrupt::is_pressed()
            || (path.is_file() && !self.input.agrees(&question, self.console)?)
        {
            return Ok(self.console.print("Nothing was saved.\n")?);
        }
        write_atomically(path, script.as_bytes())?;
        self.console.print(&format!("Saved {name}.\n"))?;
        if let Some(warning) = warning {
            self.console.remark(&warning);
        }
        Ok(())
    }

    fn step(&mut self, path: &Path) -> Result<(), CliError> {
        let file = files::read_ordinary_source(path)?;
        if !(self.input.is_terminal() && terminal::can_redraw()) {
            return Err(CliError::Message(
                "`:step` needs a terminal that it can redraw; `:load` runs a file without one"
                    .into(),
            ));
        }
        if let Some(mut session) = self.repl.session_to_debug(file, self.console) {
            for diagnostic in stage::step(&mut session, self.settings, self.console)? {
                self.repl.report(diagnostic, self.console);
            }
        }
        Ok(())
    }
}
