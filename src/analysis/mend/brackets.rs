//! Brackets that are missing, spare or of the wrong shape.

use super::draft::{Draft, Repeatable, cost};
use crate::diagnostic::Code;
use crate::syntax::token::TokenKind;
use crate::words::Word;

impl Draft<'_> {
    pub(super) fn guess_brackets(&mut self) {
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
        let closer = if self.is(opener, TokenKind::OpenRound) { ")" } else { "]" };
        let message = format!("this {} is never closed", self.quote(opener));
        for index in opener + 1..=self.tokens.len() {
            // Brackets around one value change nothing, and a comma is likelier inside than
            // outside.
            let is_idle = index == opener + 2
                && closer == ")"
                && self.tokens[opener].spaced
                && index < self.tokens.len();
            let cost = cost::TRIAL
                + u32::from(self.is(index, TokenKind::Comma) || is_idle || index == opener + 1);
            self.guess(
                cost,
                Code::UnmatchedBracket,
                self.at(opener),
                &message,
                self.inserted(index, closer),
            )
            .label("opened here")
            .repeatable(Repeatable::UnclosedBracket)
            .vague(&message);
        }
    }

    fn guess_opener(&mut self, closer: usize) {
        let message = format!("this {} has no bracket to close", self.quote(closer));
        let is_square = self.is(closer, TokenKind::CloseSquare);
        // Elsewhere, an opening bracket may be missing, and it would matter where.
        let is_plain = |index: usize| {
            !matches!(
                self.kind(index),
                TokenKind::Comma | TokenKind::Plus | TokenKind::Minus | TokenKind::Word(Word::Or)
            )
        };
        let lists = (0..closer).filter(|&index| self.is(index, TokenKind::OpenSquare)).count();
        let is_spare = (self.kind(closer.saturating_sub(1)) == self.kind(closer)
            && (!is_square || lists == 1))
            || (!is_square && closer + 1 == self.tokens.len() && (0..closer).all(is_plain));
        self.guess(
            cost::TRIAL,
            Code::UnmatchedBracket,
            self.at(closer),
            &message,
            self.without(closer..closer + 1),
        )
        .label("nothing is open here")
        .repeatable(Repeatable::UnopenedBracket)
        .sure_if(is_spare);
        if let Some(equals) = (0..closer)
            .find(|&index| {
                matches!(self.kind(index), TokenKind::Equals | TokenKind::Word(Word::In))
            })
            .filter(|_| is_square)
        {
            self.guess(
                if is_spare { cost::TRIAL + 1 } else { cost::TRIAL - 1 },
                Code::UnmatchedBracket,
                self.at(closer),
                &message,
                self.inserted(equals + 1, "["),
            )
            .label("nothing is open here")
            .repeatable(Repeatable::UnopenedBracket);
        }
    }

    /// A pair that does not match, or is of the wrong shape for the name before it.
    fn guess_other_brackets(&mut self, opener: usize, closer: usize) {
        let shape = (self.is(opener, TokenKind::OpenRound), self.is(closer, TokenKind::CloseRound));
        let follows_name =
            opener > 0 && !self.tokens[opener].spaced && self.kind(opener - 1).is_name();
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
                    && self.scope.is_procedure(&self.key(index))
                    && !self.is(index + 1, TokenKind::OpenRound)
            })
            .collect::<Vec<_>>()
        {
            let (message, name_end) = (
                format!("{} is a procedure, so it needs round brackets", self.quote(index)),
                self.at(index).end,
            );
            let mut texts = vec![self.edited([(name_end..name_end, "()")])];
            if index + 1 < count {
                texts.push(self.edited([
                    (name_end..self.at(index + 1).start, "("),
                    (self.text.len()..self.text.len(), ")"),
                ]));
            }
            for text in texts {
                self.guess(cost::SLIP - 1, Code::MissingWord, self.at(index), &message, text)
                    .label("its values go in brackets after it");
            }
        }
        let opener = (0..self.fault).find(|&index| {
            matches!(self.kind(index), TokenKind::Equals | TokenKind::Word(Word::In))
        });
        if let Some(opener) =
            opener.filter(|_| self.is(self.fault, TokenKind::Comma) && self.fault + 1 < count)
        {
            let items = self.bytes(opener + 1..count);
            let text = self.edited([(items.start..items.start, "["), (items.end..items.end, "]")]);
            self.guess(
                cost::TRIAL,
                Code::MissingWord,
                items,
                "a list goes in square brackets",
                text,
            )
            .label("several values")
            .repeatable(Repeatable::ListBrackets);
        }
    }
}
