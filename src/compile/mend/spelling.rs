//! Slips of the fingers: wrong letters, wrong case, and spaces missing or to spare.

use super::draft::{Draft, cost};
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::source::Span;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::Kind;
use crate::words::{Role, Word};

/// With more names in sight than this, only these many are compared with a word.
const MOST_NAMES: usize = 2000;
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

impl Draft<'_, '_> {
    pub(super) fn guess_spelling(&mut self) {
        for index in 0..self.tokens.len() {
            let is_near_fault = index == 0 || (index <= self.fault && self.fault <= index + 1);
            if self.is_unknown(index)
                || (is_near_fault
                    && matches!(self.kind(index), Kind::Word(_) | Kind::Name)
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
        for &word in Word::ALL {
            let Some(slips) = slips(&written, word.text()) else { continue };
            let (code, message) = match word.role() {
                Role::Verb => (Code::UnknownVerb, format!("{quote} is not something a robot can do")),
                _ if self.is_unknown(index) => {
                    (Code::MisspeltWord, format!("{quote} looks like a misspelling of `{}`", word.text()))
                }
                _ => (Code::WrongWord, format!("this needs `{}`, not {quote}", word.text())),
            };
            // A word that is spelt well, or a value, was more likely meant as it stands.
            let is_value = matches!(word.role(), Role::Value | Role::Truth);
            let is_sure = if self.is_unknown(index) { slips == 1 || !is_value } else { slips == 1 && !is_value };
            let cost = cost::SLIP + 14 * (slips - 1) + if self.is_unknown(index) { u32::from(is_value) } else { 13 };
            let guess = self.guess(cost, code, self.at(index), message, self.replaced(index..index + 1, word.text()));
            guess
                .label(format!("expected `{}`", word.text()))
                .vague(format!("{quote} is not a word of this language"))
                .sure_if(is_sure);
        }
    }

    fn guess_misspelt_name(&mut self, index: usize) {
        let (written, quote, compiler) = (self.key(index), self.quote(index), self.compiler);
        let variables = compiler
            .variable_names()
            .map(|name| (name, "variable", compiler.variable(name).map(|variable| variable.span)));
        let procedures = compiler
            .module()
            .procedures
            .iter()
            .map(|(name, signature)| (name.as_str(), "procedure", Some(signature.span)));
        let mut names: Vec<(&str, &str, Option<Span>)> =
            variables.take(MOST_NAMES).chain(procedures.take(MOST_NAMES)).collect();
        names.sort_unstable();
        for (name, noun, made) in names {
            let is_same_words = name != written && name.replace('_', "") == written.replace('_', "");
            let is_shortened = name != written
                && written.len() >= 3
                && (name.starts_with(&written) || written.starts_with(name) && name.len() >= 3);
            let Some(slips) = is_same_words.then_some(1).or(slips(&written, name)).or(is_shortened.then_some(3)) else {
                continue;
            };
            let length = written.chars().count().max(name.chars().count());
            let is_sibling = written.trim_end_matches(char::is_numeric) == name.trim_end_matches(char::is_numeric)
                && name.ends_with(char::is_numeric);
            let is_sure = !is_sibling && length >= 3 * slips as usize && !(is_shortened && slips == 3);
            // Of two spellings, the one that stands only where it is made is the slip. If both
            // are in use, a name that is being set was more likely meant to be a new variable.
            let is_in_use = self.lines_with(&written) > 1;
            let is_slip_where_made = (is_in_use || !self.is_unknown(index)) && self.lines_with(name) == 1;
            let cost = if is_in_use && !is_slip_where_made && index == 0 && self.is(1, Kind::Equals) {
                cost::TRIAL + 12
            } else if is_sure {
                cost::SLIP + 8 * (slips - 1)
            } else {
                cost::LAST_RESORT - 2
            };
            let code = if noun == "variable" { Code::UnknownName } else { Code::UnknownProcedure };
            let spelling =
                made.map(|made| compiler.sources.text(made)).filter(|spelling| key(spelling) == name).unwrap_or(name);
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

    /// How many lines of the file hold `word`.
    fn lines_with(&self, word: &str) -> usize {
        let has_word = |line: &&str| {
            line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|other| other.eq_ignore_ascii_case(word))
        };
        self.searched_text().lines().filter(has_word).count()
    }

    fn searched_text(&self) -> &str {
        &self.file_text[..self.file_text.floor_char_boundary(SEARCHED_BYTES)]
    }

    /// `z` for the robot `Z`, or `N` for the variable `n`.
    fn guess_case(&mut self, index: usize) {
        let (small, capital) = (self.key(index), self.key(index).to_ascii_uppercase());
        if small.len() != 1 {
            return;
        }
        if self.is_unknown(index) && !self.is(index + 1, Kind::Equals) {
            let is_robot_line = |line: &str| {
                line.split(|c: char| !c.is_alphabetic())
                    .any(|word| word.contains(&capital) && word.chars().all(char::is_uppercase))
                    && !line.contains('"')
            };
            let must_be_robot = index == 0
                || self.is(index - 1, Word::Robot)
                || self.is(index - 1, Word::Of)
                || matches!(self.kind(index + 1), Kind::Word(Word::Can | Word::Cannot | Word::Is));
            let is_placed = self.searched_text().lines().any(is_robot_line);
            if is_placed || must_be_robot {
                let message = format!("a robot is a capital letter, so `{small}` should be `{capital}`");
                let is_sure = is_placed || self.is(0, Word::Robot) || self.compiler.is_in_repl();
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
        } else if matches!(self.kind(index), Kind::Robot(_)) && self.compiler.variable(&small).is_some() {
            let message = format!("a lone capital is a robot, so the variable is `{small}`, not `{capital}`");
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

    fn is_meaningful(&self, word: &str) -> bool {
        let is_own = self.compiler.variable(&key(word)).is_some() || self.compiler.procedure(&key(word)).is_some();
        is_own
            || matches!(lex(word)[..], [token, _] if matches!(token.kind, Kind::Word(_) | Kind::Number | Kind::Robot(_)))
    }

    fn guess_missing_space(&mut self, index: usize) {
        let written = self.written(index);
        if !self.is_unknown(index) && !self.is(index, Kind::NumberAndWord) {
            return;
        }
        for (split, c) in written.char_indices().skip(1).take(30) {
            let (left, right) = written.split_at(split);
            let (left, right) = if c == '_' { (left, &right[1..]) } else { (left, right) };
            let is_edge_of_digits = left.ends_with(char::is_numeric) != right.starts_with(char::is_numeric);
            let is_inside_number = !is_edge_of_digits && c.is_numeric();
            let names_it = index == 0
                && matches!(key(left).as_str(), "let" | "to")
                && self.lines_with(right) > 0
                && self.lines_with(written) == 1;
            if self.is_meaningful(left)
                && (self.is_meaningful(right) || is_edge_of_digits || names_it)
                && !is_inside_number
                && !self.looks_like_speech(index)
            {
                let message = format!("a space is missing between {} and {}", quoted(left), quoted(right));
                let is_telling = is_edge_of_digits || self.compiler.variable(&key(right)).is_some();
                let cost = if is_telling { cost::SLIP - 2 } else { cost::SLIP + 1 };
                self.guess(
                    cost,
                    Code::BadSpacing,
                    self.at(index),
                    message,
                    self.replaced(index..index + 1, &format!("{left} {right}")),
                )
                .label("two words run together");
            }
        }
    }

    fn guess_spare_space(&mut self, index: usize) {
        let (left, next) = (self.written(index), self.kind(index + 1));
        if next.nesting() > 0
            && self.tokens[index + 1].spaced
            && (self.is_own_name(index)
                || self.compiler.is_procedure(&self.key(index))
                || self.is(index, Kind::CloseSquare)
                || (index == 1 && self.is(0, Word::To)))
        {
            let gap = self.at(index).end..self.at(index + 1).start;
            let message = format!("no space goes between {} and its {}", self.quote(index), self.quote(index + 1));
            // Between `]` and `[`, a comma may as well be missing.
            let cost = if self.is(index, Kind::CloseSquare) { cost::TRIAL } else { cost::HABIT };
            self.guess(cost, Code::BadSpacing, self.bytes(index..index + 2), message, self.edited([(gap, "")]));
        }
        let last = index + if next == Kind::Minus && !self.tokens[index + 1].spaced { 2 } else { 1 };
        if !self.kind(index).is_word() || !(self.kind(last).is_word() || self.is(last, Kind::Number)) {
            return;
        }
        let (right, blame) = (self.written(last), self.bytes(index..last + 1));
        let is_being_named = index == 1
            && (self.is(0, Word::Let) && (last + 1..last + 3).any(|after| self.is(after, Kind::Equals))
                || self.is(0, Word::To) && self.is(last + 1, Kind::OpenRound));
        for joint in ["", "_"] {
            let word = format!("{left}{joint}{right}");
            if self.is_meaningful(&word) {
                let message = format!("{} is one word", quoted(&word));
                self.guess(
                    cost::HABIT + 2,
                    Code::BadSpacing,
                    blame.clone(),
                    message,
                    self.replaced(index..last + 1, &word),
                );
            } else if is_being_named && joint == "_" {
                let message = format!("a name is one word, such as {}", quoted(&word));
                self.guess(cost::SLIP, Code::BadName, blame.clone(), message, self.replaced(index..last + 1, &word))
                    .label("two words");
            }
        }
    }
}
