//! What a run has printed and reported so far, for a front end to show beside the board.

use std::collections::VecDeque;
use std::io;

use crate::diagnostic::Reporter;
use crate::diagnostic::wording::{clipped, visible};
use crate::engine::{CutResult, Position};
use crate::event::Listener;
use crate::source::Span;
use crate::{Diagnostic, Event, Form, Narrator};

const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 2000;

pub(crate) struct Record {
    narrator: Narrator,
    quiet: bool,
    /// The latest sentences, safe for a terminal. A front end draws boards and hp itself.
    pub(crate) lines: VecDeque<String>,
    /// How many earlier ones have been let go.
    pub(crate) dropped_lines: usize,
    /// That of the latest `ask`.
    pub(super) prompt: String,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The first and last of the cells that the latest action reached.
    pub(crate) changed: Option<(Position, Position)>,
    /// Where the latest action took place, which is kept in view on a large board.
    pub(crate) focus: Option<Position>,
}

impl Record {
    pub(super) fn new(quiet: bool) -> Self {
        let mut narrator = Narrator::default();
        narrator.omits_boards = true;
        Self {
            narrator,
            prompt: String::new(),
            quiet,
            lines: VecDeque::new(),
            dropped_lines: 0,
            diagnostics: Vec::new(),
            changed: None,
            focus: None,
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.quiet);
    }

    /// Shows an answer after its prompt, as a terminal would.
    pub(super) fn add_answer(&mut self, answer: &str) {
        format!("{}{answer}", self.prompt).lines().for_each(|line| self.add(line));
    }

    fn hear(&mut self, event: Event<'_>) {
        match event {
            Event::Prompted(prompt) => return self.prompt = prompt.into(),
            Event::Opened(_) | Event::Shown(_) => return,
            Event::Moved(walk, _) => self.mark(walk.reached, walk.obstacle.is_none()),
            Event::Handled(transfer, _) => self.mark(transfer.at, transfer.carried.is_some()),
            Event::Attacked(strike, _) => self.mark(strike.reached, strike.damage.is_some()),
            Event::Cut(cut, _) => {
                self.mark(cut.at, false);
                if let CutResult::Removed { first, last, .. } = cut.result {
                    self.changed = Some((first, last));
                }
            }
            Event::Ended(_) => self.changed = None,
            Event::Said(_) => {}
        }
        if !(self.quiet && event.is_narration()) {
            let mut text = Vec::new();
            self.narrator.narrate(event, &mut text);
            String::from_utf8_lossy(&text).lines().for_each(|line| self.add(line));
        }
    }

    fn add(&mut self, line: &str) {
        self.lines.push_back(visible(&clipped(line, LONGEST_LINE)).into());
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
            self.dropped_lines += 1;
        }
    }

    fn mark(&mut self, position: Position, is_changed: bool) {
        (self.focus, self.changed) = (Some(position), is_changed.then_some((position, position)));
    }
}

impl Listener for Record {
    fn on_event(&mut self, event: Event<'_>, _: Span) -> io::Result<()> {
        self.hear(event);
        Ok(())
    }
}

impl Reporter for Record {
    fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_for_player() {
            self.add(diagnostic.render(Form::Plain).trim_end());
        } else {
            self.diagnostics.push(diagnostic);
        }
    }
}
