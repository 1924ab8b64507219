//! Fitting text, and windows on larger things, into the room that there is.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::diagnostic::wording::printable;

/// The start of `text`, made harmless, in at most `width` columns.
pub(crate) fn first_columns(text: &str, width: usize) -> String {
    let mut kept: String = within(text.chars(), width).collect();
    if text.chars().nth(kept.chars().count()).is_some() && kept.pop().is_some() {
        kept.push('…');
    }
    kept
}

/// The end of `text`, made harmless, in at most `width` columns.
pub(crate) fn last_columns(text: &str, width: usize) -> String {
    within(text.chars().rev(), width).collect::<Vec<_>>().iter().rev().collect()
}

/// The start of `text` in exactly `width` columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    let kept = first_columns(text, width);
    let spaces = " ".repeat(width.saturating_sub(kept.width()));
    kept + &spaces
}

/// Joins pieces into lines of at most `width` columns.
pub(super) fn flowed(
    pieces: impl IntoIterator<Item = impl AsRef<str>>,
    gap: &str,
    width: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        let piece = first_columns(piece.as_ref(), width);
        match lines.last_mut() {
            Some(line) if line.width() + gap.len() + piece.width() <= width => {
                line.extend([gap, &piece])
            }
            _ => lines.push(piece),
        }
    }
    lines
}

/// At most `room` of `0..total`, with `focus` near the middle.
pub(crate) fn window(focus: usize, total: usize, room: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(total.saturating_sub(room));
    start..total.min(start + room)
}

fn within(text: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    text.map(|c| if c == '\t' { ' ' } else { printable(c) }).scan(0, move |used, c| {
        *used += c.width().unwrap_or(1);
        (*used <= width).then_some(c)
    })
}
