//! Where the parser stopped, and what to say when nothing better is known about the line.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

mod examples;

use examples::{NO_STATEMENT, example_line};

use super::token::{Token, TokenKind};
use super::{Expected, MAX_NESTING, MAX_TOKENS};
use crate::diagnostic::wording::{NUMBER_RANGE, character_name, grouped, is_hidden, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::{FileId, Span};
use crate::words::{Role, Word};

/// The first token that no statement could have in its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ParseError {
    pub(crate) token: Token,
    pub(crate) expected: Expected,
}

impl ParseError {
    /// Whichever of two readings got further, or else this one.
    pub(super) fn or_further(self, other: Self) -> Self {
        if other.token.start > self.token.start { other } else { self }
    }

    /// The problem with the statement of `text` that is made of `tokens`.
    pub(crate) fn explain(self, text: &str, file: FileId, tokens: &[Token]) -> Problem {
        let line = Explainer { text, file, tokens, error: self };
        line.bad_token()
            .or_else(|| line.bad_bracket())
            .or_else(|| line.bad_name())
            .or_else(|| line.bad_start())
            .unwrap_or_else(|| line.bad_sentence())
    }
}

struct Explainer<'a> {
    text: &'a str,
    file: FileId,
    tokens: &'a [Token],
    error: ParseError,
}

