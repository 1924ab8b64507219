//! How long a solution is, and what it is made of: `lines of solution` and `features of solution`.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::symbols::{ProcedureId, Symbols};
use super::tree::{Node, NodeKind, Tree};
use crate::source::FileId;
use crate::syntax::ast::Statement;
use crate::syntax::token::Token;
use crate::words::Word;

#[derive(Clone, Default)]
pub(crate) struct Usage {
    pub(crate) lines: usize,
    pub(crate) features: BTreeSet<&'static str>,
}

/// What the resolver has seen of a solution's own file.
#[derive(Default)]
pub(super) struct UsageLog {
    lines: usize,
    /// Each word with its offset, since only the table of symbols can tell which are names.
    words: Vec<(u32, Word)>,
}

impl UsageLog {
    pub(super) fn note(&mut self, statement: &Statement, tokens: &[Token]) {
        self.lines += usize::from(!matches!(statement, Statement::End | Statement::Else));
        self.words.extend(tokens.iter().filter_map(|token| Some((token.start, token.word()?))));
    }

    /// For a line that is the same as an earlier one.
    pub(super) fn note_repeat(&mut self) {
        self.lines += 1;
    }

    pub(super) fn finish(self, file: FileId, tree: &Tree, symbols: &Symbols) -> Usage {
        let spans =
            symbols.iter().flat_map(|(_, symbol)| symbol.uses.iter().chain([&symbol.definition]));
        let names: HashSet<u32> =
            spans.filter(|span| span.file == file).map(|span| span.start).collect();
        let words = self.words.iter().filter(|(start, _)| !names.contains(start));
        let recursion = has_recursion(tree).then_some("recursion");
        Usage {
            lines: self.lines,
            features: words.map(|(_, word)| word.text()).chain(recursion).collect(),
        }
    }
}

/// Whether the file's own procedures call each other in a circle. Those that no other calls are
/// struck out, over and over, and only a circle and what it calls can be left.
fn has_recursion(tree: &Tree) -> bool {
    let mut callees: HashMap<ProcedureId, Vec<ProcedureId>> = HashMap::new();
    for node in &tree.nodes {
        if let NodeKind::Define(header, body) = &node.kind {
            collect_calls(&body.nodes, callees.entry(header.id).or_default());
        }
    }
    let mut callers: HashMap<ProcedureId, usize> = HashMap::new();
    callees.values().flatten().for_each(|&id| *callers.entry(id).or_default() += 1);
    let mut uncalled: Vec<_> =
        callees.keys().copied().filter(|id| !callers.contains_key(id)).collect();
    while let Some(id) = uncalled.pop() {
        for callee in callees.remove(&id).into_iter().flatten() {
            let count = callers.entry(callee).and_modify(|count| *count -= 1).or_default();
            uncalled.extend((*count == 0).then_some(callee));
        }
    }
    !callees.is_empty()
}

fn collect_calls(nodes: &[Node], calls: &mut Vec<ProcedureId>) {
    for node in nodes {
        for expr in node.expressions() {
            expr.walk(&mut |inner| calls.extend(inner.called_procedure()));
        }
        node.blocks().iter().for_each(|block| collect_calls(&block.nodes, calls));
    }
}
