//! The rest of the sentence, shown faintly after the cursor. It comes from the words' usages.

use super::complete::{LONGEST_LINE, completions};
use super::place::{Vocabulary, parse_error, word_of};
use crate::repl::command::{ReplCommand, after_colon};
use crate::repl::unfinished::{Awaited, Unfinished};
use crate::source::line_start;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::{Token, TokenKind};
use crate::words::{Role, Word};

pub(super) struct Hint {
    text: String,
    /// How much of it is the rest of a word, which the right arrow takes.
    taken: usize,
}

impl Hint {
    pub(super) fn remark(text: &str) -> Self {
        Self { text: text.into(), taken: 0 }
    }

    pub(super) fn is_remark(&self) -> bool {
        self.text.starts_with("  ")
    }
}

impl rustyline::hint::Hint for Hint {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        (self.taken > 0).then(|| &self.text[..self.taken])
    }
}

/// The hint for the end of an entry.
pub(super) fn hint(text: &str, vocabulary: &Vocabulary) -> Option<Hint> {
    let (above, line) = text.split_at(line_start(text, text.len()));
    match (Unfinished::after(above).awaited(), line.trim().is_empty()) {
        (Some(Awaited::EndOfBlock), true) => return Some(Hint::remark("  (`end` closes the block; Ctrl-C drops it)")),
        (Some(Awaited::EndOfMap), true) => return Some(Hint::remark("  (a row such as `Z . # B`, or `end`)")),
        (Some(Awaited::ClosingBracket), true) => return Some(Hint::remark("  (a bracket is still open)")),
        (Some(Awaited::EndOfMap | Awaited::ClosingBracket), _) | (None, true) => return None,
        _ if line.len() > LONGEST_LINE => return None,
        _ => {}
    }
    let word_end = rest_of_word(text, vocabulary).unwrap_or_default();
    let whole = format!("{line}{word_end}");
    let rest = match after_colon(&whole) {
        Some(name) => ReplCommand::named(name.trim_end()).map(|command| command.description().argument),
        None => rest_of_sentence(&whole, vocabulary),
    };
    let rest = rest.unwrap_or_default();
    let gap =
        if rest.is_empty() || whole.ends_with([' ', '(']) || rest.starts_with(['(', ',', '[']) { "" } else { " " };
    let text = format!("{word_end}{gap}{rest}");
    (!text.is_empty()).then_some(Hint { text, taken: word_end.len() })
}

/// The rest of the word being typed, if only one fits.
fn rest_of_word(text: &str, vocabulary: &Vocabulary) -> Option<String> {
    if !text.ends_with(char::is_alphabetic) {
        return None;
    }
    let (start, choices) = completions(text, vocabulary);
    let [only] = &choices[..] else { return None };
    Some(only.replacement.trim_end_matches([' ', '(', ')']).strip_prefix(&text[start..])?.into())
}

fn rest_of_sentence<'a>(line: &str, vocabulary: &'a Vocabulary) -> Option<&'a str> {
    let tokens = lex(line);
    let typed = &tokens[..tokens.len() - 1];
    match typed {
        [Token { kind: TokenKind::Robot(_), .. }] => return Some("moves, hits or shoots"),
        [first] if first.is(Word::Repeat) => return Some("COUNT times"),
        [.., name] | [.., name, Token { kind: TokenKind::OpenRound, .. }] if name.is(TokenKind::Name) => {
            let is_named =
                |header: &&String| header.split_once('(').is_some_and(|(own, _)| key(own) == key(&line[name.range()]));
            if let Some(header) = vocabulary.procedures.iter().find(is_named) {
                return Some(&header[header.find('(')? + usize::from(line.trim_end().ends_with('('))..]);
            }
        }
        _ => {}
    }
    // One word alone reads as a call, but is more likely the start of its sentence.
    let goes_on = typed.len() == 1 || parse_error(line, true).is_some_and(|error| error.token.is(TokenKind::EndOfLine));
    (0..typed.len()).filter(|_| goes_on).find_map(|index| rest_of_usage(typed, index))
}

/// What is left of the usage of the word at `index`, if the tokens around it follow that usage.
fn rest_of_usage(typed: &[Token], index: usize) -> Option<&'static str> {
    let word = word_of(&typed[index]).filter(|word| index == 0 || word.role() != Role::Statement)?;
    let usage = word.entry().usage;
    let pattern = lex(usage);
    let is_blank = |token: &Token| usage[token.range()].starts_with(|c: char| c.is_ascii_uppercase());
    let own_place = pattern.iter().position(|token| token.is(word) && !is_blank(token))?;
    let mut lead = pattern[..own_place].iter().filter(|token| !is_blank(token));
    if !lead.all(|wanted| typed[..index].iter().any(|token| token.is(wanted.kind))) {
        return None;
    }
    let mut wanted = pattern[own_place..].iter().peekable();
    for token in &typed[index..] {
        // A position may have a comma, though its usage shows none.
        if token.is(TokenKind::Comma) && wanted.peek().is_some_and(|next| !next.is(TokenKind::Comma)) {
            continue;
        }
        wanted.next_if(|next| if is_blank(next) { is_value(token) } else { token.is(next.kind) })?;
    }
    Some(&usage[wanted.next()?.range().start..]).filter(|rest| !rest.is_empty())
}

fn is_value(token: &Token) -> bool {
    match token.kind {
        TokenKind::Word(word) => matches!(word.role(), Role::Direction | Role::Truth | Role::Value),
        kind => matches!(kind, TokenKind::Number | TokenKind::Text | TokenKind::Robot(_) | TokenKind::Name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_is_what_the_sentence_still_needs() {
        for (text, expected) in [
            ("Z mov", "es DIRECTION COUNT"),
            ("Z moves east", " COUNT"),
            ("Z moves east 2", ""),
            ("cut ", "ROW COLUMN"),
            ("part from 1,2 ", "to ROW COLUMN"),
            ("robot Q with ", "NUMBER hp"),
            ("robot Q with 5 hp", ""),
            ("rule hit damage ", "NUMBER"),
            ("repeat until ", "CONDITION"),
            ("add 1 + 2 to ", ""),
            ("say random(1", ", HIGH)"),
            (":sav", "e FILE"),
        ] {
            let hinted = hint(text, &Vocabulary::default()).map(|hint| hint.text);
            assert_eq!(hinted.unwrap_or_default(), expected, "after {text:?}");
        }
    }
}
