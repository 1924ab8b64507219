//! Edits that need no table: a word or a bracket added, changed or moved, or the line split in two.

use super::draft::{Draft, cost};
use crate::compile::check::opens_block;
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::source::FileId;
use crate::syntax::ast::{ExprKind, Statement};
use crate::syntax::lexer::lex;
use crate::syntax::token::Kind;
use crate::syntax::{Expected, parse_line};
use crate::words::{Role, Word};

/// What people leave out in the middle of a line.
const INNER_WORDS: &str = "times at by to from with hp of in is can if while until moves hits shoots move hit shoot damage range parts solution = and or";
/// What they leave out at its start.
const FIRST_WORDS: &str = "let say robot repeat for to if rule part arena field";
/// Small words that they mix up.
const SMALL_WORDS: &str = "at by to from with of in =";
/// Words are moved about only in a line this short.
const LONGEST_SHUFFLE: usize = 10;

impl Draft<'_, '_> {
    pub(super) fn guess_edits(&mut self, indentation: &str) {
        self.guess_first_word();
        self.guess_inner_word();
        self.guess_punctuation();
        self.guess_changed_word();
        self.guess_brackets();
        self.guess_order();
        self.guess_two_statements(indentation);
    }

    fn guess_first_word(&mut self) {
        for word in FIRST_WORDS.split(' ') {
            let (code, message) = match word {
                "let" => (
                    Code::UnknownName,
                    format!("there is no variable named {} yet: a new one is made with `let`", self.quote(0)),
                ),
                "say" if self.is_unknown(0) || self.compiler.may_echo() => continue,
                "say" => (Code::MissingWord, "a value can't stand alone on a line: printing it needs `say`".into()),
                "to" if !self.is_unknown(0) || !self.is_next_deeper => continue,
                _ => (Code::MissingWord, format!("this line needs `{word}` at its start")),
            };
            let is_sure = word != "say" || self.is(0, Kind::Text);
            let guess =
                self.guess(cost::TRIAL - u32::from(word == "let"), code, self.at(0), message, self.inserted(0, word));
            guess
                .label(format!("`{word}` comes before this"))
                .vague("a word is missing at the start of this line")
                .sure_if(is_sure);
        }
    }

    fn guess_inner_word(&mut self) {
        for index in self.fault.saturating_sub(2).max(1)..=self.fault {
            for word in INNER_WORDS.split(' ') {
                let message = format!("`{word}` must follow {}", self.quote(index - 1));
                let vague = format!("a word is missing after {}", self.quote(index - 1));
                let cost = cost::TRIAL
                    + if matches!(word, "=" | "and" | "or") && self.expected != Some(Expected::Token(Kind::Equals)) {
                        3
                    } else {
                        0
                    };
                let is_sure = cost == cost::TRIAL || (index == 1 && word == "=");
                self.guess(cost, Code::MissingWord, self.at(index - 1), message, self.inserted(index, word))
                    .label(format!("`{word}` goes after this"))
                    .vague(vague)
                    .sure_if(is_sure);
            }
        }
    }

    fn guess_punctuation(&mut self) {
        let fault = self.fault;
        if fault > 0 && fault < self.tokens.len() {
            let is_product = !self.tokens[fault].spaced && self.is(fault, Kind::OpenRound);
            let (sign, name) = if is_product { ("*", "`*`") } else { (",", "a comma") };
            let is_sure = is_product
                || !self.is(0, Word::Say)
                || self.is(fault, Kind::Text)
                || self.is(fault - 1, Kind::Text)
                || (self.is_own_name(fault) && self.is_own_name(fault - 1));
            let message = format!("{name} is missing between {} and {}", self.quote(fault - 1), self.quote(fault));
            self.guess(cost::TRIAL, Code::MissingWord, self.at(fault), message, self.inserted(fault, sign))
                .label(format!("{name} goes before this"))
                .sure_if(is_sure);
        }
        for index in (fault.saturating_sub(1)..=fault).filter(|&index| index < self.tokens.len()) {
            let is_doubled = index > 0 && self.kind(index) == self.kind(index - 1) && self.is(index, Kind::Comma);
            if matches!(self.kind(index), Kind::Comma | Kind::Equals) || matches!(self.written(index), ":" | "$" | "@")
            {
                let message = format!("no {} belongs here", self.quote(index));
                self.guess(
                    if is_doubled { cost::HABIT } else { cost::TRIAL + 1 },
                    Code::ExtraWord,
                    self.at(index),
                    message,
                    self.without(index..index + 1),
                );
            }
            if matches!(self.written(index), ";" | ".") && self.tokens.get(index + 1).is_some_and(|next| next.spaced) {
                let message = format!("values have commas between them, not {}", self.quote(index));
                self.guess(cost::TRIAL, Code::WrongWord, self.at(index), message, self.replaced(index..index + 1, ","))
                    .label("expected `,`");
            }
        }
    }

