//! Lowers checked statements to instructions.
//!
//! Nothing here reports a mistake in a line. After one, it is given stand-ins, whose code never
//! runs, so it only has to keep the blocks and the names in order.

mod change;
mod condition;
mod control;
mod expression;
mod handover;
mod statement;

pub(super) use control::Body;
pub(super) use expression::literal_value;

use super::Compiler;
use super::instruction::{Address, Instruction, Register};
use crate::source::Span;
use crate::syntax::ast::Expr;
use crate::value::Value;

impl Compiler<'_> {
    /// Appends an instruction. Its operands' registers must not have been freed yet.
    pub(super) fn emit(&mut self, instruction: Instruction, span: Span, operands: &[Span]) -> Address {
        self.program.push(instruction, span, operands, self.next_register)
    }

    /// Points `jumps` at the next instruction.
    fn patch_jumps(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let here = self.program.next_address();
        jumps.into_iter().for_each(|jump| self.program.code[jump as usize].set_target(here));
    }

    fn jump(&mut self, span: Span) -> Address {
        self.emit(Instruction::Jump { target: 0 }, span, &[])
    }

    fn allocate(&mut self) -> Register {
        self.next_register += 1;
        self.frame_size = self.frame_size.max(self.next_register);
        self.next_register - 1
    }

    /// Runs `lower`, then frees the temporaries that it took.
    fn with_temporaries<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.next_register;
        let result = lower(self);
        self.next_register = first;
        result
    }

    fn constant(&mut self, value: Value) -> u32 {
        self.program.constants.push(value);
        self.program.constants.len() as u32 - 1
    }

    /// Works out values into a run of new registers. Gives the first, and their spans.
    fn run_of<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) -> (Register, Vec<Span>) {
        let first = self.next_register;
        let evaluate = |value: &Expr| {
            self.temporary(value);
            value.span
        };
        (first, values.into_iter().map(evaluate).collect())
    }
}
