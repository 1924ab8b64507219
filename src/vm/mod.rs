//! The virtual machine, which runs bytecode against the engine and tells a listener each event.
//!
//! [`fast`] runs the common cases in a tight loop. At anything else it stops short, changing
//! nothing, and [`execute`] takes that one instruction.
//!
//! All that a run knows is in a [`State`], so it can be paused, copied and resumed, and recursion
//! uses no native stack. The VM never waits: it comes back with a [`Pause`] when it needs a line of
//! input, or has used up its [`Slice`].

mod actions;
mod arithmetic;
mod builtins;
mod execute;
mod fast;
mod gems;
mod guests;
mod input;
mod library;
mod lists;
mod loop_detector;
mod loops;
mod memory;
mod meter;
mod operands;
mod patch;
mod questions;
mod random;
mod registers;
mod release;
mod report;
mod seats;
mod setup;
mod snapshot;
mod solution;
mod state;
mod tables;
mod team;
mod world;

use std::io;

pub(crate) use guests::Guest;
use meter::Limit;
pub(crate) use meter::{Meter, Slice};
pub(crate) use patch::{StatePatch, Write};
pub(crate) use random::Random;
pub(crate) use seats::{Seat, SeatState};
pub(crate) use solution::{CaseRun, SOLUTION};
pub(crate) use state::{State, Thread};

use crate::bytecode::{Program, Register, Slot};
use crate::diagnostic::{Code, Problem};
use crate::event::{Event, Listener};
use crate::source::{Sources, Span};
use crate::value::Value;

/// Why the VM came back.
pub(crate) enum Pause {
    Finished,
    /// This statement runs next. Only when compiled for stepping.
    AtLine(Span),
    /// The script has printed a prompt, and needs [`State::answer`].
    AwaitingInput,
    /// The slice is used up.
    Yielded,
    /// It can go on.
    Warning(Problem),
    Error(Problem),
}

/// What ends a run early.
enum Trap {
    Problem(Problem),
    Limit(Limit),
    Host(io::Error),
}

impl From<Problem> for Trap {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<Limit> for Trap {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<io::Error> for Trap {
    fn from(error: io::Error) -> Self {
        Self::Host(error)
    }
}

type VmResult<T = ()> = Result<T, Trap>;

pub(crate) struct Vm<'a> {
    pub(crate) program: &'a Program,
    pub(crate) sources: &'a Sources,
    pub(crate) state: &'a mut State,
    pub(crate) listener: &'a mut dyn Listener,
}

impl Vm<'_> {
    /// Runs to the next pause, and takes what that cost off `slice`. Fails only if the listener
    /// does.
    pub(crate) fn resume(&mut self, slice: &mut Slice) -> io::Result<Pause> {
        loop {
            let problem = match self.run(slice) {
                Ok(pause) => return Ok(pause),
                Err(Trap::Host(error)) => return Err(error),
                Err(Trap::Limit(limit)) => self.past_limit(limit),
                Err(Trap::Problem(problem)) => problem,
            };
            let problem = self.with_context(problem);
            if self.state.turn.is_none() || problem.code == Code::Interrupted {
                return Ok(Pause::Error(problem));
            }
            self.put_out(problem);
        }
    }

    fn run(&mut self, slice: &mut Slice) -> VmResult<Pause> {
        if let Some(pause) = self.take_answer()? {
            return Ok(pause);
        }
        loop {
            if let Some(turn) = self.state.turn {
                self.end_turn_if_over(turn)?;
            }
            let before = self.state.meter.effort();
            fast::run(self.program, &mut self.state.thread, &mut self.state.meter);
            if let Some(pause) = self.execute()? {
                return Ok(pause);
            }
            if slice.spend(self.state.meter.effort() - before) {
                return Ok(Pause::Yielded);
            }
        }
    }

    /// Tells the listener of an event that the current instruction caused.
    fn tell(&mut self, event: Event<'_>) -> VmResult {
        Ok(self.listener.on_event(event, self.span())?)
    }

    /// The source of the current instruction.
    fn span(&self) -> Span {
        self.program.span(self.state.thread.pc)
    }

    /// The source of one of its operands.
    fn operand_span(&self, index: usize) -> Span {
        self.program.operand_spans(self.state.thread.pc).get(index).copied().unwrap_or(self.span())
    }

    fn get(&self, register: Register) -> &Value {
        &self.state.thread.stack[self.state.thread.base + register as usize]
    }

    fn set(&mut self, register: Register, value: Value) {
        let thread = &mut self.state.thread;
        thread.stack[thread.base + register as usize] = value;
    }

    fn registers(&self, first: Register, count: u32) -> &[Value] {
        &self.state.thread.stack[self.state.thread.base + first as usize..][..count as usize]
    }

    /// The index in the stack of a variable, which is the instruction's first operand.
    fn locate(&self, slot: Slot) -> Result<usize, Problem> {
        self.state.thread.index_of(slot).ok_or_else(|| self.used_before_let())
    }
}
