//! What the word or the name at a place in a script means.

use std::ops::Range;

use crate::analysis::symbols::SymbolId;
use crate::diagnostic::wording::{clipped, visible};
use crate::event::Host;
use crate::session::{Options, Session};
use crate::source::{FileId, Source};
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

/// The script may have mistakes. The files that it uses come from `host`.
pub(crate) fn hover(source: &Source, offset: usize, host: &mut dyn Host) -> Option<Hover> {
    let (range, kind) = lexemes(source.text(), FileId::default())
        .map(|lexeme| (lexeme.span.range(), lexeme.kind))
        .take_while(|(range, _)| range.start <= offset)
        .last()
        .filter(|(range, _)| offset <= range.end)?;
    let LexemeKind::Token(kind) = kind else { return None };
    // A script's own name hides a word that is not reserved.
    let own = if kind.is_name() { of_name(source, &range, host) } else { None };
    let meanings = match (own, kind) {
        (Some(meaning), _) => vec![meaning],
        (None, TokenKind::Word(word)) => word.overloads().into_iter().map(of_word).collect(),
        (None, _) => return None,
    };
    Some(Hover { range, meanings })
}

fn of_word(word: Word) -> Meaning {
    let info = word.info();
    Meaning { usage: info.usage.into(), help: info.help.into(), example: Some(info.example) }
}

fn of_name(source: &Source, range: &Range<usize>, host: &mut dyn Host) -> Option<Meaning> {
    let mut session = Session::new(Options::default());
    let symbols = session.symbols(source.clone(), host);
    let (id, symbol) = symbols.iter().find(|(_, symbol)| {
        let mut places = symbol.uses.iter().chain([&symbol.definition]);
        places.any(|span| span.file == FileId::default() && span.range() == *range)
    })?;
    let home = session.sources().get(symbol.definition.file);
    let line = home.line_at(symbol.definition.start as usize);
    let kind = match id {
        SymbolId::Variable(_) => "variable",
        SymbolId::Procedure(_) => "procedure",
    };
    let file = if symbol.definition.file == FileId::default() {
        String::new()
    } else {
        format!(" of {}", visible(home.name()))
    };
    Some(Meaning {
        usage: visible(&clipped(home.text()[home.line_range(line)].trim(), 80)).into(),
        help: format!("A {kind}, made on line {}{file}.", line + 1),
        example: None,
    })
}
