//! A script's analysis, kept for an editor's questions. The script may have mistakes.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::symbols::{Symbol, SymbolId, VariableId};
use crate::analysis::tree::{Node, NodeKind, Tree};
use crate::analysis::{Analysis, Namespace};
use crate::diagnostic::{Diagnostic, Mark, Problem};
use crate::event::Host;
use crate::session::{Options, Session};
use crate::source::{FileId, Source, Sources, Span};
use crate::syntax::lexer::lex;

/// The file of the script itself, as opposed to those that it uses.
pub(super) const OWN_FILE: FileId = FileId::FIRST;

pub(crate) struct Survey {
    pub(super) sources: Sources,
    pub(super) tree: Tree,
    pub(super) namespace: Namespace,
    pub(super) problems: Vec<Problem>,
    pub(super) bindings: Vec<Binding>,
    /// Every name in these files, in order, with the index of its binding.
    names: Vec<(Span, usize)>,
}

/// A variable or a procedure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Binding {
    pub(crate) kind: BindingKind,
    /// Its name where it is made.
    pub(crate) definition: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BindingKind {
    Global,
    Local,
    Parameter,
    Procedure,
}

impl BindingKind {
    /// Whether a script that uses its file can name it.
    pub(super) fn is_top_level(self) -> bool {
        matches!(self, Self::Global | Self::Procedure)
    }
}

impl Survey {
    /// The files that `source` uses come from `host`.
    pub(crate) fn of(source: Source, host: &mut dyn Host) -> Self {
        let mut session = Session::new(Options::default());
        let (Analysis { tree, symbols, namespace, .. }, problems) = session.survey(source, host);
        let sources = session.sources().clone();
        let parameters = parameters(&tree);
        let (mut bindings, mut names) = (Vec::new(), Vec::new());
        for (id, Symbol { definition, uses, mentions }) in symbols.iter() {
            // A bad line may have made a name that is not written in it.
            if !matches!(lex(sources.text(*definition))[..], [name, _] if name.kind.is_name()) {
                continue;
            }
            let kind = match id {
                SymbolId::Procedure(_) => BindingKind::Procedure,
                SymbolId::Variable(id) if parameters.contains(&id) => BindingKind::Parameter,
                SymbolId::Variable(VariableId::Global(_)) => BindingKind::Global,
                SymbolId::Variable(VariableId::Local(_)) => BindingKind::Local,
            };
            let spans = [definition].into_iter().chain(uses).chain(mentions);
            names.extend(spans.map(|&span| (span, bindings.len())));
            bindings.push(Binding { kind, definition: *definition });
        }
        names.sort_unstable();
        names.dedup_by_key(|(span, _)| *span);
        Self { sources, tree, namespace, problems, bindings, names }
    }

    pub(crate) fn source(&self) -> &Arc<Source> {
        self.sources.get(OWN_FILE)
    }

    pub(crate) fn source_of(&self, span: Span) -> &Arc<Source> {
        self.sources.get(span.file)
    }

    /// What `rw check` reports.
    pub(crate) fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.problems.iter().map(|problem| Diagnostic::new(problem.clone(), &self.sources))
    }

    /// Whether a label is in the script itself.
    pub(crate) fn holds(&self, label: &Mark) -> bool {
        std::ptr::eq(label.source(), &**self.source())
    }

    /// The line of the script that leads to a file that it uses or shares, directly or not.
    pub(crate) fn way_to(&self, used: &Source) -> Range<usize> {
        let found = self.tree.nodes.iter().find(|node| self.leads_to(node, used));
        found.map_or(0..0, |node| node.span.range())
    }

    fn leads_to(&self, node: &Node, used: &Source) -> bool {
        let is_further = matches!(&node.kind, NodeKind::Use(_, nodes)
            if nodes.iter().any(|inner| self.leads_to(inner, used)));
        is_further || self.path_in(node).is_some_and(|(path, _)| path == used.path())
    }

    /// The file that a `use` or a `share` names, and where it does so.
    fn path_in(&self, node: &Node) -> Option<(PathBuf, Span)> {
        let (NodeKind::Use(path, _) | NodeKind::Share(Some(path))) = &node.kind else {
            return None;
        };
        Some((self.source_of(node.span).path_beside(&path.text), path.span))
    }

    /// Where the name at `offset` is made. For the path of a `use`, that is the top of its file.
    pub(crate) fn definition(&self, offset: usize) -> Option<(&Source, Range<usize>)> {
        if let Some((_, Binding { definition, .. })) = self.binding_at(offset) {
            return Some((self.source_of(definition), definition.range()));
        }
        let mut paths = self.tree.nodes.iter().filter_map(|node| self.path_in(node));
        let (path, _) = paths.find(|(_, span)| span.range().contains(&offset))?;
        Some((self.sources.iter().find(|source| source.path() == path)?, 0..0))
    }

    /// Every name in the script and in the files that it uses, in order, with what it means.
    pub(super) fn names(&self) -> impl Iterator<Item = (Span, Binding)> {
        self.names.iter().map(|&(span, index)| (span, self.bindings[index]))
    }

    /// The name of each procedure that the script can call, where that is defined.
    pub(super) fn procedures(&self) -> impl Iterator<Item = Span> {
        let is_named = |&span: &Span| self.binding_around(span).is_some();
        self.namespace.procedures().filter(is_named)
    }

    /// The name in the script that holds `offset`, or ends there, and what it means.
    pub(crate) fn binding_at(&self, offset: usize) -> Option<(Span, Binding)> {
        self.binding_around(Span::new(OWN_FILE, offset..offset))
    }

    pub(super) fn binding_around(&self, place: Span) -> Option<(Span, Binding)> {
        let start = |span: &Span| (span.file, span.start);
        let later = self.names.partition_point(|(span, _)| start(span) <= start(&place));
        let &(span, index) = self.names[..later].last()?;
        span.contains(place).then(|| (span, self.bindings[index]))
    }
}

fn parameters(tree: &Tree) -> BTreeSet<VariableId> {
    let headers = tree.nodes.iter().filter_map(|node| {
        if let NodeKind::Define(header, _) = &node.kind { Some(&header.parameters) } else { None }
    });
    headers.flatten().copied().collect()
}
