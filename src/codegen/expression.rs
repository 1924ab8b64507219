//! Expressions whose value is wanted in a register.

use super::Generator;
use crate::analysis::symbols::VariableId;
use crate::analysis::tree::{
    BoundCall, BoundExpr, BoundKind, BoundSubscript, Callee, list_literal, table_literal,
    text_literal,
};
use crate::builtins::{Builtin, Effect};
use crate::bytecode::{Instruction, Query, Register, ResultUse, Slot};
use crate::source::Span;
use crate::syntax::ast::Operator;
use crate::value::Value;

/// The value of a literal, or of a list or a table of them.
pub(super) fn constant_value(expr: &BoundExpr) -> Option<Value> {
    let all = |parts: &[BoundExpr]| parts.iter().map(constant_value).collect::<Option<Vec<_>>>();
    if let BoundKind::List(items) = &expr.kind {
        return all(items).map(list_literal);
    }
    if let BoundKind::Table(pairs) = &expr.kind {
        return table_literal(&all(pairs)?);
    }
    if let BoundKind::Literal(value) = &expr.kind { Some(value.clone()) } else { None }
}

/// A literal that fits inside an instruction.
fn small_number(expr: &BoundExpr) -> Option<u32> {
    u32::try_from(expr.as_number()?).ok()
}

