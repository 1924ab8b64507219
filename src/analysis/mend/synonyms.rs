//! Other words for the language's words, and words that a sentence does not need.

use super::draft::{Draft, cost};
use crate::builtins::Builtin;
use crate::diagnostic::Code;
use crate::syntax::Expected;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

/// The language's word, and what people write for it.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    ("north", "up upward upwards n top northward northwards"),
    ("south", "down downward downwards s bottom southward southwards"),
    ("east", "right e eastward eastwards"),
    ("west", "left w westward westwards"),
    ("moves", "move moved moving goes go went walks walk runs run steps step travels drives"),
    ("hits", "hit hitting punches punch kicks kick strikes strike smashes attacks attack fights"),
    ("shoots", "shoot shot shots shooting fires fire blasts zaps attacks attack fights"),
    ("move", "moves go walk step"),
    ("hit", "hits punch kick strike attack"),
    ("shoot", "shoots shot fire attack"),
    ("alive", "living live"),
    ("destroyed", "dead killed defeated gone broken destroy"),
    ("hp", "health life lives hitpoints points"),
    ("size", "length len count"),
    ("column", "col columns x"),
    ("row", "rows y"),
    ("columns", "cols width"),
    ("rows", "height"),
    ("score", "points scores"),
    ("arena", "board grid world battlefield"),
    ("field", "patient body"),
    ("robot", "bot"),
    ("wall", "walls block obstacle"),
    ("part", "parts organ bone"),
    ("players", "player"),
    ("cut", "cuts slice operate"),
    ("rule", "rules set"),
    ("say", "says speak tell"),
    ("show", "draw display print_board show_board"),
    ("add", "append push put insert"),
    ("remove", "delete del erase"),
    ("if", "when"),
    ("else", "otherwise"),
    ("end", "finish close"),
    ("times", "time x rounds loops"),
    ("until", "till til"),
    ("to", "into onto through thru upto"),
    ("return", "returns give yield"),
    ("expect", "assert check ensure"),
    ("true", "yes"),
    ("false", "no"),
    ("mod", "modulo rem remainder"),
    ("+", "plus"),
    ("-", "minus"),
    ("*", "x times"),
    ("/", "div"),
    ("ask", "input prompt read readline raw_input"),
    ("text", "str string tostring to_string"),
    ("random", "rand"),
    ("min", "minimum"),
    ("max", "maximum"),
    ("abs", "absolute"),
];

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                       thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const OTHER_NUMBERS: &[(&str, &str)] = &[
    ("thirty", "30"),
    ("forty", "40"),
    ("fifty", "50"),
    ("hundred", "100"),
    ("once", "1 times"),
    ("twice", "2 times"),
    ("thrice", "3 times"),
];

/// Words that add nothing to a sentence in English either.
const FILLERS: &str = "the a an please now then also just and to by for at is in with of towards \
                       toward step steps cell cells square squares space spaces block blocks tile \
                       tiles times robot player list board position direction number place all \
                       that";
/// Words that change what a sentence means, so that it is not right merely to drop them.
const WEIGHTY: &str = "twice thrice again back backwards backward dont never no half double \
                       squared more less except unless until or ahead forward halfway diagonally";

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

