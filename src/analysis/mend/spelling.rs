//! Slips of the fingers: wrong letters and wrong case.

use super::draft::{Draft, cost};
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::source::Span;
use crate::syntax::lexer::key;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

/// With more names in sight than this, none is compared with a word.
const MOST_NAMES: usize = 2000;
/// A name that is cut short, or runs on, counts as this many slips.
const SHORTENED: u32 = 3;
/// Only so much of a file is searched for other uses of a word.
const SEARCHED_BYTES: usize = 100_000;

/// How many slips turn `written` into `meant`, if few enough for its length.
fn slips(written: &str, meant: &str) -> Option<u32> {
    let length = written.chars().count().max(meant.chars().count());
    let allowed = [4, 8].iter().filter(|&&limit| length > limit).count() + 1;
    // Each letter that only one of them has is a slip, and that is quicker to see.
    if written.len().abs_diff(meant.len()) > allowed
        || written.chars().filter(|&c| !meant.contains(c)).count() > allowed
    {
        return None;
    }
    let distance = strsim::osa_distance(written, meant);
    (1..=allowed).contains(&distance).then_some(distance as u32)
}

impl<'a> Draft<'a> {
    pub(super) fn guess_spelling(&mut self) {
        for index in 0..self.tokens.len() {
            let is_near_fault = index == 0 || (index <= self.fault && self.fault <= index + 1);
            if self.is_unknown(index)
                || (is_near_fault
                    && matches!(self.kind(index), TokenKind::Word(_) | TokenKind::Name)
                    && (index == self.fault || !self.is_own_name(index)))
            {
                self.guess_misspelt_word(index);
                self.guess_misspelt_name(index);
            }
            self.guess_case(index);
            self.guess_missing_space(index);
            self.guess_spare_space(index);
        }
    }

    fn guess_misspelt_word(&mut self, index: usize) {
        let (written, quote) = (self.key(index), self.quote(index));
        if self.looks_like_speech(index) || written.chars().count() < 2 {
            return;
        }
        for word in Word::all() {
            let Some(slips) = slips(&written, word.text()) else { continue };
            let (code, message) = match word.role() {
                Role::Verb => {
                    (Code::UnknownVerb, format!("{quote} is not something a robot can do"))
                }
                _ if self.is_unknown(index) => (
                    Code::MisspeltWord,
                    format!("{quote} looks like a misspelling of `{}`", word.text()),
                ),
                _ => (Code::WrongWord, format!("this needs `{}`, not {quote}", word.text())),
            };
            // A word that is spelt well, or a value, was more likely meant as it stands.
            let is_value = matches!(word.role(), Role::Value | Role::Truth);
            let is_sure = if self.is_unknown(index) {
                slips == 1 || !is_value
            } else {
                slips == 1 && !is_value
            };
            let cost = cost::SLIP
                + 14 * (slips - 1)
                + if self.is_unknown(index) { u32::from(is_value) } else { 13 };
            let guess = self.guess(
                cost,
                code,
                self.at(index),
                message,
                self.replaced(index..index + 1, word.text()),
            );
            guess
                .label(format!("expected `{}`", word.text()))
                .vague(format!("{quote} is not a word of this language"))
                .sure_if(is_sure);
        }
    }

    fn guess_misspelt_name(&mut self, index: usize) {
        let (written, quote, sources) = (self.key(index), self.quote(index), self.sources);
        for (slips, name, noun, made) in self.names_near(&written) {
            let length = written.chars().count().max(name.chars().count());
            let is_sibling = written.trim_end_matches(char::is_numeric)
                == name.trim_end_matches(char::is_numeric)
                && name.ends_with(char::is_numeric);
            let is_sure = !is_sibling && length >= 3 * slips as usize && slips < SHORTENED;
            // Of two spellings, the one that stands only where it is made is the slip. If both
            // are in use, a name that is being set was more likely meant to be a new variable.
            let is_in_use = self.lines_with(&written) > 1;
            let is_slip_where_made =
                (is_in_use || !self.is_unknown(index)) && self.lines_with(name) == 1;
            let cost = if is_in_use
                && !is_slip_where_made
                && index == 0
                && self.is(1, TokenKind::Equals)
            {
                cost::TRIAL + 12
            } else if is_sure {
                cost::SLIP + 8 * (slips - 1)
            } else {
                cost::LAST_RESORT - 2
            };
            let code = if noun == "variable" { Code::UnknownName } else { Code::UnknownProcedure };
            let spelling = made
                .map(|made| sources.text(made))
                .filter(|spelling| key(spelling) == name)
                .unwrap_or(name);
            let unknown = format!("there is no {noun} named {quote}");
            let guess = self.guess(
                cost,
                code,
                self.at(index),
                format!("{unknown}, but there is {}", quoted(spelling)),
                self.replaced(index..index + 1, spelling),
            );
            let why = &mut guess.label("not made anywhere").vague(unknown).sure_if(is_sure).why;
            why.related = made.map(|made| (made, "this name is made here"));
            why.renames_related = is_slip_where_made;
        }
    }

