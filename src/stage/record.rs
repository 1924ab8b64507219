//! What a run has printed and reported, kept while the stage hides the ordinary screen.

use std::collections::VecDeque;
use std::io;

use crate::console::Console;
use crate::diagnostic::wording::{clipped, counted, visible};
use crate::engine::{CutResult, Position};
use crate::{Diagnostic, Event, Narrator};

const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 2000;

pub(super) struct Record {
    narrator: Narrator,
    quiet: bool,
    /// The latest sentences, safe for a terminal. The stage draws boards and hp itself.
    pub(super) lines: VecDeque<String>,
    dropped_lines: usize,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// The first and last of the cells that the latest action reached.
    pub(super) changed: Option<(Position, Position)>,
    /// Where the latest action took place, which is kept in view on a large board.
    pub(super) focus: Option<Position>,
}

impl Record {
    pub(super) fn new(quiet: bool) -> Self {
        Self {
            narrator: Narrator::without_boards(),
            quiet,
            lines: VecDeque::new(),
            dropped_lines: 0,
            diagnostics: Vec::new(),
            changed: None,
            focus: None,
        }
    }

    pub(super) fn hear(&mut self, event: Event<'_>) {
        match event {
            Event::Opened(_) | Event::Shown(_) => return,
            Event::Moved(walk, _) => self.mark(walk.reached, walk.obstacle.is_none()),
            Event::Attacked(strike, _) => self.mark(strike.reached, strike.damage.is_some()),
            Event::Cut(cut, _) => {
                self.mark(cut.at, false);
                if let CutResult::Removed { first, last, .. } = cut.result {
                    self.changed = Some((first, last));
                }
            }
            Event::Ended(_) => self.changed = None,
            _ => {}
        }
        if !(self.quiet && event.is_narration()) {
            let mut text = Vec::new();
            self.narrator.narrate(event, &mut text);
            String::from_utf8_lossy(&text).lines().for_each(|line| self.add(line));
        }
    }

    pub(super) fn add(&mut self, line: &str) {
        self.lines.push_back(visible(&clipped(line, LONGEST_LINE)).into());
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
            self.dropped_lines += 1;
        }
    }

    pub(super) fn print_lines(&self, console: &mut Console) -> io::Result<()> {
        if self.dropped_lines > 0 {
            console.remark(&format!("… {} left out.", counted(self.dropped_lines, "earlier line")));
        }
        self.lines.iter().try_for_each(|line| console.print(&format!("{line}\n")))
    }

    fn mark(&mut self, position: Position, is_changed: bool) {
        (self.focus, self.changed) = (Some(position), is_changed.then_some((position, position)));
    }
}
