//! What takes the place of a bad line, so that its blocks and names still count.

use crate::source::Span;
use crate::syntax::Line;
use crate::syntax::ast::{Expr, ExprKind, Name, Repeat, Statement};
use crate::syntax::lexer::key;
use crate::syntax::token::{Token, TokenKind};
use crate::words::Word;

/// A line that failed.
pub(super) struct BadLine<'a> {
    pub(super) line: &'a Line,
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token>,
}

impl BadLine<'_> {
    /// A token as `doubtful_names` knows it: a robot stays a capital.
    pub(super) fn word(&self, token: Token) -> String {
        let written = &self.text[token.range()];
        if matches!(token.kind, TokenKind::Robot(_)) { written.into() } else { key(written) }
    }

    fn name(&self, key: &str) -> Name {
        let token = self.tokens.iter().find(|&&token| self.word(token) == key);
        Name {
            key: key.into(),
            span: token.map_or(self.line.span, |token| Span::new(self.line.span.file, token.range())),
        }
    }

    /// A value of no known kind.
    fn anything(&self) -> Expr {
        Expr { kind: ExprKind::Name(String::new()), span: self.line.span }
    }

    /// A statement with the same blocks and names as `meant`, and nothing else.
    pub(super) fn stand_in(&self, meant: &Statement) -> Option<Statement> {
        Some(match meant {
            Statement::Let(name, _) => Statement::Let(self.name(&name.key), self.anything()),
            Statement::If(_) => Statement::If(self.anything()),
            Statement::ElseIf(_) => Statement::ElseIf(self.anything()),
            Statement::Else => Statement::Else,
            Statement::End => Statement::End,
            Statement::Map => Statement::Map,
            Statement::Repeat(_) => Statement::Repeat(Repeat::Forever),
            Statement::ForRange(name, ..) | Statement::ForEach(name, _) => {
                Statement::ForEach(self.name(&name.key), self.anything())
            }
            Statement::Define(name, parameters) => Statement::Define(
                self.name(&name.key),
                parameters.iter().take(100).map(|name| self.name(&name.key)).collect(),
            ),
            Statement::Case { .. } => Statement::Define(self.name(""), Vec::new()),
            _ => return None,
        })
    }

    pub(super) fn ends_with_end(&self) -> bool {
        matches!(self.tokens[..], [.., last, _] if last.is(Word::End))
    }

    /// Whether it leaves out the name that it should make, as `let = 1` does.
    pub(super) fn lacks_name(&self) -> bool {
        matches!(
            [self.tokens[0].kind, self.tokens[1].kind],
            [TokenKind::Word(Word::Let), TokenKind::Equals]
                | [TokenKind::Word(Word::To), TokenKind::OpenRound | TokenKind::EndOfLine]
        ) || matches!(self.tokens[..], [first, second, third, ..] if first.is(Word::For) && (second.is(Word::From) || second.is(Word::In)) && !third.is(Word::From) && !third.is(Word::In))
    }

    /// A stand-in from the first word alone.
    pub(super) fn rough_stand_in(&self) -> Option<Statement> {
        let (TokenKind::Word(word), false) = (self.tokens[0].kind, self.tokens[1].is(TokenKind::Equals)) else {
            return None;
        };
        Some(match word {
            Word::If => Statement::If(self.anything()),
            Word::Else => Statement::ElseIf(self.anything()),
            Word::End => Statement::End,
            Word::Repeat | Word::For | Word::While | Word::Until => Statement::Repeat(Repeat::Forever),
            Word::To | Word::Case => Statement::Define(self.name(""), Vec::new()),
            _ => return None,
        })
    }

    /// The tokens that stand where names are made, if it looks like a line that makes any.
    pub(super) fn naming_tokens(&self, stand_in: Option<&Statement>) -> &[Token] {
        let equals = self.tokens.iter().position(|token| token.is(TokenKind::Equals));
        match (stand_in, equals) {
            (Some(Statement::Define(..)), _) => &self.tokens[1..],
            _ if self.tokens[0].is(Word::For) => &self.tokens[1..],
            _ if self.tokens[1..].iter().any(|token| token.is(Word::Let)) => &self.tokens,
            _ if self.tokens[0].is(Word::Let) => &self.tokens[1..equals.unwrap_or(2).max(2)],
            (None | Some(Statement::Let(..)), Some(equals)) if self.line.parsed.is_err() && equals < 4 => {
                &self.tokens[..equals]
            }
            _ => &[],
        }
    }
}
