//! Colours for a terminal, and scripts highlighted with them.

use crate::diagnostic::wording::visible;
use crate::narrate::board::painted;
use crate::syntax::lexer::{is_space, lex_line};
use crate::syntax::token::TokenKind;
use crate::words::Role;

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
        if self.has_color && !text.is_empty() { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() }
    }

    /// One cell of a board.
    pub(crate) fn cell(self, symbol: char, is_changed: bool) -> String {
        if self.has_color { painted(symbol, is_changed) } else { symbol.into() }
    }

    /// One line of a script, made harmless and coloured by its tokens.
    pub(crate) fn highlight(self, line: &str) -> String {
        let line = &*visible(line);
        // Alone, a line that starts with `#` may be a comment or a row. A dot or a second wall decides.
        if is_map_row(line) && (line.contains('.') || line.matches('#').count() > 1) {
            return line.chars().map(|c| if is_space(c) { c.into() } else { self.cell(c, false) }).collect();
        }
        let (mut tokens, mut colored, mut copied) = (Vec::new(), String::new(), 0);
        let comment = lex_line(line, 0, &mut tokens);
        for token in tokens {
            let text = &line[token.range()];
            colored += &line[copied..token.range().start];
            colored += &match (token.kind, style_of(token.kind)) {
                (TokenKind::Robot(robot), _) if text.is_ascii() => self.cell(robot.letter(), false),
                (_, Some(style)) => self.paint(style, text),
                (_, None) => text.into(),
            };
            copied = token.range().end;
        }
        colored + &line[copied..comment] + &self.paint(Style::Faint, &line[comment..])
    }
}

/// Whether a line holds nothing but the cells of a map.
pub(crate) fn is_map_row(line: &str) -> bool {
    line.chars().all(|c| is_space(c) || matches!(c, '.' | '#' | 'A'..='Z'))
}

fn style_of(kind: TokenKind) -> Option<Style> {
    Some(match kind {
        TokenKind::Number => Style::Constant,
        TokenKind::Text | TokenKind::UnclosedText => Style::Text,
        TokenKind::Stray | TokenKind::NumberAndWord => Style::Wrong,
        TokenKind::Word(word) => match word.role() {
            Role::Direction | Role::Truth => Style::Constant,
            Role::Property | Role::Value | Role::Procedure => Style::BuiltIn,
            Role::Statement | Role::Verb | Role::Operator | Role::Filler => Style::Keyword,
        },
        _ => return None,
    })
}
