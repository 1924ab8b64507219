//! What the parser wanted where it stopped, and a beginner's words for it.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use super::token::{Token, TokenKind};
use crate::diagnostic::wording::{listed, quoted};
use crate::words::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Token(TokenKind),
    OneOf(&'static [Word]),
    /// The partner of this opening bracket.
    Closer(Token),
    Statement,
    Verb,
    Name,
    Value,
    Condition,
    Robot,
    Direction,
    Count,
    Position,
    Column,
    Escape,
    OneComparison,
    SmallerNumber,
    LessNesting,
    FewerTokens,
}

impl Expected {
    pub(super) fn in_words(self) -> String {
        match self {
            Self::Token(TokenKind::Word(word)) => quoted(word.text()),
            Self::Closer(opener) => format!("a comma or `{}`", opener.kind.closer().1),
            Self::OneOf(words) => listed(words.iter().map(|word| quoted(word.text())), "or"),
            _ => match self {
                Self::Token(TokenKind::Text) => "text in double quotes",
                Self::Token(TokenKind::Equals) => "`=` and a value",
                Self::Token(TokenKind::Comma) => "a comma and a column",
                Self::Token(TokenKind::OpenSquare) => "a place in square brackets",
                Self::Token(TokenKind::Colon) => "`:` and a value",
                Self::Token(TokenKind::Number) => "a number in digits",
                Self::Verb => "`moves`, `hits` or `shoots`",
                Self::Name => "a name",
                Self::Condition => "a condition",
                Self::Robot => "a robot's capital letter",
                Self::Direction => "a direction",
                Self::Count => "a number of steps",
                Self::Position => "a row and a column",
                Self::Column => "a column",
                _ => "a value",
            }
            .into(),
        }
    }
}
