//! One statement of any kind.

use std::rc::Rc;

use super::Generator;
use crate::analysis::tree::{
    ActionRun, BoundExpr, BoundKind, LiteralAction, Node, NodeKind, text_literal,
};
use crate::builtins::Builtin;
use crate::bytecode::{Change, Instruction, ResultUse};
use crate::source::Span;

impl Generator<'_> {
    pub(super) fn statements(&mut self, nodes: &[Node]) {
        for node in nodes {
            self.note_calls(node.expressions());
            // A new variable keeps its register to the end of its block.
            if matches!(node.kind, NodeKind::Let { is_new: true, .. } | NodeKind::Use(..)) {
                self.statement(node);
            } else {
                self.with_temporaries(|this| this.statement(node));
            }
        }
    }

    /// Notes whether the expressions of the statement ahead call a procedure.
    pub(super) fn note_calls<'e>(&mut self, exprs: impl IntoIterator<Item = &'e BoundExpr>) {
        let calls = |expr: &BoundExpr| expr.contains(|inner| inner.called_procedure().is_some());
        self.statement_calls = exprs.into_iter().any(calls);
    }

    fn statement(&mut self, &Node { ref kind, span }: &Node) {
        let called = if let NodeKind::Call(call) = kind { Some(&call.kind) } else { None };
        let is_wait = matches!(called, Some(BoundKind::Builtin(Builtin::Wait, _)));
        if is_wait || matches!(kind, NodeKind::Sentence(sentence, _) if sentence.is_action()) {
            self.mark_turn(span);
        } else if !matches!(
            // These mark their own lines, or have nothing to step through.
            kind,
            NodeKind::Actions(_)
                | NodeKind::Loop(..)
                | NodeKind::Define(..)
                | NodeKind::Case(..)
                | NodeKind::Contest(..)
                | NodeKind::Share(_)
                | NodeKind::Task(_)
                | NodeKind::Hint(_)
                | NodeKind::CourseHeader(_)
        ) {
            self.mark_line(span);
        }
        match kind {
            NodeKind::Actions(run) => self.actions(run),
            &NodeKind::Sentence(sentence, ref arguments) => {
                let (first, spans) = self.run_of(arguments);
                self.emit(
                    Instruction::Sentence { sentence, first, count: spans.len() as u32 },
                    span,
                    &spans,
                );
            }
            NodeKind::Map(Some(drawing)) | NodeKind::CourseHeader(drawing) => {
                self.emit(
                    Instruction::StartDrawn { drawing: self.program.drawings.len() as u32 },
                    span,
                    &[],
                );
                self.program.drawings.push(Rc::clone(drawing));
            }
            NodeKind::Say(values) => {
                let (first, _) = self.run_of(values);
                self.emit(Instruction::Say { first, count: values.len() as u32 }, span, &[]);
            }
            NodeKind::Let { variable, name, value, is_new: true } => {
                self.make_variable(*variable, *name, value)
            }
            NodeKind::Let { variable, name, value, is_new: false } => {
                self.set_variable(*variable, *name, value)
            }
            NodeKind::Assign(place, value) => self.change(Change::Set, place, Some(value), span),
            NodeKind::Add(value, place) => self.change(Change::Add, place, Some(value), span),
            NodeKind::Insert(value, place) => self.change(Change::Insert, place, Some(value), span),
            NodeKind::Remove(place) => self.change(Change::Remove, place, None, span),
            NodeKind::If(branches) => self.if_statement(branches),
            NodeKind::Loop(header, body) => self.loop_statement(header, body),
            NodeKind::Stop => self.stop(span),
            NodeKind::NextRound => self.next_round(span),
            // Only the check has anything to do with it.
            NodeKind::Share(path) => self.script.outline.shares_arena |= path.is_none(),
            NodeKind::Contest(header, body) => self.contest(header, body),
            NodeKind::Define(header, body) => self.define(header, body),
            NodeKind::Return(value) => {
                let value = value.as_ref().map(|value| self.operand(value));
                self.emit(
                    value.map_or(Instruction::ReturnNothing, |value| Instruction::Return { value }),
                    span,
                    &[],
                );
            }
            NodeKind::Call(call) => self.evaluate_if_any(call),
            NodeKind::Echo(value) => {
                self.evaluate_if_any(value);
                let value = self.allocate();
                self.emit(Instruction::Echo { value }, span, &[]);
            }
            NodeKind::Expect(condition, message) => self.expect(condition, message.as_deref()),
            NodeKind::Use(_, used) => {
                self.use_depth += 1;
                self.statements(used);
                self.use_depth -= 1;
            }
            NodeKind::Task(task) => self.task(task, span),
            NodeKind::Hint(hint) => {
                self.script.outline.hints.extend((self.use_depth == 0).then(|| hint.clone()))
            }
            NodeKind::Case(header, body) => self.case(header, body),
            &NodeKind::RunSolution { ref arguments, robots, is_each } => {
                self.script.outline.needs_solution = true;
                let (first, spans) = self.run_of(arguments);
                self.emit(
                    Instruction::RunSolution {
                        first,
                        robots,
                        lines: spans.len() as u32 - robots,
                        is_each,
                    },
                    span,
                    &spans,
                );
            }
            NodeKind::Map(None) | NodeKind::Invalid(_) => {
                unreachable!("a tree with an error is never compiled")
            }
        }
    }

    fn actions(&mut self, run: &ActionRun) {
        // Outside loops and procedures each runs once at most, so it need not count as a step.
        let free = self.loops.is_empty() && !self.frame.is_procedure;
        let actions = self.analysis.tree.actions(run);
        self.program.reserve(actions.len() + 2);
        for (action, span) in actions {
            let instruction = match action {
                LiteralAction::Move { robot, direction, steps } => {
                    Instruction::Move { robot, direction, steps, free }
                }
                LiteralAction::Attack { robot, attack, direction } => {
                    Instruction::Attack { robot, attack, direction, free }
                }
                LiteralAction::Handle { robot, handling } => {
                    Instruction::Handle { robot, handling, free }
                }
                LiteralAction::Cut { row, column } => Instruction::Cut { row, column, free },
            };
            self.mark_turn(span);
            self.emit(instruction, span, &[]);
        }
    }

    /// Works out an expression into the next register. If it is a call, it need not give a value.
    fn evaluate_if_any(&mut self, expr: &BoundExpr) {
        let to = self.frame.next;
        self.make_room_for(to);
        self.with_temporaries(|this| {
            if let BoundKind::Call(call) = &expr.kind {
                this.call(call, to, expr.span, ResultUse::Optional);
            } else if let BoundKind::Builtin(builtin, arguments) = &expr.kind {
                this.builtin(*builtin, arguments, to, expr.span, ResultUse::Optional);
            } else {
                this.evaluate(expr, to);
            }
        });
    }

    fn task(&mut self, task: &str, span: Span) {
        self.script.outline.tasks.push(task.into());
        let text = self.allocate();
        self.load(text_literal(task), text, span);
        self.emit(Instruction::Task { text }, span, &[]);
    }
}