impl Explainer<'_> {
    fn span(&self, token: Token) -> Span {
        Span::new(self.file, token.range())
    }

    fn quote(&self, token: Token) -> String {
        quoted(&self.text[token.range()])
    }

    /// The last token that was read well.
    fn previous(&self) -> Token {
        self.tokens[self
            .tokens
            .partition_point(|token| token.start < self.error.token.start)
            .saturating_sub(1)]
    }

    fn here(&self, code: Code, message: impl Into<String>, label: impl Into<String>) -> Problem {
        let token = if self.error.token.is(TokenKind::EndOfLine) {
            self.previous()
        } else {
            self.error.token
        };
        Problem::new(code, message, self.span(token), label)
    }

    fn bad_token(&self) -> Option<Problem> {
        let ParseError { token, expected } = self.error;
        let (found, first) = (self.quote(token), self.text[token.range()].chars().next()?);
        Some(match (expected, token.kind) {
            (Expected::Escape, _) => self
                .here(
                    Code::BadEscape,
                    format!("{found} has no meaning in text"),
                    "a `\\` changes the character after it",
                )
                .help("write `\\\\` for a backslash, `\\\"` for a quote, or `\\n` for a new line"),
            (Expected::SmallerNumber, _) => self
                .here(Code::NumberTooLarge, "this number is too large", "past the limit")
                .help(NUMBER_RANGE),
            (Expected::LessNesting, _) => self
                .here(
                    Code::NestedTooDeep,
                    format!("this is nested more than {MAX_NESTING} deep"),
                    "past the limit",
                )
                .help("work out the inner parts first, and keep them in variables"),
            (Expected::FewerTokens, _) => self
                .here(
                    Code::FileTooLarge,
                    format!("this statement has more than {} words and signs", grouped(MAX_TOKENS)),
                    "it starts here",
                )
                .help("split it into several statements"),
            (Expected::OneComparison, _) => self
                .here(
                    Code::ChainedComparison,
                    "only two values can be compared at a time",
                    "this is a second comparison",
                )
                .help("join two comparisons with `and`, as in `1 < x and x < 9`"),
            (_, TokenKind::UnclosedText) => self
                .here(
                    Code::UnclosedText,
                    "this text has no closing quote",
                    "it runs to the end of the line",
                )
                .help("end it with `\"` on the same line"),
            (_, TokenKind::NumberAndWord) => self
                .here(
                    Code::BadNumber,
                    format!("{found} is neither a number nor a name"),
                    "digits, then letters",
                )
                .help("a number has only digits, and a name starts with a letter"),
            (_, TokenKind::Stray) if is_hidden(first) => self
                .here(
                    Code::InvisibleCharacter,
                    format!("there is an invisible character here ({})", character_name(first)),
                    "it can't be seen",
                )
                .help("delete it, or type the line again"),
            (_, TokenKind::Stray) if first.is_ascii() => self
                .here(
                    Code::BadCharacter,
                    format!("{found} has no meaning here"),
                    "not part of this language",
                )
                .help(self.example()),
            (_, TokenKind::Stray) => self
                .here(
                    Code::BadCharacter,
                    format!("{found} ({}) has no meaning here", character_name(first)),
                    "not part of this language",
                )
                .help("it can stand only in text or in a comment"),
            _ => return None,
        })
    }

    fn bad_bracket(&self) -> Option<Problem> {
        let (token, mut open) = (self.error.token, Vec::new());
        for &earlier in self.tokens.iter().take_while(|earlier| earlier.start < token.start) {
            match earlier.kind.nesting() {
                1 => open.push(earlier),
                -1 => drop(open.pop()),
                _ => {}
            }
        }
        let partner = |opener: Token| quoted(opener.kind.closer().1);
        let closes = token.kind.nesting() < 0;
        Some(match open.last().copied() {
            None if closes => self
                .here(
                    Code::UnmatchedBracket,
                    format!("this {} has no bracket to close", self.quote(token)),
                    "nothing is open here",
                )
                .help("remove it, or add its opening bracket"),
            Some(opener) if token.is(TokenKind::EndOfLine) => {
                let message = format!("this {} is never closed", self.quote(opener));
                Problem::new(Code::UnmatchedBracket, message, self.span(opener), "opened here")
                    .help(format!("close it with {}", partner(opener)))
            }
            Some(opener) if closes && matches!(self.error.expected, Expected::Closer(_)) => {
                let message = format!("{} can't close {}", self.quote(token), self.quote(opener));
                self.here(Code::UnmatchedBracket, message, format!("expected {}", partner(opener)))
                    .label(self.span(opener), "opened here")
                    .help("a bracket is closed by one of its own shape")
            }
            _ => return None,
        })
    }

    /// A word that can't be a name, where a name is being made or changed.
    fn bad_name(&self) -> Option<Problem> {
        let is_assigned = self.tokens.get(1).is_some_and(|second| second.is(TokenKind::Equals))
            && !self.tokens[0].is(Word::Let);
        let token = if is_assigned { self.tokens[0] } else { self.error.token };
        if !is_assigned
            && (self.error.expected != Expected::Name || self.tokens[0].is(Word::Remove))
        {
            return None;
        }
        let (why, label, help) = match token.kind {
            TokenKind::Robot(robot) => (
                "a lone capital is a robot",
                "this is a robot",
                format!(
                    "use a small letter or a word, such as `{}`",
                    robot.letter().to_ascii_lowercase()
                ),
            ),
            TokenKind::Word(word) if word.is_reserved() => (
                "the language keeps that word for itself",
                "this word is taken",
                format!("pick another name, such as `my_{}`", word.text()),
            ),
            TokenKind::Number | TokenKind::Text => {
                ("it is a value", "expected a name", self.where_values_go(token))
            }
            _ => return None,
        };
        let message = format!("{} can't be a name, because {why}", self.quote(token));
        Some(Problem::new(Code::BadName, message, self.span(token), label).help(help))
    }

    /// The help for a value that stands where a name should.
    fn where_values_go(&self, value: Token) -> String {
        let (value, second) = (&self.text[value.range()], &self.text[self.tokens[1].range()]);
        match self.tokens[0].word() {
            Some(Word::To) if self.tokens[1].kind.is_name() => format!(
                "a definition names its values, as in {}; the value itself goes in the call, as \
                 in {}",
                quoted(&format!("to {second}(name)")),
                quoted(&format!("{second}({value})")),
            ),
            Some(Word::To) => "a procedure's name is one word, without quotes".into(),
            Some(Word::Add) => {
                "after `to` comes the name of a list, as in `add 5 to scores`".into()
            }
            Some(Word::For) => "a name comes first, as in `for n from 1 to 5`".into(),
            _ => "the name comes first, without quotes, as in `let count = 0`".into(),
        }
    }

    /// A line that is no kind of statement.
    fn bad_start(&self) -> Option<Problem> {
        let (first, token) = (self.tokens[0], self.error.token);
        let is_verb_place = self.error.expected == Expected::Verb;
        if is_verb_place && matches!(first.kind, TokenKind::Robot(_)) && token.kind.is_name() {
            let message = format!("{} is not something a robot can do", self.quote(token));
            let robot = &self.text[first.range()];
            return Some(
                self.here(Code::UnknownVerb, message, "expected `moves`, `hits` or `shoots`").help(
                    format!(
                        "an action looks like `{robot} moves east 2`, `{robot} hits east` or \
                         `{robot} shoots east`"
                    ),
                ),
            );
        }
        if !is_verb_place && self.error.expected != Expected::Statement
            || matches!(first.kind, TokenKind::Robot(_))
        {
            return None;
        }
        let message = format!("{} does not start a statement that rw knows", self.quote(first));
        let help = match first.kind {
            TokenKind::Word(word) if word.role() != Role::Value => {
                format!("`{}` is used like this: {}", word.text(), example_line(word))
            }
            _ => NO_STATEMENT.into(),
        };
        Some(
            Problem::new(
                Code::UnknownStatement,
                message,
                self.span(first),
                "expected a robot, or a word such as `say` or `let`",
            )
            .help(help),
        )
    }

    fn bad_sentence(&self) -> Problem {
        let ParseError { token, expected } = self.error;
        let (found, previous, wanted) =
            (self.quote(token), self.quote(self.previous()), expected.in_words());
        let is_complete =
            matches!(expected, Expected::Token(TokenKind::EndOfLine) | Expected::Closer(_));
        // A third value in a row makes it a phrase, which no one sign would mend.
        let next = self.tokens.iter().find(|next| next.start >= token.end);
        let is_pair = self.previous().kind.is_plain_value()
            && token.kind.is_plain_value()
            && !next.is_some_and(|next| next.kind.is_plain_value());
        if is_complete
            && is_pair
            && let Some(help) = self.ways_to_join()
        {
            let message = format!("nothing joins {previous} and {found}");
            return self
                .here(Code::UnexpectedWord, message, "something is missing before this")
                .help(help);
        }
        let problem = match (token.kind, expected) {
            (TokenKind::EndOfLine, _) => self.here(
                Code::MissingWord,
                format!("this line needs {wanted} after {previous}"),
                "the line ends too soon",
            ),
            (_, Expected::Token(TokenKind::EndOfLine)) => self.here(
                Code::UnexpectedWord,
                format!("{found} can't follow {previous}"),
                "the statement is complete before this",
            ),
            _ => self.here(
                Code::UnexpectedWord,
                format!("this line needs {wanted} after {previous}, but has {found}"),
                format!("expected {wanted}"),
            ),
        };
        problem.help(match expected {
            Expected::Direction => "the directions are `north`, `east`, `south` and `west`".into(),
            Expected::Token(TokenKind::Colon) => "a table has keys and values, as in `{\"a\": \
                                                  1}`; a list goes in square brackets"
                .into(),
            Expected::Column => format!("a position is a row and a column; {}", self.example()),
            Expected::Value if is_operator(self.previous().kind) => {
                format!("put a number, a variable or another value after {previous}")
            }
            _ => self.example(),
        })
    }
}

fn is_operator(kind: TokenKind) -> bool {
    !kind.is_word() && kind.nesting() >= 0 || kind == TokenKind::Word(Word::Mod)
}
