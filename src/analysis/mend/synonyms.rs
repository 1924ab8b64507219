//! Other words for the language's words, and words that a sentence does not need.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::draft::{Draft, Evidence};
use crate::diagnostic::Code;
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
    ("column", "col columns"),
    ("row", "rows"),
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
    ("rule", "rules"),
    ("say", "says speak tell"),
    ("show", "draw display print_board show_board"),
    ("add", "append push put"),
    ("remove", "delete del erase"),
    ("if", "when"),
    ("else", "otherwise"),
    ("end", "finish close"),
    ("times", "time x rounds loops"),
    ("until", "till til"),
    ("to", "into onto through thru upto"),
    ("return", "returns give report"),
    ("expect", "assert check ensure"),
    ("true", "yes"),
    ("false", "no"),
    ("mod", "modulo rem remainder"),
    ("+", "plus"),
    ("-", "minus"),
    ("*", "times"),
    ("/", "div"),
    ("ask", "input prompt raw_input"),
    ("text", "str string tostring to_string"),
    ("min", "minimum"),
    ("max", "maximum"),
    ("abs", "absolute"),
    ("number", "int integer parseint tonumber to_number"),
    ("lower", "lowercase tolower"),
    ("upper", "uppercase toupper"),
    ("trim", "strip"),
    ("code", "ord asc"),
    ("character", "chr char"),
    ("sorted", "sort"),
    ("reversed", "reverse"),
    ("shuffled", "shuffle"),
    ("pick", "choice choose"),
    ("sum", "total"),
    ("gem", "beeper coin jewel diamond"),
    ("gems", "beepers coins jewels diamonds"),
    ("worth", "points marks"),
];

/// [`SYNONYMS`] the other way round.
static OURS_FOR: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut table: HashMap<&str, Vec<&str>> = HashMap::new();
    for (ours, theirs) in SYNONYMS {
        theirs.split(' ').for_each(|word| table.entry(word).or_default().push(ours));
    }
    table
});

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                       thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const LARGER_NUMBERS: [(&str, usize); 4] =
    [("thirty", 30), ("forty", 40), ("fifty", 50), ("hundred", 100)];

/// Words that add nothing to any sentence, in English either.
const FILLERS: &str = "the please now then also just towards toward";
/// Those that add nothing to a game's sentence, when more of it follows.
const GAME_FILLERS: &str = "a an to by for at is in of robot direction position";
/// What a count may be of.
const UNITS: &str =
    "step steps cell cells square squares space spaces block blocks tile tiles times";

pub(super) fn lists(words: &str, word: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == word.as_bytes())
}

pub(super) fn spelt_number(word: &str) -> Option<usize> {
    let larger =
        LARGER_NUMBERS.into_iter().find(|(name, _)| *name == word).map(|(_, number)| number);
    NUMBERS.split(' ').position(|number| number == word).or(larger)
}

impl Draft<'_> {
    pub(super) fn guess_synonyms(&mut self) {
        for index in 0..self.tokens.len() {
            let is_said_alone = self.is(0, Word::Say) && index == 1 && self.tokens.len() == 2;
            if !self.kind(index).is_word() || is_said_alone || self.looks_like_speech(index) {
                continue;
            }
            let key = self.key(index);
            self.guess_filler(index, &key);
            if !self.is_own_name(index) && !self.is_being_named(index) {
                self.guess_other_word(index, &key);
                self.guess_spelt_number(index, &key);
            }
        }
    }

    /// Whether only a direction can stand at `index`, since it follows a verb or its count.
    pub(super) fn needs_direction(&self, index: usize) -> bool {
        let is_verb = |at: usize| {
            matches!(
                self.kind(at),
                TokenKind::Word(
                    Word::Moves | Word::Hits | Word::Shoots | Word::Move | Word::Hit | Word::Shoot
                )
            )
        };
        (1..=index.min(2)).any(|back| {
            is_verb(index - back) && (back == 1 || self.is(index - 1, TokenKind::Number))
        })
    }

    fn guess_other_word(&mut self, index: usize, key: &str) {
        let is_suspect = index.abs_diff(self.fault) <= 1 || self.is_unknown(index);
        for ours in OURS_FOR.get(key).filter(|_| is_suspect).into_iter().flatten() {
            let (quote, role) = (self.quote(index), Word::find(ours).map(Word::role));
            let (code, message) = match role {
                Some(Role::Verb) if ours.starts_with(key) => {
                    (Code::UnknownVerb, format!("an action uses `{ours}`, with an s"))
                }
                Some(Role::Verb) => {
                    (Code::UnknownVerb, format!("{quote} is not something a robot can do"))
                }
                Some(Role::Direction) if key.len() == 1 && !self.needs_direction(index) => continue,
                Some(Role::Direction) => {
                    (Code::WrongWord, format!("on the board, {quote} is called `{ours}`"))
                }
                _ => (Code::WrongWord, format!("here, {quote} is written `{ours}`")),
            };
            // Where any value would do, the word could as well be a variable that was never made.
            let is_sure = match role {
                Some(Role::Direction) => self.needs_direction(index),
                Some(Role::Value | Role::Truth) => key == "cols",
                _ => true,
            };
            let vague = if role == Some(Role::Verb) {
                message.clone()
            } else {
                format!("{quote} is not a word of this language")
            };
            self.guess(
                Evidence::Slip,
                code,
                self.at(index),
                message,
                self.replaced(index..index + 1, ours),
            )
            .label(format!("expected `{ours}`"))
            .vague(vague)
            .sure_if(is_sure);
        }
    }

    fn guess_spelt_number(&mut self, index: usize, key: &str) {
        if let Some(number) =
            spelt_number(key).filter(|_| !self.is(index + 1, TokenKind::OpenRound))
        {
            let message =
                format!("a number is written in digits, so {} is `{number}`", self.quote(index));
            let text = self.replaced(index..index + 1, &number.to_string());
            self.guess(Evidence::Habit, Code::BadNumber, self.at(index), message, text)
                .label("spelt out");
        }
    }

    fn guess_filler(&mut self, index: usize, key: &str) {
        let is_last = index + 1 == self.tokens.len();
        let is_action =
            self.tokens.iter().take(index).any(|token| token.kind.role() == Some(Role::Verb));
        let is_game_sentence = is_action
            || matches!(
                self.kind(0),
                TokenKind::Word(Word::Robot | Word::Wall | Word::Arena | Word::Field | Word::Cut)
            );
        let is_filler = if lists(UNITS, key) {
            is_game_sentence
                && index > 0
                && (self.is(index - 1, TokenKind::Number) || self.is_own_name(index - 1))
        } else if lists(GAME_FILLERS, key) {
            is_game_sentence
                && index > 0
                && !is_last
                && !self.is_own_name(index)
                && !matches!(self.kind(index), TokenKind::Robot(_))
        } else {
            lists(FILLERS, key)
                && self.is_unknown(index)
                && self.tokens.len() > 1
                && !self.is(index + 1, TokenKind::OpenRound)
        };
        if is_filler && self.expected.is_some() {
            let quote = self.quote(index);
            let message = if is_last {
                format!("the sentence ends after {}, without {quote}", self.quote(index - 1))
            } else {
                format!("no {quote} is needed here")
            };
            self.guess(
                Evidence::Slip,
                Code::ExtraWord,
                self.at(index),
                message,
                self.without(index..index + 1),
            );
        }
    }
}
