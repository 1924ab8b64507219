//! The rest of the sentence, shown faintly after the cursor. It comes from the words' usages.

use super::{Completions, LONGEST_LINE, Vocabulary, complete, parse_error};
use crate::source::line_start;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::{Token, TokenKind};
use crate::words::{Role, Word};

pub(crate) struct Hint {
    pub(crate) text: String,
    /// How many bytes of it are the rest of a word, which can be accepted as they stand.
    pub(crate) word_end: usize,
}

impl Hint {
    /// The rest of the word at the end of `line`, if just one of `completions` fits, and then
    /// whatever `rest_after` says must follow that word.
    pub(crate) fn new<'a>(
        line: &str,
        completions: impl FnOnce() -> Completions,
        rest_after: impl FnOnce(&str) -> Option<&'a str>,
    ) -> Option<Self> {
        if line.trim().is_empty() || line.len() > LONGEST_LINE {
            return None;
        }
        let completions = line.ends_with(char::is_alphabetic).then(completions).unwrap_or_default();
        let word_end = rest_of_word(line, &completions).unwrap_or_default();
        let whole = format!("{line}{word_end}");
        let rest = rest_after(&whole).unwrap_or_default();
        let is_joined =
            rest.is_empty() || whole.ends_with([' ', '(']) || rest.starts_with(['(', ',', '[']);
        let text = format!("{word_end}{}{rest}", if is_joined { "" } else { " " });
        (!text.is_empty()).then_some(Self { text, word_end: word_end.len() })
    }
}

/// The hint for a cursor at the end of `text`.
pub(crate) fn hint(text: &str, vocabulary: &Vocabulary) -> Option<Hint> {
    let line = &text[line_start(text, text.len())..];
    Hint::new(line, || complete(text, vocabulary), |whole| rest_of_sentence(whole, vocabulary))
}

fn rest_of_word<'a>(line: &str, completions: &'a Completions) -> Option<&'a str> {
    let [only] = &completions.choices[..] else { return None };
    only.replacement
        .trim_end_matches([' ', '(', ')'])
        .strip_prefix(&line[line.len() - completions.typed..])
}

fn rest_of_sentence<'a>(line: &str, vocabulary: &'a Vocabulary) -> Option<&'a str> {
    let tokens = lex(line);
    let typed = &tokens[..tokens.len() - 1];
    match typed {
        [Token { kind: TokenKind::Robot(_), .. }] => return Some("moves, hits or shoots"),
        [first] if first.is(Word::Repeat) => return Some("COUNT times"),
        [.., name] | [.., name, Token { kind: TokenKind::OpenRound, .. }]
            if name.is(TokenKind::Name) =>
        {
            let is_named = |header: &&String| {
                header.split_once('(').is_some_and(|(own, _)| key(own) == key(&line[name.range()]))
            };
            if let Some(header) = vocabulary.procedures.iter().find(is_named) {
                return Some(
                    &header[header.find('(')? + usize::from(line.trim_end().ends_with('('))..],
                );
            }
        }
        _ => {}
    }
    usage_so_far(line).map(|(word, typed)| &word.info().usage[typed..])
}

/// The word whose sentence `line` has begun, and how many bytes of its usage have been typed.
pub(super) fn usage_so_far(line: &str) -> Option<(Word, usize)> {
    let tokens = lex(line);
    let typed = &tokens[..tokens.len() - 1];
    // One word alone reads as a call, but is more likely the start of its sentence.
    let goes_on = typed.len() == 1
        || parse_error(line, true).is_some_and(|error| error.token.is(TokenKind::EndOfLine));
    (0..typed.len()).filter(|_| goes_on).find_map(|index| follow_usage(typed, index))
}

/// The same for the word at `index`, if the tokens around it follow its usage.
fn follow_usage(typed: &[Token], index: usize) -> Option<(Word, usize)> {
    let word = typed[index].word().filter(|word| index == 0 || word.role() != Role::Statement)?;
    let usage = word.info().usage;
    let pattern = lex(usage);
    let is_blank = |token: &Token| is_blank(usage, token);
    let own_place = pattern.iter().position(|token| token.is(word) && !is_blank(token))?;
    let mut lead = pattern[..own_place].iter().filter(|token| !is_blank(token));
    if !lead.all(|wanted| typed[..index].iter().any(|token| token.is(wanted.kind))) {
        return None;
    }
    let mut wanted = pattern[own_place..].iter().peekable();
    for token in &typed[index..] {
        // A position may have a comma, though its usage shows none.
        if token.is(TokenKind::Comma)
            && wanted.peek().is_some_and(|next| !next.is(TokenKind::Comma))
        {
            continue;
        }
        wanted
            .next_if(|next| if is_blank(next) { is_value(token) } else { token.is(next.kind) })?;
    }
    Some((word, wanted.next()?.range().start)).filter(|&(_, typed)| typed < usage.len())
}

/// Whether a token of a usage stands for something that the writer fills in.
pub(super) fn is_blank(usage: &str, token: &Token) -> bool {
    usage[token.range()].starts_with(|c: char| c.is_ascii_uppercase())
}

fn is_value(token: &Token) -> bool {
    let is_value_word =
        |word: Word| matches!(word.role(), Role::Direction | Role::Truth | Role::Value);
    token.word().is_some_and(is_value_word) || token.kind.is_plain_value()
}
