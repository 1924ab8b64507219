//! What each instruction reads and writes, and where it may go next.

use super::{Address, Instruction, Register, Slot};

#[derive(Default)]
pub(super) struct Effects {
    pub(super) reads: Vec<Register>,
    /// It also reads the registers from this one up to the last that is in use.
    pub(super) run: Option<Register>,
    /// A variable that it reads, or changes a part of.
    pub(super) subject: Option<Slot>,
    /// What it replaces whole, once it has read the rest.
    pub(super) writes: Option<Slot>,
    pub(super) jump: Option<Address>,
    /// Whether it never goes on to the next instruction.
    pub(super) ends_block: bool,
}

impl Effects {
    fn reading(registers: &[Register]) -> Self {
        Self { reads: registers.into(), ..Self::default() }
    }

    fn reading_run(first: Register) -> Self {
        Self { run: Some(first), ..Self::default() }
    }

    fn on(self, subject: Slot) -> Self {
        Self { subject: Some(subject), ..self }
    }

    fn writing(self, register: Register) -> Self {
        Self { writes: Some(Slot::register(register)), ..self }
    }

    fn jumping(self, target: Address) -> Self {
        Self { jump: Some(target), ..self }
    }

    fn last(self) -> Self {
        Self { ends_block: true, ..self }
    }

    /// What a call does to the globals is left out.
    pub(super) fn of(instruction: Instruction) -> Self {
        use Instruction as I;
        let (nothing, reading, run) = (Self::default(), Self::reading, Self::reading_run);
        match instruction {
            I::Number { to, .. }
            | I::Truth { to, .. }
            | I::Constant { to, .. }
            | I::FirstRound { rounds: to } => nothing.writing(to),
            I::Copy { to, from: a }
            | I::AddNumber { to, a, .. }
            | I::SubtractNumber { to, a, .. }
            | I::MultiplyNumber { to, a, .. }
            | I::DivideNumber { to, a, .. }
            | I::ModNumber { to, a, .. }
            | I::Negate { to, a } => reading(&[a]).writing(to),
            I::Add { to, a, b }
            | I::Subtract { to, a, b }
            | I::Multiply { to, a, b }
            | I::Divide { to, a, b }
            | I::Mod { to, a, b } => reading(&[a, b]).writing(to),
            I::SetGlobal { global, from } => Self { writes: Some(global), ..reading(&[from]) },
            // The new variable's register is a global from here on.
            I::MadeGlobals { count } => reading(&[count - 1]),

            I::Jump { target } => nothing.jumping(target).last(),
            I::Branch { condition: a, target, .. }
            | I::BranchEqualNumber { a, target, .. }
            | I::BranchLessNumber { a, target, .. }
            | I::BranchAtMostNumber { a, target, .. } => reading(&[a]).jumping(target),
            I::BranchEqual { a, b, target, .. }
            | I::BranchLess { a, b, target, .. }
            | I::BranchAtMost { a, b, target, .. } => reading(&[a, b]).jumping(target),
            I::CountFirst { counter, target, .. } => {
                reading(&[counter, counter + 1]).jumping(target)
            }
            I::CountNext { counter, target, .. } => {
                reading(&[counter, counter + 1]).writing(counter).jumping(target)
            }
            I::StepFirst { counter, target, .. } => {
                reading(&[counter, counter + 1, counter + 2]).writing(counter + 2).jumping(target)
            }
            I::StepNext { counter, target, .. } => {
                reading(&[counter, counter + 1, counter + 2]).writing(counter).jumping(target)
            }
            I::NextRound { rounds, target, .. } => reading(&[rounds]).jumping(target).last(),
            I::EachNext { list, target, .. } => {
                reading(&[list, list + 1]).writing(list + 2).jumping(target)
            }

            I::GetGlobal { to, global: list }
            | I::Size { to, of: list }
            | I::ItemAt { to, list, .. } => nothing.on(list).writing(to),
            I::Item { to, list, index } => reading(&[index]).on(list).writing(to),
            I::InnerItem { to, list, row, column } => {
                reading(&[row.into(), column]).on(list).writing(to)
            }
            I::SetItem { list, index, value } => reading(&[index, value]).on(list),
            I::SetInnerItem { list, row, column, value } => {
                reading(&[row.into(), column, value]).on(list)
            }
            I::Push { list, value } => reading(&[value]).on(list),
            I::Change { list, first, .. } => run(first).on(list),

            I::NewList { to, first, .. }
            | I::NewTable { to, first, .. }
            | I::Query { to, first, .. } => run(first).writing(to),
            I::Call { first, .. } | I::CallSolution { first, .. } => run(first).writing(first),
            I::Say { first, .. } | I::Sentence { first, .. } | I::RunSolution { first, .. } => {
                run(first)
            }
            I::Echo { value } | I::Task { text: value } => reading(&[value]),
            I::StartDrawn { .. }
            | I::Move { .. }
            | I::Attack { .. }
            | I::Handle { .. }
            | I::Cut { .. }
            | I::Line { .. } => nothing,

            I::Return { value } => reading(&[value]).last(),
            I::ExpectFailed { first, .. } => run(first).last(),
            I::ReturnNothing | I::EndedVariable | I::Halt => nothing.last(),
        }
    }
}
