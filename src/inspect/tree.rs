//! The tree, a node to a row with its children indented, and then the table of symbols.

use std::io;

use super::{Listing, offsets};
use crate::analysis::Analysis;
use crate::analysis::symbols::{SymbolId, VariableId};
use crate::analysis::tree::{
    BoundExpr, BoundKind, Callee, LiteralAction, LoopHeader, Node, NodeKind,
};
use crate::diagnostic::wording::{clipped, quoted};
use crate::source::{FileId, Span};

pub(super) fn list(analysis: &Analysis, listing: &mut Listing<'_>) -> io::Result<()> {
    let mut printer = TreePrinter { analysis, listing };
    printer.nodes(&analysis.tree.nodes, 0)?;
    for (index, (id, symbol)) in analysis.symbols.iter().enumerate() {
        if index == 0 {
            printer.listing.line("")?;
            printer.listing.line("Symbols")?;
        }
        let uses: Vec<String> = symbol.uses.iter().map(|&span| printer.location(span)).collect();
        let uses = if uses.is_empty() {
            "never used".into()
        } else {
            format!("used at {}", uses.join(", "))
        };
        let line = format!(
            "    {}, made at {}, {uses}",
            printer.symbol(id, symbol.definition),
            printer.location(symbol.definition)
        );
        printer.listing.line(&line)?;
    }
    Ok(())
}

struct TreePrinter<'a, 'b> {
    analysis: &'a Analysis,
    listing: &'a mut Listing<'b>,
}

impl TreePrinter<'_, '_> {
    fn row(&mut self, span: Span, depth: usize, text: &str) -> io::Result<()> {
        self.listing.row(span, &format!("{:1$}{text}", "", 2 * depth))
    }

    fn nodes(&mut self, nodes: &[Node], depth: usize) -> io::Result<()> {
        nodes.iter().try_for_each(|node| self.node(node, depth))
    }

    fn node(&mut self, node: &Node, depth: usize) -> io::Result<()> {
        let title = match &node.kind {
            NodeKind::Actions(run) => {
                let mut actions = self.analysis.tree.actions(run);
                return actions
                    .try_for_each(|(action, span)| self.row(span, depth, &action_title(action)));
            }
            NodeKind::If(branches) => {
                for (index, branch) in branches.iter().enumerate() {
                    self.row(branch.body.header, depth, if index == 0 { "If" } else { "Else" })?;
                    branch
                        .condition
                        .iter()
                        .try_for_each(|condition| self.expression(condition, depth + 1))?;
                    self.nodes(&branch.body.nodes, depth + 1)?;
                }
                return Ok(());
            }
            NodeKind::Sentence(sentence, _) => format!("Sentence {sentence:?}"),
            NodeKind::Map(drawing) => {
                let (rows, columns) =
                    drawing.as_ref().map_or((0, 0), |drawing| drawing.arena.grid().size());
                format!("Map {rows} by {columns}")
            }
            NodeKind::CourseHeader(drawing) => {
                let (rows, columns) = drawing.arena.grid().size();
                format!("CourseHeader {rows} by {columns}")
            }
            NodeKind::Say(_) => "Say".into(),
            NodeKind::Let { variable, .. } => format!("Let {}", self.variable(*variable)),
            NodeKind::Assign(place, _) => format!("Assign {}", self.variable(place.variable)),
            NodeKind::Add(_, place) => format!("Add to {}", self.variable(place.variable)),
            NodeKind::Insert(_, place) => format!("Insert into {}", self.variable(place.variable)),
            NodeKind::Remove(place) => format!("Remove from {}", self.variable(place.variable)),
            NodeKind::Loop(header, _) => match **header {
                LoopHeader::Forever => "Loop Forever".into(),
                LoopHeader::While(_) => "Loop While".into(),
                LoopHeader::Until(_) => "Loop Until".into(),
                LoopHeader::Times(_) => "Loop Times".into(),
                LoopHeader::Range { variable, is_down, .. } => {
                    format!(
                        "Loop Range {}{}",
                        self.variable(variable),
                        if is_down { ", down" } else { "" }
                    )
                }
                LoopHeader::Each { variable, .. } => {
                    format!("Loop Each {}", self.variable(variable))
                }
            },
            NodeKind::Stop => "Stop".into(),
            NodeKind::NextRound => "NextRound".into(),
            NodeKind::Share(Some(path)) => format!("Share {}", quoted(&path.text)),
            NodeKind::Share(None) => "Share arena".into(),
            NodeKind::Contest(..) => "Contest".into(),
            NodeKind::Define(header, _) => {
                let parameters: String = header
                    .parameters
                    .iter()
                    .map(|&parameter| format!(", {}", self.variable(parameter)))
                    .collect();
                format!(
                    "Define {}{parameters}",
                    self.symbol(SymbolId::Procedure(header.id), header.name.span)
                )
            }
            NodeKind::Return(_) => "Return".into(),
            NodeKind::Call(_) => "Call statement".into(),
            NodeKind::Echo(_) => "Echo".into(),
            NodeKind::Expect(..) => "Expect".into(),
            NodeKind::Use(path, _) => format!("Use {}", quoted(&path.text)),
            NodeKind::Task(text) => format!("Task {}", quoted(text)),
            NodeKind::Hint(text) => format!("Hint {}", quoted(text)),
            NodeKind::Case(header, _) => {
                format!("Case {}, rounds {}", quoted(&header.name.text), header.rounds)
            }
            NodeKind::RunSolution { robots, .. } => format!("RunSolution, robots {robots}"),
            NodeKind::Invalid(_) => "Invalid".into(),
        };
        self.row(node.span, depth, &title)?;
        let mut expressions = node.expressions();
        expressions.sort_by_key(|expr| expr.span);
        expressions.into_iter().try_for_each(|expr| self.expression(expr, depth + 1))?;
        if let NodeKind::Use(_, used) = &node.kind {
            self.nodes(used, depth + 1)?;
        }
        node.blocks().into_iter().try_for_each(|block| self.nodes(&block.nodes, depth + 1))
    }

