//! Every line of a text as tokens, so that nothing but spaces and line ends lies between them.
//!
//! The lexer alone can't do this: `#` starts a comment in code, but is a wall in a map.

use std::ops::Range;

use super::Reader;
use super::ast::Statement;
use super::lexer::{is_space, lex_line};
use super::token::TokenKind;
use crate::source::{FileId, Span, after_line_end, line_end};

/// A piece of a text, which never runs past the end of its line.
pub(crate) struct Lexeme {
    pub(crate) kind: LexemeKind,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LexemeKind {
    /// A token of a statement, or of a course input's header.
    Token(TokenKind),
    Comment,
    /// A whole row of a map or of a course input.
    MapRow,
    /// A line of a course input from its closing `!` on.
    Unread,
}

/// All the pieces of `text`, in order.
pub(crate) fn lexemes(text: &str, file: FileId) -> impl Iterator<Item = Lexeme> {
    let (rows, read_length) = find_rows(text, file);
    let next_start = |&start: &usize| {
        Some(after_line_end(text, line_end(text, start))).filter(|&next| next < text.len())
    };
    std::iter::successors(Some(0), next_start).flat_map(move |start| {
        let lexeme =
            |kind: LexemeKind, range: Range<usize>| Lexeme { kind, span: Span::new(file, range) };
        let end = start + text[start..line_end(text, start)].trim_end_matches(is_space).len();
        let start = end - text[start..end].trim_start_matches(is_space).len();
        match () {
            () if start == end => Vec::new(),
            () if start >= read_length => vec![lexeme(LexemeKind::Unread, start..end)],
            () if rows.binary_search(&(start as u32)).is_ok() => {
                vec![lexeme(LexemeKind::MapRow, start..end)]
            }
            () => {
                let mut tokens = Vec::new();
                let comment = lex_line(&text[..end], start, &mut tokens)..end;
                let tokens =
                    tokens.iter().map(|token| lexeme(LexemeKind::Token(token.kind), token.range()));
                tokens
                    .chain((!comment.is_empty()).then(|| lexeme(LexemeKind::Comment, comment)))
                    .collect()
            }
        }
    })
}

/// Where each row of a map starts, and how much of the text is read at all.
fn find_rows(text: &str, file: FileId) -> (Vec<u32>, usize) {
    let mut reader = Reader::new(text, file);
    reader.rows_read = Some(Vec::new());
    if reader.is_course_input() {
        reader.course_header(&mut Vec::new());
    }
    while let Some(line) = reader.line(false) {
        if matches!(line.parsed, Ok(Statement::Map)) {
            reader.map(line.span).ok();
        }
    }
    (reader.rows_read.unwrap_or_default(), reader.text.len())
}
