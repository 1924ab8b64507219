//! A long battle is the same few hundred lines over and over. A robot's written-out action means
//! the same wherever it stands at top level, so each such line is parsed and checked only once.

use std::collections::HashMap;

use super::Compiler;
use super::instruction::Instruction;
use crate::source::{Span, line_end};
use crate::syntax::Reader;

const MOST_LINES: usize = 10_000;

/// The instruction for each line that has been seen, and the length of its statement.
#[derive(Default)]
pub(super) struct Repeats<'a>(HashMap<&'a str, (Instruction, u32)>);

impl Compiler<'_> {
    /// Compiles the lines ahead that have been seen before.
    pub(super) fn repeated_lines(&mut self, repeats: &Repeats<'_>, reader: &mut Reader<'_>) {
        while self.blocks.is_empty() && !repeats.0.is_empty() {
            let (text, line) = reader.peek_line();
            let Some(&(instruction, length)) = repeats.0.get(text) else { return };
            let span = Span { end: line.start + length, ..line };
            self.mark_line(span);
            self.emit(instruction, span, &[]);
            self.recovery.last_line = Some(span);
            reader.skip_past(line.end as usize);
        }
    }

    /// Remembers the statement that has just been compiled, if it is such an action.
    pub(super) fn note_repeatable<'a>(&self, repeats: &mut Repeats<'a>, span: Span, text: &'a str) {
        if let Some(&action @ (Instruction::Move { free: true, .. } | Instruction::Attack { free: true, .. })) =
            self.program.code.last()
            && self.program.span(self.program.code.len() - 1) == span
            && repeats.0.len() < MOST_LINES
        {
            let start = span.start as usize;
            repeats.0.insert(&text[start..line_end(text, start)], (action, span.end - span.start));
        }
    }
}
