//! Slips of the fingers: wrong letters and wrong case.

use super::draft::{Draft, Evidence};
use super::synonyms::lists;
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::source::Span;
use crate::syntax::lexer::key;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

/// With more names in sight than this, none is compared with a word.
const MOST_NAMES: usize = 2000;
/// A word with fewer letters is near too many others to be sure of.
const FEWEST_LETTERS: usize = 3;
/// Words that people name things by. One of these is spelt well, however near it is to another.
const COMMON_NAMES: &str = "\
    age amount answer area average base best board bonus cats cells choice coins colour cost count \
     counter current damage days direction distance dogs done double empty enemy fail fast first \
     food found friend game gold greet greeting grid guess health height hello high index item \
     items last least length letter letters level life limit line lines list lives longest low \
     main many message middle money month most mouth name names nest next none note number \
     numbers old other path pets place player points price queue rest result right round rounds \
     route sad scores second secret shots side sides small speed square start step steps sum \
     table target team temp test time total tree tries turns value values walk walls way weight \
     width winner wins word words worth year";

/// The set of a word's letters, as bits.
fn letters(word: &str) -> u32 {
    word.chars().fold(0, |set, c| set | 1 << (c as u32 % 32))
}

/// How many slips turn `written` into `meant`, if few enough for its length.
fn slips(written: &str, meant: &str) -> Option<usize> {
    // Each letter that only one of them has is a slip, and that is quicker to see.
    let only_in = |one: u32, other: u32| (one & !other).count_ones() as usize;
    if written.len().abs_diff(meant.len()) > 2 {
        return None;
    }
    let (written_letters, meant_letters) = (letters(written), letters(meant));
    let fewest =
        only_in(written_letters, meant_letters).max(only_in(meant_letters, written_letters));
    let allowed = if written.len().max(meant.len()) > 4 { 2 } else { 1 };
    if fewest > allowed {
        return None;
    }
    Some(strsim::osa_distance(written, meant)).filter(|distance| (1..=allowed).contains(distance))
}

fn without_gaps(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|&byte| byte != b'_')
}

/// One of the script's own names that is like a word.
struct NearName<'a> {
    evidence: Evidence,
    key: &'a str,
    is_variable: bool,
    made: Span,
}

impl<'a> Draft<'a> {
    pub(super) fn guess_spelling(&mut self) {
        for index in 0..self.tokens.len() {
            // A word of the language can be a slip too, but only where the line stops making sense.
            let is_suspect = index == self.fault || index == 0;
            if self.is_unknown(index)
                || (is_suspect && self.kind(index).role().is_some() && !self.is_own_name(index))
            {
                if !self.is_being_named(index) {
                    self.guess_misspelt_word(index);
                }
                self.guess_misspelt_name(index);
            }
            self.guess_case(index);
        }
    }

    /// Whether the word may well be a name whose `let` is missing, and no slip at all.
    fn may_be_meant(&self, index: usize) -> bool {
        self.lines_with(self.written(index)) > 1
    }

    fn guess_misspelt_word(&mut self, index: usize) {
        let (written, quote, is_unknown) =
            (self.key(index), self.quote(index), self.is_unknown(index));
        let length = written.chars().count();
        if self.looks_like_speech(index) || length < 2 {
            return;
        }
        for word in Word::all() {
            let Some(slips) = slips(&written, word.text()) else { continue };
            // Where any value would do, so would a name of the writer's own.
            let is_any_value = match word.role() {
                Role::Direction => !self.needs_direction(index),
                role => matches!(role, Role::Value | Role::Truth | Role::Procedure),
            } || self.tokens.len() == 1;
            if (!is_unknown || is_any_value || length < 5) && slips > 1 {
                continue;
            }
            let is_name = is_any_value
                && (lists(COMMON_NAMES, &written)
                    || (self.tokens.len() > 1 && self.may_be_meant(index)));
            let (code, message) = match word.role() {
                Role::Verb => {
                    (Code::UnknownVerb, format!("{quote} is not something a robot can do"))
                }
                _ if is_name => continue,
                _ if is_unknown => (
                    Code::MisspeltWord,
                    format!("{quote} looks like a misspelling of `{}`", word.text()),
                ),
                _ => (Code::WrongWord, format!("this needs `{}`, not {quote}", word.text())),
            };
            let evidence = if slips == 1 && is_unknown { Evidence::Slip } else { Evidence::Hunch };
            self.guess(
                evidence,
                code,
                self.at(index),
                message,
                self.replaced(index..index + 1, word.text()),
            )
            .label(format!("expected `{}`", word.text()))
            .vague(format!("{quote} is not a word of this language"))
            .sure_if(is_unknown && length >= FEWEST_LETTERS * slips);
        }
    }

