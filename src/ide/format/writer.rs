//! Writes the pieces of a script out again, on the lines that they had, with their own line ends.

use std::ops::Range;

use super::Unformatted;
use crate::ide::unfinished::INDENT;
use crate::source::{MAX_SOURCE_BYTES, Source, after_line_end, line_end};

pub(super) struct LineWriter<'a> {
    source: &'a Source,
    /// Where the latest piece ends in the source.
    read: usize,
    level: usize,
    output: String,
}

impl<'a> LineWriter<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self { source, read: 0, level: 0, output: String::new() }
    }

    /// How many levels the line being written is indented by.
    pub(super) fn level(&self) -> usize {
        self.level
    }

    /// Writes `text` for the piece at `range`: at `level` if that starts a line, and otherwise
    /// after `separator`.
    pub(super) fn put(
        &mut self,
        range: Range<usize>,
        text: &str,
        level: usize,
        separator: &str,
    ) -> Result<(), Unformatted> {
        if !self.output.is_empty() {
            let mut ends = line_ends(&self.source.text()[self.read..range.start]).peekable();
            if ends.peek().is_some() {
                // The second line end is the one empty line that may stay.
                self.output.extend(ends.take(2).chain(std::iter::repeat_n(INDENT, level)));
                self.level = level;
            } else {
                self.output.push_str(separator);
            }
        }
        self.output.push_str(text);
        self.read = range.end;
        if self.output.len() < MAX_SOURCE_BYTES { Ok(()) } else { Err(Unformatted::TooLarge) }
    }

    pub(super) fn finish(mut self) -> String {
        if !self.output.is_empty() {
            let own_end = line_ends(&self.source.text()[self.read..]).next();
            self.output.push_str(own_end.unwrap_or(self.source.line_break()));
        }
        self.output
    }
}

fn line_ends(mut gap: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = line_end(gap, 0);
        let (line, rest) = gap.split_at(after_line_end(gap, start));
        gap = rest;
        Some(&line[start..]).filter(|end| !end.is_empty())
    })
}
