//! What the VM runs: flat instructions on numbered registers.
//!
//! Each call has a frame of registers: its parameters, its variables, then temporaries, handed out
//! like a stack. The top-level variables are the first registers of the outermost frame.

use super::Slot;
use crate::builtins::Builtin;
use crate::engine::{Attack, Direction, Handling, Robot};
use crate::syntax::ast::{Question, Sentence};

/// A register of the current frame.
pub(crate) type Register = u32;
/// The index of an instruction.
pub(crate) type Address = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Set,
    Add,
    Insert,
    Remove,
}

/// Something that the language works out: a question, a property, or a built-in name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Question(Question),
    Builtin(Builtin),
}

/// What becomes of the value of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultUse {
    Needed,
    Optional,
}

/// `first` starts a run of `count` registers. A branch jumps if its test comes out as `when`.
/// `cost` is the steps that a round takes. A `free` action takes none.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instruction {
    Number {
        to: Register,
        value: i64,
    },
    Truth {
        to: Register,
        value: bool,
    },
    Constant {
        to: Register,
        index: u32,
    },
    Copy {
        to: Register,
        from: Register,
    },
    GetGlobal {
        to: Register,
        global: Slot,
    },
    SetGlobal {
        global: Slot,
        from: Register,
    },
    /// Fails, for a name whose variable has ended. It takes the place of the instruction that
    /// would have come next, so it makes no body longer.
    EndedVariable,
    /// This many top-level variables now exist.
    MadeGlobals {
        count: u32,
    },

    Add {
        to: Register,
        a: Register,
        b: Register,
    },
    Subtract {
        to: Register,
        a: Register,
        b: Register,
    },
    Multiply {
        to: Register,
        a: Register,
        b: Register,
    },
    Divide {
        to: Register,
        a: Register,
        b: Register,
    },
    Mod {
        to: Register,
        a: Register,
        b: Register,
    },
    AddNumber {
        to: Register,
        a: Register,
        b: u32,
    },
    SubtractNumber {
        to: Register,
        a: Register,
        b: u32,
    },
    /// With `is_swapped`, the script has the number first, as in `3 * n`.
    MultiplyNumber {
        to: Register,
        a: Register,
        b: u32,
        is_swapped: bool,
    },
    DivideNumber {
        to: Register,
        a: Register,
        b: u32,
    },
    ModNumber {
        to: Register,
        a: Register,
        b: u32,
    },
    Negate {
        to: Register,
        a: Register,
    },

    Jump {
        target: Address,
    },
    Branch {
        condition: Register,
        when: bool,
        target: Address,
    },
    BranchEqual {
        a: Register,
        b: Register,
        when: bool,
        target: Address,
    },
    BranchLess {
        a: Register,
        b: Register,
        when: bool,
        target: Address,
    },
    BranchAtMost {
        a: Register,
        b: Register,
        when: bool,
        target: Address,
    },
    BranchEqualNumber {
        a: Register,
        b: i32,
        when: bool,
        target: Address,
    },
    BranchLessNumber {
        a: Register,
        b: i32,
        when: bool,
        target: Address,
    },
    BranchAtMostNumber {
        a: Register,
        b: i32,
        when: bool,
        target: Address,
    },

    NewList {
        to: Register,
        first: Register,
        count: u32,
    },
    /// The run holds keys and values in turn.
    NewTable {
        to: Register,
        first: Register,
        count: u32,
    },
    Size {
        to: Register,
        of: Slot,
    },
    Item {
        to: Register,
        list: Slot,
        index: Register,
    },
    ItemAt {
        to: Register,
        list: Slot,
        index: u32,
    },
    InnerItem {
        to: Register,
        list: Slot,
        row: u16,
        column: Register,
    },
    SetItem {
        list: Slot,
        index: Register,
        value: Register,
    },
    SetInnerItem {
        list: Slot,
        row: u16,
        column: Register,
        value: Register,
    },
    Push {
        list: Slot,
        value: Register,
    },
    /// Any other change. The run holds the indexes, and the value if there is one, as written.
    Change {
        change: Change,
        list: Slot,
        first: Register,
        count: u32,
    },

    /// The register after `counter` holds its last value. A `repeat` may not count below 0.
    CountFirst {
        counter: Register,
        is_repeat: bool,
        target: Address,
    },
    CountNext {
        counter: Register,
        target: Address,
        cost: u32,
    },
    /// For a `for` with `down` or `by`. After `counter` come its last value and its step, which
    /// this makes negative to count down.
    StepFirst {
        counter: Register,
        is_down: bool,
        target: Address,
    },
    StepNext {
        counter: Register,
        target: Address,
        cost: u32,
    },
    /// The registers after `list` hold the next place, and the loop's variable.
    EachNext {
        list: Register,
        target: Address,
        cost: u32,
    },
    FirstRound {
        rounds: Register,
    },
    /// Ends a round of a loop that might never end.
    NextRound {
        rounds: Register,
        target: Address,
        cost: u32,
    },

    /// The callee's frame starts at `first`, where its result is left.
    Call {
        procedure: u32,
        first: Register,
        count: u32,
        result: ResultUse,
    },
    Return {
        value: Register,
    },
    ReturnNothing,

    Query {
        query: Query,
        to: Register,
        first: Register,
        result: ResultUse,
    },
    Say {
        first: Register,
        count: u32,
    },
    Echo {
        value: Register,
    },
    Task {
        text: Register,
    },
    /// Its registers are described by an [`Expectation`](super::program::Expectation).
    ExpectFailed {
        expectation: u32,
        first: Register,
    },

    Sentence {
        sentence: Sentence,
        first: Register,
        count: u32,
    },
    StartDrawn {
        drawing: u32,
    },
    // Literal actions take one instruction, since a course input may hold a million.
    Move {
        robot: Robot,
        direction: Direction,
        steps: u64,
        free: bool,
    },
    Attack {
        robot: Robot,
        attack: Attack,
        direction: Direction,
        free: bool,
    },
    Handle {
        robot: Robot,
        handling: Handling,
        free: bool,
    },
    Cut {
        row: i32,
        column: i32,
        free: bool,
    },

    /// The run holds the robots, then the lines or one list of them.
    RunSolution {
        first: Register,
        robots: u32,
        lines: u32,
        is_each: bool,
    },
    /// `name` is the index of a constant.
    CallSolution {
        name: u32,
        first: Register,
        count: u32,
        result: ResultUse,
    },

    /// A statement is about to run. Only a program compiled for stepping has these.
    Line {
        /// The marker's own, which the fast loop would otherwise have to work out.
        address: Address,
    },
    Halt,
}

const _: () = assert!(size_of::<Instruction>() == 16);

impl Instruction {
    /// Whether it is the test of a condition.
    pub(crate) fn is_branch(self) -> bool {
        matches!(
            self,
            Self::Branch { .. }
                | Self::BranchEqual { .. }
                | Self::BranchLess { .. }
                | Self::BranchAtMost { .. }
                | Self::BranchEqualNumber { .. }
                | Self::BranchLessNumber { .. }
                | Self::BranchAtMostNumber { .. }
        )
    }

    /// Points a jump that was emitted before its target was known.
    pub(crate) fn set_target(&mut self, address: Address) {
        if matches!(self, Self::EndedVariable) {
            return;
        }
        let (Self::Jump { target }
        | Self::Branch { target, .. }
        | Self::BranchEqual { target, .. }
        | Self::BranchLess { target, .. }
        | Self::BranchAtMost { target, .. }
        | Self::BranchEqualNumber { target, .. }
        | Self::BranchLessNumber { target, .. }
        | Self::BranchAtMostNumber { target, .. }
        | Self::StepFirst { target, .. }
        | Self::CountFirst { target, .. }) = self
        else {
            unreachable!("{self:?} is no forward jump")
        };
        *target = address;
    }
}
