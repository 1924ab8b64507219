//! What code generation makes and the VM runs.
//!
//! A [`Program`] is a flat list of [`Instruction`]s on numbered registers, with side tables that
//! tie each back to its source. A [`Script`] is one stretch of it: a file, or a REPL entry.

mod disassemble;
mod effects;
mod instruction;
mod item_store;
mod liveness;
mod program;
mod slot;
mod target;

pub(crate) use instruction::{Address, Change, Instruction, Query, Register, ResultUse};
pub(crate) use item_store::{FutureIndex, IndexStart, ItemStore};
pub(crate) use liveness::{Fate, Liveness, Outlook, Point, Storage};
pub(crate) use program::{
    Case, ContestBlock, Expectation, Local, Loop, LoopKind, Outline, Procedure, Program, Script,
    SolutionFacts, Test, steps_for,
};
pub(crate) use slot::Slot;
pub(crate) use target::{Operand, Stride, Target};
