//! Colours for a terminal, and scripts highlighted with them.

use crate::diagnostic::wording::visible;
use crate::ide::{self, Highlight};
use crate::narrate::board::painted;

/// What a piece of text is, which decides its colour.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Faint,
    Strong,
    Keyword,
    BuiltIn,
    Constant,
    Text,
    Wrong,
}

/// Paints text, or leaves it plain where colour is not wanted.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) has_color: bool,
}

impl Palette {
    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        let code = match style {
            Style::Faint => "2",
            Style::Strong => "1",
            Style::Keyword => "35",
            Style::BuiltIn => "36",
            Style::Constant => "33",
            Style::Text => "32",
            Style::Wrong => "31",
        };
        if self.has_color && !text.is_empty() {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }

    /// One cell of a board.
    pub(crate) fn cell(self, symbol: char, is_changed: bool) -> String {
        if self.has_color { painted(symbol, is_changed) } else { symbol.into() }
    }

    /// One line of a script, made harmless and coloured by its tokens.
    pub(crate) fn highlight(self, line: &str) -> String {
        let line = &*visible(line);
        let (mut colored, mut copied) = (String::new(), 0);
        for (range, highlight) in ide::highlight(line) {
            let text = &line[range.clone()];
            colored += &line[copied..range.start];
            colored += &match highlight {
                Highlight::Keyword => self.paint(Style::Keyword, text),
                Highlight::Builtin => self.paint(Style::BuiltIn, text),
                Highlight::Constant => self.paint(Style::Constant, text),
                Highlight::Text => self.paint(Style::Text, text),
                Highlight::Comment => self.paint(Style::Faint, text),
                Highlight::Wrong => self.paint(Style::Wrong, text),
                Highlight::Cell(symbol) => self.cell(symbol, false),
            };
            copied = range.end;
        }
        colored + &line[copied..]
    }
}
