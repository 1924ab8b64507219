//! Instructions as text. `r3` is a register of the current frame, and `g3` a global seen from a
//! procedure.

use std::fmt;

use super::{Instruction, Program, Query, Register, ResultUse, Slot};
use crate::diagnostic::wording::clipped;
use crate::source::Sources;

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_global() {
            write!(f, "g{}", self.in_globals())
        } else {
            write!(f, "r{}", self.in_frame())
        }
    }
}

impl Program {
    /// The name of the instruction at `address`, then what it does to its operands.
    pub(crate) fn disassemble(&self, address: usize, sources: &Sources) -> String {
        let instruction = self.code[address];
        let debug = format!("{instruction:?}");
        let name = debug.split(' ').next().unwrap_or_default();
        format!("{name:<18} {}", self.operands(instruction, sources))
    }

    fn operands(&self, instruction: Instruction, sources: &Sources) -> String {
        use Instruction as I;
        let jump = |test: String, when: bool, target: u32| {
            format!("to {target:04} {} {test}", if when { "if" } else { "unless" })
        };
        let cost = |free: bool| if free { ", free" } else { "" };
        let optional = |result: ResultUse| {
            if result == ResultUse::Optional { ", result optional" } else { "" }
        };
        match instruction {
            I::Number { to, value } => format!("r{to} = {value}"),
            I::Truth { to, value } => format!("r{to} = {value}"),
            I::Constant { to, index } => {
                format!("r{to} = {}", self.constants[index as usize].preview())
            }
            I::Copy { to, from } => format!("r{to} = r{from}"),
            I::GetGlobal { to, global } => format!("r{to} = {global}"),
            I::SetGlobal { global, from } => format!("{global} = r{from}"),
            I::MadeGlobals { count } => count.to_string(),

            I::Add { to, a, b } => format!("r{to} = r{a} + r{b}"),
            I::Subtract { to, a, b } => format!("r{to} = r{a} - r{b}"),
            I::Multiply { to, a, b } => format!("r{to} = r{a} * r{b}"),
            I::Divide { to, a, b } => format!("r{to} = r{a} / r{b}"),
            I::Mod { to, a, b } => format!("r{to} = r{a} mod r{b}"),
            I::AddNumber { to, a, b } => format!("r{to} = r{a} + {b}"),
            I::SubtractNumber { to, a, b } => format!("r{to} = r{a} - {b}"),
            I::MultiplyNumber { to, a, b, .. } => format!("r{to} = r{a} * {b}"),
            I::DivideNumber { to, a, b } => format!("r{to} = r{a} / {b}"),
            I::ModNumber { to, a, b } => format!("r{to} = r{a} mod {b}"),
            I::Negate { to, a } => format!("r{to} = -r{a}"),

            I::Jump { target } => format!("to {target:04}"),
            I::Branch { condition, when, target } => jump(format!("r{condition}"), when, target),
            I::BranchEqual { a, b, when, target } => jump(format!("r{a} = r{b}"), when, target),
            I::BranchLess { a, b, when, target } => jump(format!("r{a} < r{b}"), when, target),
            I::BranchAtMost { a, b, when, target } => jump(format!("r{a} <= r{b}"), when, target),
            I::BranchEqualNumber { a, b, when, target } => {
                jump(format!("r{a} = {b}"), when, target)
            }
            I::BranchLessNumber { a, b, when, target } => jump(format!("r{a} < {b}"), when, target),
            I::BranchAtMostNumber { a, b, when, target } => {
                jump(format!("r{a} <= {b}"), when, target)
            }

            I::NewList { to, first, count } => format!("r{to} = [{}]", run(first, count)),
            I::NewTable { to, first, count } => format!("r{to} = {{{}}}", run(first, count)),
            I::Size { to, of } => format!("r{to} = size of {of}"),
            I::Item { to, list, index } => format!("r{to} = {list}[r{index}]"),
            I::ItemAt { to, list, index } => format!("r{to} = {list}[{index}]"),
            I::InnerItem { to, list, row, column } => format!("r{to} = {list}[r{row}][r{column}]"),
            I::SetItem { list, index, value } => format!("{list}[r{index}] = r{value}"),
            I::SetInnerItem { list, row, column, value } => {
                format!("{list}[r{row}][r{column}] = r{value}")
            }
            I::Push { list, value } => format!("r{value} onto {list}"),
            I::Change { change, list, first, count } => {
                format!("{change:?} in {list} ({})", run(first, count))
            }

            I::CountFirst { counter, target, .. } => {
                jump(format!("r{counter} > r{}", counter + 1), true, target)
            }
            I::CountNext { counter, target, cost } => {
                format!("r{counter} up to r{}, to {target:04}, cost {cost}", counter + 1)
            }
            I::StepFirst { counter, is_down, target } => jump(
                format!("r{counter} {} r{}", if is_down { '<' } else { '>' }, counter + 1),
                true,
                target,
            ),
            I::StepNext { counter, target, cost } => format!(
                "r{counter} by r{} to r{}, to {target:04}, cost {cost}",
                counter + 2,
                counter + 1
            ),
            I::EachNext { list, target, cost } => {
                format!("r{} in r{list}, to {target:04}, cost {cost}", list + 2)
            }
            I::FirstRound { rounds } => format!("r{rounds}"),
            I::NextRound { rounds, target, cost } => {
                format!("r{rounds}, to {target:04}, cost {cost}")
            }

            I::Call { procedure, first, count, result } => {
                let called = &self.procedures[procedure as usize];
                let (name, arguments) = (clipped(sources.text(called.name), 60), run(first, count));
                format!(
                    "r{first} = {name}({arguments}) at {:04}, cost {}{}",
                    called.entry,
                    called.cost,
                    optional(result)
                )
            }
            I::Return { value } | I::Echo { value } | I::Task { text: value } => {
                format!("r{value}")
            }
            I::Query { query: Query::Builtin(builtin), to, first, result } => {
                let arguments = run(first, builtin.arity() as u32);
                format!("r{to} = {}({arguments}){}", builtin.definition().name, optional(result))
            }
            I::Query { query: Query::Question(question), to, first, .. } => {
                format!("r{to} = {question:?}, operands from r{first}")
            }
            I::Say { first, count } => run(first, count),
            I::ExpectFailed { expectation, first } => {
                run(first, self.expectations[expectation as usize].sides)
            }

            I::Sentence { sentence, first, count } => format!("{sentence:?} {}", run(first, count)),
            I::StartDrawn { drawing } => format!("map {drawing}"),
            I::Move { robot, direction, steps, free } => {
                format!("{robot} {direction} {steps}{}", cost(free))
            }
            I::Attack { robot, attack, direction, free } => {
                format!("{robot} {attack:?} {direction}{}", cost(free))
            }
            I::Handle { robot, handling, free } => format!("{robot} {handling:?}{}", cost(free)),
            I::Cut { row, column, free } => format!("{row} {column}{}", cost(free)),
            I::RunSolution { first, robots, lines, is_each } => {
                let each = if is_each { "each of " } else { "" };
                format!("as ({}) with {each}({})", run(first, robots), run(first + robots, lines))
            }
            I::CallSolution { name, first, count, result } => {
                let name = self.constants[name as usize].preview();
                format!("r{first} = {name}({}){}", run(first, count), optional(result))
            }
            I::EndedVariable | I::ReturnNothing | I::Line { .. } | I::Halt => String::new(),
        }
    }
}

/// A run of registers.
fn run(first: Register, count: u32) -> String {
    if count > 4 {
        return format!("r{first}, …, r{}", first + count - 1);
    }
    (first..first + count).map(|register| format!("r{register}")).collect::<Vec<_>>().join(", ")
}
