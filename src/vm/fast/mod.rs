//! The tight loop: numbers, jumps, calls, and lists and tables that nothing else shares.
//!
//! Each instruction either does all that it should or, at the first thing out of the ordinary,
//! nothing at all, and gives `None`. Then the loop returns, and [`execute`](super::execute) takes
//! that instruction. The one exception is an [`unstored`](Registers::unstored) result.
//!
//! A [`Runner`] runs the instructions of one frame, and this file goes from frame to frame. Its
//! fields must stay in the processor's registers, so all that takes it or its [`ProgramCounter`]
//! is always inlined. A closure may not be, so none captures them.

mod counter;
mod pairs;
mod runner;

use counter::ProgramCounter;
use runner::{Exit, Runner};

use super::registers::{Registers, WINDOW, store};
use super::state::{Frame, MAX_CALLS};
use super::{Meter, Thread};
use crate::bytecode::{Instruction, Program, Register, ResultUse};
use crate::value::Value;

/// Runs up to an instruction that needs the slow path.
pub(super) fn run(program: &Program, thread: &mut Thread, meter: &mut Meter) {
    if program.largest_frame as usize > WINDOW {
        return run_with::<false>(program, thread, meter);
    }
    if thread.stack.len() < thread.base + WINDOW {
        thread.stack.resize(thread.base + WINDOW, Value::Nothing);
    }
    run_with::<true>(program, thread, meter)
}

// Inlined, it would share the processor's registers with the slow path.
#[inline(never)]
fn run_with<const IN_WINDOW: bool>(program: &Program, thread: &mut Thread, meter: &mut Meter) {
    let mut pc = ProgramCounter::new(&program.code, thread.pc);
    loop {
        let registers = Registers::<IN_WINDOW>::of(&mut thread.stack, thread.base, thread.globals);
        let trigger = &thread.detector.trigger;
        let mut runner = Runner { pc: &mut pc, registers, meter, trigger, program };
        let has_gone_on = match runner.run() {
            Some(Exit::Call { procedure, first, count }) => {
                call::<IN_WINDOW>(program, thread, meter, &mut pc, (procedure, first, count))
            }
            Some(Exit::Return) => leave_frame(thread, &mut pc),
            Some(Exit::ReturnNothing) => return_nothing(program, thread, &mut pc),
            None => runner.registers.unstored.map(|(to, number)| {
                store(&mut thread.stack[thread.base + to as usize], Value::Number(number))
            }),
        };
        if has_gone_on.is_none() {
            thread.pc = pc.next_address() - 1;
            return;
        }
    }
}

#[inline(always)]
fn call<const IN_WINDOW: bool>(
    program: &Program,
    thread: &mut Thread,
    meter: &mut Meter,
    pc: &mut ProgramCounter<'_>,
    (procedure, first, count): (u32, Register, u32),
) -> Option<()> {
    let procedure = program.procedures.get(procedure as usize)?;
    let base = thread.base + first as usize;
    let size = if IN_WINDOW { WINDOW } else { procedure.frame_size as usize };
    if procedure.arity != count || thread.depth() >= MAX_CALLS || base + size > thread.stack.len() {
        return None;
    }
    meter.burn(procedure.cost)?;
    thread.frames.push(Frame { return_to: pc.next_address() as u32, base: thread.base as u32 });
    thread.base = base;
    pc.jump(procedure.entry);
    Some(())
}

#[inline(always)]
fn leave_frame(thread: &mut Thread, pc: &mut ProgramCounter<'_>) -> Option<()> {
    let frame = thread.frames.pop()?;
    thread.base = frame.base as usize;
    pc.jump(frame.return_to);
    Some(())
}

#[inline(always)]
fn return_nothing(
    program: &Program,
    thread: &mut Thread,
    pc: &mut ProgramCounter<'_>,
) -> Option<()> {
    let call = program.code[thread.frames.last()?.return_to as usize - 1];
    if matches!(call, Instruction::Call { result: ResultUse::Needed, .. }) {
        return None;
    }
    store(&mut thread.stack[thread.base], Value::Nothing);
    leave_frame(thread, pc)
}
