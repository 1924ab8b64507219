//! What the terminal can do, and giving it back when the program is killed while it holds it.

use std::env;
use std::io::{self, IsTerminal};

#[cfg(unix)]
pub(crate) use super::signals::{hold, release, restore};

/// Whether it shows escape codes instead of obeying them. These are the names that rustyline knows.
pub(crate) fn is_dumb() -> bool {
    let name = env::var_os("TERM").unwrap_or_default();
    ["dumb", "cons25", "emacs"].iter().any(|dumb| name.eq_ignore_ascii_case(dumb))
}

/// A Windows console obeys escape codes only once it is asked to, and an old one never does.
pub(super) fn enable_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// Whether standard output is a screen that can be redrawn in place.
pub(crate) fn can_redraw() -> bool {
    io::stdout().is_terminal() && !is_dumb() && enable_escapes()
}

/// Columns and rows. A pipe, or a terminal that does not know its size, has the classic one.
pub(crate) fn size() -> (usize, usize) {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size);
    let known = size.and_then(Result::ok).filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

// Only Unix has signals that a program can tidy up after.
#[cfg(not(unix))]
pub(crate) fn hold(_: &'static str) {}
#[cfg(not(unix))]
pub(crate) fn release() {}
#[cfg(not(unix))]
pub(crate) fn restore() {}
