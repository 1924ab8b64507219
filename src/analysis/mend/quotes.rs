//! Text whose quotes are missing, of the wrong kind, or around something that is no text.

use std::ops::Range;

use super::draft::{Draft, Repeatable, cost};
use crate::diagnostic::Code;
use crate::syntax::Expected;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::TokenKind;
use crate::words::Word;

impl Draft<'_> {
    pub(super) fn guess_quotes(&mut self) {
        self.guess_single_quotes();
        if let Some(last) =
            self.tokens.len().checked_sub(1).filter(|&last| self.is(last, TokenKind::UnclosedText))
        {
            self.guess_closing_quote(last);
            self.guess_opening_quote(last);
        } else {
            self.guess_unquoted_text();
        }
        if self.is(self.fault, TokenKind::Text) && self.expected.is_none() {
            let inside = self.written(self.fault).trim_matches('"');
            let message = format!("{} is text, because of its quotes", self.quote(self.fault));
            self.guess(
                cost::HABIT,
                Code::WrongKind,
                self.at(self.fault),
                message,
                self.replaced(self.fault..self.fault + 1, inside),
            )
            .label("no quotes belong here");
        }
        if self.expected == Some(Expected::Escape) {
            let text = self.replaced(
                self.fault..self.fault + 1,
                &self.written(self.fault).replace('\\', "\\\\"),
            );
            self.guess(
                cost::TRIAL,
                Code::BadEscape,
                self.at(self.fault),
                "in text, `\\` can come only before `\"`, `\\` or `n`",
                text,
            )
            .label("a backslash in here")
            .sure_if(false);
        }
        let is_glued = |index: usize| self.tokens.get(index).is_some_and(|token| !token.spaced);
        if self.fault > 0
            && self.is(self.fault - 1, TokenKind::Text)
            && self.is_unknown(self.fault)
            && is_glued(self.fault)
            && self.text.matches('"').count() == 4
        {
            let message = "the quote before this ends the text";
            self.guess(
                cost::SLIP,
                Code::MissingQuotes,
                self.at(self.fault),
                message,
                String::new(),
            )
            .label("this is outside the text")
            .advice("to put a quote inside text, write `\\\"`");
        }
    }

    /// Whether a word looks like something to print, so that it is not to be read as code.
    pub(super) fn looks_like_speech(&self, index: usize) -> bool {
        self.is(0, Word::Say) && index > 0 && self.is_capitalised(1) && self.is_unknown(1)
    }

    /// Whether nothing suggests that the writer knows of variables, or of quotes.
    fn has_no_variables(&self) -> bool {
        self.scope.variable_names().next().is_none()
            && !self.scope.blocks.in_procedure()
            && !self.text.contains('"')
    }

    fn is_capitalised(&self, index: usize) -> bool {
        self.written(index).starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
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
            let mut closers = self.text[start + 1..]
                .match_indices([quote, '"'])
                .map(|(offset, _)| start + 1 + offset);
            let Some(end) = closers.find(|&at| {
                !self.text[at + 1..].starts_with(char::is_alphanumeric)
                    && (self.text[at..].starts_with(quote) || !self.text[at..].contains(quote))
            }) else {
                continue;
            };
            let inside = &self.text[start + 1..end];
            let text = self.edited([(
                start..end + 1,
                format!("\"{}\"", inside.replace('"', "\\\"")).as_str(),
            )]);
            if !self.text.starts_with("```") {
                self.guess(
                    cost::HABIT,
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

    fn guess_closing_quote(&mut self, index: usize) {
        let (blame, written) = (self.at(index), self.written(index).trim_end());
        let close = |draft: &mut Self, cost: u32, bytes: Range<usize>| {
            let text = draft.edited([(blame.start + bytes.start..blame.start + bytes.end, "\"")]);
            draft
                .guess(
                    cost,
                    Code::UnclosedText,
                    blame.clone(),
                    "this text has no closing quote",
                    text,
                )
                .label("it runs to the end of the line")
                .vague("this text has no closing quote");
        };
        if let Some((at, c)) = written
            .char_indices()
            .skip(1)
            .filter(|&(at, c)| {
                matches!(c, '”' | '“' | '＂')
                    || (matches!(c, '\'' | '’')
                        && !written[at + c.len_utf8()..].starts_with(char::is_alphanumeric))
            })
            .last()
        {
            close(self, cost::HABIT, at..at + c.len_utf8());
        }
        close(self, cost::SLIP, written.len()..written.len());
        let is_break = |&(at, c): &(usize, char)| {
            matches!(c, ' ' | ',' | ')' | ']') && (c != ' ' || !written[..at].ends_with([' ', ',']))
        };
        for (at, c) in written.char_indices().skip(1).filter(is_break).take(40) {
            // What is left outside is likelier to be code if it names something.
            let outside = &written[at..];
            let names_something = lex(outside).iter().any(|token| {
                self.scope.is_value(&key(&outside[token.range()])) || token.is(Word::Of)
            });
            let cost = if names_something && c == ',' {
                cost::SLIP - 1
            } else if c == ' ' && !outside.starts_with(" #") && !names_something {
                cost::SLIP + 1
            } else {
                cost::SLIP
            };
            close(self, cost, at..at);
        }
    }

    /// The quote that opens the unclosed text may be the closing quote of another.
    fn guess_opening_quote(&mut self, unclosed: usize) {
        let first_text = (0..=unclosed)
            .find(|&index| matches!(self.kind(index), TokenKind::Text | TokenKind::UnclosedText))
            .unwrap_or(unclosed);
        for index in (1..first_text)
            .filter(|&index| {
                !self.tokens[first_text].spaced || index + 1 < first_text || self.is_unknown(index)
            })
            .collect::<Vec<_>>()
        {
            let at = self.at(index).start;
            let blame = at..self.at(first_text).start
                + self.written(first_text).chars().next().map_or(0, char::len_utf8);
            self.guess(
                cost::SLIP - 1,
                Code::MissingQuotes,
                blame,
                "this text has no opening quote",
                self.edited([(at..at, "\"")]),
            );
        }
        if first_text < unclosed {
            // The first text may have run on into the next, as in `"a, "b"`.
            let (bytes, written) = (self.at(first_text), self.written(first_text));
            for (at, _) in written.match_indices(',') {
                let text = self.edited([(bytes.start + at..bytes.start + at, "\"")]);
                self.guess(
                    cost::SLIP - 2,
                    Code::UnclosedText,
                    bytes.start..bytes.start + at,
                    "this text has no closing quote",
                    text,
                )
                .label("it runs on into the next");
            }
        }
    }

    fn guess_unquoted_text(&mut self) {
        let takes_prose = matches!(
            self.kind(0),
            TokenKind::Word(Word::Say | Word::Task | Word::Hint | Word::Use)
        );
        let fault = self.fault.min(self.tokens.len() - 1);
        let opens = |kind: TokenKind| {
            matches!(
                kind,
                TokenKind::Comma
                    | TokenKind::Equals
                    | TokenKind::DoubleEquals
                    | TokenKind::NotEquals
                    | TokenKind::Plus
            ) || kind.nesting() > 0
        };
        let start = (1..=fault).rev().find(|&index| index == 1 || opens(self.kind(index - 1)));
        let Some(start) = start.filter(|&start| {
            self.kind(start).is_word() || (takes_prose && self.is(start, TokenKind::Number))
        }) else {
            return;
        };
        for end in start + 1..=self.tokens.len() {
            let last = end - 1;
            if self.is(last, TokenKind::Text) || (!takes_prose && self.is(last, TokenKind::Comma)) {
                break;
            }
            let ends_here = matches!(
                self.kind(end),
                TokenKind::EndOfLine
                    | TokenKind::Comma
                    | TokenKind::Plus
                    | TokenKind::Word(Word::From | Word::To)
            ) || self.kind(end).nesting() < 0;
            if !ends_here || !(start..end).any(|index| self.is_unknown(index)) {
                continue;
            }
            let is_prose = (start..end).all(|index| {
                self.kind(index).nesting() == 0
                    && !matches!(
                        self.kind(index),
                        TokenKind::Plus
                            | TokenKind::Star
                            | TokenKind::Equals
                            | TokenKind::Less
                            | TokenKind::Greater
                            | TokenKind::Word(Word::Of | Word::Mod)
                    )
                    || self.is_capitalised(start)
                        && self.is_unknown(start)
                        && self.kind(index).nesting() == 0
            });
            let has_variable = (start..end).any(|index| self.is_own_name(index));
            let unknown_words = (start..end).filter(|&index| self.is_unknown(index)).count();
            let is_plainly_text = self.is_capitalised(start) && self.is_unknown(start)
                || unknown_words > 1
                || (takes_prose
                    && end > start + 1
                    && 2 * unknown_words >= end - start
                    && self.has_no_variables())
                || self.is(0, Word::Part)
                || self.is(0, Word::Players);
            if is_prose && (is_plainly_text || (end > start + 1 && !has_variable)) {
                let bytes = self.bytes(start..end);
                let text =
                    self.edited([(bytes.start..bytes.start, "\""), (bytes.end..bytes.end, "\"")]);
                let cost = if has_variable || !is_plainly_text {
                    cost::LAST_RESORT + 1
                } else if self.looks_like_speech(start) {
                    cost::SLIP + 1
                } else {
                    cost::TRIAL + 8
                };
                self.guess(
                    cost,
                    Code::MissingQuotes,
                    bytes,
                    "text needs double quotes around it",
                    text,
                )
                .repeatable(Repeatable::Quotes)
                .sure_if(is_plainly_text && !has_variable);
            }
        }
    }
}
