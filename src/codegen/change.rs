//! Statements that make or change a variable. Lists and texts grow in place wherever they can.

use super::{Generator, Mode};
use crate::analysis::symbols::VariableId;
use crate::analysis::tree::{BoundCall, BoundExpr, BoundKind, BoundPlace, Callee};
use crate::bytecode::{Change, Instruction, Register, ResultUse, Slot};
use crate::source::Span;
use crate::syntax::ast::Operator;

impl Generator<'_> {
    pub(super) fn make_variable(&mut self, variable: VariableId, name: Span, value: &BoundExpr) {
        let register = self.temporary(value);
        match variable {
            VariableId::Global(_) => {
                self.emit(Instruction::MadeGlobals { count: register + 1 }, name, &[]);
            }
            VariableId::Local(_) => self.start_local(variable, register),
        }
    }

    /// `place = value`, `add value to place` or `remove place`.
    pub(super) fn change(
        &mut self,
        change: Change,
        place: &BoundPlace,
        value: Option<&BoundExpr>,
        span: Span,
    ) {
        let list = self.slot(place.variable);
        let instruction = match (change, &place.subscripts[..], value) {
            (Change::Set, [], Some(value)) => {
                return self.set_variable(place.variable, place.name, value);
            }
            (Change::Set, [only], Some(value)) => Instruction::SetItem {
                list,
                index: self.operand(&only.index),
                value: self.operand(value),
            },
            (Change::Set, [row, column], Some(value)) if self.frame.next < u16::MAX.into() => {
                Instruction::SetInnerItem {
                    list,
                    row: self.operand(&row.index) as u16,
                    column: self.operand(&column.index),
                    value: self.operand(value),
                }
            }
            (Change::Add, [], Some(value)) => {
                Instruction::Push { list, value: self.operand(value) }
            }
            _ => {
                let (before, after) =
                    if change == Change::Add { (value, None) } else { (None, value) };
                let (first, spans) =
                    self.run_of(before.into_iter().chain(place.indexes()).chain(after));
                Instruction::Change { change, list, first, count: spans.len() as u32 }
            }
        };
        let spans: Vec<Span> =
            [place.name].into_iter().chain(place.indexes().map(|index| index.span)).collect();
        self.emit(instruction, span, &spans);
    }

    pub(super) fn set_variable(&mut self, variable: VariableId, name: Span, value: &BoundExpr) {
        let slot = self.slot(variable);
        let from = if let BoundKind::Call(call) = &value.kind
            && let Some(result) = self.hand_over(variable, name, call, value.span)
        {
            return self.copy(result, slot.in_frame() as Register, value.span);
        } else if let BoundKind::Arithmetic(first, others) = &value.kind
            && first.is_variable(variable)
            && others.iter().all(|(operator, _)| *operator == Operator::Add)
        {
            self.grow(variable, first, others)
        } else if slot.is_global() {
            self.operand(value)
        } else {
            return self.evaluate(value, slot.in_frame() as Register);
        };
        if slot.is_global() {
            self.emit(Instruction::SetGlobal { global: slot, from }, name, &[name]);
        } else {
            self.copy(from, slot.in_frame() as Register, name);
        }
    }

    /// `x = x + a + b`. The sum can grow in place only once nothing else will read the old `x`.
    fn grow(
        &mut self,
        variable: VariableId,
        first: &BoundExpr,
        others: &[(Operator, BoundExpr)],
    ) -> Register {
        let (slot, is_steady) = (self.slot(variable), self.steady_slot(first).is_some());
        let may_read = |inner: &BoundExpr| {
            inner.is_variable(variable) || (!is_steady && inner.called_procedure().is_some())
        };
        let last_read =
            others.iter().rposition(|(_, operand)| operand.contains(may_read)).unwrap_or(0);
        let is_direct = is_steady && !slot.is_global() && last_read == 0;
        let sum = if is_direct { self.operand(first) } else { self.temporary(first) };
        let mut span = first.span;
        for (index, (_, operand)) in others.iter().enumerate() {
            let release = (!is_direct && index == last_read).then_some(slot);
            span = self.with_temporaries(|this| {
                this.operate(Operator::Add, sum, (sum, span), operand, release)
            });
        }
        sum
    }

    /// `xs = grow(xs)` empties the variable for the length of the call, so that the procedure can
    /// change the list without a copy. If the call has this shape, gives the register of its
    /// result.
    fn hand_over(
        &mut self,
        variable: VariableId,
        name: Span,
        call: &BoundCall,
        span: Span,
    ) -> Option<Register> {
        let Callee::Procedure(procedure) = call.callee else { return None };
        let slot: Slot = self.slot(variable);
        let is_passed = call.arguments.iter().any(|argument| argument.is_variable(variable));
        // A stepper would show the variable as empty.
        if !is_passed || slot.is_global() || self.mode == Mode::Step {
            return None;
        }
        let (first, spans) = self.run_of(&call.arguments);
        let captured = &self.analysis.namespace.captured_globals;
        if matches!(variable, VariableId::Global(index) if captured.contains(&index)) {
            // A procedure might look at it meanwhile. An idle jump keeps the body's cost the same.
            let idle = self.jump(name);
            self.patch_jumps([idle]);
        } else {
            self.emit(Instruction::Release { variable: slot }, name, &[]);
        }
        let (procedure, count) = (procedure.0, spans.len() as u32);
        self.emit(
            Instruction::Call { procedure, first, count, result: ResultUse::Needed },
            span,
            &[&[call.name], &spans[..]].concat(),
        );
        Some(first)
    }
}
