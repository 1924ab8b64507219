//! Warnings about what procedures do, and how they are called.

use std::collections::{BTreeMap, HashSet};
use std::mem;

use crate::analysis::Purpose;
use crate::analysis::problems::Problems;
use crate::analysis::scope::Scope;
use crate::analysis::symbols::{ProcedureId, Symbols, VariableId};
use crate::analysis::tree::{Block, BoundExpr, BoundKind, Node, NodeKind, Tree};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::{Sources, Span};
use crate::syntax::lexer::key;

pub(super) fn lint(
    tree: &Tree,
    symbols: &Symbols,
    scope: &Scope,
    sources: &Sources,
    problems: &mut Problems,
) {
    let mut facts = ProcedureFacts::default();
    facts.nodes(&tree.nodes, false);
    for &(parameter, change) in &facts.lost_changes {
        problems.warn(changed_copy(symbols.definition(parameter), change, sources));
    }
    // The rest needs to know the whole script.
    if problems.has_error() {
        return;
    }
    for (id, call) in &facts.dropped_results {
        if facts.giving.contains(id) && !facts.acting.contains(id) {
            problems.warn(unused_result(*call, sources.text(*call)));
        }
    }
    // A file that is only checked may be there for others to use.
    let is_program = scope.purpose == Purpose::Script
        || (scope.purpose == Purpose::Check && scope.has_started_game);
    let first_acting = tree.nodes.iter().find_map(|node| {
        let NodeKind::Define(header, _) = &node.kind else { return None };
        facts.acting.contains(&header.id).then_some(header.name.span)
    });
    if let Some(name) = first_acting.filter(|_| is_program && !facts.calls_any) {
        problems.warn(unused_procedure(name, sources));
    }
}

/// What the procedures do, as far as the first bad line. Past that, nothing can be trusted.
#[derive(Default)]
struct ProcedureFacts {
    has_met_error: bool,
    /// The procedures that return a value.
    giving: HashSet<ProcedureId>,
    /// Those that do anything else that can be seen.
    acting: HashSet<ProcedureId>,
    /// Whether any procedure is called, other than by itself.
    calls_any: bool,
    dropped_results: Vec<(ProcedureId, Span)>,
    /// Each parameter whose last change is never read, and that change.
    lost_changes: Vec<(VariableId, Span)>,

    /// The procedure or case being walked, and its parameters.
    current: Option<ProcedureId>,
    parameters: HashSet<VariableId>,
    /// The last change of each of them that has not been read since, and whether it is in a loop.
    unread_changes: BTreeMap<VariableId, (Span, bool)>,
}

impl ProcedureFacts {
    fn nodes(&mut self, nodes: &[Node], in_loop: bool) {
        for node in nodes {
            if !self.has_met_error {
                self.node(node, in_loop);
            }
        }
    }

    fn node(&mut self, node: &Node, in_loop: bool) {
        if !matches!(node.kind, NodeKind::If(_)) {
            node.expressions().into_iter().for_each(|expr| self.expression(expr));
        }
        match &node.kind {
            NodeKind::Actions(_)
            | NodeKind::Sentence(..)
            | NodeKind::Map(_)
            | NodeKind::CourseHeader(_)
            | NodeKind::Say(_)
            | NodeKind::Expect(..)
            | NodeKind::RunSolution { .. } => self.acting.extend(self.current),
            NodeKind::Assign(place, _)
            | NodeKind::Add(_, place)
            | NodeKind::Insert(_, place)
            | NodeKind::Remove(place) => {
                if matches!(place.variable, VariableId::Global(_)) {
                    self.acting.extend(self.current);
                } else if self.parameters.contains(&place.variable) {
                    self.unread_changes.insert(place.variable, (node.span, in_loop));
                }
            }
            NodeKind::Return(value) => self.giving.extend(self.current.filter(|_| value.is_some())),
            NodeKind::Call(call) => {
                self.dropped_results.extend(call.called_procedure().map(|id| (id, node.span)))
            }
            NodeKind::If(branches) => {
                for branch in branches {
                    branch.condition.iter().for_each(|condition| self.expression(condition));
                    self.nodes(&branch.body.nodes, in_loop);
                }
            }
            NodeKind::Loop(_, body) => self.nodes(&body.nodes, true),
            NodeKind::Define(header, body) => self.procedure(header.id, &header.parameters, body),
            NodeKind::Case(header, body) => self.procedure(header.id, &[], body),
            NodeKind::Contest(header, body) => self.procedure(header.id, &[], body),
            NodeKind::Use(_, used) => self.nodes(used, false),
            NodeKind::Invalid(_) => self.has_met_error = true,
            NodeKind::Let { .. }
            | NodeKind::Stop
            | NodeKind::NextRound
            | NodeKind::Share(_)
            | NodeKind::Echo(_)
            | NodeKind::Task(_)
            | NodeKind::Hint(_) => {}
        }
    }

    fn procedure(&mut self, id: ProcedureId, parameters: &[VariableId], body: &Block) {
        (self.current, self.parameters) = (Some(id), parameters.iter().copied().collect());
        self.nodes(&body.nodes, false);
        self.current = None;
        // In a loop, a change may be read by the next round, if anything comes of the procedure.
        let has_outcome = self.acting.contains(&id) || self.giving.contains(&id);
        for (parameter, (change, in_loop)) in mem::take(&mut self.unread_changes) {
            if !(self.has_met_error || in_loop && has_outcome) {
                self.lost_changes.push((parameter, change));
            }
        }
    }

    fn expression(&mut self, expr: &BoundExpr) {
        expr.walk(&mut |inner| {
            if let BoundKind::Variable(variable) = inner.kind {
                self.unread_changes.remove(&variable);
            }
            let is_recursion = self.current.is_some() && inner.called_procedure() == self.current;
            let calls_another = matches!(inner.kind, BoundKind::Call(_)) && !is_recursion;
            self.calls_any |= calls_another;
            if calls_another || inner.builtin().is_some_and(|row| !row.effect.is_read_only()) {
                self.acting.extend(self.current);
            }
        });
    }
}

fn changed_copy(parameter: Span, change: Span, sources: &Sources) -> Problem {
    let name = key(sources.text(parameter));
    let message = format!(
        "this changes the procedure's own copy of {}, so the caller's value stays as it was",
        quoted(&name)
    );
    Problem::new(Code::ChangedCopy, message, change, "the change is lost at `end`")
        .label(parameter, "a copy is made here")
        .help(format!(
            "end with {}, and let the caller keep what comes back",
            quoted(&format!("return {name}"))
        ))
}

/// For the statement `call`, at `span`, that does nothing but work out a value.
pub(super) fn unused_result(span: Span, call: &str) -> Problem {
    let name = quoted(call.split(['(', '（']).next().unwrap_or_default());
    let message = format!("the value that {name} gives back is thrown away");
    Problem::new(Code::UnusedResult, message, span, "this changes nothing").help(format!(
        "keep it with {}, or print it with `say`",
        quoted(&format!("let result = {call}"))
    ))
}

fn unused_procedure(name: Span, sources: &Sources) -> Problem {
    let written = quoted(sources.text(name));
    let message = format!("{written} is defined, but nothing calls it");
    Problem::new(Code::UnusedProcedure, message, name, "its lines never run").help(format!(
        "`to` only teaches the procedure; to run it, write {written} on a line below its `end`"
    ))
}