    fn guess_misspelt_name(&mut self, index: usize) {
        let (written, quote, sources) =
            (self.key(index), self.quote(index), self.around.checker.sources);
        let is_same =
            |&other: &usize| self.kind(other) == self.kind(index) && self.key(other) == written;
        let uses: Vec<_> = (0..self.tokens.len()).filter(is_same).map(|at| self.at(at)).collect();
        for NearName { evidence, key: name, is_variable, made } in self.names_near(&written) {
            let spelling =
                Some(sources.text(made)).filter(|text| key(text) == name).unwrap_or(name);
            let (may_be_meant, is_unused) =
                (self.may_be_meant(index), self.lines_with(spelling) == 1);
            // A name that is set here and used elsewhere lacks its `let`.
            if may_be_meant && !is_unused && index == 0 && self.is(1, TokenKind::Equals) {
                continue;
            }
            // The slip may be where the name is made, and then this use is right as it stands.
            let is_made_wrong = is_unused
                && (may_be_meant || (lists(COMMON_NAMES, &written) && !lists(COMMON_NAMES, name)));
            let is_sibling = name.ends_with(char::is_numeric)
                && written.trim_end_matches(char::is_numeric)
                    == name.trim_end_matches(char::is_numeric);
            let is_long = written.chars().count().min(name.chars().count()) >= FEWEST_LETTERS;
            let is_sure = evidence == Evidence::Slip
                && is_long
                && self.is_unknown(index)
                && !(may_be_meant || is_made_wrong || is_sibling);

            let (code, noun) = if is_variable {
                (Code::UnknownName, "variable")
            } else {
                (Code::UnknownProcedure, "procedure")
            };
            let unknown = format!("there is no {noun} named {quote}");
            let message = format!("{unknown}, but there is {}", quoted(spelling));
            let guess = self.guess(
                evidence,
                code,
                self.at(index),
                message,
                self.edited(uses.iter().map(|bytes| (bytes.clone(), spelling))),
            );
            guess.label("not made anywhere").vague(unknown).sure_if(is_sure);
            guess.why.related = Some((made, "this name is made here"));
            guess.help = is_made_wrong
                .then(|| format!("if both are one {noun}, spell it {quote} where it is made too"));
        }
    }

    /// The few names in sight that are most like `written`.
    fn names_near(&self, written: &str) -> Vec<NearName<'a>> {
        let scope = self.scope;
        if scope.name_count() > MOST_NAMES {
            return Vec::new();
        }
        let likeness = |name: &str| {
            let is_shortened = written.len().min(name.len()) >= FEWEST_LETTERS
                && (name.starts_with(written) || written.starts_with(name));
            match slips(written, name) {
                // Any one letter is a slip away from any other.
                _ if name == written || written.len().max(name.len()) == 1 => None,
                Some(1) => Some(Evidence::Slip),
                _ if without_gaps(name).eq(without_gaps(written)) => Some(Evidence::Slip),
                slips => (slips.is_some() || is_shortened).then_some(Evidence::Hunch),
            }
        };
        let variables =
            scope.variable_names().filter_map(|key| Some((key, true, scope.variable(key)?.span)));
        let procedures = scope
            .module()
            .procedures
            .iter()
            .map(|(key, signature)| (key.as_str(), false, signature.span));
        let near = |(key, is_variable, made)| {
            Some(NearName { evidence: likeness(key)?, key, is_variable, made })
        };
        let mut near: Vec<NearName<'_>> = variables.chain(procedures).filter_map(near).collect();
        near.sort_by_key(|name| (name.evidence, name.key, name.is_variable));
        near.truncate(4);
        near
    }

    /// `z` for the robot `Z`, or `N` for the variable `n`.
    fn guess_case(&mut self, index: usize) {
        let (small, capital) = (self.key(index), self.key(index).to_ascii_uppercase());
        if small.len() != 1 {
            return;
        }
        if self.is_unknown(index) && !self.is(index + 1, TokenKind::Equals) {
            let must_be_robot = (index > 0
                && (self.is(index - 1, Word::Robot) || self.is(index - 1, Word::Of)))
                || matches!(
                    self.kind(index + 1),
                    TokenKind::Word(Word::Can | Word::Cannot | Word::Is)
                )
                || self.kind(index + 1).role() == Some(Role::Verb)
                || index == 0;
            let is_placed = self.lines_with(&capital) > 0;
            if is_placed || must_be_robot {
                let message =
                    format!("a robot is a capital letter, so `{small}` should be `{capital}`");
                let is_sure = must_be_robot
                    && (is_placed || self.is(0, Word::Robot) || self.scope.is_in_repl());
                self.guess(
                    Evidence::Slip,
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
                Evidence::Slip,
                Code::BadName,
                self.at(index),
                message,
                self.replaced(index..index + 1, &small),
            )
            .label("this is a robot");
        }
    }
}
