//! The pieces that a line is made of.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use std::ops::Range;

use crate::builtins::Builtin;
use crate::engine::Robot;
use crate::words::{Role, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Number,
    Text,
    Robot(Robot),
    /// A word of the language. Unless it is reserved, it can be a name too.
    Word(Word),
    /// Any other word.
    Name,
    Plus,
    Minus,
    Star,
    Slash,
    Equals,
    DoubleEquals,
    NotEquals,
    Less,
    LessEquals,
    Greater,
    GreaterEquals,
    OpenRound,
    CloseRound,
    OpenSquare,
    CloseSquare,
    OpenCurly,
    CloseCurly,
    Comma,
    Colon,
    Dot,
    Bang,
    /// Text that runs to the end of its line.
    UnclosedText,
    /// Digits with letters straight after them.
    NumberAndWord,
    /// A character that means nothing here.
    Stray,
    /// Closes every statement's tokens, so that there is always one to look at.
    EndOfLine,
}

impl TokenKind {
    /// Whether it can name a variable or a procedure.
    pub(crate) fn is_name(self) -> bool {
        match self {
            Self::Word(word) => !word.is_reserved(),
            _ => self == Self::Name,
        }
    }

    /// What it does, if it is a word of the language.
    pub(crate) fn role(self) -> Option<Role> {
        if let Self::Word(word) = self { Some(word.role()) } else { None }
    }

    /// Whether it is a word that starts a statement wherever it stands.
    pub(crate) fn always_starts_statement(self) -> bool {
        matches!(self, Self::Word(word) if word.always_starts_statement())
    }

    /// Whether it is a robot's letter that is no word of English, as `A` and `I` are.
    pub(crate) fn is_surely_robot(self) -> bool {
        matches!(self, Self::Robot(robot) if !"AI".contains(robot.letter()))
    }

    /// Whether it is a value by itself, and no word of the language.
    pub(crate) fn is_plain_value(self) -> bool {
        matches!(self, Self::Name | Self::Number | Self::Text | Self::Robot(_))
    }

    pub(crate) fn is_word(self) -> bool {
        matches!(self, Self::Word(_) | Self::Name | Self::Robot(_))
    }

    /// How it changes the number of open brackets.
    pub(crate) fn nesting(self) -> isize {
        match self {
            Self::OpenRound | Self::OpenSquare | Self::OpenCurly => 1,
            Self::CloseRound | Self::CloseSquare | Self::CloseCurly => -1,
            _ => 0,
        }
    }

    /// The partner of an opening bracket, and how that is written.
    pub(crate) fn closer(self) -> (Self, &'static str) {
        match self {
            Self::OpenRound => (Self::CloseRound, ")"),
            Self::OpenCurly => (Self::CloseCurly, "}"),
            _ => (Self::CloseSquare, "]"),
        }
    }
}

impl From<Builtin> for TokenKind {
    fn from(builtin: Builtin) -> Self {
        Self::Word(Word::Builtin(builtin))
    }
}

impl From<Word> for TokenKind {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    /// Whether a space or a line end comes before it.
    pub(crate) spaced: bool,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Token {
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn is(self, kind: impl Into<TokenKind>) -> bool {
        self.kind == kind.into()
    }

    /// The word of the language that it is, if any.
    pub(crate) fn word(self) -> Option<Word> {
        if let TokenKind::Word(word) = self.kind { Some(word) } else { None }
    }

    /// Whether it is of this kind, with no space before it.
    pub(crate) fn is_glued(self, kind: TokenKind) -> bool {
        self.kind == kind && !self.spaced
    }

    /// The mark for the end of a statement whose last token ends at `offset`.
    pub(super) fn end_of_line(offset: u32) -> Self {
        Self { kind: TokenKind::EndOfLine, spaced: true, start: offset, end: offset }
    }
}