    /// The few names in sight that are most like `written`: the slips, the name, its kind, and
    /// where it is made.
    fn names_near(&self, written: &str) -> Vec<(u32, &'a str, &'static str, Option<Span>)> {
        let (scope, procedures) = (self.scope, &self.scope.module().procedures);
        let count = scope.name_count();
        if count > MOST_NAMES {
            return Vec::new();
        }
        self.effort.update(|effort| effort + count / 4);
        let variables = scope
            .variable_names()
            .map(|name| (name, "variable", scope.variable(name).map(|variable| variable.span)));
        let procedures = procedures
            .iter()
            .map(|(name, signature)| (name.as_str(), "procedure", Some(signature.span)));
        let distance = |name: &str| {
            let is_same_words = name.replace('_', "") == written.replace('_', "");
            let is_shortened = written.len().min(name.len()) >= 3
                && (name.starts_with(written) || written.starts_with(name));
            is_same_words
                .then_some(1)
                .or(slips(written, name))
                .or(is_shortened.then_some(SHORTENED))
        };
        let others = variables.chain(procedures).filter(|(name, ..)| *name != written);
        let mut near: Vec<_> = others
            .filter_map(|(name, noun, made)| Some((distance(name)?, name, noun, made)))
            .collect();
        near.sort_unstable();
        near.truncate(4);
        near
    }

    /// How many lines of the file hold `word`.
    pub(super) fn lines_with(&self, word: &str) -> usize {
        let has_word = |line: &&str| {
            line.split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|other| other.eq_ignore_ascii_case(word))
        };
        self.searched_text().lines().filter(has_word).count()
    }

    fn searched_text(&self) -> &str {
        self.effort.update(|effort| effort + self.file_text.len().min(SEARCHED_BYTES) / 200);
        &self.file_text[..self.file_text.floor_char_boundary(SEARCHED_BYTES)]
    }

    /// `z` for the robot `Z`, or `N` for the variable `n`.
    fn guess_case(&mut self, index: usize) {
        let (small, capital) = (self.key(index), self.key(index).to_ascii_uppercase());
        if small.len() != 1 {
            return;
        }
        if self.is_unknown(index) && !self.is(index + 1, TokenKind::Equals) {
            let is_robot_line = |line: &str| {
                line.split(|c: char| !c.is_alphabetic())
                    .any(|word| word.contains(&capital) && word.chars().all(char::is_uppercase))
                    && !line.contains('"')
            };
            let must_be_robot = index == 0
                || self.is(index - 1, Word::Robot)
                || self.is(index - 1, Word::Of)
                || matches!(
                    self.kind(index + 1),
                    TokenKind::Word(Word::Can | Word::Cannot | Word::Is)
                );
            let is_placed = self.searched_text().lines().any(is_robot_line);
            if is_placed || must_be_robot {
                let message =
                    format!("a robot is a capital letter, so `{small}` should be `{capital}`");
                let is_sure = is_placed || self.is(0, Word::Robot) || self.scope.is_in_repl();
                self.guess(
                    cost::HABIT + 2,
                    Code::BadName,
                    self.at(index),
                    message,
                    self.replaced(index..index + 1, &capital),
                )
                .label("a small letter")
                .sure_if(is_sure);
            }
        } else if matches!(self.kind(index), TokenKind::Robot(_))
            && self.scope.variable(&small).is_some()
        {
            let message =
                format!("a lone capital is a robot, so the variable is `{small}`, not `{capital}`");
            self.guess(
                cost::HABIT + 2,
                Code::BadName,
                self.at(index),
                message,
                self.replaced(index..index + 1, &small),
            )
            .label("this is a robot");
        }
    }
}
