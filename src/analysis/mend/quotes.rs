//! Text whose quotes are missing, of the wrong kind, or around something that is no text.

use std::ops::Range;

use super::draft::{Draft, Evidence, Why};
use crate::diagnostic::Code;
use crate::syntax::token::TokenKind;
use crate::words::Word;

impl Draft<'_> {
    pub(super) fn guess_quotes(&mut self) {
        self.guess_single_quotes();
        let (fault, last) = (self.fault, self.tokens.len() - 1);
        if self.is(last, TokenKind::UnclosedText) {
            self.guess_closing_quote();
            self.guess_opening_quote();
        } else {
            self.guess_unquoted_text();
        }
        if self.is(fault, TokenKind::Text) && self.expected.is_none() {
            let message = format!("{} is text, because of its quotes", self.quote(fault));
            let text = self.replaced(fault..fault + 1, self.written(fault).trim_matches('"'));
            self.guess(Evidence::Habit, Code::WrongKind, self.at(fault), message, text)
                .label("no quotes belong here");
        }
        let follows_text = fault > 0 && self.is(fault - 1, TokenKind::Text) && self.is_glued(fault);
        if follows_text && self.is_unknown(fault) && self.text.matches('"').count() == 4 {
            let why = Why::new(
                Code::MissingQuotes,
                self.at(fault),
                "the quote before this ends the text",
            );
            self.advise(
                Why { label: "this is outside the text".into(), ..why },
                "to put a quote inside text, write `\\\"`",
            );
        }
    }

    /// Whether a word looks like something to print, so that it is not to be read as code.
    pub(super) fn looks_like_speech(&self, index: usize) -> bool {
        self.is(0, Word::Say) && index > 0 && self.is_capitalised(1) && self.is_unknown(1)
    }

    fn is_capitalised(&self, index: usize) -> bool {
        self.written(index).starts_with(char::is_uppercase)
    }

    fn guess_single_quotes(&mut self) {
        for quote in ['\'', '`'] {
            let Some(first) =
                (0..self.tokens.len()).find(|&index| self.written(index).starts_with(quote))
            else {
                continue;
            };
            let start = self.at(first).start;
            // An apostrophe has a letter after it, and a closing quote has none.
            let closes = |&at: &usize| {
                !self.text[at + 1..].starts_with(char::is_alphanumeric)
                    && (self.text[at..].starts_with(quote) || !self.text[at..].contains(quote))
            };
            let closers = self.text[start + 1..].match_indices([quote, '"']);
            let Some(end) = closers.map(|(offset, _)| start + 1 + offset).find(closes) else {
                continue;
            };
            let inside = &self.text[start + 1..end];
            let text = self.edited([(
                start..end + 1,
                format!("\"{}\"", inside.replace('"', "\\\"")).as_str(),
            )]);
            if !self.text.starts_with("```") {
                self.guess(
                    Evidence::Habit,
                    Code::MissingQuotes,
                    start..end + 1,
                    "text goes in double quotes",
                    text,
                )
                .label("the wrong kind of quotes")
                .sure_if(!inside.contains('{'));
            }
        }
    }

    /// The quote may be missing from any of the texts, which would then have run on into the next.
    fn guess_closing_quote(&mut self) {
        let texts = self
            .tokens
            .iter()
            .filter(|token| matches!(token.kind, TokenKind::Text | TokenKind::UnclosedText));
        for bytes in texts.map(|token| token.range()).take(6).collect::<Vec<_>>() {
            let written = self.text[bytes.clone()].trim_end();
            // A space at the end may belong inside, or be where the line was cut short.
            let is_sure = !written.contains('#') && !self.text[bytes.clone()].ends_with(' ');
            let mut close = |evidence: Evidence, at: Range<usize>| {
                let (message, edit) = (
                    "this text has no closing quote",
                    bytes.start + at.start..bytes.start + at.end,
                );
                self.guess(
                    evidence,
                    Code::UnclosedText,
                    bytes.clone(),
                    message,
                    self.edited([(edit, "\"")]),
                )
                .label("it has no end")
                .vague(message)
                .sure_if(is_sure);
            };
            for (at, c) in written.char_indices().skip(1) {
                let after = &written[at + c.len_utf8()..];
                match c {
                    '”' | '“' | '＂' => close(Evidence::Habit, at..at + c.len_utf8()),
                    '\'' | '’' if after.is_empty() || after.starts_with([',', ')', ']']) => {
                        close(Evidence::Habit, at..at + c.len_utf8())
                    }
                    ',' | ')' | ']' | ' ' if !written[..at].ends_with([' ', ',']) => {
                        close(Evidence::Slip, at..at)
                    }
                    _ => {}
                }
            }
            close(Evidence::Slip, written.len()..written.len());
        }
    }

    /// The quote that opens the first text may be the closing quote of another.
    fn guess_opening_quote(&mut self) {
        let is_text =
            |index: usize| matches!(self.kind(index), TokenKind::Text | TokenKind::UnclosedText);
        let quotes: Vec<usize> =
            (1..self.tokens.len()).filter(|&index| is_text(index)).take(6).collect();
        for (number, &quote) in quotes.iter().enumerate() {
            let first = number.checked_sub(1).map_or(1, |previous| quotes[previous] + 1);
            // A closing quote has no space before it, or else the text has a word that is no code.
            if self.is_glued(quote) || (first..quote).any(|index| self.is_unknown(index)) {
                for index in first..quote {
                    let at = self.at(index).start;
                    let blame = at..self.text.ceil_char_boundary(self.at(quote).start + 1);
                    self.guess(
                        Evidence::Slip,
                        Code::MissingQuotes,
                        blame,
                        "this text has no opening quote",
                        self.edited([(at..at, "\"")]),
                    )
                    .vague("this text has no opening quote");
                }
            }
        }
    }

    fn guess_unquoted_text(&mut self) {
        let count = self.tokens.len();
        let takes_prose = matches!(
            self.kind(0),
            TokenKind::Word(Word::Say | Word::Task | Word::Hint | Word::Use)
        );
        let is_edge = |kind: TokenKind| {
            matches!(
                kind,
                TokenKind::Comma
                    | TokenKind::Equals
                    | TokenKind::DoubleEquals
                    | TokenKind::NotEquals
                    | TokenKind::Plus
                    | TokenKind::EndOfLine
                    | TokenKind::Word(Word::From)
            ) || kind.nesting() != 0
        };
        let fault = self.fault.min(count - 1);
        let Some(start) =
            (1..=fault).rev().find(|&index| index == 1 || is_edge(self.kind(index - 1)))
        else {
            return;
        };
        // The whole of a `say` may be text, commas and all, if nothing in it is the script's own.
        let is_plain = |index: usize| {
            !self.is_own_name(index)
                && !matches!(
                    self.kind(index),
                    TokenKind::Text | TokenKind::Equals | TokenKind::Plus | TokenKind::Star
                )
                && self.kind(index).nesting() == 0
        };
        let is_whole = takes_prose && start == 1 && (1..count).all(is_plain);
        let end = if is_whole {
            count
        } else {
            (start + 1..count).find(|&index| is_edge(self.kind(index))).unwrap_or(count)
        };
        let unknown = (start..end).filter(|&index| self.is_unknown(index)).count();
        let is_name_of_thing = self.is(0, Word::Part) || self.is(0, Word::Players);
        let is_capitalised = self.is_capitalised(start) && self.is_unknown(start);
        let is_plainly_text = is_capitalised || unknown > 1 || (unknown == 1 && is_name_of_thing);
        // `Your age is` is text, even if `age` is a variable too.
        let are_words = (start..end)
            .all(|index| is_plain(index) || (is_capitalised && self.is_own_name(index)));
        // The symbols that `cell` gives.
        let is_symbol =
            end == start + 1 && matches!(self.written(start), "|" | "-" | ".") && start > 1;
        let has_robot = (start..end).any(|index| matches!(self.kind(index), TokenKind::Robot(_)));
        if ((is_plainly_text || (is_whole && unknown > 0 && count > 2 && !has_robot)) && are_words)
            || is_symbol
        {
            let bytes = self.bytes(start..end);
            let text =
                self.edited([(bytes.start..bytes.start, "\""), (bytes.end..bytes.end, "\"")]);
            // Only where the whole value is words is it certain where the quotes go.
            let is_sure = (is_whole || is_name_of_thing)
                && !has_robot
                && (is_capitalised || (unknown > 1 && unknown == end - start));
            self.guess(
                if is_sure { Evidence::Slip } else { Evidence::Hunch },
                Code::MissingQuotes,
                bytes,
                "text needs double quotes around it",
                text,
            )
            .sure_if(is_sure);
        }
    }
}
