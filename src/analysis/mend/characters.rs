//! Characters that are not what they look like, and numbers that are not written as numbers are.

use super::draft::{Draft, Evidence, Why};
use super::synonyms::spelt_number;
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

/// Each line has some plain characters, a tab, and all that Unicode's table takes for them. The
/// whole table, as a library has it, would add a tenth to the start-up of every run.
const LOOK_ALIKES: &str = include_str!("look_alikes.txt");

fn is_invisible(c: char) -> bool {
    // Unicode calls these default ignorable.
    let is_ignorable = matches!(c,
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}'
        | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}'
        | '\u{FFA0}' | '\u{FFF0}'..='\u{FFF8}' | '\u{1BCA0}'..='\u{1BCA3}'
        | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}');
    is_ignorable || (is_hidden(c) && !c.is_whitespace())
}

/// The plain characters that `c` could be taken for.
fn look_alike(c: char) -> Option<String> {
    if narrow(c).is_ascii() || c.is_whitespace() || is_double_quote(c) {
        return None;
    }
    if is_invisible(c) {
        return Some(String::new());
    }
    if let Some((_, plain)) = SIGNS.iter().find(|(signs, _)| signs.contains(c)) {
        return Some((*plain).into());
    }
    // The digits of other scripts all have names that end alike, as in ARABIC-INDIC DIGIT THREE.
    if let Some((_, digit)) = unicode_names2::name(c)
        .map(|name| name.to_string())
        .as_deref()
        .and_then(|name| name.rsplit_once(" DIGIT "))
    {
        return spelt_number(&digit.to_lowercase()).map(|digit| digit.to_string());
    }
    let before = &LOOK_ALIKES[..LOOK_ALIKES.find(c)?];
    let (plain, _) = before.rsplit('\n').next()?.split_once('\t')?;
    Some(if plain == "l" && c.is_uppercase() { "I" } else { plain }.into())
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
            for (evidence, gap) in [(Evidence::Habit, ""), (Evidence::Slip, " ")] {
                let text = self.edited(invisible.iter().map(|&found| (bytes(found), gap)));
                self.guess(
                    evidence,
                    Code::InvisibleCharacter,
                    word..at + c.len_utf8(),
                    &message,
                    text,
                )
                .label("it hides here");
            }
        }

        let alike: Vec<((usize, char), String)> =
            characters.iter().filter_map(|&(at, c)| Some(((at, c), look_alike(c)?))).collect();
        if let Some((first, plain)) = alike.iter().find(|(_, plain)| !plain.is_empty()) {
            let message = format!(
                "`{}` ({}) is not the plain `{plain}` that belongs here",
                first.1,
                character_name(first.1)
            );
            let text =
                self.edited(alike.iter().map(|(found, plain)| (bytes(*found), plain.as_str())));
            let why = Why::new(Code::LookAlikeCharacter, bytes(*first), &message);
            self.advise_otherwise(
                why,
                format!("type `{plain}` in its place, then check the line again"),
            );
            self.guess(Evidence::Habit, Code::LookAlikeCharacter, bytes(*first), message, text)
                .label(format!("not `{plain}`"));
        }
        for index in 0..self.tokens.len() {
            self.guess_fraction(index);
            self.guess_thousands(index);
            self.guess_letters_in_number(index);
        }
    }

    fn guess_fraction(&mut self, dot: usize) {
        let is_range = dot > 0 && self.is(dot - 1, TokenKind::Dot);
        if !self.is(dot, TokenKind::Dot)
            || !self.is(dot + 1, TokenKind::Number)
            || !self.is_glued(dot + 1)
            || is_range
        {
            return;
        }
        let has_whole = dot > 0 && self.is(dot - 1, TokenKind::Number) && self.is_glued(dot);
        let blame = self.bytes(dot - usize::from(has_whole)..dot + 2);
        let message =
            format!("numbers are whole, so {} can't be used", quoted(&self.text[blame.clone()]));
        if has_whole && matches!(self.written(dot + 1), "0" | "00") {
            // `7 / 2.0` asks for a fraction, which `7 / 2` would not give.
            let is_sure = !self.text.contains('/');
            self.guess(
                Evidence::Habit,
                Code::BadNumber,
                blame,
                message,
                self.without(dot..dot + 2),
            )
            .sure_if(is_sure);
        } else {
            self.advise(
                Why::new(Code::BadNumber, blame, message),
                "round it to a whole number, or count in smaller units",
            );
        }
    }

    fn guess_thousands(&mut self, index: usize) {
        let has_comma = self.is(index + 1, TokenKind::Comma)
            && self.is_glued(index + 1)
            && self.is_glued(index + 2);
        let group = index + if has_comma { 2 } else { 1 };
        let digits = self.written(group);
        // Between brackets, a comma that the parser takes may well part two values.
        let depth: isize = (0..index).map(|before| self.kind(before).nesting()).sum();
        let may_part_values = has_comma && depth > 0 && self.fault != index + 1;
        if self.is(index, TokenKind::Number)
            && !may_part_values
            && self.is(group, TokenKind::Number)
            && digits.len() == 3
            && (has_comma || digits.starts_with('0'))
        {
            let text = self.replaced(index..group + 1, &format!("{}{digits}", self.written(index)));
            let message = "a number is written without commas or spaces";
            // A list of codes, such as `[1 001 010]`, may only lack its commas.
            let is_sure = has_comma || depth == 0 || digits == "000";
            // An item of a list seldom starts with 0.
            self.guess(
                if digits.starts_with('0') { Evidence::Habit } else { Evidence::Slip },
                Code::BadNumber,
                self.bytes(index..group + 1),
                message,
                text,
            )
            .sure_if(is_sure);
        }
    }

    fn guess_letters_in_number(&mut self, index: usize) {
        let (written, quote, at) = (self.written(index), self.quote(index), self.at(index));
        let is_mixed = self.is(index, TokenKind::NumberAndWord);
        let has_digit =
            is_mixed || (self.is_unknown(index) && written.contains(|c: char| c.is_ascii_digit()));
        let digits = written.replace(['O', 'o'], "0").replace(['l', 'I'], "1");
        if (has_digit || (index == self.fault && matches!(written, "O" | "o" | "l")))
            && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            let (message, text) = (
                format!("{quote} has a letter in place of a digit"),
                self.replaced(index..index + 1, &digits),
            );
            // What starts with a small letter may as well be a variable that was never made.
            self.guess(Evidence::Slip, Code::LookAlikeCharacter, at.clone(), message, text)
                .label(format!("not `{digits}`"))
                .sure_if(!written.starts_with(char::is_lowercase));
        }
        if !is_mixed {
            return;
        }
        if index == 1 && matches!(self.key(0).as_str(), "let" | "to" | "for") {
            let message = format!("{quote} can't be a name, because it starts with a digit");
            return self.advise(
                Why::new(Code::BadName, at, message),
                "start the name with a letter, as in `second` or `place2`",
            );
        }
        let (number, rest) =
            written.split_at(written.find(|c: char| !narrow(c).is_ascii_digit()).unwrap_or(0));
        let (evidence, message, new) = match rest.strip_prefix(['x', 'X']) {
            Some(columns) if matches!(self.key(0).as_str(), "arena" | "field") => (
                Evidence::Habit,
                "a board's size is written with `by`",
                format!("{number} by {columns}"),
            ),
            _ if rest.starts_with('_') => {
                (Evidence::Habit, "a number is written without `_`", written.replace('_', ""))
            }
            _ => (Evidence::Hunch, "to multiply, write `*`", format!("{number} * {rest}")),
        };
        self.guess(
            evidence,
            Code::BadNumber,
            at,
            message,
            self.replaced(index..index + 1, new.trim_end()),
        );
    }
}
