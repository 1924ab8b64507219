//! Spaces that are missing, or to spare.

use super::draft::{Draft, cost};
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::TokenKind;
use crate::words::Word;

impl Draft<'_> {
    fn is_meaningful(&self, word: &str) -> bool {
        let is_own =
            self.scope.variable(&key(word)).is_some() || self.scope.procedure(&key(word)).is_some();
        let [token, _] = lex(word)[..] else { return is_own };
        is_own || matches!(token.kind, TokenKind::Word(_) | TokenKind::Number | TokenKind::Robot(_))
    }

    pub(super) fn guess_missing_space(&mut self, index: usize) {
        let written = self.written(index);
        if !self.is_unknown(index) && !self.is(index, TokenKind::NumberAndWord) {
            return;
        }
        for (split, c) in written.char_indices().skip(1).take(30) {
            let (left, right) = written.split_at(split);
            let (left, right) = if c == '_' { (left, &right[1..]) } else { (left, right) };
            let is_edge_of_digits =
                left.ends_with(char::is_numeric) != right.starts_with(char::is_numeric);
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
                let message =
                    format!("a space is missing between {} and {}", quoted(left), quoted(right));
                let is_telling = is_edge_of_digits || self.scope.variable(&key(right)).is_some();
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

    pub(super) fn guess_spare_space(&mut self, index: usize) {
        let (left, next) = (self.written(index), self.kind(index + 1));
        if next.nesting() > 0
            && self.tokens[index + 1].spaced
            && (self.is_own_name(index)
                || self.scope.is_procedure(&self.key(index))
                || self.is(index, TokenKind::CloseSquare)
                || (index == 1 && self.is(0, Word::To)))
        {
            let gap = self.at(index).end..self.at(index + 1).start;
            let message = format!(
                "no space goes between {} and its {}",
                self.quote(index),
                self.quote(index + 1)
            );
            // Between `]` and `[`, a comma may as well be missing.
            let cost =
                if self.is(index, TokenKind::CloseSquare) { cost::TRIAL } else { cost::HABIT };
            self.guess(
                cost,
                Code::BadSpacing,
                self.bytes(index..index + 2),
                message,
                self.edited([(gap, "")]),
            );
        }
        let last =
            index + if next == TokenKind::Minus && !self.tokens[index + 1].spaced { 2 } else { 1 };
        if !self.kind(index).is_word()
            || !(self.kind(last).is_word() || self.is(last, TokenKind::Number))
        {
            return;
        }
        let (right, blame) = (self.written(last), self.bytes(index..last + 1));
        let is_being_named = index == 1
            && (self.is(0, Word::Let)
                && (last + 1..last + 3).any(|after| self.is(after, TokenKind::Equals))
                || self.is(0, Word::To) && self.is(last + 1, TokenKind::OpenRound));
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
                self.guess(
                    cost::SLIP,
                    Code::BadName,
                    blame.clone(),
                    message,
                    self.replaced(index..last + 1, &word),
                )
                .label("two words");
            }
        }
    }
}
