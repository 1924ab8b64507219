//! How the call or the sentence that is being typed goes, and which of its blanks is next.

use std::ops::Range;

use super::hint::{is_blank, usage_so_far};
use super::{LONGEST_LINE, Survey};
use crate::source::line_start;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::{Token, TokenKind};
use crate::words::{Role, Word};

/// How far above the cursor the start of a call is looked for.
const MOST_LINES: usize = 50;

pub(crate) struct SignatureHelp {
    /// One, or else one for each way to call a built-in.
    pub(crate) forms: Vec<CallForm>,
    /// The index of the blank at the cursor, which may be past the last.
    pub(crate) blank: usize,
}

pub(crate) struct CallForm {
    pub(crate) usage: String,
    pub(crate) help: Option<&'static str>,
    /// The bytes of `usage` that stand for each value.
    pub(crate) blanks: Vec<Range<usize>>,
}

impl SignatureHelp {
    /// The index of the first form that has room for the values so far.
    pub(crate) fn likeliest(&self) -> usize {
        self.forms.iter().position(|form| self.blank < form.blanks.len()).unwrap_or(0)
    }
}

pub(crate) fn signature(survey: &Survey, offset: usize) -> Option<SignatureHelp> {
    let before = &survey.source().text()[..offset];
    of_call(survey, &before[statement_start(before)..])
        .or_else(|| of_sentence(&before[line_start(before, offset)..]))
}

/// A line that ends in a comma or an opening bracket is taken to go on in the next.
fn statement_start(before: &str) -> usize {
    let mut start = line_start(before, before.len());
    for _ in 0..MOST_LINES {
        let above = line_start(before, before[..start].trim_end().len());
        match lex(&before[above..start])[..] {
            [.., last, _] if last.is(TokenKind::Comma) || last.kind.nesting() > 0 => start = above,
            _ => break,
        }
    }
    start
}

fn of_call(survey: &Survey, typed: &str) -> Option<SignatureHelp> {
    let tokens = lex(typed);
    // The index of each open bracket, and how many commas it holds so far.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match (token.kind.nesting(), open.last_mut()) {
            (1, _) => open.push((index, 0)),
            (-1, _) => drop(open.pop()),
            (_, Some((_, commas))) if token.is(TokenKind::Comma) => *commas += 1,
            _ => {}
        }
    }
    let (name, blank) = open
        .into_iter()
        .rev()
        .find_map(|(index, commas)| Some((callee(&tokens[..=index])?, commas)))?;
    let wanted = key(&typed[name.range()]);
    let own = survey.procedures().find(|&span| key(survey.sources.text(span)) == wanted);
    let forms = match own {
        Some(span) => vec![own_form(survey.sources.rest_of_line(span))],
        None => {
            let word = name.word().filter(|word| word.role() == Role::Procedure)?;
            word.overloads().into_iter().map(word_form).collect()
        }
    };
    Some(SignatureHelp { forms, blank })
}

/// The name that is called, if the last of `tokens` opens the brackets of a call.
fn callee(tokens: &[Token]) -> Option<Token> {
    match *tokens {
        [to, _, _] if to.is(Word::To) => None,
        [.., dot, _, _] if dot.is(TokenKind::Dot) => None,
        [.., name, bracket] if bracket.is_glued(TokenKind::OpenRound) => {
            name.kind.is_name().then_some(name)
        }
        _ => None,
    }
}

fn of_sentence(line: &str) -> Option<SignatureHelp> {
    if line.len() > LONGEST_LINE || !line.ends_with(' ') {
        return None;
    }
    let (word, typed) = usage_so_far(line)?;
    let form = word_form(word);
    let blank = form.blanks.partition_point(|blank| blank.start < typed);
    Some(SignatureHelp { forms: vec![form], blank })
}

fn own_form(header: &str) -> CallForm {
    let parameters = lex(header).into_iter().skip(1).filter(|token| token.kind.is_name());
    CallForm { usage: header.into(), help: None, blanks: parameters.map(Token::range).collect() }
}

fn word_form(word: Word) -> CallForm {
    let info = word.info();
    let blanks = lex(info.usage).into_iter().filter(|token| is_blank(info.usage, token));
    CallForm {
        usage: info.usage.into(),
        help: Some(info.help),
        blanks: blanks.map(Token::range).collect(),
    }
}
