//! Statements that make or change a variable. Lists and texts grow in place wherever they can.

use crate::compile::Compiler;
use crate::compile::instruction::{Change, Instruction, Register, Slot};
use crate::compile::names::{Origin, Variable};
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Name, Operator, Place};

impl Compiler<'_> {
    pub(super) fn make_variable(&mut self, name: &Name, value: &Expr) {
        if let Some(variable) = self.variable(&name.key).filter(|variable| variable.depth == self.blocks.len()) {
            return self.with_temporaries(|this| this.set_variable(name, variable, value));
        }
        let (kind, register) = (self.plain_kind(value), self.temporary(value));
        self.declare(name, register, Origin::Let, kind);
        if self.blocks.is_empty() {
            self.names.globals = self.next_register;
            self.emit(Instruction::MadeGlobals { count: self.next_register }, name.span, &[]);
        }
    }

    /// `place = value`, `add value to place` or `remove place`.
    pub(super) fn change(&mut self, change: Change, place: &Place, value: Option<&Expr>, span: Span) {
        let Some(variable) = self.variable(&place.name.key) else { return };
        let list = self.slot(variable);
        let indexes = place.subscripts.iter().map(|subscript| &subscript.index);
        let instruction = match (change, &place.subscripts[..], value) {
            (Change::Set, [], Some(value)) => return self.set_variable(&place.name, variable, value),
            (Change::Set, [only], Some(value)) => {
                Instruction::SetItem { list, index: self.operand(&only.index), value: self.operand(value) }
            }
            (Change::Set, [row, column], Some(value)) if self.next_register < u16::MAX.into() => {
                Instruction::SetInnerItem {
                    list,
                    row: self.operand(&row.index) as u16,
                    column: self.operand(&column.index),
                    value: self.operand(value),
                }
            }
            (Change::Add, [], Some(value)) => Instruction::Push { list, value: self.operand(value) },
            _ => {
                let (before, after) = if change == Change::Add { (value, None) } else { (None, value) };
                let (first, spans) = self.run_of(before.into_iter().chain(indexes.clone()).chain(after));
                Instruction::Change { change, list, first, count: spans.len() as u32 }
            }
        };
        let spans: Vec<Span> = [place.name.span].into_iter().chain(indexes.map(|index| index.span)).collect();
        self.emit(instruction, span, &spans);
    }

    fn set_variable(&mut self, name: &Name, variable: Variable, value: &Expr) {
        if self.hand_over(name, variable, value) {
            return;
        }
        let slot = self.slot(variable);
        let from = match &value.kind {
            ExprKind::Arithmetic(first, others)
                if matches!(&first.kind, ExprKind::Name(key) if *key == name.key)
                    && others.iter().all(|(operator, _)| *operator == Operator::Add) =>
            {
                self.grow(name, slot, first, others)
            }
            _ if slot.is_global() => self.operand(value),
            _ => return self.evaluate(value, variable.register),
        };
        if slot.is_global() {
            self.emit(Instruction::SetGlobal { global: slot, from }, name.span, &[name.span]);
        } else {
            self.copy(from, variable.register, name.span);
        }
    }

    /// `x = x + a + b`. The sum can grow in place only once nothing else will read the old `x`.
    fn grow(&mut self, name: &Name, slot: Slot, first: &Expr, others: &[(Operator, Expr)]) -> Register {
        let is_steady = self.steady_slot(first).is_some();
        let may_read = |operand: &Expr| {
            operand.mentions(&name.key) || (!is_steady && operand.contains(|kind| self.is_own_call(kind)))
        };
        let last_read = others.iter().rposition(|(_, operand)| may_read(operand)).unwrap_or(0);
        let is_direct = is_steady && !slot.is_global() && last_read == 0;
        let sum = if is_direct { self.operand(first) } else { self.temporary(first) };
        let mut span = first.span;
        for (index, (_, operand)) in others.iter().enumerate() {
            let release = (!is_direct && index == last_read).then_some(slot);
            span = self.with_temporaries(|this| this.operate(Operator::Add, sum, (sum, span), operand, release));
        }
        sum
    }

    /// Whether this calls a procedure of a script, which might do anything.
    pub(in crate::compile) fn is_own_call(&self, kind: &ExprKind) -> bool {
        matches!(kind, ExprKind::Call(call) if !call.of_solution && self.builtin_procedure(&call.name.key).is_none())
    }
}
