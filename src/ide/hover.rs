//! What the word or the name at a place in a script means.

use std::ops::Range;

use super::survey::{Binding, BindingKind, OWN_FILE, Survey};
use crate::diagnostic::wording::{clipped, visible};
use crate::syntax::lossless::{LexemeKind, lexemes};
use crate::syntax::token::TokenKind;
use crate::words::Word;

pub(crate) struct Hover {
    /// The bytes of the word or name.
    pub(crate) range: Range<usize>,
    /// One, or else one for each way to call a built-in.
    pub(crate) meanings: Vec<Meaning>,
}

pub(crate) struct Meaning {
    /// A word's sentence, or the line that makes a name.
    pub(crate) usage: String,
    pub(crate) help: String,
    pub(crate) example: Option<&'static str>,
}

pub(crate) fn hover(survey: &Survey, offset: usize) -> Option<Hover> {
    // A script's own name hides a word that is not reserved.
    if let Some((name, binding)) = survey.binding_at(offset) {
        return Some(Hover { range: name.range(), meanings: vec![of_name(survey, binding)] });
    }
    let (range, kind) = lexemes(survey.source().text(), OWN_FILE)
        .map(|lexeme| (lexeme.span.range(), lexeme.kind))
        .take_while(|(range, _)| range.start <= offset)
        .last()
        .filter(|(range, _)| offset <= range.end)?;
    let LexemeKind::Token(TokenKind::Word(word)) = kind else { return None };
    Some(Hover { range, meanings: word.overloads().into_iter().map(of_word).collect() })
}

fn of_word(word: Word) -> Meaning {
    let info = word.info();
    Meaning { usage: info.usage.into(), help: info.help.into(), example: Some(info.example) }
}

fn of_name(survey: &Survey, Binding { kind, definition }: Binding) -> Meaning {
    let home = survey.source_of(definition);
    let line = home.line_at(definition.start as usize);
    let kind = match kind {
        BindingKind::Global | BindingKind::Local | BindingKind::Parameter => "variable",
        BindingKind::Procedure => "procedure",
    };
    let file = home.path().file_name().filter(|_| definition.file != OWN_FILE);
    let file = file.map(|name| format!(" of {}", visible(&name.to_string_lossy())));
    Meaning {
        usage: visible(&clipped(home.text()[home.line_range(line)].trim(), 80)).into(),
        help: format!("A {kind}, made on line {}{}.", line + 1, file.unwrap_or_default()),
        example: None,
    }
}
