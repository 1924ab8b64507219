//! Spaces that are missing or to spare, and words or signs that are doubled.

use super::draft::{Draft, Evidence};
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::TokenKind;
use crate::words::Word;

impl Draft<'_> {
    pub(super) fn guess_spacing(&mut self) {
        for index in 0..self.tokens.len() {
            self.guess_missing_space(index);
            self.guess_space_before_bracket(index);
            self.guess_space_in_word(index);
            self.guess_doubled(index);
        }
    }

    fn is_meaningful(&self, word: &str) -> bool {
        let is_own =
            self.scope.variable(&key(word)).is_some() || self.scope.procedure(&key(word)).is_some();
        let [token, _] = lex(word)[..] else { return is_own };
        is_own || matches!(token.kind, TokenKind::Word(_) | TokenKind::Number | TokenKind::Robot(_))
    }

    fn guess_missing_space(&mut self, index: usize) {
        let written = self.written(index);
        if !(self.is_unknown(index) || self.is(index, TokenKind::NumberAndWord)) {
            return;
        }
        // In speech, only a robot's letter is split off, as from `say Zis alive`.
        let most_splits = if self.looks_like_speech(index) { 1 } else { 30 };
        for (split, c) in written.char_indices().skip(1).take(most_splits) {
            let (left, right) = written.split_at(split);
            let right = if c == '_' { &right[1..] } else { right };
            // `letcount = 0`, where other lines use `count`.
            let makes_name = || {
                index == 0
                    && matches!(key(left).as_str(), "let" | "to" | "for")
                    && self.lines_with(right) > 0
                    && self.lines_with(written) == 1
            };
            let is_inside_number = left.ends_with(char::is_numeric) && c.is_numeric();
            if !right.is_empty()
                && !is_inside_number
                && self.is_meaningful(left)
                && (self.is_meaningful(right) || makes_name())
            {
                let message =
                    format!("a space is missing between {} and {}", quoted(left), quoted(right));
                let text = self.replaced(index..index + 1, &format!("{left} {right}"));
                self.guess(Evidence::Slip, Code::BadSpacing, self.at(index), message, text)
                    .label("two words run together");
            }
        }
    }

    fn guess_space_before_bracket(&mut self, index: usize) {
        // Between `]` and `[`, a comma may as well be missing, so that is only a rival.
        let follows_item = self.is(index, TokenKind::CloseSquare);
        let is_named = self.is_own_name(index)
            || self.scope.is_procedure(&self.key(index))
            || (index == 1 && self.is(0, Word::To));
        if self.kind(index + 1).nesting() > 0
            && !self.is_glued(index + 1)
            && (is_named || follows_item)
        {
            let text = self.edited([(self.at(index).end..self.at(index + 1).start, "")]);
            let message = format!(
                "no space goes between {} and its {}",
                self.quote(index),
                self.quote(index + 1)
            );
            let evidence = if self.scope.is_value(&self.key(index)) || follows_item {
                Evidence::Slip
            } else {
                Evidence::Habit
            };
            // After a list that is written out, a sign may be missing instead.
            let follows_list = follows_item
                && (0..index).any(|at| self.is(at, TokenKind::OpenSquare) && !self.is_glued(at));
            self.guess(evidence, Code::BadSpacing, self.bytes(index..index + 2), message, text)
                .sure_if(!follows_list);
        }
    }

    fn guess_space_in_word(&mut self, index: usize) {
        let last = index
            + if self.is(index + 1, TokenKind::Minus) && self.is_glued(index + 1) { 2 } else { 1 };
        if !self.kind(index).is_word()
            || !(self.kind(last).is_word() || self.is(last, TokenKind::Number))
        {
            return;
        }
        let (left, right, blame) =
            (self.written(index), self.written(last), self.bytes(index..last + 1));
        for word in [format!("{left}{right}"), format!("{left}_{right}")] {
            if self.is_meaningful(&word) {
                let message = format!("{} is one word", quoted(&word));
                self.guess(
                    Evidence::Slip,
                    Code::BadSpacing,
                    blame.clone(),
                    message,
                    self.replaced(index..last + 1, &word),
                );
            }
        }
        // What the name is to be is for its maker to say, and its uses must change with it.
        let is_being_named = index == 1
            && (self.is(0, Word::Let) || self.is(0, Word::To))
            && matches!(self.kind(last + 1), TokenKind::Equals | TokenKind::OpenRound);
        if is_being_named {
            let word = format!("{left}_{right}");
            let message = format!("a name is one word, such as {}", quoted(&word));
            self.guess(
                Evidence::Hunch,
                Code::BadName,
                blame,
                message,
                self.replaced(index..last + 1, &word),
            )
            .label("two words");
        }
    }

    fn guess_doubled(&mut self, index: usize) {
        // Two numbers or two calls may both be meant, and a list may lack its `[`.
        let is_sure = match self.kind(index) {
            TokenKind::Number | TokenKind::Text => false,
            TokenKind::CloseSquare => !self.text.contains(','),
            _ => !self.scope.is_procedure(&self.key(index)),
        };
        // `**` is a power, and with a gap between two signs, a value may have been left out.
        let is_sign = self.is_glued(index) && !self.is(index, TokenKind::Star);
        let is_value = matches!(self.kind(index), TokenKind::Number | TokenKind::Text);
        if index > 0
            && self.key(index) == self.key(index - 1)
            && self.kind(index) == self.kind(index - 1)
            && (self.kind(index).is_word() || is_value || is_sign)
        {
            let message = format!("{} is written twice", self.quote(index));
            self.guess(
                Evidence::Slip,
                Code::ExtraWord,
                self.at(index),
                message,
                self.without(index..index + 1),
            )
            .sure_if(is_sure);
        }
    }
}
