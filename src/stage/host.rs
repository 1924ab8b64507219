//! The stage as a session's host: output goes to the record, and `ask` to the bottom line.

use std::io::{self, IsTerminal};

use crossterm::event::KeyCode;

use super::fit::last_columns;
use super::record::Record;
use super::screen::{Screen, ScreenEvent};
use crate::console::{Console, interrupt};
use crate::{Diagnostic, Event, Host, Reporter};

pub(super) struct StageHost<'a> {
    pub(super) screen: Screen,
    console: &'a mut Console,
    pub(super) record: Record,
    prompt: String,
    /// Every answer so far, to be given again when the run is replayed.
    answers: Vec<String>,
    answers_used: usize,
}

impl<'a> StageHost<'a> {
    pub(super) fn open(console: &'a mut Console) -> io::Result<Self> {
        console.flush()?;
        let (screen, record) = (Screen::open()?, Record::new(console.quiet));
        Ok(Self { screen, console, record, prompt: String::new(), answers: Vec::new(), answers_used: 0 })
    }

    pub(super) fn rewind(&mut self) {
        (self.record, self.answers_used) = (Record::new(self.console.quiet), 0);
    }

    pub(super) fn forget_later_answers(&mut self) {
        self.answers.truncate(self.answers_used);
    }

    /// Whether the next `ask` has been answered before.
    pub(super) fn has_answer(&self) -> bool {
        self.answers_used < self.answers.len()
    }

    /// Reads an answer on the bottom line, in place of the keys.
    fn typed_answer(&mut self) -> io::Result<Option<String>> {
        let mut answer = String::new();
        loop {
            let (width, _) = self.screen.size();
            self.screen.draw_bottom(last_columns(&format!("{}{answer}▏", self.prompt), width))?;
            match self.screen.input()? {
                ScreenEvent::Key(KeyCode::Enter) => return Ok(Some(answer)),
                ScreenEvent::Key(KeyCode::Char(c)) => answer.push(c),
                ScreenEvent::Key(KeyCode::Backspace) => drop(answer.pop()),
                ScreenEvent::Key(_) | ScreenEvent::Resized => {}
                ScreenEvent::End => return Ok(None),
                ScreenEvent::Interrupt => {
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
        if !self.has_answer() {
            let answer = if io::stdin().is_terminal() {
                self.typed_answer()?
            } else {
                self.screen.with_signals(|| self.console.read_line())?
            };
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
