//! What each piece of a line is, for a front end to colour.

use std::ops::Range;

use crate::syntax::is_cell;
use crate::syntax::lexer::{is_space, lex_line};
use crate::syntax::token::{Token, TokenKind};
use crate::words::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    Keyword,
    Builtin,
    Constant,
    Text,
    Comment,
    /// Something that can't be part of any statement.
    Wrong,
    /// A robot, or a cell of a map, with the symbol that the board shows for it.
    Cell(char),
}

/// The pieces of one line that are worth a colour, in order.
pub(crate) fn highlight(line: &str) -> Vec<(Range<usize>, Highlight)> {
    // Alone, a line that starts with `#` may be a comment or a row. A dot or a second wall decides.
    if is_map_row(line) && (line.contains('.') || line.matches('#').count() > 1) {
        let cells = line.char_indices().filter(|&(_, c)| !is_space(c));
        return cells.map(|(at, c)| (at..at + 1, Highlight::Cell(c))).collect();
    }
    let mut tokens = Vec::new();
    let comment = lex_line(line, 0, &mut tokens)..line.len();
    let pieces = tokens.into_iter().filter_map(|token| Some((token.range(), of_token(token)?)));
    pieces.chain((!comment.is_empty()).then_some((comment, Highlight::Comment))).collect()
}

/// Whether a line holds nothing but the cells of a map.
pub(super) fn is_map_row(line: &str) -> bool {
    line.chars().all(|c| is_space(c) || is_cell(c))
}

#[expect(clippy::wildcard_enum_match_arm, reason = "signs and names have no colour")]
fn of_token(token: Token) -> Option<Highlight> {
    Some(match token.kind {
        // A full-width capital is wider than its cell.
        TokenKind::Robot(robot) if token.range().len() == 1 => Highlight::Cell(robot.letter()),
        TokenKind::Number => Highlight::Constant,
        TokenKind::Text | TokenKind::UnclosedText => Highlight::Text,
        TokenKind::Stray | TokenKind::NumberAndWord => Highlight::Wrong,
        TokenKind::Word(word) => match word.role() {
            Role::Direction | Role::Truth => Highlight::Constant,
            Role::Property | Role::Value | Role::Procedure => Highlight::Builtin,
            Role::Statement | Role::Verb | Role::Operator | Role::Filler => Highlight::Keyword,
        },
        _ => return None,
    })
}
