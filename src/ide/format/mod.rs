//! The formatter, which has one style.
//!
//! It keeps every token, comment and line break in its order. It changes only the spaces between
//! them, the empty lines, and the case of the language's words. A space can carry meaning, as in
//! `f(x)`, `xs[0]` and `cut 1 -3`, so [`spacing`] decides each from the parsed statement.

mod spacing;
mod writer;

use std::cell::LazyCell;
use std::iter::Peekable;

use spacing::Spacing;
use writer::LineWriter;

use super::{Survey, is_course_input};
use crate::event::Host;
use crate::source::{FileId, Flaw, MAX_SOURCE_BYTES, Source, Span};
use crate::syntax::ast::{BlockKind, Statement};
use crate::syntax::lexer::{is_space, narrow};
use crate::syntax::lossless::{Lexeme, LexemeKind, lexemes};
use crate::syntax::token::{Token, TokenKind};
use crate::syntax::{MAX_NESTING, Reader};
use crate::words::Word;

/// Why a file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unformatted {
    #[error("it is a course input")]
    CourseInput,
    #[error("it has a mistake that must be mended first")]
    WrongSyntax,
    #[error("it has bytes that are not UTF-8, which formatting would lose")]
    Undecodable,
    #[error("it would be larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20)]
    TooLarge,
}

/// The text of `source` in the one style. The files that it uses come from `host`.
pub(crate) fn format(source: &Source, host: &mut dyn Host) -> Result<String, Unformatted> {
    let (text, file) = (source.text(), FileId::default());
    let mut reader = Reader::new(text, file);
    match source.flaw() {
        _ if is_course_input(text) => return Err(Unformatted::CourseInput),
        _ if reader.is_course_input() => return Err(Unformatted::WrongSyntax),
        Some(Flaw::TooLarge) => return Err(Unformatted::TooLarge),
        Some(Flaw::Undecodable) => return Err(Unformatted::Undecodable),
        None => {}
    }
    // Only a name such as `Sum` needs the analysis, to tell the writer's own from the built-in.
    let survey = LazyCell::new(|| Survey::of(source.clone(), host));
    let mut formatter = Formatter {
        text,
        lexemes: lexemes(text, file).peekable(),
        writer: LineWriter::new(source),
        blocks: Vec::new(),
        is_own_name: &|token| survey.binding_at(token.start as usize).is_some(),
    };
    while let Some(line) = reader.line(false) {
        let statement = line.parsed.map_err(|_| Unformatted::WrongSyntax)?;
        formatter.statement(&statement, reader.tokens())?;
        if matches!(statement, Statement::Map) {
            reader.map(line.span).map_err(|_| Unformatted::WrongSyntax)?;
            formatter.map()?;
        }
    }
    formatter.finish()
}

/// Follows the reader through the lexemes, which also hold the comments and rows that it passes.
struct Formatter<'a, Lexemes: Iterator<Item = Lexeme>> {
    text: &'a str,
    lexemes: Peekable<Lexemes>,
    writer: LineWriter<'a>,
    blocks: Vec<BlockKind>,
    is_own_name: &'a dyn Fn(Token) -> bool,
}

impl<'a, Lexemes: Iterator<Item = Lexeme>> Formatter<'a, Lexemes> {
    fn statement(&mut self, statement: &Statement, tokens: &[Token]) -> Result<(), Unformatted> {
        self.comments(self.blocks.len())?;
        let outer_level = self.follow_blocks(statement)?;
        let spacing = Spacing::of(statement);
        // The level of the line on which each open bracket stands.
        let mut brackets: Vec<usize> = Vec::new();
        let mut previous = None;
        for &token in tokens.iter().filter(|token| !token.is(TokenKind::EndOfLine)) {
            let inner_level = brackets.last().map_or(outer_level, |level| level + 1);
            self.comments(inner_level)?;
            self.lexemes.next();
            let closed = if token.kind.nesting() < 0 { brackets.pop() } else { None };
            let is_spaced = previous.is_some_and(|previous| spacing.is_between(previous, token));
            let spelling = self.spelling(previous, token, &spacing);
            let separator = if is_spaced { " " } else { "" };
            self.writer.put(token.range(), spelling, closed.unwrap_or(inner_level), separator)?;
            if token.kind.nesting() > 0 {
                brackets.push(self.writer.level());
            }
            previous = Some(token);
        }
        Ok(())
    }

    /// Opens or closes the statement's block, and gives the level that it stands at.
    fn follow_blocks(&mut self, statement: &Statement) -> Result<usize, Unformatted> {
        let level = self.blocks.len();
        if matches!(statement, Statement::End) {
            self.blocks.pop().map(|_| level - 1)
        } else if matches!(statement, Statement::Else | Statement::ElseIf(_)) {
            (self.blocks.last() == Some(&BlockKind::If)).then(|| level - 1)
        } else {
            self.blocks.extend(statement.opens());
            (self.blocks.len() <= MAX_NESTING).then_some(level)
        }
        .ok_or(Unformatted::WrongSyntax)
    }

    /// A word of the language in lower case, and anything else as it is written.
    fn spelling(&self, previous: Option<Token>, token: Token, spacing: &Spacing) -> &'a str {
        let written = &self.text[token.range()];
        let Some(word) = token.word().filter(|word| word.text() != written) else { return written };
        let is_of_solution = previous.is_some_and(|previous| previous.is(TokenKind::Dot));
        let is_builtin =
            || matches!(word, Word::Builtin(_)) && !is_of_solution && !(self.is_own_name)(token);
        if spacing.is_name(token) && !is_builtin() { written } else { word.text() }
    }

    /// The rest of a good map, from its first line's comment to its `end`.
    fn map(&mut self) -> Result<(), Unformatted> {
        let level = self.blocks.len();
        self.comments(level)?;
        while let Some(row) = self.next_if(LexemeKind::MapRow) {
            let cells = self.text[row.range()].chars().filter(|&c| !is_space(c));
            let spaced: String = cells.flat_map(|cell| [' ', narrow(cell)]).skip(1).collect();
            self.writer.put(row.range(), &spaced, level + 1, "")?;
        }
        let end = self.lexemes.next().ok_or(Unformatted::WrongSyntax)?;
        self.writer.put(end.span.range(), Word::End.text(), level, "")
    }

    /// The comments ahead. One that has a line to itself stands at `level`.
    fn comments(&mut self, level: usize) -> Result<(), Unformatted> {
        while let Some(comment) = self.next_if(LexemeKind::Comment) {
            self.writer.put(comment.range(), &self.text[comment.range()], level, "  ")?;
        }
        Ok(())
    }

    fn next_if(&mut self, kind: LexemeKind) -> Option<Span> {
        self.lexemes.next_if(|lexeme| lexeme.kind == kind).map(|lexeme| lexeme.span)
    }

    fn finish(mut self) -> Result<String, Unformatted> {
        if !self.blocks.is_empty() {
            return Err(Unformatted::WrongSyntax);
        }
        self.comments(0)?;
        Ok(self.writer.finish())
    }
}
