//! A statement's tokens as nom's input, and the smallest parsers on it.
//!
//! A statement needs no backtracking. A recoverable `Error` comes only from looking at one token;
//! anything else is a `Failure`, which stops the line at the place that is wrong.

use std::iter::{Copied, Enumerate};
use std::slice::Iter;

use nom::combinator::cut;
use nom::error::ErrorKind;
use nom::{IResult, Needed, Parser};

use super::ast::{Name, Quoted};
use super::lexer::{key, text_value};
use super::token::{Token, TokenKind};
use super::{Expected, MAX_NESTING, ParseError};
use crate::source::{FileId, Span};

pub(super) type Parsed<'a, T> = IResult<Tokens<'a>, T, ParseError>;

/// The two things whose nesting is counted, since nom would overflow the stack on them.
#[derive(Clone, Copy)]
pub(super) enum Nesting {
    Brackets,
    Prefixes,
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a [Token],
    text: &'a str,
    file: FileId,
    /// Indexed by [`Nesting`].
    depth: [u8; 2],
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, file: FileId, tokens: &'a [Token]) -> Self {
        Self { rest: tokens, text, file, depth: [0; 2] }
    }

    /// The token `count` places on.
    pub(super) fn ahead(self, count: usize) -> Token {
        self.rest.get(count).copied().unwrap_or(Token::end_of_line(0))
    }

    pub(super) fn peek(self) -> Token {
        self.ahead(0)
    }

    pub(super) fn skip(self, count: usize) -> Self {
        Self { rest: &self.rest[count..], ..self }
    }

    pub(super) fn span(self, token: Token) -> Span {
        Span { file: self.file, start: token.start, end: token.end }
    }

    pub(super) fn written(self, token: Token) -> &'a str {
        &self.text[token.range()]
    }

    /// The span of what was read between here and `later`.
    pub(super) fn span_until(self, later: Self) -> Span {
        self.span(self.peek()).to(self.span(self.ahead(self.rest.len() - later.rest.len() - 1)))
    }

    pub(super) fn fail<T>(self, expected: Expected) -> Parsed<'a, T> {
        Err(nom::Err::Failure(ParseError { token: self.peek(), expected }))
    }

    /// Runs `parser` one level deeper.
    pub(super) fn nested<T>(
        mut self,
        nesting: Nesting,
        parser: impl FnOnce(Self) -> Parsed<'a, T>,
    ) -> Parsed<'a, T> {
        let depth = self.depth;
        if usize::from(depth[nesting as usize]) == MAX_NESTING {
            return self.fail(Expected::LessNesting);
        }
        self.depth[nesting as usize] += 1;
        parser(self).map(|(rest, parsed)| (Self { depth, ..rest }, parsed))
    }
}

/// A token of this kind, or a recoverable error.
pub(super) fn token<'a>(kind: impl Into<TokenKind>) -> impl Fn(Tokens<'a>) -> Parsed<'a, Token> {
    let kind = kind.into();
    move |input| match input.peek() {
        token if token.kind == kind => Ok((input.skip(1), token)),
        token => Err(nom::Err::Error(ParseError { token, expected: Expected::Token(kind) })),
    }
}

/// A token that the sentence can't do without.
pub(super) fn need<'a>(
    kind: impl Into<TokenKind>,
) -> impl Parser<Tokens<'a>, Output = Token, Error = ParseError> {
    cut(token(kind))
}

/// What `inside` reads, between the opening bracket at the front of `input` and its partner.
pub(super) fn bracketed<'a, T>(
    input: Tokens<'a>,
    mut inside: impl Parser<Tokens<'a>, Output = T, Error = ParseError>,
) -> Parsed<'a, T> {
    let opener = input.peek();
    let (closer, _) = opener.kind.closer();
    input.nested(Nesting::Brackets, |input| {
        let (input, parsed) = inside.parse(input.skip(1))?;
        if input.peek().is(closer) {
            Ok((input.skip(1), parsed))
        } else {
            input.fail(Expected::Closer(opener))
        }
    })
}

/// One or more of `item`, with commas between.
pub(super) fn commas<'a, T>(
    item: fn(Tokens<'a>) -> Parsed<'a, T>,
) -> impl Parser<Tokens<'a>, Output = Vec<T>, Error = ParseError> {
    nom::multi::separated_list1(token(TokenKind::Comma), item)
}

/// Any number of `item` with commas between, in the brackets at the front of `input`.
pub(super) fn bracketed_commas<'a, T>(
    input: Tokens<'a>,
    item: fn(Tokens<'a>) -> Parsed<'a, T>,
) -> Parsed<'a, Vec<T>> {
    bracketed(input, |inside: Tokens<'a>| {
        if inside.peek().kind.nesting() < 0 {
            Ok((inside, Vec::new()))
        } else {
            commas(item).parse(inside)
        }
    })
}

pub(super) fn name(input: Tokens<'_>) -> Parsed<'_, Name> {
    let token = input.peek();
    if !token.kind.is_name() {
        return input.fail(Expected::Name);
    }
    Ok((input.skip(1), Name { key: key(input.written(token)), span: input.span(token) }))
}

pub(super) fn quoted(input: Tokens<'_>) -> Parsed<'_, Quoted> {
    let (rest, token) = need(TokenKind::Text).parse(input)?;
    match text_value(input.written(token)) {
        Ok(text) => Ok((rest, Quoted { text, span: input.span(token) })),
        Err(offset) => {
            let length: usize =
                input.written(token)[offset..].chars().take(2).map(char::len_utf8).sum();
            let start = token.start + offset as u32;
            let token = Token { start, end: start + length as u32, ..token };
            Err(nom::Err::Failure(ParseError { token, expected: Expected::Escape }))
        }
    }
}

impl nom::error::ParseError<Tokens<'_>> for ParseError {
    fn from_error_kind(input: Tokens<'_>, _: ErrorKind) -> Self {
        Self { token: input.peek(), expected: Expected::Value }
    }

    fn append(_: Tokens<'_>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> nom::Input for Tokens<'a> {
    type Item = Token;
    type Iter = Copied<Iter<'a, Token>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.rest.len()
    }

    fn take(&self, count: usize) -> Self {
        Self { rest: &self.rest[..count], ..*self }
    }

    fn take_from(&self, index: usize) -> Self {
        self.skip(index)
    }

    fn take_split(&self, index: usize) -> (Self, Self) {
        (self.skip(index), self.take(index))
    }

    fn position<P: Fn(Token) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.rest.iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.rest.len() { Ok(count) } else { Err(Needed::new(count - self.rest.len())) }
    }
}
