//! The debugger on the terminal: it draws the run, and takes the answers to `ask` on the bottom
//! line.

use std::io::{self, IsTerminal};

use crossterm::event::KeyCode;

use super::fit::last_columns;
use super::screen::{Screen, ScreenEvent};
use super::view::View;
use crate::cli::console::style::Palette;
use crate::cli::console::{Console, interrupt, terminal};
use crate::debugger::{Advance, Debugger, Motion, Record};
use crate::{Host, Session};

pub(super) struct Stage<'a> {
    pub(super) debugger: Debugger<&'a mut Session>,
    pub(super) screen: Screen,
    console: &'a mut Console,
    palette: Palette,
}

impl<'a> Stage<'a> {
    /// Takes over the terminal, and goes to the first line.
    pub(super) fn open(
        session: &'a mut Session,
        palette: Palette,
        console: &'a mut Console,
    ) -> io::Result<Self> {
        console.flush()?;
        let debugger = Debugger::new(session, Record::new(console.quiet));
        let mut stage = Self { debugger, screen: Screen::open()?, console, palette };
        stage.go(Motion::Step)?;
        Ok(stage)
    }

    /// Gives the terminal back.
    pub(super) fn close(self) -> Record {
        self.debugger.record
    }

    /// Draws the run as it stands, above a line that names the keys.
    pub(super) fn draw(&mut self, keys: &str) -> io::Result<()> {
        let Debugger { session, outcome, record, .. } = &self.debugger;
        let line = self.debugger.line();
        let view = View { session, line, outcome: *outcome, record, palette: self.palette };
        self.screen.draw(view.lines(terminal::size(), keys))
    }

    /// Carries out a motion. Gives whether it arrived, and was not cut short by Ctrl-C.
    pub(super) fn go(&mut self, motion: Motion) -> io::Result<bool> {
        self.debugger.begin(motion);
        loop {
            match self.debugger.advance()? {
                Advance::Underway if !self.screen.is_interrupted()? => {}
                Advance::Underway => return Ok(false),
                Advance::Arrived => return Ok(true),
                Advance::Asked(prompt) => {
                    // Whoever answers needs to see the game as it is now.
                    if motion != Motion::Step {
                        self.draw("")?;
                    }
                    let answer = self.read_answer(&prompt)?;
                    self.debugger.answer(answer);
                }
            }
        }
    }

    fn read_answer(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if !io::stdin().is_terminal() {
            return self.screen.with_signals(|| self.console.read_line());
        }
        let mut answer = String::new();
        loop {
            let (width, _) = terminal::size();
            self.screen.draw_bottom(last_columns(&format!("{prompt}{answer}▏"), width))?;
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
