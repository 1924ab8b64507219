//! What a good line looks like, for the statement that a bad one had got to.

use super::Explainer;
use crate::diagnostic::wording::quoted;
use crate::syntax::Expected;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

pub(super) const NO_STATEMENT: &str =
    "to print a value, start with `say`; to write a note, start with `#`";
const ONE_VALUE: &str = "after `=` comes one value, or several joined by signs such as `+`";

impl Explainer<'_> {
    /// The word that says which statement or question the line had got to, if any.
    fn leading_word(&self) -> Option<Word> {
        let read = self.tokens.iter().rev().filter(|token| token.start < self.error.token.start);
        read.filter_map(|token| {
            token.word().filter(|&word| match word.role() {
                Role::Statement => *token == self.tokens[0] && !self.is_assignment(),
                Role::Verb => true,
                _ => {
                    matches!(word, Word::Can | Word::Cannot | Word::Is | Word::Until | Word::While)
                }
            })
        })
        .next()
    }

    fn is_assignment(&self) -> bool {
        self.tokens[0].kind.is_name()
            && (self.tokens[1].is(TokenKind::Equals)
                || self.tokens[1].is_glued(TokenKind::OpenSquare))
    }

    /// What could go between two values, in the statements that take any expression.
    pub(super) fn ways_to_join(&self) -> Option<&'static str> {
        Some(match (self.error.expected, self.leading_word()) {
            (Expected::Closer(_), _) | (_, Some(Word::Say)) => {
                "put a comma between them, or a sign such as `+`"
            }
            (_, Some(Word::If | Word::Else | Word::While | Word::Until | Word::Expect)) => {
                "to compare them, put a sign such as `=`, `<` or `>` between them"
            }
            (_, None | Some(Word::Let | Word::Return)) => {
                "put a sign between them, such as `+` or `*`"
            }
            _ => return None,
        })
    }

    /// How the statement that the line seems to be is written. A statement that takes any
    /// expression gets no whole line, which would be about something else.
    pub(super) fn example(&self) -> String {
        match self.leading_word() {
            _ if matches!(self.error.expected, Expected::Closer(_)) => {
                "in brackets, commas go between the values".into()
            }
            Some(Word::Say) => {
                "`say` takes values with commas between them, and text goes in double quotes".into()
            }
            Some(Word::Else) if !self.tokens[1].is(Word::If) => {
                "`else` stands alone, or goes on with `if` and a condition".into()
            }
            Some(Word::If | Word::Else | Word::While | Word::Until | Word::Expect) => {
                "a condition compares two values with a sign such as `=` or `<`; `and` and `or` \
                 join conditions"
                    .into()
            }
            Some(Word::Is) => "`is` asks whether a robot is `alive`, `destroyed` or `at` a cell; \
                               values are compared with `=`"
                .into(),
            Some(word @ (Word::End | Word::Stop)) => {
                format!("`{}` stands alone on its line", word.text())
            }
            Some(Word::Let)
                if matches!(
                    self.error.expected,
                    Expected::Name | Expected::Token(TokenKind::Equals)
                ) =>
            {
                "a whole line looks like `let count = 0`".into()
            }
            Some(Word::Return) => "`return` takes one value".into(),
            Some(Word::Let) => ONE_VALUE.into(),
            Some(word) => format!("a whole line looks like {}", example_line(word)),
            None if self.is_assignment() => ONE_VALUE.into(),
            None if matches!(self.tokens[0].kind, TokenKind::Robot(_)) => {
                format!("a whole line looks like {}", example_line(Word::Moves))
            }
            None if self.tokens[1].is_glued(TokenKind::OpenRound) => {
                "a call is a name, then its values in round brackets, with commas between them"
                    .into()
            }
            None => NO_STATEMENT.into(),
        }
    }
}

pub(super) fn example_line(word: Word) -> String {
    let mut lines = word.info().example.lines();
    quoted(
        lines
            .clone()
            .find(|line| line.contains(word.text()))
            .or(lines.next())
            .unwrap_or_default()
            .trim(),
    )
}
