//! What each piece of a line is, for a front end to colour.

use std::ops::Range;

use crate::source::FileId;
use crate::syntax::is_cell;
use crate::syntax::lexer::{is_space, lex_line};
use crate::syntax::lossless::{LexemeKind, lexemes};
use crate::syntax::token::TokenKind;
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

impl Highlight {
    /// Its name in a style sheet.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Keyword => "keyword",
            Self::Builtin => "builtin",
            Self::Constant => "constant",
            Self::Text => "text",
            Self::Comment | Self::Cell('.') => "comment",
            Self::Wrong => "wrong",
            Self::Cell('#') => "wall",
            Self::Cell('A'..='Z') => "robot",
            Self::Cell(_) => "constant",
        }
    }
}

/// The pieces of a whole script that are worth a colour, in order. None runs past its line.
pub(crate) fn highlight_script(text: &str) -> impl Iterator<Item = (Range<usize>, Highlight)> {
    lexemes(text, FileId::default()).flat_map(|lexeme| {
        let range = lexeme.span.range();
        match lexeme.kind {
            LexemeKind::MapRow => cells(&text[range.clone()], range.start),
            LexemeKind::Comment | LexemeKind::Unread => vec![(range, Highlight::Comment)],
            LexemeKind::Token(kind) => Vec::from_iter(of_token(kind, range)),
        }
    })
}

/// The pieces of one line that are worth a colour, in order.
pub(crate) fn highlight(line: &str) -> Vec<(Range<usize>, Highlight)> {
    // Alone, a line that starts with `#` may be a comment or a row. A dot or a second wall decides.
    if is_map_row(line) && (line.contains('.') || line.matches('#').count() > 1) {
        return cells(line, 0);
    }
    let mut tokens = Vec::new();
    let comment = lex_line(line, 0, &mut tokens)..line.len();
    let pieces = tokens.into_iter().filter_map(|token| of_token(token.kind, token.range()));
    pieces.chain((!comment.is_empty()).then_some((comment, Highlight::Comment))).collect()
}

fn cells(row: &str, start: usize) -> Vec<(Range<usize>, Highlight)> {
    let cells = row.char_indices().filter(|&(_, c)| is_cell(c));
    cells.map(|(at, c)| (start + at..start + at + c.len_utf8(), Highlight::Cell(c))).collect()
}

/// Whether a line holds nothing but the cells of a map.
pub(super) fn is_map_row(line: &str) -> bool {
    line.chars().all(|c| is_space(c) || is_cell(c))
}

#[expect(clippy::wildcard_enum_match_arm, reason = "signs and names have no colour")]
fn of_token(kind: TokenKind, range: Range<usize>) -> Option<(Range<usize>, Highlight)> {
    let highlight = match kind {
        // A full-width capital is wider than its cell.
        TokenKind::Robot(robot) if range.len() == 1 => Highlight::Cell(robot.letter()),
        TokenKind::Number => Highlight::Constant,
        TokenKind::Text | TokenKind::UnclosedText => Highlight::Text,
        TokenKind::Stray | TokenKind::NumberAndWord => Highlight::Wrong,
        TokenKind::Word(word) => match word.role() {
            Role::Direction | Role::Truth => Highlight::Constant,
            Role::Property | Role::Value | Role::Procedure => Highlight::Builtin,
            Role::Statement | Role::Verb | Role::Operator | Role::Filler => Highlight::Keyword,
        },
        _ => return None,
    };
    Some((range, highlight))
}
