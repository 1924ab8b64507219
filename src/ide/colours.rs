//! The colours of a script once its names are known.

use std::ops::Range;

use super::survey::{BindingKind, OWN_FILE, Survey};
use super::{Highlight, highlight_script};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    /// What the text alone shows.
    Lexical(Highlight),
    Name {
        kind: BindingKind,
        is_definition: bool,
    },
}

/// In order. A script's own name hides a word of the language.
pub(crate) fn colours(survey: &Survey) -> Vec<(Range<usize>, Colour)> {
    let own = survey.names().take_while(|(span, _)| span.file == OWN_FILE);
    let names = own.map(|(span, binding)| {
        let is_definition = span == binding.definition;
        (span.range(), Colour::Name { kind: binding.kind, is_definition })
    });
    let lexical = highlight_script(survey.source().text());
    let mut pieces: Vec<_> =
        names.chain(lexical.map(|(range, kind)| (range, Colour::Lexical(kind)))).collect();
    pieces.sort_by_key(|(range, _)| range.start);
    pieces.dedup_by_key(|(range, _)| range.start);
    pieces
}
