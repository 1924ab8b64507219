//! What can stand next in a sentence. The parser is asked, so this can't drift from the grammar.

use std::collections::BTreeSet;

use super::{Completion, Vocabulary, parse_error};
use crate::builtins::{Builtin, Effect};
use crate::syntax::Expected;
use crate::syntax::lexer::lex;
use crate::syntax::token::TokenKind;
use crate::value::ValueKind;
use crate::words::{Role, Word};

/// Words for writing exercises, which would only be in the way at a prompt.
const FOR_EXERCISES: [Word; 7] =
    [Word::Task, Word::Hint, Word::Case, Word::Run, Word::Share, Word::Contest, Word::Seat];
/// The built-ins that give no value, and so can only start a line.
const COMMANDS: [Word; 2] = [Word::Builtin(Builtin::Show), Word::Builtin(Builtin::Wait)];

/// A place in a sentence.
pub(super) struct Cursor<'a> {
    pub(super) before: &'a str,
    /// The entry's earlier lines, whose names the session does not know yet.
    pub(super) above: &'a str,
    pub(super) vocabulary: &'a Vocabulary,
}

impl Cursor<'_> {
    /// What the parser would have wanted next. It tells when it meets a token that fits nowhere.
    fn expected(&self) -> Option<Expected> {
        let error = parse_error(&format!("{}?", self.before), false)?;
        (error.token.range().start == self.before.len()).then_some(error.expected)
    }

    pub(super) fn wants_a_number(&self) -> bool {
        matches!(self.expected(), Some(Expected::Count | Expected::Position | Expected::Column))
    }

    /// Whether the sentence could still come right with `word` next.
    fn allows(&self, word: &str) -> bool {
        parse_error(&format!("{}{word}", self.before), true)
            .is_none_or(|error| error.token.is(TokenKind::EndOfLine))
    }

    /// The few words that this place is meant for.
    pub(super) fn likely(&self) -> Vec<Completion> {
        let recent: Vec<Option<Word>> =
            lex(self.before).iter().rev().skip(1).take(2).map(|token| token.word()).collect();
        let last_word = recent.first().copied().flatten();
        match self.expected() {
            _ if self.before.trim().is_empty() => {
                let statements = Word::with_role(Role::Statement).chain(COMMANDS);
                self.words(statements)
                    .chain(self.robots())
                    .chain(self.variables())
                    .chain(self.procedures())
                    .collect()
            }
            _ if last_word.is_some_and(|word| word.role() == Role::Property)
                && self.allows("of") =>
            {
                self.words([Word::Of]).collect()
            }
            _ if matches!(recent[..], [Some(Word::Of), Some(word)] if is_about_a_robot(word)) => {
                self.robots().collect()
            }
            _ if last_word == Some(Word::Part) => self.words([Word::From]).collect(),
            Some(Expected::Verb) => self.words(Word::with_role(Role::Verb)).collect(),
            Some(Expected::Direction) => self.words(Word::with_role(Role::Direction)).collect(),
            Some(Expected::Robot) => self.robots().collect(),
            Some(Expected::Token(TokenKind::Word(word))) => self.words([word]).collect(),
            Some(Expected::OneOf(expected)) => self.words(expected.iter().copied()).collect(),
            _ if last_word == Some(Word::Repeat) => {
                self.words([Word::Until, Word::While]).chain(self.variables()).collect()
            }
            Some(Expected::Count | Expected::Position | Expected::Column) => {
                self.variables().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Every word and name that the grammar allows here.
    pub(super) fn possible(&self) -> Vec<Completion> {
        // Where any name would do, a word that is not reserved passes as one, whatever it means.
        let (takes_name, takes_value) = (self.allows("some_name"), self.allows("1"));
        let has_meaning = |word: &Word| match word.role() {
            Role::Property | Role::Value | Role::Procedure => {
                takes_value && !COMMANDS.contains(word)
            }
            Role::Statement
            | Role::Verb
            | Role::Direction
            | Role::Truth
            | Role::Operator
            | Role::Filler => word.is_reserved() || !takes_name,
        };
        let names =
            self.robots().chain(self.variables()).chain(self.procedures().filter(|_| takes_value));
        let all = self.words(Word::all().filter(has_meaning)).chain(names);
        all.filter(|choice| self.allows(&choice.label)).collect()
    }

    fn words(&self, words: impl IntoIterator<Item = Word>) -> impl Iterator<Item = Completion> {
        let is_offered = |&word: &Word| self.vocabulary.has_every_word || !is_for_exercises(word);
        words.into_iter().filter(is_offered).map(|word| {
            let usage = word.info().usage;
            let is_call = word.role() == Role::Procedure
                && matches!(word, Word::Builtin(builtin) if builtin.arity() > 0);
            let stands_alone = usage == word.text() && word.role() != Role::Direction;
            Completion::new(
                word.text(),
                if is_call {
                    "("
                } else if stands_alone {
                    ""
                } else {
                    " "
                },
            )
        })
    }

    fn robots(&self) -> impl Iterator<Item = Completion> {
        self.vocabulary.robots.iter().map(|robot| Completion::new(robot, " "))
    }

    fn variables(&self) -> impl Iterator<Item = Completion> {
        let fresh = lex(self.above).into_iter().filter(|token| token.is(TokenKind::Name));
        let known = self.vocabulary.variables.iter().map(String::as_str);
        let names = BTreeSet::from_iter(known.chain(fresh.map(|token| &self.above[token.range()])));
        names.into_iter().map(|name| Completion::new(name, ""))
    }

    fn procedures(&self) -> impl Iterator<Item = Completion> {
        self.vocabulary.procedures.iter().map(|header| match header.split_once('(') {
            Some((name, parameters)) => {
                Completion::new(name, if parameters.trim() == ")" { "()" } else { "(" })
            }
            None => Completion::new(header, ""),
        })
    }
}

/// Whether it is a property such as `hp`.
fn is_about_a_robot(word: Word) -> bool {
    let Word::Builtin(builtin) = word else { return false };
    word.role() == Role::Property && builtin.definition().parameters == [[ValueKind::Robot]]
}

fn is_for_exercises(word: Word) -> bool {
    FOR_EXERCISES.contains(&word)
        || matches!(word, Word::Builtin(builtin)
            if matches!(builtin.effect(), Effect::ReadsSolution | Effect::ReadsTeam | Effect::Turn))
}
