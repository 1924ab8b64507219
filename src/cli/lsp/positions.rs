//! Between rw's offsets, in bytes, and the protocol's lines and UTF-16 columns.

use std::ops;

use gen_lsp_types::{Position, Range};

use super::transport::{RpcError, RpcResult};
use crate::Source;

pub(super) struct Locator<'a> {
    source: &'a Source,
    /// The width of a byte order mark that the editor's text has, and a source leaves out.
    mark: u32,
    /// The latest offset and its position, so that going along a long line takes linear time.
    latest: (usize, Position),
}

impl<'a> Locator<'a> {
    pub(super) fn new(source: &'a Source, has_mark: bool) -> Self {
        let mark = has_mark.into();
        Self { source, mark, latest: (0, Position::new(0, mark)) }
    }

    pub(super) fn range(&mut self, range: ops::Range<usize>) -> Range {
        Range::new(self.position(range.start), self.position(range.end))
    }

    fn position(&mut self, offset: usize) -> Position {
        let line = self.source.line_at(offset) as u32;
        if self.latest.1.line != line || self.latest.0 > offset {
            let start = self.source.line_range(line as usize).start;
            self.latest = (start, Position::new(line, self.first_column(line)));
        }
        let (start, Position { character, .. }) = self.latest;
        let width = self.source.text()[start..offset].encode_utf16().count() as u32;
        self.latest = (offset, Position::new(line, character + width));
        self.latest.1
    }

    /// Refuses a line past the last.
    pub(super) fn offset(&self, position: Position) -> RpcResult<usize> {
        let last = self.source.line_at(self.source.text().len());
        if position.line as usize > last {
            let message = format!("line {} is past the last, which is {last}", position.line);
            return Err(RpcError::invalid_params(message));
        }
        Ok(self.nearest_offset(position))
    }

    /// The protocol says that a column past the end of its line stands for that end.
    fn nearest_offset(&self, Position { line, character }: Position) -> usize {
        let range = self.source.line_range(line as usize);
        let mut column = self.first_column(line);
        let found = self.source.text()[range.clone()].find(|c: char| {
            column += c.len_utf16() as u32;
            column > character
        });
        found.map_or(range.end, |offset| range.start + offset)
    }

    fn first_column(&self, line: u32) -> u32 {
        if line == 0 { self.mark } else { 0 }
    }
}