    fn guess_changed_word(&mut self) {
        let wanted: Vec<&str> = match self.expected {
            Some(Expected::Token(Kind::Word(word))) => vec![word.text()],
            Some(Expected::OneOf(words)) => words.iter().map(|word| word.text()).collect(),
            Some(Expected::Verb) if matches!(self.kind(0), Kind::Robot(_)) => {
                Word::with_role(Role::Verb).map(Word::text).collect()
            }
            _ => Vec::new(),
        };
        for index in 1..self.tokens.len().min(self.fault + 1) {
            let is_small = SMALL_WORDS.split(' ').any(|small| small == self.key(index));
            let is_wrong = index == self.fault && matches!(self.kind(index), Kind::Word(_) | Kind::Name);
            let words = SMALL_WORDS.split(' ').filter(|_| is_small).chain(wanted.iter().copied().filter(|_| is_wrong));
            for word in words.collect::<Vec<_>>() {
                let (quote, is_verb) = (self.quote(index), self.expected == Some(Expected::Verb));
                let (code, vague) = if is_verb {
                    (Code::UnknownVerb, format!("{quote} is not something a robot can do"))
                } else {
                    (Code::WrongWord, format!("{quote} does not fit here"))
                };
                let message = if is_verb { vague.clone() } else { format!("this needs `{word}`, not {quote}") };
                let guess =
                    self.guess(cost::TRIAL + 6, code, self.at(index), message, self.replaced(index..index + 1, word));
                guess.label(format!("expected `{word}`")).vague(vague).sure_if(word != "=" && !is_verb);
            }
        }
    }

    fn guess_brackets(&mut self) {
        let mut open = Vec::new();
        for index in 0..self.tokens.len() {
            match self.kind(index).nesting() {
                1 => open.push(index),
                -1 => match open.pop() {
                    Some(opener) => self.guess_other_brackets(opener, index),
                    None => self.guess_opener(index),
                },
                _ => {}
            }
        }
        for opener in open {
            self.guess_closer(opener);
        }
        self.guess_missing_pair();
    }

    fn guess_closer(&mut self, opener: usize) {
        let closer = if self.is(opener, Kind::OpenRound) { ")" } else { "]" };
        let message = format!("this {} is never closed", self.quote(opener));
        for index in opener + 1..=self.tokens.len() {
            // Brackets around one value change nothing, and a comma is likelier inside than outside.
            let is_idle =
                index == opener + 2 && closer == ")" && self.tokens[opener].spaced && index < self.tokens.len();
            let cost = cost::TRIAL + u32::from(self.is(index, Kind::Comma) || is_idle || index == opener + 1);
            self.guess(cost, Code::UnmatchedBracket, self.at(opener), &message, self.inserted(index, closer))
                .label("opened here")
                .vague(&message);
        }
    }

    fn guess_opener(&mut self, closer: usize) {
        let message = format!("this {} has no bracket to close", self.quote(closer));
        let is_square = self.is(closer, Kind::CloseSquare);
        let is_last = closer + 1 == self.tokens.len() || self.kind(closer.saturating_sub(1)) == self.kind(closer);
        self.guess(cost::TRIAL, Code::UnmatchedBracket, self.at(closer), &message, self.without(closer..closer + 1))
            .label("nothing is open here")
            .sure_if(is_last);
        if let Some(equals) = (0..closer)
            .find(|&index| matches!(self.kind(index), Kind::Equals | Kind::Word(Word::In)))
            .filter(|_| is_square)
        {
            self.guess(
                cost::TRIAL + 1,
                Code::UnmatchedBracket,
                self.at(closer),
                &message,
                self.inserted(equals + 1, "["),
            )
            .label("nothing is open here");
        }
    }

    /// A pair that does not match, or is of the wrong shape for the name before it.
    fn guess_other_brackets(&mut self, opener: usize, closer: usize) {
        let shape = (self.is(opener, Kind::OpenRound), self.is(closer, Kind::CloseRound));
        let follows_name = opener > 0 && !self.tokens[opener].spaced && self.kind(opener - 1).is_name();
        for (is_round, [open, close]) in [(true, ["(", ")"]), (false, ["[", "]"])] {
            let (cost, message) = match shape {
                (first, last) if first != last => (
                    cost::SLIP + u32::from(first != is_round),
                    format!("{} can't close {}", self.quote(closer), self.quote(opener)),
                ),
                (first, _) if first == is_round || !follows_name => continue,
                _ if is_round => (cost::SLIP, "a procedure's values go in round brackets".into()),
                _ => (cost::SLIP - 1, "a place in a list goes in square brackets".into()),
            };
            let text = self.edited([(self.at(opener), open), (self.at(closer), close)]);
            self.guess(cost, Code::UnmatchedBracket, self.bytes(opener..closer + 1), message, text)
                .label(format!("expected `{open}` and `{close}`"));
        }
    }

