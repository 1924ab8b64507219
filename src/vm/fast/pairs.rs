//! Instructions that often come in pairs.
//!
//! Each method here does the next instruction too, if it is of the kind that often follows. That
//! spares a turn through the `match`, and gives the processor a branch of its own to learn. The
//! bytecode is the same, so a pair can still stop between its halves.

use super::runner::{Exit, Runner};
use crate::bytecode::{Instruction, Register};
use crate::source::IS_PAGE;
use crate::vm::arithmetic::add;

impl<const IN_WINDOW: bool> Runner<'_, '_, IN_WINDOW> {
    /// The page steps every run, so there a marker comes before each line.
    #[inline(always)]
    pub(super) fn pass_marker(&mut self) -> Option<()> {
        if IS_PAGE && let Some(&Instruction::Line { address }) = self.pc.peek() {
            self.pc.skip();
            self.meter.pass_line(address)?;
        }
        Some(())
    }

    /// A remainder or an item is often compared at once.
    #[inline(always)]
    pub(super) fn set_then_branch(&mut self, to: Register, number: i64) -> Option<()> {
        use Instruction as I;
        let Self { pc, registers: r, .. } = self;
        r.set_number(to, number)?;
        match pc.peek() {
            Some(&I::BranchEqualNumber { a, b, when, target }) if a == to => {
                pc.jump_or_skip((number == i64::from(b)) == when, target)
            }
            Some(&I::BranchLess { a, b, when, target })
                if a == to
                    && let Some(b) = r.number(b) =>
            {
                pc.jump_or_skip((number < b) == when, target)
            }
            Some(&I::BranchAtMost { a, b, when, target })
                if a == to
                    && let Some(b) = r.number(b) =>
            {
                pc.jump_or_skip((number <= b) == when, target)
            }
            _ => {}
        }
        Some(())
    }

    /// A question is most often a condition.
    #[inline(always)]
    pub(super) fn then_branch_on(&mut self, register: Register, answer: bool) {
        if let Some(&Instruction::Branch { condition, when, target }) = self.pc.peek()
            && condition == register
        {
            self.pc.jump_or_skip(answer == when, target);
        }
    }

    /// A loop's body often ends with a branch of an `if`, or with a change to a list.
    #[inline(always)]
    pub(super) fn then_count(&mut self) -> Option<()> {
        if let Some(&Instruction::CountNext { counter, target, cost }) = self.pc.peek() {
            self.pc.skip();
            self.count_next(counter, target, cost)?;
        }
        Some(())
    }

    /// A product or an item is often part of a sum.
    #[inline(always)]
    pub(super) fn then_add(&mut self) -> Option<()> {
        let Self { pc, registers: r, .. } = self;
        match pc.peek() {
            Some(&Instruction::Add { to, a, b }) => {
                pc.skip();
                r.set_number(to, add(r.number(a)?, r.number(b)?)?)?
            }
            Some(&Instruction::AddNumber { to, a, b }) => {
                pc.skip();
                r.set_number(to, r.number(a)?.checked_add(b.into())?)?
            }
            _ => {}
        }
        Some(())
    }

    /// A quotient often ends a branch of an `if`, as `n = n / 2` does for an even `n`.
    #[inline(always)]
    pub(super) fn then_jump(&mut self) {
        if let Some(&Instruction::Jump { target }) = self.pc.peek() {
            self.pc.jump(target);
        }
    }

    /// A round of a `repeat while` starts with its condition.
    #[inline(always)]
    pub(super) fn then_test(&mut self) -> Option<()> {
        self.pass_marker()?;
        match self.pc.peek() {
            Some(&Instruction::Item { to, list, index }) => {
                self.pc.skip();
                self.item(to, list, index)?
            }
            Some(&Instruction::BranchEqualNumber { a, b, when, target })
                if let Some(a) = self.registers.number(a) =>
            {
                self.pc.jump_or_skip((a == i64::from(b)) == when, target)
            }
            _ => {}
        }
        Some(())
    }

    /// A count is often the last line of a loop.
    #[inline(always)]
    pub(super) fn then_round(&mut self) -> Option<()> {
        if let Some(&Instruction::NextRound { rounds, target, cost }) = self.pc.peek() {
            self.pc.skip();
            self.next_round(rounds, target, cost)?;
        }
        Some(())
    }

    /// A difference is often a place, as in `grid[r - 1][c]`.
    #[inline(always)]
    pub(super) fn then_item(&mut self) -> Option<()> {
        if let Some(&Instruction::InnerItem { to, list, row, column }) = self.pc.peek() {
            self.pc.skip();
            self.inner_item(to, list, row, column)
        } else {
            self.then_round()
        }
    }

    /// A difference is often the argument of a recursive call.
    #[inline(always)]
    pub(super) fn then_call(&mut self) -> Option<Exit> {
        let &Instruction::Call { procedure, first, count, .. } = self.pc.peek()? else {
            return None;
        };
        self.pc.skip();
        Some(Exit::Call { procedure, first, count })
    }

    /// A sum is often a procedure's result.
    #[inline(always)]
    pub(super) fn then_return(&mut self) -> Option<Exit> {
        let &Instruction::Return { value } = self.pc.peek()? else { return None };
        self.pc.skip();
        self.registers.move_to_first(value);
        Some(Exit::Return)
    }
}
