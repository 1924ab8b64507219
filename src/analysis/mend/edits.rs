//! Edits that need no table: a word or a comma added, changed or moved.

use super::draft::{Draft, Repeatable, cost};
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::syntax::Expected;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

/// What people leave out in the middle of a line.
const INNER_WORDS: &str = "times at by to from with hp row column of in is can if while until \
                           moves hits shoots move hit shoot damage range parts solution = and or";
/// What they leave out at its start.
const FIRST_WORDS: &str = "let say robot repeat for to if rule part arena field";
/// Small words that they mix up.
const SMALL_WORDS: &str = "at by to from with of in =";
/// Words are moved about only in a line this short.
const LONGEST_SHUFFLE: usize = 10;

impl Draft<'_> {
    pub(super) fn guess_edits(&mut self) {
        self.guess_first_word();
        self.guess_inner_word();
        self.guess_punctuation();
        self.guess_changed_word();
        self.guess_order();
    }

    fn guess_first_word(&mut self) {
        for word in FIRST_WORDS.split(' ') {
            let (code, message) = match word {
                "let" => (
                    Code::UnknownName,
                    format!(
                        "there is no variable named {} yet: a new one is made with `let`",
                        self.quote(0)
                    ),
                ),
                "say" if self.is_unknown(0) || self.scope.may_echo() => continue,
                "say" => (
                    Code::MissingWord,
                    "a value can't stand alone on a line: printing it needs `say`".into(),
                ),
                "to" if !self.is_unknown(0) || !self.is_next_deeper => continue,
                _ => (Code::MissingWord, format!("this line needs `{word}` at its start")),
            };
            let is_sure = word != "say" || self.is(0, TokenKind::Text);
            let guess = self.guess(
                cost::TRIAL - u32::from(word == "let"),
                code,
                self.at(0),
                message,
                self.inserted(0, word),
            );
            guess
                .label(format!("`{word}` comes before this"))
                .repeatable(Repeatable::FirstWord(word))
                .vague("a word is missing at the start of this line")
                .sure_if(is_sure);
        }
    }

    fn guess_inner_word(&mut self) {
        let near_fault = self.fault.saturating_sub(2).max(2)..=self.fault;
        for index in (1..=self.fault.min(1)).chain(near_fault) {
            if self.tokens.get(index).is_some_and(|next| !next.spaced && next.kind.nesting() > 0) {
                continue;
            }
            for word in INNER_WORDS.split(' ') {
                let message = format!("`{word}` must follow {}", self.quote(index - 1));
                let vague = format!("a word is missing after {}", self.quote(index - 1));
                let cost = cost::TRIAL
                    + if matches!(word, "=" | "and" | "or")
                        && self.expected != Some(Expected::Token(TokenKind::Equals))
                    {
                        3
                    } else {
                        0
                    };
                let is_sure =
                    cost == cost::TRIAL || (index == 1 && word == "=" && self.is_own_name(0));
                self.guess(
                    cost,
                    Code::MissingWord,
                    self.at(index - 1),
                    message,
                    self.inserted(index, word),
                )
                .label(format!("`{word}` goes after this"))
                .repeatable(Repeatable::InnerWord(word))
                .vague(vague)
                .sure_if(is_sure);
            }
        }
    }

    fn guess_punctuation(&mut self) {
        let fault = self.fault;
        if fault > 0 && fault < self.tokens.len() {
            let is_product = !self.tokens[fault].spaced && self.is(fault, TokenKind::OpenRound);
            let (sign, name) = if is_product { ("*", "`*`") } else { (",", "a comma") };
            let is_sure = is_product
                || !self.is(0, Word::Say)
                || self.is(fault, TokenKind::Text)
                || self.is(fault - 1, TokenKind::Text)
                || (self.is_own_name(fault) && self.is_own_name(fault - 1));
            let message = format!(
                "{name} is missing between {} and {}",
                self.quote(fault - 1),
                self.quote(fault)
            );
            let cost = cost::TRIAL
                - u32::from(self.is(0, Word::Say) && self.is(fault - 1, TokenKind::Text));
            self.guess(
                cost,
                Code::MissingWord,
                self.at(fault),
                message,
                self.inserted(fault, sign),
            )
            .label(format!("{name} goes before this"))
            .repeatable(Repeatable::Sign(sign))
            .sure_if(is_sure);
        }
        for index in (fault.saturating_sub(1)..=fault).filter(|&index| index < self.tokens.len()) {
            let is_doubled = index > 0
                && self.kind(index) == self.kind(index - 1)
                && self.is(index, TokenKind::Comma);
            // A sign with a gap before it, or with nothing after it, may be where a value was left
            // out.
            let is_spare = match self.kind(index) {
                TokenKind::Comma => {
                    index > 0 && !self.tokens[index].spaced && self.kind(index - 1).nesting() <= 0
                }
                TokenKind::Equals => index + 1 < self.tokens.len(),
                _ => false,
            };
            if is_spare || matches!(self.written(index), ":" | "$" | "@") {
                let message = format!("no {} belongs here", self.quote(index));
                self.guess(
                    if is_doubled { cost::HABIT } else { cost::TRIAL + 1 },
                    Code::ExtraWord,
                    self.at(index),
                    message,
                    self.without(index..index + 1),
                );
            }
            if matches!(self.written(index), ";" | ".")
                && self.tokens.get(index + 1).is_some_and(|next| next.spaced)
            {
                let message = format!("values have commas between them, not {}", self.quote(index));
                self.guess(
                    cost::TRIAL,
                    Code::WrongWord,
                    self.at(index),
                    message,
                    self.replaced(index..index + 1, ","),
                )
                .label("expected `,`");
            }
        }
    }

    fn guess_changed_word(&mut self) {
        let wanted: Vec<&str> = match self.expected {
            Some(Expected::Token(TokenKind::Word(word))) => vec![word.text()],
            Some(Expected::OneOf(words)) => words.iter().map(|word| word.text()).collect(),
            Some(Expected::Verb) if matches!(self.kind(0), TokenKind::Robot(_)) => {
                Word::with_role(Role::Verb).map(Word::text).collect()
            }
            _ => Vec::new(),
        };
        for index in 1..self.tokens.len().min(self.fault + 1) {
            let is_small = SMALL_WORDS.split(' ').any(|small| small == self.key(index));
            let is_wrong = index == self.fault
                && matches!(self.kind(index), TokenKind::Word(_) | TokenKind::Name);
            let words = SMALL_WORDS
                .split(' ')
                .filter(|_| is_small)
                .chain(wanted.iter().copied().filter(|_| is_wrong));
            for word in words.collect::<Vec<_>>() {
                let (quote, is_verb) = (self.quote(index), self.expected == Some(Expected::Verb));
                let (code, vague) = if is_verb {
                    (Code::UnknownVerb, format!("{quote} is not something a robot can do"))
                } else {
                    (Code::WrongWord, format!("{quote} does not fit here"))
                };
                let message = if is_verb {
                    vague.clone()
                } else {
                    format!("this needs `{word}`, not {quote}")
                };
                let guess = self.guess(
                    cost::TRIAL + 6,
                    code,
                    self.at(index),
                    message,
                    self.replaced(index..index + 1, word),
                );
                guess
                    .label(format!("expected `{word}`"))
                    .vague(vague)
                    .sure_if(word != "=" && !is_verb);
            }
        }
    }

    fn guess_order(&mut self) {
        let count = self.tokens.len();
        if count > LONGEST_SHUFFLE
            || self.tokens.iter().any(|token| !token.spaced && !token.is(TokenKind::Comma))
        {
            return;
        }
        let words: Vec<&str> = (0..count).map(|index| self.written(index)).collect();
        for (from, to) in (0..count)
            .flat_map(|from| (0..count).map(move |to| (from, to)))
            .filter(|(from, to)| from != to)
        {
            if self.is(from, TokenKind::Comma) || self.is(to, TokenKind::Comma) {
                continue;
            }
            let (mut moved, mut swapped) = (words.clone(), words.clone());
            let word = moved.remove(from);
            moved.insert(to, word);
            swapped.swap(from, to);
            let (first, last) = (from.min(to), from.max(to));
            let (cost, blame) =
                (cost::TRIAL + (last - first) as u32 - 1, self.bytes(first..last + 1));
            let is_direction =
                self.kind(from).role() == Some(Role::Direction) && self.is(to, TokenKind::Number);
            let message = match to < from {
                true if is_direction => "the direction comes before the count".into(),
                true => format!("{} comes before {}", quoted(word), self.quote(to)),
                false => format!("{} comes after {}", quoted(word), self.quote(to)),
            };
            // Which of two numbers comes first is more than the grammar can tell.
            let keeps_numbers = |order: &[&str]| {
                order
                    .iter()
                    .filter(|word| word.starts_with(char::is_numeric))
                    .eq(words.iter().filter(|word| word.starts_with(char::is_numeric)))
            };
            if keeps_numbers(&moved) && from != to.wrapping_sub(1) {
                self.guess(cost, Code::WordOrder, blame.clone(), message, moved.join(" "))
                    .vague("these words are in the wrong order");
            }
            if keeps_numbers(&swapped) && to > from + 1 {
                let message =
                    format!("{} and {} have changed places", quoted(word), self.quote(to));
                self.guess(cost + 2, Code::WordOrder, blame, message, swapped.join(" "))
                    .vague("these words are in the wrong order");
            }
        }
    }
}
