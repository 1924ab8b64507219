//! A script on the stage, which goes forwards or backwards a line at a time.
//!
//! Going back runs the script again from its start, with the same random numbers and answers.
//! So it reaches any line, and keeps one copy of the game however long the run.

use std::io::{self, IsTerminal};

use crossterm::event::KeyCode;

use super::fit::last_columns;
use super::record::Record;
use super::screen::{Input, Screen};
use super::view::View;
use crate::console::style::Palette;
use crate::console::{Console, interrupt};
use crate::session::{Checkpoint, Progress};
use crate::source::Span;
use crate::{Diagnostic, Event, Host, Outcome, Reporter, Session};

/// In a hurry, the keyboard is looked at once in this many lines.
const LINES_BETWEEN_GLANCES: u64 = 256;

pub(super) struct Run<'a> {
    pub(super) session: &'a mut Session,
    start: Checkpoint,
    /// How often the session has been resumed since its start.
    resumed: u64,
    /// The line that runs next or, after the end, ran last.
    line: Option<Span>,
    pub(super) outcome: Option<Outcome>,
    palette: Palette,
    host: StageHost<'a>,
}

struct StageHost<'a> {
    screen: Screen,
    console: &'a mut Console,
    record: Record,
    prompt: String,
    answers: Vec<String>,
    answers_used: usize,
}

impl<'a> Run<'a> {
    /// Takes over the terminal, and goes to the first line.
    pub(super) fn open(session: &'a mut Session, palette: Palette, console: &'a mut Console) -> io::Result<Self> {
        console.flush()?;
        let record = Record::new(console.quiet);
        let screen = Screen::open()?;
        let host = StageHost { screen, console, record, prompt: String::new(), answers: Vec::new(), answers_used: 0 };
        let mut run =
            Self { start: session.checkpoint(), session, resumed: 0, line: None, outcome: None, palette, host };
        run.forward()?;
        Ok(run)
    }

    /// Gives the terminal back.
    pub(super) fn close(self) -> Record {
        self.host.record
    }

    pub(super) fn screen(&mut self) -> &mut Screen {
        &mut self.host.screen
    }

    /// Draws the run as it stands, above a line that names the keys.
    pub(super) fn draw(&mut self, keys: &str) -> io::Result<()> {
        let Self { session, line, outcome, palette, host, .. } = self;
        let view = View { session, line: *line, outcome: *outcome, record: &host.record, palette: *palette };
        host.screen.draw(&view.lines(host.screen.size(), keys))
    }

    /// Runs one line.
    pub(super) fn forward(&mut self) -> io::Result<()> {
        if self.outcome.is_none() {
            self.resumed += 1;
            match self.session.resume(&mut self.host)? {
                Progress::AtLine(span) => self.line = Some(span),
                Progress::Done(outcome) => self.outcome = Some(outcome),
            }
        }
        Ok(())
    }

    /// Runs lines for as long as `goes_on` holds. Gives whether Ctrl-C cut that short.
    pub(super) fn hurry(&mut self, goes_on: impl Fn(&Self) -> bool) -> io::Result<bool> {
        while self.outcome.is_none() && goes_on(self) {
            self.forward()?;
            if self.resumed.is_multiple_of(LINES_BETWEEN_GLANCES) && self.host.screen.is_interrupted()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes back one line. An `ask` that is taken back will ask again.
    pub(super) fn back(&mut self) -> io::Result<()> {
        let target = (self.resumed - 1).max(1);
        self.session.restore(self.start.clone());
        (self.resumed, self.outcome) = (0, None);
        (self.host.record, self.host.answers_used) = (Record::new(self.host.console.quiet), 0);
        self.hurry(|run| run.resumed < target)?;
        self.host.answers.truncate(self.host.answers_used);
        Ok(())
    }
}

impl StageHost<'_> {
    /// Reads an answer on the bottom line, in place of the keys.
    fn typed_answer(&mut self) -> io::Result<Option<String>> {
        let mut answer = String::new();
        loop {
            let (width, _) = self.screen.size();
            self.screen.draw_bottom(last_columns(&format!("{}{answer}▏", self.prompt), width))?;
            match self.screen.input()? {
                Input::Key(KeyCode::Enter) => return Ok(Some(answer)),
                Input::Key(KeyCode::Char(c)) => answer.push(c),
                Input::Key(KeyCode::Backspace) => drop(answer.pop()),
                Input::Key(_) | Input::Resized => {}
                Input::End => return Ok(None),
                Input::Interrupt => {
                    interrupt::press();
                    return Ok(None);
                }
            }
        }
    }
}

impl Host for StageHost<'_> {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        match event {
            Event::Prompted(prompt) => self.prompt = prompt.into(),
            _ => self.record.hear(event),
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        if self.answers_used == self.answers.len() {
            let answer = if io::stdin().is_terminal() { self.typed_answer()? } else { self.console.read_line()? };
            self.answers.extend(answer);
        }
        let Some(answer) = self.answers.get(self.answers_used) else { return Ok(None) };
        self.answers_used += 1;
        format!("{}{answer}", self.prompt).lines().for_each(|line| self.record.add(line));
        Ok(Some(answer.clone()))
    }
}

impl Reporter for StageHost<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.record.diagnostics.push(diagnostic);
    }
}
