//! The table of symbols: each variable and procedure, where it is made, and where it is used.

use std::collections::BTreeMap;

use crate::source::Span;

/// One variable. Two of the same name, in different blocks, have different ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum VariableId {
    /// Made at top level. They count from 0 in the order of their `let`s, across REPL entries.
    Global(u32),
    /// Made in a block, or a parameter. They count from 0 in each analysis.
    Local(u32),
}

/// One procedure, or the body of a case or a contest. They count from 0 across a whole session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ProcedureId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SymbolId {
    Variable(VariableId),
    Procedure(ProcedureId),
}

pub(crate) struct Symbol {
    /// Its name where it is made, which may be in another file or an earlier entry.
    pub(crate) definition: Span,
    /// Its name wherever it is read, changed or called.
    pub(crate) uses: Vec<Span>,
    /// Its name on bad lines, which an editor finds and renames too.
    pub(crate) mentions: Vec<Span>,
}

/// The symbols that the lines of one analysis make or use.
#[derive(Default)]
pub(crate) struct Symbols(BTreeMap<SymbolId, Symbol>);

impl Symbols {
    pub(super) fn define(&mut self, id: SymbolId, definition: Span) -> &mut Symbol {
        self.0.entry(id).or_insert(Symbol { definition, uses: Vec::new(), mentions: Vec::new() })
    }

    pub(super) fn add_use(&mut self, id: SymbolId, definition: Span, used: Span) {
        self.define(id, definition).uses.push(used);
    }

    /// Where a variable of the tree is made.
    pub(crate) fn definition(&self, variable: VariableId) -> Span {
        self.0[&SymbolId::Variable(variable)].definition
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (SymbolId, &Symbol)> {
        self.0.iter().map(|(id, symbol)| (*id, symbol))
    }
}
