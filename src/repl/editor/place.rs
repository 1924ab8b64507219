//! What can stand next in a sentence. The parser is asked, so this can't drift from the grammar.

use rustyline::completion::Pair;

use crate::Session;
use crate::builtins::{Builtin, Notation};
use crate::engine::Game;
use crate::source::FileId;
use crate::syntax::lexer::lex;
use crate::syntax::token::{Token, TokenKind};
use crate::syntax::{Expected, ParseError, parse_line};
use crate::value::ValueKind;
use crate::words::{Role, Word};

/// Words for writing exercises, which would only be in the way at a prompt.
const FOR_EXERCISES: [Word; 5] = [Word::Task, Word::Hint, Word::Case, Word::Run, Word::Builtin(Builtin::Said)];

/// The names that mean something in the session.
#[derive(Default)]
pub(crate) struct Vocabulary {
    robots: Vec<String>,
    variables: Vec<String>,
    /// Each with its parameters, as in `greet(name)`.
    pub(super) procedures: Vec<String>,
}

impl Vocabulary {
    pub(crate) fn of(session: &Session) -> Self {
        let robots = match session.game() {
            Some(Game::RobotWars(arena)) => arena.robots().map(|(robot, _)| robot.to_string()).collect(),
            _ => Vec::new(),
        };
        let variables = session.variables().into_iter().map(|(name, _)| name.into()).collect();
        Self { robots, variables, procedures: session.procedures().into_iter().map(String::from).collect() }
    }
}

/// A completion, with what follows it once it is the only one.
pub(super) fn choice(text: &str, ending: &str) -> Pair {
    Pair { display: text.into(), replacement: format!("{text}{ending}") }
}

/// A place in a sentence.
pub(super) struct Place<'a> {
    pub(super) before: &'a str,
    /// The entry's earlier lines, whose names the session does not know yet.
    pub(super) above: &'a str,
    pub(super) vocabulary: &'a Vocabulary,
}

impl Place<'_> {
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
        parse_error(&format!("{}{word}", self.before), true).is_none_or(|error| error.token.is(TokenKind::EndOfLine))
    }

    /// The few words that this place is meant for.
    pub(super) fn likely(&self) -> Vec<Pair> {
        let recent: Vec<Option<Word>> = lex(self.before).iter().rev().skip(1).take(2).map(word_of).collect();
        let last_word = recent.first().copied().flatten();
        match self.expected() {
            _ if self.before.trim().is_empty() => {
                let statements = Word::with_role(Role::Statement).chain([Word::Builtin(Builtin::Show)]);
                words(statements).chain(self.robots()).chain(self.variables()).chain(self.procedures()).collect()
            }
            _ if last_word.is_some_and(|word| word.role() == Role::Property) && self.allows("of") => {
                words([Word::Of]).collect()
            }
            _ if matches!(recent[..], [Some(Word::Of), Some(Word::Builtin(property))] if property.definition().notation == Notation::Property && property.definition().parameters == [[ValueKind::Robot]]) => {
                self.robots().collect()
            }
            _ if last_word == Some(Word::Part) => words([Word::From]).collect(),
            Some(Expected::Verb) => words(Word::with_role(Role::Verb)).collect(),
            Some(Expected::Direction) => words(Word::with_role(Role::Direction)).collect(),
            Some(Expected::Robot) => self.robots().collect(),
            Some(Expected::Token(TokenKind::Word(word))) => words([word]).collect(),
            Some(Expected::OneOf(expected)) => words(expected.iter().copied()).collect(),
            _ if last_word == Some(Word::Repeat) => words([Word::Until, Word::While]).chain(self.variables()).collect(),
            Some(Expected::Count | Expected::Position | Expected::Column) => self.variables().collect(),
            _ => Vec::new(),
        }
    }

    /// Every word and name that the grammar allows here.
    pub(super) fn possible(&self) -> Vec<Pair> {
        // Where any name would do, a word that is not reserved passes as one, whatever it means.
        let (takes_name, takes_value) = (self.allows("some_name"), self.allows("1"));
        let has_meaning = |word: &Word| match word.role() {
            Role::Property | Role::Value | Role::Procedure => takes_value && *word != Word::Builtin(Builtin::Show),
            _ => word.is_reserved() || !takes_name,
        };
        let names = self.robots().chain(self.variables()).chain(self.procedures().filter(|_| takes_value));
        let all = words(Word::all().filter(has_meaning)).chain(names);
        all.filter(|choice| self.allows(&choice.display)).collect()
    }

    fn robots(&self) -> impl Iterator<Item = Pair> {
        self.vocabulary.robots.iter().map(|robot| choice(robot, " "))
    }

    fn variables(&self) -> impl Iterator<Item = Pair> {
        let fresh = lex(self.above).into_iter().filter(|token| token.is(TokenKind::Name));
        let known = self.vocabulary.variables.iter().map(String::as_str);
        known.chain(fresh.map(|token| &self.above[token.range()])).map(|name| choice(name, ""))
    }

    fn procedures(&self) -> impl Iterator<Item = Pair> {
        self.vocabulary.procedures.iter().map(|header| match header.split_once('(') {
            Some((name, parameters)) => choice(name, if parameters.trim() == ")" { "()" } else { "(" }),
            None => choice(header, ""),
        })
    }
}

fn words(words: impl IntoIterator<Item = Word>) -> impl Iterator<Item = Pair> {
    words.into_iter().filter(|word| !FOR_EXERCISES.contains(word)).map(|word| {
        let usage = word.entry().usage;
        let is_call = word.role() == Role::Procedure && matches!(word, Word::Builtin(builtin) if builtin.arity() > 0);
        let stands_alone = usage == word.text() && word.role() != Role::Direction;
        choice(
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

pub(super) fn word_of(token: &Token) -> Option<Word> {
    if let TokenKind::Word(word) = token.kind { Some(word) } else { None }
}

/// Where the parser stops in a line, unless the line is whole.
pub(super) fn parse_error(line: &str, may_echo: bool) -> Option<ParseError> {
    parse_line(line, FileId::default(), &lex(line), may_echo).err()
}
