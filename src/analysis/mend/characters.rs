//! Characters that are not what they look like, and numbers that are not written as numbers are.

use super::draft::{Draft, cost};
use crate::diagnostic::Code;
use crate::diagnostic::wording::{character_name, is_hidden, quoted};
use crate::syntax::lexer::{is_double_quote, narrow};
use crate::syntax::token::TokenKind;

/// Signs from word processors and school books, which Unicode's table of look-alikes reads
/// otherwise.
const SIGNS: &[(&str, &str)] = &[
    ("×✕∗·⋅", "*"),
    ("÷∕", "/"),
    ("–—−‐‑‒", "-"),
    ("≠", "!="),
    ("≤⩽", "<="),
    ("≥⩾", ">="),
    ("、،", ","),
    ("。", "."),
    ("【〔", "["),
    ("】〕", "]"),
    ("「」『』«»″", "\""),
    ("‘’‚′´", "'"),
    ("←", "="),
];

fn is_invisible(c: char) -> bool {
    (is_hidden(c) && !c.is_whitespace())
        || matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{34F}' | '\u{3164}')
}

/// The plain characters that `c` could be taken for.
fn look_alike(c: char) -> Option<String> {
    if narrow(c).is_ascii() || c.is_whitespace() || is_double_quote(c) {
        return None;
    }
    if let Some((_, plain)) = SIGNS.iter().find(|(signs, _)| signs.contains(c)) {
        return Some((*plain).into());
    }
    let plain: String = unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).collect();
    plain.is_ascii().then(|| if plain == "l" && c.is_uppercase() { "I".into() } else { plain })
}

impl Draft<'_> {
    pub(super) fn guess_characters(&mut self) {
        let suspects: Vec<usize> = (0..self.tokens.len())
            .filter(|&index| {
                matches!(self.kind(index), TokenKind::Stray | TokenKind::NumberAndWord)
                    || self.is_unknown(index)
            })
            .collect();
        let characters: Vec<(usize, char)> = suspects
            .iter()
            .flat_map(|&index| {
                let start = self.at(index).start;
                self.written(index).char_indices().map(move |(offset, c)| (start + offset, c))
            })
            .collect();
        let bytes = |(at, c): (usize, char)| at..at + c.len_utf8();

        let invisible: Vec<(usize, char)> =
            characters.iter().copied().filter(|&(_, c)| is_invisible(c)).collect();
        if let Some(&(at, c)) = invisible.first() {
            let message = format!("there is an invisible character here ({})", character_name(c));
            let word = self.text[..at]
                .char_indices()
                .rev()
                .take_while(|(_, c)| c.is_alphanumeric())
                .last()
                .map_or(at, |(start, _)| start);
            for (cost, gap) in [(cost::HABIT, ""), (cost::HABIT + 1, " ")] {
                let text = self.edited(invisible.iter().map(|&found| (bytes(found), gap)));
                self.guess(cost, Code::InvisibleCharacter, word..at + c.len_utf8(), &message, text)
                    .label("it hides here");
            }
        }

        let alike: Vec<((usize, char), String)> =
            characters.iter().filter_map(|&(at, c)| Some(((at, c), look_alike(c)?))).collect();
        if let Some((first, plain)) = alike.first() {
            let message = format!(
                "`{}` ({}) is not the plain `{plain}` that belongs here",
                first.1,
                character_name(first.1)
            );
            let text =
                self.edited(alike.iter().map(|(found, plain)| (bytes(*found), plain.as_str())));
            self.guess(cost::HABIT, Code::LookAlikeCharacter, bytes(*first), message, text)
                .label(format!("not `{plain}`"));
        }
        (0..self.tokens.len()).for_each(|index| self.guess_number(index));
    }

    fn guess_number(&mut self, index: usize) {
        let (written, quote) = (self.written(index), self.quote(index));
        let is_glued = |index: usize| self.tokens.get(index).is_some_and(|token| !token.spaced);
        let is_range = index > 0 && self.is(index - 1, TokenKind::Dot);
        if self.is(index, TokenKind::Dot)
            && self.is(index + 1, TokenKind::Number)
            && is_glued(index + 1)
            && !is_range
        {
            let has_whole = index > 0 && self.is(index - 1, TokenKind::Number) && is_glued(index);
            let (blame, is_whole) = (
                self.bytes(index - usize::from(has_whole)..index + 2),
                has_whole && matches!(self.written(index + 1), "0" | "00"),
            );
            let message = format!(
                "numbers are whole, so {} can't be used",
                quoted(&self.text[blame.clone()])
            );
            let guess = self.guess(
                cost::HABIT,
                Code::BadNumber,
                blame,
                message,
                self.without(index..index + 2),
            );
            if !is_whole {
                guess.advice("round it to a whole number, or count in smaller units");
            }
        }
        let is_separator =
            self.is(index + 1, TokenKind::Comma) && is_glued(index + 1) && is_glued(index + 2);
        let group = index + if is_separator { 2 } else { 1 };
        if self.is(index, TokenKind::Number)
            && self.is(group, TokenKind::Number)
            && self.written(group).len() == 3
            && (is_separator || self.written(group).starts_with('0'))
        {
            let text =
                self.replaced(index..group + 1, &format!("{written}{}", self.written(group)));
            self.guess(
                cost::HABIT,
                Code::BadNumber,
                self.bytes(index..group + 1),
                "a number is written without commas or spaces",
                text,
            );
        }
        if self.is(index, TokenKind::NumberAndWord)
            || (self.is_unknown(index) && written.contains(|c: char| c.is_ascii_digit()))
            || (index == self.fault && matches!(written, "O" | "o" | "l"))
        {
            let digits = written.replace(['O', 'o'], "0").replace(['l', 'I'], "1");
            if digits.bytes().all(|byte| byte.is_ascii_digit()) {
                let message = format!("{quote} has a letter in place of a digit");
                self.guess(
                    cost::SLIP + 2,
                    Code::LookAlikeCharacter,
                    self.at(index),
                    message,
                    self.replaced(index..index + 1, &digits),
                )
                .label(format!("not `{digits}`"));
            }
        }
        if self.is(index, TokenKind::NumberAndWord)
            && index == 1
            && matches!(self.key(0).as_str(), "let" | "to" | "for")
        {
            let message = format!("{quote} can't be a name, because it starts with a digit");
            self.guess(0, Code::BadName, self.at(index), message, String::new())
                .advice("start the name with a letter, as in `second` or `place2`");
        } else if self.is(index, TokenKind::NumberAndWord) {
            let (digits, rest) =
                written.split_at(written.find(|c: char| !narrow(c).is_ascii_digit()).unwrap_or(0));
            let (cost, message, new) = match rest.strip_prefix(['x', 'X']) {
                Some(columns)
                    if columns.bytes().all(|byte| byte.is_ascii_digit())
                        && self.scope.variable("x").is_none() =>
                {
                    (
                        cost::HABIT,
                        "a board's size is written with `by`",
                        format!("{digits} by {columns}"),
                    )
                }
                _ if rest.starts_with('_') => {
                    (cost::HABIT, "a number is written without `_`", written.replace('_', ""))
                }
                _ => (cost::SLIP, "to multiply, write `*`", format!("{digits} * {rest}")),
            };
            self.guess(
                cost,
                Code::BadNumber,
                self.at(index),
                message,
                self.replaced(index..index + 1, new.trim_end()),
            );
        }
    }
}
