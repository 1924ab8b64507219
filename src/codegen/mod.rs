//! Turns a sound tree into bytecode, in one recursive walk.
//!
//! It can't fail, and it sees no text, file or problem. Each call has a frame of registers, which
//! are handed out like a stack: first its variables, then the temporaries of one statement.
//!
//! The number of instructions in a body sets its cost in steps, and so can decide a grade. A change
//! here must never make a body longer.

mod change;
mod condition;
mod control;
mod expression;
mod facts;
mod statement;
mod target;

use std::collections::HashMap;

use crate::analysis::Analysis;
use crate::analysis::symbols::VariableId;
use crate::analysis::tree::BoundExpr;
use crate::bytecode::{Address, Instruction, Procedure, Program, Register, Script, Slot};
use crate::source::Span;
use crate::value::Value;

/// Whether a script is to run straight through, or to pause before some lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Run,
    /// Before each line.
    Step,
    /// Before each line that ends a bot's turn, so that a match can be watched a turn at a time.
    Turns,
}

/// Appends the code for `analysis`, which must have no error, to `program`.
pub(crate) fn generate(analysis: &Analysis, mode: Mode, program: &mut Program) -> Script {
    let Analysis { tree, namespace, usage, .. } = analysis;
    program.procedures.resize(namespace.procedure_count as usize, Procedure::undefined());
    program.is_stepped |= mode != Mode::Run;
    program.largest_frame = program.largest_frame.max(tree.earlier_globals);
    let mut generator = Generator {
        script: Script { entry: program.next_address(), ..Script::default() },
        analysis,
        program,
        mode,
        frame: FrameLayout {
            next: tree.earlier_globals,
            size: tree.earlier_globals,
            is_procedure: false,
        },
        locals: HashMap::new(),
        loops: Vec::new(),
        statement_calls: false,
        ended_variable: None,
        line_markers: 0,
        use_depth: 0,
    };
    generator.statements(&tree.nodes);
    if mode == Mode::Step {
        generator.program.marked.push(generator.script.entry..generator.program.next_address());
    }
    Script {
        halt: generator.emit(Instruction::Halt, tree.end, &[]),
        frame_size: generator.frame.size,
        globals: namespace.global_count,
        reads_counters: namespace.reads_counters,
        facts: usage.as_ref().map(|usage| facts::of_solution(usage, tree)),
        ..generator.script
    }
}

struct Generator<'a> {
    analysis: &'a Analysis,
    program: &'a mut Program,
    mode: Mode,
    script: Script,
    frame: FrameLayout,
    /// The register of each local, by its id. A global's id is its register.
    locals: HashMap<u32, Register>,
    /// One for each loop around the current statement.
    loops: Vec<LoopJumps>,
    /// Whether the statement calls a procedure, which could change a global midway.
    statement_calls: bool,
    /// The name just read, if its variable has ended. The next instruction can then never run.
    ended_variable: Option<Span>,
    /// How many [`Instruction::Line`]s were emitted, as they must not add to the cost of a body.
    line_markers: u32,
    /// How many `use` statements are around the current one.
    use_depth: u32,
}

/// A loop's jumps that are yet to be patched.
#[derive(Default)]
struct LoopJumps {
    exits: Vec<Address>,
    /// Those of `next round`.
    to_foot: Vec<Address>,
}

/// The registers of the script's own frame, or of a procedure's.
#[derive(Clone, Copy)]
struct FrameLayout {
    /// The first that is free.
    next: Register,
    /// The most that were ever needed.
    size: Register,
    is_procedure: bool,
}

impl Generator<'_> {
    /// Appends an instruction. Its operands' registers must not have been freed yet.
    fn emit(&mut self, instruction: Instruction, span: Span, operands: &[Span]) -> Address {
        match self.ended_variable.take() {
            Some(name) => self.program.push(Instruction::EndedVariable, name, &[], self.frame.next),
            None => self.program.push(instruction, span, operands, self.frame.next),
        }
    }

    /// Emits a jump whose target is yet to be patched.
    fn jump(&mut self, span: Span) -> Address {
        self.emit(Instruction::Jump { target: 0 }, span, &[])
    }

    /// Points `jumps` at the next instruction.
    fn patch_jumps(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let here = self.program.next_address();
        jumps.into_iter().for_each(|jump| self.program.code[jump as usize].set_target(here));
    }

    /// For a stepper, marks that the statement at `span` runs next.
    fn mark_line(&mut self, span: Span) {
        if self.mode == Mode::Step {
            self.mark_turn(span);
        }
    }

    /// The same, for a statement that ends a bot's turn.
    fn mark_turn(&mut self, span: Span) {
        if self.mode != Mode::Run {
            self.line_markers += 1;
            self.emit(Instruction::Line { address: self.program.next_address() }, span, &[]);
        }
    }

    fn constant(&mut self, value: Value) -> u32 {
        self.program.constants.push(value);
        self.program.constants.len() as u32 - 1
    }

    fn allocate(&mut self) -> Register {
        self.make_room_for(self.frame.next);
        self.frame.next += 1;
        self.frame.next - 1
    }

    fn make_room_for(&mut self, register: Register) {
        self.frame.size = self.frame.size.max(register + 1);
        self.program.largest_frame = self.program.largest_frame.max(self.frame.size);
    }

    /// Runs `generate`, then frees the registers that it took.
    fn with_temporaries<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.frame.next;
        let result = generate(self);
        self.frame.next = first;
        result
    }

    /// Works out values into a run of new registers. Gives the first, and their spans.
    fn run_of<'e>(
        &mut self,
        values: impl IntoIterator<Item = &'e BoundExpr>,
    ) -> (Register, Vec<Span>) {
        let first = self.frame.next;
        let evaluate = |value: &BoundExpr| {
            self.temporary(value);
            value.span
        };
        (first, values.into_iter().map(evaluate).collect())
    }

    /// Where a variable is, as seen from the current frame.
    fn slot(&self, variable: VariableId) -> Slot {
        match variable {
            VariableId::Global(register) if self.frame.is_procedure => Slot::global(register),
            VariableId::Global(register) => Slot::register(register),
            VariableId::Local(id) => Slot::register(self.locals[&id]),
        }
    }
}
