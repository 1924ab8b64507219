//! Compiled code, with the side tables that tie it back to the source.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::target::Target;
use super::{Address, Instruction, Register, Slot};
use crate::engine::Robot;
use crate::source::Span;
use crate::syntax::Drawing;
use crate::syntax::ast::{Comparison, Question};
use crate::value::Value;
use crate::vectors::make_room;

/// The steps that a round or a call takes, for a body of this many instructions.
pub(crate) fn steps_for(instructions: u32) -> u32 {
    1 + instructions / 64
}

/// Everything that a session has compiled. It only grows, so an old state can always run on it.
/// The exception is `procedures`, which the REPL may define again.
#[derive(Default)]
pub(crate) struct Program {
    pub(crate) code: Vec<Instruction>,
    /// One for each instruction.
    sites: Vec<Site>,
    operand_spans: Vec<Span>,
    pub(crate) constants: Vec<Value>,
    pub(crate) drawings: Vec<Rc<Drawing>>,
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) procedures: Vec<Procedure>,
    /// Inner loops come before the loops around them.
    pub(crate) loops: Vec<Loop>,
    pub(crate) locals: Vec<Local>,
    /// The most registers that any script or procedure in it has.
    pub(crate) largest_frame: u32,
    /// Whether any of it is compiled for a stepper, which shows every variable in sight.
    pub(crate) is_stepped: bool,
    /// The stretches of code that have a marker before each line.
    pub(crate) marked: Vec<Range<Address>>,
    /// Whether nothing will look at its globals once it stops.
    pub(crate) is_final: bool,
}

#[derive(Clone, Copy)]
struct Site {
    span: Span,
    first_operand: u32,
    live: Register,
}

impl Program {
    pub(crate) fn next_address(&self) -> Address {
        self.code.len() as Address
    }

    pub(crate) fn push(
        &mut self,
        instruction: Instruction,
        span: Span,
        operands: &[Span],
        live: Register,
    ) -> Address {
        make_room(&mut self.code, 1);
        make_room(&mut self.sites, 1);
        make_room(&mut self.operand_spans, operands.len());
        self.sites.push(Site { span, first_operand: self.operand_spans.len() as u32, live });
        self.operand_spans.extend_from_slice(operands);
        self.code.push(instruction);
        self.next_address() - 1
    }

    /// Makes room for this many more instructions at once, which spares a long battle much copying.
    pub(crate) fn reserve(&mut self, count: usize) {
        self.code.reserve(count);
        self.sites.reserve(count);
    }

    /// The source of the instruction at `address`.
    pub(crate) fn span(&self, address: usize) -> Span {
        self.sites[address].span
    }

    /// The source of each of its operands.
    pub(crate) fn operand_spans(&self, address: usize) -> &[Span] {
        let end = self
            .sites
            .get(address + 1)
            .map_or(self.operand_spans.len(), |next| next.first_operand as usize);
        &self.operand_spans[self.sites[address].first_operand as usize..end]
    }

    /// How many registers of its frame are in use. Those above may hold stale values.
    pub(crate) fn live_registers(&self, address: usize) -> usize {
        self.sites[address].live as usize
    }

    /// The loops around `address`, innermost first.
    pub(crate) fn loops_at(&self, address: usize) -> impl Iterator<Item = &Loop> {
        self.loops.iter().filter(move |info| info.code.contains(&(address as Address)))
    }
}

/// A compiled file or REPL entry.
#[derive(Clone, Default)]
pub(crate) struct Script {
    pub(crate) entry: Address,
    /// Its last instruction, to which a call from outside returns.
    pub(crate) halt: Address,
    pub(crate) frame_size: u32,
    /// How many top-level variables it has.
    pub(crate) globals: u32,
    /// Whether it reads `actions` or `fails`, which are then part of its state.
    pub(crate) reads_counters: bool,
    /// The procedures that it defines, by name, for a case to call if it is a solution.
    pub(crate) procedures: HashMap<String, u32>,
    pub(crate) outline: Outline,
    /// Only for a solution.
    pub(crate) facts: Option<SolutionFacts>,
}

/// What a case can learn of a solution without running it.
#[derive(Clone)]
pub(crate) struct SolutionFacts {
    pub(crate) lines: usize,
    /// A sorted list of texts.
    pub(crate) features: Value,
    /// Each top-level `let` whose value is written out, in order, with its global.
    pub(crate) presets: Vec<(Register, Value)>,
}

/// What a file says about testing and matches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub(crate) tasks: Vec<String>,
    pub(crate) hints: Vec<String>,
    pub(crate) cases: Vec<Case>,
    pub(crate) needs_solution: bool,
    /// Whether it has `share arena`.
    pub(crate) shares_arena: bool,
    pub(crate) contest: Option<ContestBlock>,
}

#[derive(Clone, Debug)]
pub(crate) struct ContestBlock {
    pub(crate) name: String,
    pub(crate) seats: RangeInclusive<usize>,
    /// Its body is compiled as a procedure.
    pub(crate) procedure: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) rounds: u64,
    pub(crate) points: u64,
    /// Its body is compiled as a procedure.
    pub(crate) procedure: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Procedure {
    pub(crate) entry: Address,
    pub(crate) arity: u32,
    pub(crate) frame_size: u32,
    /// The steps that a call takes.
    pub(crate) cost: u32,
    /// Its name, where it is defined.
    pub(crate) name: Span,
}

impl Procedure {
    /// The arity of one that a REPL entry calls but none has defined. No call matches it.
    pub(crate) const UNDEFINED: u32 = u32::MAX;

    pub(crate) fn undefined() -> Self {
        Self { entry: 0, arity: Self::UNDEFINED, frame_size: 0, cost: 0, name: Span::default() }
    }
}

/// What an error inside a loop, or about one, needs to know.
pub(crate) struct Loop {
    pub(crate) header: Span,
    pub(crate) code: Range<Address>,
    /// The register that counts its rounds, or holds its variable.
    pub(crate) register: Register,
    pub(crate) kind: LoopKind,
}

pub(crate) enum LoopKind {
    Times,
    /// With the span of its variable's name.
    For(Span),
    /// A loop that might never end, with the variables that its condition reads.
    Open {
        condition: Option<Span>,
        variables: Vec<(Span, Slot)>,
        asks_game: bool,
        /// Whether nothing in the loop could leave it or change its condition's answer.
        is_idle: bool,
        target: Option<Target>,
    },
}

/// A variable that is not at top level, for a stepper to show.
pub(crate) struct Local {
    pub(crate) name: Span,
    pub(crate) register: Register,
    pub(crate) code: Range<Address>,
}

/// What a failed `expect` can show. Its registers hold the sides of its test, then any message.
pub(crate) struct Expectation {
    pub(crate) test: Test,
    pub(crate) sides: u32,
    pub(crate) has_message: bool,
    pub(crate) asks_game: bool,
    /// The first robot that it names.
    pub(crate) robot: Option<Robot>,
}

#[derive(Clone, Copy)]
pub(crate) enum Test {
    Comparison(Comparison),
    Question { question: Question, negated: bool },
    Other,
}
