//! The fast loop's place in the code.

use std::slice;

use crate::bytecode::{Address, Instruction};

/// It holds an iterator, since an index would have to be scaled for each instruction.
pub(super) struct ProgramCounter<'a> {
    code: &'a [Instruction],
    ahead: slice::Iter<'a, Instruction>,
}

impl<'a> ProgramCounter<'a> {
    #[inline(always)]
    pub(super) fn new(code: &'a [Instruction], address: usize) -> Self {
        Self { code, ahead: code[address..].iter() }
    }

    #[inline(always)]
    pub(super) fn fetch(&mut self) -> Option<&'a Instruction> {
        self.ahead.next()
    }

    #[inline(always)]
    pub(super) fn next_address(&self) -> usize {
        self.code.len() - self.ahead.len()
    }

    #[inline(always)]
    pub(super) fn peek(&self) -> Option<&'a Instruction> {
        self.ahead.as_slice().first()
    }

    #[inline(always)]
    pub(super) fn skip(&mut self) {
        self.ahead.next();
    }

    #[inline(always)]
    pub(super) fn jump(&mut self, target: Address) {
        self.ahead = self.code[target as usize..].iter();
    }

    /// For a branch that was only peeked at.
    #[inline(always)]
    pub(super) fn jump_or_skip(&mut self, is_taken: bool, target: Address) {
        if is_taken { self.jump(target) } else { self.skip() }
    }

    #[inline(always)]
    pub(super) fn jump_if(&mut self, is_taken: bool, target: Address) {
        if is_taken {
            self.jump(target);
        }
    }
}