    /// A procedure or a list with no brackets at all.
    fn guess_missing_pair(&mut self) {
        let count = self.tokens.len();
        for index in (0..count.min(self.fault + 1))
            .filter(|&index| {
                self.kind(index).is_name()
                    && self.compiler.is_procedure(&self.key(index))
                    && !self.is(index + 1, Kind::OpenRound)
            })
            .collect::<Vec<_>>()
        {
            let (message, name_end) =
                (format!("{} is a procedure, so it needs round brackets", self.quote(index)), self.at(index).end);
            let mut texts = vec![self.edited([(name_end..name_end, "()")])];
            if index + 1 < count {
                texts.push(
                    self.edited([(name_end..self.at(index + 1).start, "("), (self.text.len()..self.text.len(), ")")]),
                );
            }
            for text in texts {
                self.guess(cost::SLIP - 1, Code::MissingWord, self.at(index), &message, text)
                    .label("its values go in brackets after it");
            }
        }
        let opener = (0..self.fault).find(|&index| matches!(self.kind(index), Kind::Equals | Kind::Word(Word::In)));
        if let Some(opener) = opener.filter(|_| self.is(self.fault, Kind::Comma) && self.fault + 1 < count) {
            let items = self.bytes(opener + 1..count);
            let text = self.edited([(items.start..items.start, "["), (items.end..items.end, "]")]);
            self.guess(cost::TRIAL, Code::MissingWord, items, "a list goes in square brackets", text)
                .label("several values");
        }
    }

    fn guess_order(&mut self) {
        let count = self.tokens.len();
        if count > LONGEST_SHUFFLE || self.tokens.iter().any(|token| !token.spaced && !token.is(Kind::Comma)) {
            return;
        }
        let words: Vec<&str> = (0..count).map(|index| self.written(index)).collect();
        for (from, to) in
            (0..count).flat_map(|from| (0..count).map(move |to| (from, to))).filter(|(from, to)| from != to)
        {
            let (mut moved, mut swapped) = (words.clone(), words.clone());
            let word = moved.remove(from);
            moved.insert(to, word);
            swapped.swap(from, to);
            let (first, last) = (from.min(to), from.max(to));
            let (cost, blame) = (cost::TRIAL + (last - first) as u32 - 1, self.bytes(first..last + 1));
            let is_direction = matches!(self.kind(from), Kind::Word(word) if word.role() == Role::Direction)
                && self.is(to, Kind::Number);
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
                let message = format!("{} and {} have changed places", quoted(word), self.quote(to));
                self.guess(cost + 2, Code::WordOrder, blame, message, swapped.join(" "))
                    .vague("these words are in the wrong order");
            }
        }
    }

    fn guess_two_statements(&mut self, indentation: &str) {
        let parse = |text: &str| parse_line(text, FileId::default(), &lex(text), false).ok();
        for second in 1..self.tokens.len().min(self.fault + 3) {
            let is_joint = |index: &usize| {
                matches!(self.key(*index).as_str(), ";" | "," | ":" | "." | "{" | "then" | "and" | "do")
            };
            let Some(last) = (0..second).rev().find(|index| !is_joint(index)) else { continue };
            let (first_text, second_text) = (&self.text[..self.at(last).end], &self.text[self.at(second).start..]);
            let tail = second_text.trim_end_matches(['}', ';', ' ']);
            let Some((first, next)) = parse(first_text).zip(parse(tail).or_else(|| parse(tail.strip_suffix(" end")?)))
            else {
                continue;
            };
            let is_real = |statement: &Statement| match statement {
                Statement::Call(call) => {
                    matches!(&call.kind, ExprKind::Call(call) if self.compiler.is_procedure(&call.name.key))
                }
                _ => {
                    !matches!(statement, Statement::Define(..) | Statement::Map) && self.compiler.kinds_agree(statement)
                }
            };
            let is_bare_word = last == 0 && !matches!(first, Statement::Else | Statement::End | Statement::Call(_));
            if is_real(&first) && is_real(&next) && !is_bare_word && !(self.is(0, Word::Say) && self.is_unknown(1)) {
                let help = if opens_block(&first) {
                    "move this to the next line, and close the block with `end`"
                } else {
                    "move this to the next line"
                };
                let is_sure =
                    !opens_block(&first) && !opens_block(&next) && tail == second_text && !self.compiler.may_echo();
                let text = format!("{first_text}\n{indentation}{second_text}");
                self.guess(
                    cost::SLIP + 2,
                    Code::TwoStatements,
                    self.bytes(second..self.tokens.len()),
                    "each statement needs a line of its own",
                    text,
                )
                .label("a second statement")
                .advice(help)
                .sure_if(is_sure);
            }
        }
    }
}