    fn expression(&mut self, expr: &BoundExpr, depth: usize) -> io::Result<()> {
        let title = match &expr.kind {
            BoundKind::Literal(value) => format!("Literal {}", value.preview()),
            BoundKind::List(_) => "List".into(),
            BoundKind::Table(_) => "Table".into(),
            BoundKind::Variable(variable) => format!("Variable {}", self.variable(*variable)),
            BoundKind::EndedVariable => "EndedVariable".into(),
            BoundKind::Builtin(builtin, _) => format!("Builtin {}", builtin.definition().name),
            BoundKind::Call(call) => match &call.callee {
                Callee::Procedure(id) => {
                    format!("Call {}", self.symbol(SymbolId::Procedure(*id), call.name))
                }
                Callee::Solution(name) => format!("Call solution.{}", clipped(name, 60)),
            },
            BoundKind::Bracketed(_) => "Bracketed".into(),
            BoundKind::Index(..) => "Index".into(),
            BoundKind::Negate(_) => "Negate".into(),
            BoundKind::Not(_) => "Not".into(),
            BoundKind::Arithmetic(_, others) => {
                others.iter().fold("Arithmetic".into(), |title: String, (operator, _)| {
                    title + " " + operator.sign()
                })
            }
            BoundKind::Compare(comparison, _) => format!("Compare {comparison:?}"),
            BoundKind::Question { question, negated, .. } => {
                format!("Question {}{question:?}", if *negated { "not " } else { "" })
            }
            BoundKind::All(_) => "All".into(),
            BoundKind::Any(_) => "Any".into(),
        };
        self.row(expr.span, depth, &title)?;
        let mut children = Vec::new();
        expr.for_each_child(|child| children.push(child));
        children.into_iter().try_for_each(|child| self.expression(child, depth + 1))
    }

    fn variable(&self, variable: VariableId) -> String {
        self.symbol(SymbolId::Variable(variable), self.analysis.symbols.definition(variable))
    }

    /// `steps (global 0)`.
    fn symbol(&self, id: SymbolId, name: Span) -> String {
        let (kind, number) = match id {
            SymbolId::Variable(VariableId::Global(number)) => ("global", number),
            SymbolId::Variable(VariableId::Local(number)) => ("local", number),
            SymbolId::Procedure(id) => ("procedure", id.0),
        };
        format!("{} ({kind} {number})", clipped(self.listing.sources.text(name), 60))
    }

    /// A span, with its file's name unless that is the script's own.
    fn location(&self, span: Span) -> String {
        if span.file == FileId::default() {
            return offsets(span);
        }
        format!("{} in {}", offsets(span), self.listing.sources.get(span.file).name())
    }
}

fn action_title(action: LiteralAction) -> String {
    match action {
        LiteralAction::Move { robot, direction, steps } => {
            format!("Action Move {robot} {direction} {steps}")
        }
        LiteralAction::Attack { robot, attack, direction } => {
            format!("Action {attack:?} {robot} {direction}")
        }
        LiteralAction::Handle { robot, handling } => format!("Action {handling:?} {robot}"),
        LiteralAction::Cut { row, column } => format!("Action Cut {row} {column}"),
    }
}
