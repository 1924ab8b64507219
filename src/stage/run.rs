//! A script on the stage, which goes forwards or backwards a line at a time.
//!
//! Going back runs the script again from its start, with the same random numbers and answers.
//! So it reaches any line, and keeps one copy of the game however long the run.

use std::io;

use super::host::StageHost;
use super::record::Record;
use super::screen::Screen;
use super::view::View;
use crate::builtins::Builtin;
use crate::console::Console;
use crate::console::style::Palette;
use crate::session::{Checkpoint, Progress};
use crate::source::Span;
use crate::syntax::lexer::lex;
use crate::syntax::token::{Token, TokenKind};
use crate::vm::Slice;
use crate::words::Word;
use crate::{Outcome, Session};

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

impl<'a> Run<'a> {
    /// Takes over the terminal, and goes to the first line.
    pub(super) fn open(session: &'a mut Session, palette: Palette, console: &'a mut Console) -> io::Result<Self> {
        let host = StageHost::open(console)?;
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
        host.screen.draw(view.lines(host.screen.size(), keys))
    }

    /// Runs one line.
    pub(super) fn forward(&mut self) -> io::Result<()> {
        if self.outcome.is_none() {
            self.resumed += 1;
            loop {
                match self.session.resume(Slice::UNLIMITED, &mut self.host)? {
                    Progress::AtLine(span) => break self.line = Some(span),
                    Progress::Done(outcome) => break self.outcome = Some(outcome),
                    Progress::AwaitingInput => self.session.answer(crate::Host::read_line(&mut self.host)?),
                    Progress::Yielded => {}
                }
            }
        }
        Ok(())
    }

    /// Runs lines for as long as `goes_on` holds. Gives whether Ctrl-C cut that short.
    pub(super) fn hurry(&mut self, goes_on: impl Fn(&Self) -> bool) -> io::Result<bool> {
        while self.outcome.is_none() && goes_on(self) {
            if self.is_about_to_ask() {
                self.draw("")?;
            }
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
        self.host.rewind();
        self.hurry(|run| run.resumed < target)?;
        self.host.forget_later_answers();
        Ok(())
    }

    /// Whoever answers needs to see the game first, and it can't be drawn in the middle of a line.
    fn is_about_to_ask(&self) -> bool {
        let text = self.line.map_or("", |span| self.session.sources().text(span));
        let asks = |token: &Token| {
            matches!(
                token.kind,
                TokenKind::Word(
                    Word::Builtin(Builtin::Ask)
                        | Word::Builtin(Builtin::AskNumber)
                        | Word::Builtin(Builtin::AskNumbers)
                )
            )
        };
        !self.host.has_answer() && text.contains("ask") && lex(text).iter().any(asks)
    }
}
