//! A filler word, a comma or a bracket that has been left out.
//!
//! Nothing here is sure of an operator or a value, since the line can't tell which was meant.

use std::ops::Range;

use super::draft::{Draft, Evidence};
use crate::diagnostic::Code;
use crate::syntax::Expected;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

const ROUND: [&str; 2] = ["(", ")"];
const SQUARE: [&str; 2] = ["[", "]"];
const CURLY: [&str; 2] = ["{", "}"];

impl Draft<'_> {
    pub(super) fn guess_missing_word(&mut self) {
        self.guess_first_word();
        let (fault, expected) = (self.fault, self.expected);
        let wanted = match &expected {
            Some(Expected::Token(TokenKind::Word(word))) => std::slice::from_ref(word),
            Some(Expected::OneOf(words)) => words,
            _ => &[],
        };
        for word in wanted {
            // Of several words, only a filler leaves the meaning to the rest of the line.
            let is_filler = matches!(word, Word::From | Word::In | Word::At | Word::With);
            self.guess_word_before(fault, word.text(), wanted.len() == 1 || is_filler);
            if self.kind(fault).role().is_some() && !self.is_own_name(fault) {
                let message = format!("this needs `{}`, not {}", word.text(), self.quote(fault));
                self.guess(
                    Evidence::Hunch,
                    Code::WrongWord,
                    self.at(fault),
                    message,
                    self.replaced(fault..fault + 1, word.text()),
                )
                .label(format!("expected `{}`", word.text()));
            }
        }
        if self.is(0, Word::Else) && fault == 1 && self.around.is_next_deeper {
            // `else n = 1` may as well be two lines that have run together.
            self.guess_word_before(1, "if", !self.is(2, TokenKind::Equals));
        }
        if self.is(0, Word::Repeat) && fault == self.tokens.len() {
            ["while", "until"].into_iter().for_each(|word| self.guess_word_before(1, word, false));
        }
        if self.expected == Some(Expected::Token(TokenKind::Equals)) {
            self.guess_equals();
        }
        for index in fault.saturating_sub(1).max(1)..=fault.min(self.tokens.len() - 1) {
            match (self.kind(index - 1).role(), self.kind(index)) {
                (Some(Role::Property), _) if !self.is_own_name(index - 1) => {
                    self.guess_word_before(index, "of", true)
                }
                (_, TokenKind::Word(Word::Alive | Word::Destroyed | Word::At)) => {
                    self.guess_word_before(index, "is", true)
                }
                (_, TokenKind::Word(Word::Move | Word::Hit | Word::Shoot))
                    if !self.is(0, Word::Rule) =>
                {
                    self.guess_word_before(index, "can", false)
                }
                _ => {}
            }
        }
    }

    fn guess_word_before(&mut self, index: usize, word: &str, is_sure: bool) {
        let previous = self.quote(index - 1);
        let message = format!("`{word}` must follow {previous}");
        self.guess(
            Evidence::Slip,
            Code::MissingWord,
            self.at(index - 1),
            message,
            self.inserted(index, word),
        )
        .label(format!("`{word}` goes after this"))
        .vague(format!("a word is missing after {previous}"))
        .sure_if(is_sure);
    }

    /// After the name in a `let`.
    fn guess_equals(&mut self) {
        let fault = self.fault;
        let is_sign = !self.kind(fault).is_word()
            && self.kind(fault).nesting() == 0
            && !matches!(self.kind(fault), TokenKind::Number | TokenKind::Text);
        if is_sign && fault < self.tokens.len() {
            let message =
                format!("a variable is given its value with `=`, not {}", self.quote(fault));
            self.guess(
                Evidence::Hunch,
                Code::WrongWord,
                self.at(fault),
                message,
                self.replaced(fault..fault + 1, "="),
            )
            .label("expected `=`");
        }
        // In `let n -5` the sign is the value's own, but in `let n - 5` it stands in for `=`.
        if !is_sign || self.is_glued(fault + 1) {
            let has_other = self.tokens.iter().any(|token| token.is(TokenKind::Equals));
            if !has_other {
                self.guess_word_before(fault, "=", !is_sign);
            }
        }
    }

    fn guess_first_word(&mut self) {
        let (first, second, is_header) = (self.kind(0), self.kind(1), self.around.is_next_deeper);
        let (word, evidence) = match (first, second) {
            (TokenKind::Name | TokenKind::Word(_), TokenKind::Equals)
                if self.expected.is_none() =>
            {
                return self.guess_let();
            }
            (TokenKind::Robot(_), TokenKind::Word(Word::At | Word::With)) => {
                ("robot", Evidence::Slip)
            }
            (_, TokenKind::Word(Word::From)) if is_header => ("for", Evidence::Slip),
            (TokenKind::Name, TokenKind::Word(Word::In)) if self.is_unknown(0) => {
                ("for", Evidence::Slip)
            }
            (TokenKind::Word(Word::Hit | Word::Shoot | Word::Strict), _) => {
                ("rule", Evidence::Slip)
            }
            (TokenKind::Name, TokenKind::OpenRound | TokenKind::EndOfLine)
                if is_header
                    && self.is_unknown(0)
                    && (self.tokens.len() > 1 || self.lines_with(self.written(0)) > 1) =>
            {
                ("to", Evidence::Slip)
            }
            _ if is_header => ("if", Evidence::Hunch),
            (TokenKind::Text, _) if !self.scope.may_echo() => ("say", Evidence::Hunch),
            _ => return,
        };
        let message = format!("this line needs `{word}` at its start");
        self.guess(evidence, Code::MissingWord, self.at(0), message, self.inserted(0, word))
            .label(format!("`{word}` comes before this"));
    }

    fn guess_let(&mut self) {
        // A new variable that no other line uses is more likely a misspelling of an old one.
        let is_used = self.lines_with(self.written(0)) > 1 || self.scope.is_in_repl();
        let evidence = if is_used { Evidence::Slip } else { Evidence::Hunch };
        if self.fault == 0 {
            let message = format!(
                "there is no variable named {} yet: a new one is made with `let`",
                self.quote(0)
            );
            // Above a block, it may be a condition that lacks its `if`.
            let is_sure = is_used && !self.around.is_next_deeper;
            self.guess(evidence, Code::UnknownName, self.at(0), message, self.inserted(0, "let"))
                .label("`let` comes before this")
                .sure_if(is_sure);
        }
    }

    pub(super) fn guess_missing_comma(&mut self) {
        let fault = self.fault;
        let is_product = self.is(fault, TokenKind::OpenRound) && self.is_glued(fault);
        if fault == 0 || fault == self.tokens.len() || self.expected.is_none() || is_product {
            return;
        }
        // Between two numbers or names, an operator could as well be missing, unless they are
        // listed.
        let is_literal = |index: usize| {
            matches!(self.kind(index), TokenKind::Number | TokenKind::Robot(_))
                || matches!(self.kind(index).role(), Some(Role::Direction | Role::Truth))
        };
        let is_listed = match self.expected {
            Some(Expected::Closer(opener)) => {
                opener.is(TokenKind::OpenRound) || (is_literal(fault - 1) && is_literal(fault))
            }
            _ => false,
        };
        let is_beside_text = self.is(fault, TokenKind::Text) || self.is(fault - 1, TokenKind::Text);
        // In `"Ada," "Bo"`, the comma may be on the wrong side of the quote.
        let has_comma_inside = self.written(fault - 1).chars().nth_back(1) == Some(',');
        let is_one_space = !self.is_glued(fault) && !self.has_wide_gap_in(fault..fault + 1);
        let is_sure = (is_listed || is_beside_text) && is_one_space && !has_comma_inside;
        let message = format!(
            "a comma is missing between {} and {}",
            self.quote(fault - 1),
            self.quote(fault)
        );
        self.guess(
            Evidence::Slip,
            Code::MissingWord,
            self.at(fault),
            message,
            self.inserted(fault, ","),
        )
        .label("a comma goes before this")
        .sure_if(is_sure);
        if matches!(self.written(fault), ";" | ".") && !self.is_glued(fault + 1) {
            let message = format!("values have commas between them, not {}", self.quote(fault));
            self.guess(
                Evidence::Slip,
                Code::WrongWord,
                self.at(fault),
                message,
                self.replaced(fault..fault + 1, ","),
            )
            .label("expected `,`");
        }
    }

    pub(super) fn guess_brackets(&mut self) {
        let mut open = Vec::new();
        for index in 0..self.tokens.len() {
            match self.kind(index).nesting() {
                1 => open.push(index),
                -1 => open.pop().into_iter().for_each(|opener| self.guess_shape(opener, index)),
                _ => {}
            }
        }
        open.into_iter().for_each(|opener| self.guess_closer(opener));
        self.guess_missing_pair();
    }

    /// Whether any of these tokens has several spaces before it, as when something has been lost.
    fn has_wide_gap_in(&self, mut run: Range<usize>) -> bool {
        run.any(|index| self.tokens[index].start > self.tokens[index - 1].end + 1)
    }

    fn guess_closer(&mut self, opener: usize) {
        let (_, closer) = self.kind(opener).closer();
        let message = format!("this {} is never closed", self.quote(opener));
        for index in opener + 1..=self.tokens.len() {
            // Nobody puts brackets round one value in the middle of a sum.
            let is_idle = index == opener + 2
                && closer == ")"
                && !self.is_glued(opener)
                && index < self.tokens.len();
            if !is_idle {
                let is_sure = !self.has_wide_gap_in(opener + 1..index);
                self.guess(
                    Evidence::Slip,
                    Code::UnmatchedBracket,
                    self.at(opener),
                    &message,
                    self.inserted(index, closer),
                )
                .label("opened here")
                .vague(&message)
                .sure_if(is_sure);
            }
        }
    }

    /// A pair that does not match, or is of the wrong shape for the name before it.
    fn guess_shape(&mut self, opener: usize, closer: usize) {
        let is_round = self.is(opener, TokenKind::OpenRound);
        let name =
            if opener > 0 && self.is_glued(opener) { self.key(opener - 1) } else { String::new() };
        let (shapes, message): (&[_], _) = if !self.is(closer, self.kind(opener).closer().0) {
            (
                &[ROUND, SQUARE, CURLY],
                format!("{} can't close {}", self.quote(closer), self.quote(opener)),
            )
        } else if is_round && self.scope.is_value(&name) && !self.scope.is_procedure(&name) {
            (&[SQUARE], "a place in a list goes in square brackets".into())
        } else if !is_round && self.scope.is_procedure(&name) && !self.scope.is_value(&name) {
            (&[ROUND], "a procedure's values go in round brackets".into())
        } else {
            return;
        };
        for &[open, close] in shapes {
            let text = self.edited([(self.at(opener), open), (self.at(closer), close)]);
            let blame = self.bytes(opener..closer + 1);
            self.guess(Evidence::Slip, Code::UnmatchedBracket, blame, &message, text)
                .label(format!("expected `{open}` and `{close}`"))
                .vague(&message);
        }
    }

    /// A procedure or a list with no brackets at all.
    fn guess_missing_pair(&mut self) {
        let (count, end) = (self.tokens.len(), self.text.len());
        for index in 0..count.min(self.fault + 1) {
            if self.kind(index).is_name()
                && self.scope.is_procedure(&self.key(index))
                && self.kind(index + 1).nesting() <= 0
            {
                let message =
                    format!("{} is a procedure, so it needs round brackets", self.quote(index));
                let (name_end, next) = (self.at(index).end, self.at(index + 1).start);
                let mut texts = vec![(self.edited([(name_end..name_end, "()")]), true)];
                if index + 1 < count {
                    // In the middle of a line, the closing bracket could go in several places.
                    texts.push((
                        self.edited([(name_end..next, "("), (end..end, ")")]),
                        index == 0 || index + 2 == count,
                    ));
                }
                for (text, is_sure) in texts {
                    self.guess(Evidence::Slip, Code::MissingWord, self.at(index), &message, text)
                        .label("its values go in brackets after it")
                        .sure_if(is_sure);
                }
            }
        }
        let start = (0..self.fault).find(|&index| {
            matches!(self.kind(index), TokenKind::Equals | TokenKind::Word(Word::In))
        });
        if let Some(start) = start.filter(|_| self.is(self.fault, TokenKind::Comma)) {
            let items = self.bytes(start + 1..count);
            // Among inner lists, a lost `[` could have stood in several places.
            let is_flat = !self.text[items.clone()].contains(['[', '{'])
                && !self.has_wide_gap_in(start + 1..count);
            let closer = if self.is(count - 1, TokenKind::CloseSquare)
                && self.text.matches(']').count() > self.text.matches('[').count()
            {
                ""
            } else {
                "]"
            };
            let text = self.edited([(items.start..items.start, "["), (end..end, closer)]);
            self.guess(
                Evidence::Slip,
                Code::MissingWord,
                items,
                "a list goes in square brackets",
                text,
            )
            .label("several values")
            .sure_if(is_flat);
        }
    }
}