impl Draft<'_> {
    pub(super) fn guess_synonyms(&mut self) {
        for index in
            (0..self.tokens.len()).filter(|&index| self.kind(index).is_word()).collect::<Vec<_>>()
        {
            let key = self.key(index);
            let is_unit =
                index > 0 && self.is(index - 1, TokenKind::Number) && !self.is(0, Word::Say);
            let is_said_alone = self.is(0, Word::Say) && index == 1 && self.tokens.len() == 2;
            if (self.is_own_name(index) && !is_unit)
                || is_said_alone
                || self.looks_like_speech(index)
            {
                continue;
            }
            self.guess_other_word(index, &key);
            self.guess_spelt_number(index, &key);
            self.guess_extra_word(index, &key);
        }
    }

    fn guess_other_word(&mut self, index: usize, key: &str) {
        let is_suspect = index.abs_diff(self.fault) <= 1 || self.is_unknown(index);
        for (ours, _) in SYNONYMS.iter().filter(|(_, theirs)| is_suspect && lists(theirs, key)) {
            let (quote, word) = (self.quote(index), Word::find(ours));
            let is_verb = word.is_some_and(|word| word.role() == Role::Verb);
            let (code, message) = match word {
                _ if is_verb && ours.starts_with(key) => {
                    (Code::UnknownVerb, format!("an action uses `{ours}`, with an s"))
                }
                _ if is_verb => {
                    (Code::UnknownVerb, format!("{quote} is not something a robot can do"))
                }
                Some(word) if word.role() == Role::Direction => {
                    (Code::WrongWord, format!("on the board, {quote} is called `{ours}`"))
                }
                _ => (Code::WrongWord, format!("here, {quote} is written `{ours}`")),
            };
            // These stand for a value, so they could as well be variables that were never made.
            let is_sure = !matches!(*ours, "rows" | "columns") || key == "cols";
            let guess = self.guess(
                cost::HABIT + 1,
                code,
                self.at(index),
                message,
                self.replaced(index..index + 1, ours),
            );
            guess.label(format!("expected `{ours}`")).sure_if(is_sure);
        }
    }

    fn guess_spelt_number(&mut self, index: usize, key: &str) {
        let small =
            NUMBERS.split(' ').position(|number| number == key).map(|number| number.to_string());
        if let Some(digits) = small.or(OTHER_NUMBERS
            .iter()
            .find(|(word, _)| *word == key)
            .map(|(_, digits)| (*digits).into()))
        {
            let message =
                format!("a number is written in digits, so {} is `{digits}`", self.quote(index));
            self.guess(
                cost::HABIT,
                Code::BadNumber,
                self.at(index),
                message,
                self.replaced(index..index + 1, &digits),
            )
            .label("spelt out");
        }
    }

    fn guess_extra_word(&mut self, index: usize, key: &str) {
        let is_doubled = index > 0 && self.key(index - 1) == key;
        let is_filler = lists(FILLERS, key)
            && !self.tokens.get(index + 1).is_some_and(|next| next.is_glued(TokenKind::OpenRound))
            && !matches!(self.kind(index), TokenKind::Robot(_))
            && (!self.is(0, Word::Say) || matches!(key, "the" | "robot" | "player"));
        let in_game_sentence = matches!(
            self.kind(0),
            TokenKind::Robot(_)
                | TokenKind::Word(
                    Word::Robot
                        | Word::Wall
                        | Word::Arena
                        | Word::Field
                        | Word::Cut
                        | Word::Hide
                        | Word::Builtin(Builtin::Show)
                        | Word::Stop
                        | Word::Map
                        | Word::Rule
                )
        );
        let cost = match self.is_unknown(index) {
            _ if self.tokens.len() == 1 => return,
            _ if is_doubled => cost::HABIT + 2,
            true if is_filler => cost::HABIT + 2,
            false if is_filler && index <= self.fault + 1 => cost::SLIP + 3,
            true if in_game_sentence
                && self.expected.is_some()
                && !lists(WEIGHTY, key)
                && !lists(NUMBERS, key) =>
            {
                cost::LAST_RESORT - 1
            }
            _ => return,
        };
        let quote = self.quote(index);
        let message = match index + 1 == self.tokens.len()
            && self.expected == Some(Expected::Token(TokenKind::EndOfLine))
        {
            _ if is_doubled => format!("{quote} is written twice"),
            true => format!("the sentence ends after {}, without {quote}", self.quote(index - 1)),
            false => format!("no {quote} is needed here"),
        };
        self.guess(cost, Code::ExtraWord, self.at(index), message, self.without(index..index + 1));
    }
}