impl Generator<'_> {
    /// Works out `expr` into a new register.
    pub(super) fn temporary(&mut self, expr: &BoundExpr) -> Register {
        self.evaluate(expr, self.frame.next);
        self.allocate()
    }

    /// A register that holds `expr`: the variable's own, where that is safe.
    pub(super) fn operand(&mut self, expr: &BoundExpr) -> Register {
        match self.steady_slot(expr) {
            Some(slot) if !slot.is_global() => slot.in_frame() as Register,
            _ => self.temporary(expr),
        }
    }

    /// Like [`Self::operand`], for an instruction that can reach a top-level variable too.
    fn slot_operand(&mut self, expr: &BoundExpr) -> Slot {
        self.steady_slot(expr).unwrap_or_else(|| Slot::register(self.temporary(expr)))
    }

    /// The variable that `expr` is, unless a call could change it before it is used.
    fn steady_slot(&self, expr: &BoundExpr) -> Option<Slot> {
        let BoundKind::Variable(variable) = expr.without_brackets().kind else { return None };
        (matches!(variable, VariableId::Local(_)) || !self.statement_calls)
            .then(|| self.slot(variable))
    }

    /// Works out `expr` into `to`, which is written only once all else has been read.
    pub(super) fn evaluate(&mut self, expr: &BoundExpr, to: Register) {
        self.make_room_for(to);
        self.with_temporaries(|this| this.evaluate_by_kind(expr, to));
    }

    fn evaluate_by_kind(&mut self, expr: &BoundExpr, to: Register) {
        let span = expr.span;
        match &expr.kind {
            &BoundKind::Literal(Value::Number(value)) => {
                self.emit(Instruction::Number { to, value }, span, &[]);
            }
            &BoundKind::Literal(Value::Truth(value)) => {
                self.emit(Instruction::Truth { to, value }, span, &[]);
            }
            BoundKind::Literal(value) => self.load(value.clone(), to, span),
            // A literal one is built once, and shared until it is changed. An empty one soon is.
            BoundKind::List(parts) | BoundKind::Table(parts) => {
                match constant_value(expr).filter(|_| !parts.is_empty()) {
                    Some(value) => self.load(value, to, span),
                    None => {
                        let ((first, spans), count) = (self.run_of(parts), parts.len() as u32);
                        if matches!(expr.kind, BoundKind::List(_)) {
                            self.emit(Instruction::NewList { to, first, count }, span, &[]);
                        } else {
                            self.emit(Instruction::NewTable { to, first, count }, span, &spans);
                        }
                    }
                }
            }
            BoundKind::Variable(variable) => self.read(*variable, to, span),
            BoundKind::EndedVariable => self.ended_variable = self.ended_variable.or(Some(span)),
            BoundKind::Builtin(builtin, arguments) => {
                self.builtin(*builtin, arguments, to, span, ResultUse::Needed)
            }
            BoundKind::Bracketed(inner) => self.evaluate(inner, to),
            BoundKind::Call(call) => self.call(call, to, span, ResultUse::Needed),
            BoundKind::Index(list, subscripts) => self.item(list, subscripts, to),
            BoundKind::Negate(inner) => {
                let a = self.operand(inner);
                self.emit(Instruction::Negate { to, a }, span, &[inner.span]);
            }
            BoundKind::Arithmetic(first, others) => self.arithmetic(first, others, to),
            BoundKind::Not(_)
            | BoundKind::Compare(..)
            | BoundKind::Question { .. }
            | BoundKind::All(_)
            | BoundKind::Any(_) => self.truth_of(expr, to),
        }
    }

    pub(super) fn load(&mut self, value: Value, to: Register, span: Span) {
        let index = self.constant(value);
        self.emit(Instruction::Constant { to, index }, span, &[]);
    }

    fn read(&mut self, variable: VariableId, to: Register, span: Span) {
        let slot = self.slot(variable);
        if slot.is_global() {
            self.emit(Instruction::GetGlobal { to, global: slot }, span, &[span]);
        } else {
            self.copy(slot.in_frame() as Register, to, span);
        }
    }

    fn copy(&mut self, from: Register, to: Register, span: Span) {
        if from != to {
            self.emit(Instruction::Copy { to, from }, span, &[]);
        }
    }

    pub(super) fn query(
        &mut self,
        query: Query,
        values: &[BoundExpr],
        to: Register,
        span: Span,
        result: ResultUse,
    ) {
        let (first, spans) = self.run_of(values);
        self.emit(Instruction::Query { query, to, first, result }, span, &spans);
    }

    pub(super) fn builtin(
        &mut self,
        builtin: Builtin,
        arguments: &[BoundExpr],
        to: Register,
        span: Span,
        result: ResultUse,
    ) {
        self.script.outline.needs_solution |= builtin.effect() == Effect::ReadsSolution;
        if let (Builtin::Size, [owner]) = (builtin, arguments) {
            // Loops ask for a size so often that it has an instruction, which copies nothing.
            let of = self.slot_operand(owner);
            self.emit(Instruction::Size { to, of }, span, &[owner.span]);
        } else {
            self.query(Query::Builtin(builtin), arguments, to, span, result);
        }
    }

    pub(super) fn call(&mut self, call: &BoundCall, to: Register, span: Span, result: ResultUse) {
        let ((first, spans), count) = (self.run_of(&call.arguments), call.arguments.len() as u32);
        self.make_room_for(first);
        let instruction = match &call.callee {
            Callee::Procedure(id) => Instruction::Call { procedure: id.0, first, count, result },
            Callee::Solution(name) => {
                self.script.outline.needs_solution = true;
                Instruction::CallSolution {
                    name: self.constant(text_literal(name)),
                    first,
                    count,
                    result,
                }
            }
        };
        self.emit(instruction, span, &[&[call.name], &spans[..]].concat());
        self.copy(first, to, span);
    }

    fn item(&mut self, list: &BoundExpr, mut subscripts: &[BoundSubscript], to: Register) {
        let scratch = self.frame.next;
        let (mut slot, mut list_span) = (self.slot_operand(list), list.span);
        while let [first, rest @ ..] = subscripts {
            let target = |rest: &[BoundSubscript]| if rest.is_empty() { to } else { scratch };
            let constant = small_number(&first.index);
            // The second index is then worked out before the first is checked, which a call could
            // show.
            let is_quiet = |second: &BoundSubscript| !second.index.contains(BoundExpr::is_call);
            let takes_two = rest.first().is_some_and(is_quiet)
                && !self.statement_calls
                && self.frame.next < u16::MAX.into();
            let (instruction, taken) = match constant {
                _ if takes_two => {
                    let (row, column) =
                        (self.operand(&first.index) as u16, self.operand(&rest[0].index));
                    (Instruction::InnerItem { to: target(&rest[1..]), list: slot, row, column }, 2)
                }
                Some(index) => (Instruction::ItemAt { to: target(rest), list: slot, index }, 1),
                None => (
                    Instruction::Item {
                        to: target(rest),
                        list: slot,
                        index: self.operand(&first.index),
                    },
                    1,
                ),
            };
            let spans: Vec<Span> = [list_span]
                .into_iter()
                .chain(subscripts[..taken].iter().map(|subscript| subscript.index.span))
                .collect();
            list_span = list_span.to(subscripts[taken - 1].span);
            self.emit(instruction, list_span, &spans);
            self.frame.next = scratch;
            (slot, subscripts) = (Slot::register(self.allocate()), &subscripts[taken..]);
        }
    }

    fn arithmetic(&mut self, first: &BoundExpr, others: &[(Operator, BoundExpr)], to: Register) {
        let scratch = self.frame.next;
        let (mut so_far, mut span) = (None, first.span);
        for (count, (operator, operand)) in (1..).zip(others) {
            let to = if count == others.len() { to } else { scratch };
            let instruction = match (so_far, operator, small_number(first)) {
                (None, Operator::Multiply, Some(b)) => Instruction::MultiplyNumber {
                    to,
                    a: self.operand(operand),
                    b,
                    is_swapped: true,
                },
                _ => {
                    let a = so_far.unwrap_or_else(|| self.operand(first));
                    self.operation(*operator, to, a, operand)
                }
            };
            self.emit(instruction, span.to(operand.span), &[span, operand.span]);
            self.frame.next = scratch;
            (so_far, span) = (Some(self.allocate()), span.to(operand.span));
        }
    }

    /// The instruction for one step of a chain, once `operand` has been worked out.
    fn operation(
        &mut self,
        operator: Operator,
        to: Register,
        a: Register,
        operand: &BoundExpr,
    ) -> Instruction {
        if let Some(b) = small_number(operand) {
            match operator {
                Operator::Add => Instruction::AddNumber { to, a, b },
                Operator::Subtract => Instruction::SubtractNumber { to, a, b },
                Operator::Multiply => Instruction::MultiplyNumber { to, a, b, is_swapped: false },
                Operator::Divide => Instruction::DivideNumber { to, a, b },
                Operator::Mod => Instruction::ModNumber { to, a, b },
            }
        } else {
            let b = self.operand(operand);
            match operator {
                Operator::Add => Instruction::Add { to, a, b },
                Operator::Subtract => Instruction::Subtract { to, a, b },
                Operator::Multiply => Instruction::Multiply { to, a, b },
                Operator::Divide => Instruction::Divide { to, a, b },
                Operator::Mod => Instruction::Mod { to, a, b },
            }
        }
    }
}
