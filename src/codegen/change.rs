//! Statements that make or change a variable.

use super::Generator;
use crate::analysis::symbols::VariableId;
use crate::analysis::tree::{BoundExpr, BoundPlace};
use crate::bytecode::{Change, Instruction, Register};
use crate::source::Span;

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

    /// `place = value`, `add value to place`, `insert value into place` or `remove place`.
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
                    if change == Change::Set { (None, value) } else { (value, None) };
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
        if slot.is_global() {
            let from = self.operand(value);
            self.emit(Instruction::SetGlobal { global: slot, from }, name, &[name]);
        } else {
            self.evaluate(value, slot.in_frame() as Register);
        }
    }
}
