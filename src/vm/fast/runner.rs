//! The instructions of one frame.

use std::hint::cold_path;

use super::counter::ProgramCounter;
use crate::builtins::Builtin;
use crate::bytecode::{Address, Change, Instruction, Program, Query, Register, Slot};
use crate::syntax::ast::Question;
use crate::value::Value;
use crate::vm::arithmetic::{
    add, divide, divide_by_constant, multiply, remainder, remainder_by_constant, subtract_constant,
};
use crate::vm::loop_detector::Trigger;
use crate::vm::registers::{Registers, as_truth, copy, item, quickly_equal, store};
use crate::vm::{Meter, tables};

/// An instruction that leaves its frame.
pub(super) enum Exit {
    Call {
        procedure: u32,
        first: Register,
        count: u32,
    },
    /// The result is in its place already.
    Return,
    ReturnNothing,
}

pub(super) struct Runner<'a, 'code, const IN_WINDOW: bool> {
    pub(super) pc: &'a mut ProgramCounter<'code>,
    pub(super) registers: Registers<'a, IN_WINDOW>,
    pub(super) meter: &'a mut Meter,
    pub(super) trigger: &'a Trigger,
    pub(super) program: &'a Program,
}

impl<const IN_WINDOW: bool> Runner<'_, '_, IN_WINDOW> {
    /// Runs up to an instruction that leaves the frame, or that needs the slow path.
    #[inline(always)]
    pub(super) fn run(&mut self) -> Option<Exit> {
        use Instruction as I;
        loop {
            self.pass_marker()?;
            let instruction = self.pc.fetch()?;
            let Self { pc, registers: r, meter, .. } = self;
            match *instruction {
                I::Number { to, value } => r.set_number(to, value)?,
                I::Truth { to, value } => store(&mut r[to], Value::Truth(value)),
                I::Constant { to, index } => {
                    copy!(&mut r[to], &self.program.constants[index as usize])
                }
                I::Copy { to, from } => copy!(&mut r[to], &r[from]),
                I::GetGlobal { to, global } => {
                    copy!(&mut r[to], r.globals.get(global.in_globals())?)
                }
                I::SetGlobal { global, from } => {
                    copy!(r.globals.get_mut(global.in_globals())?, &r[from])
                }

                I::Add { to, a, b } => {
                    r.set_number(to, add(r.number(a)?, r.number(b)?)?)?;
                    if let exit @ Some(_) = self.then_return() {
                        return exit;
                    }
                }
                I::Subtract { to, a, b } => {
                    r.set_number(to, r.number(a)?.checked_sub(r.number(b)?)?)?
                }
                I::Multiply { to, a, b } => {
                    r.set_number(to, multiply(r.number(a)?, r.number(b)?)?)?;
                    self.then_add()?
                }
                I::Divide { to, a, b } => r.set_number(to, divide(r.number(a)?, r.number(b)?)?)?,
                I::Mod { to, a, b } => {
                    let number = remainder(r.number(a)?, r.number(b)?)?;
                    self.set_then_branch(to, number)?
                }
                I::AddNumber { to, a, b } => {
                    r.set_number(to, r.number(a)?.checked_add(b.into())?)?;
                    self.then_round()?
                }
                I::SubtractNumber { to, a, b } => {
                    r.set_number(to, subtract_constant(r.number(a)?, b)?)?;
                    if let exit @ Some(_) = self.then_call() {
                        return exit;
                    }
                    self.then_item()?
                }
                I::MultiplyNumber { to, a, b, .. } => {
                    r.set_number(to, multiply(r.number(a)?, b.into())?)?;
                    self.then_add()?
                }
                I::DivideNumber { to, a, b } => {
                    r.set_number(to, divide_by_constant(r.number(a)?, b)?)?;
                    self.then_jump()
                }
                I::ModNumber { to, a, b } => {
                    let number = remainder_by_constant(r.number(a)?, b)?;
                    self.set_then_branch(to, number)?
                }
                I::Negate { to, a } => r.set_number(to, r.number(a)?.checked_neg()?)?,

                I::Jump { target } => {
                    pc.jump(target);
                    self.then_count()?
                }
                I::Branch { condition, when, target } => {
                    pc.jump_if(as_truth(&r[condition])? == when, target)
                }
                I::BranchEqual { a, b, when, target } => {
                    pc.jump_if(quickly_equal(&r[a], &r[b])? == when, target)
                }
                I::BranchLess { a, b, when, target } => {
                    pc.jump_if((r.number(a)? < r.number(b)?) == when, target)
                }
                I::BranchAtMost { a, b, when, target } => {
                    pc.jump_if((r.number(a)? <= r.number(b)?) == when, target)
                }
                I::BranchEqualNumber { a, b, when, target } => {
                    pc.jump_if((r.number(a)? == i64::from(b)) == when, target)
                }
                I::BranchLessNumber { a, b, when, target } => {
                    pc.jump_if((r.number(a)? < i64::from(b)) == when, target)
                }
                I::BranchAtMostNumber { a, b, when, target } => {
                    pc.jump_if((r.number(a)? <= i64::from(b)) == when, target)
                }

                I::NewList { to, first, count } => r.new_list(to, first, count, meter)?,
                I::Size { to, of } => r.set_number(to, r.variable(of)?.size()? as i64)?,
                I::Item { to, list, index } => self.item(to, list, index)?,
                I::ItemAt { to, list, index } => {
                    copy!(&mut r[to], item(r.variable(list)?, index.into())?);
                    self.then_add()?
                }
                I::InnerItem { to, list, row, column } => self.inner_item(to, list, row, column)?,
                I::SetItem { list, index, value } => {
                    if let Value::List(_) = r.variable(list)? {
                        r.set_item(list, None, index, value)?
                    } else {
                        cold_path();
                        tables::set_item(r.own, r.globals, list, [index, value], meter)?
                    }
                }
                I::SetInnerItem { list, row, column, value } => {
                    r.set_item(list, Some(r.number(row.into())?), column, value)?;
                    self.then_count()?
                }
                I::Push { list, value } => {
                    r.push(list, value, meter)?;
                    self.then_count()?
                }
                I::Change { change: Change::Remove, list, first, count: 1 } => {
                    tables::remove_key(r.own, r.globals, list, first)?
                }

                I::CountFirst { counter, is_repeat, target } => {
                    let (first, last) = (r.number(counter)?, r.number(counter + 1)?);
                    if is_repeat && last < 0 {
                        return None;
                    }
                    pc.jump_if(first > last, target);
                }
                I::CountNext { counter, target, cost } => self.count_next(counter, target, cost)?,
                I::StepNext { counter, target, cost } => {
                    let [Value::Number(count), Value::Number(last), Value::Number(step)] =
                        r.run(counter)?
                    else {
                        return None;
                    };
                    meter.burn(cost)?;
                    if count.abs_diff(*last) >= step.unsigned_abs() {
                        *count += *step;
                        pc.jump(target);
                    }
                }
                I::EachNext { list, target, cost } => {
                    let [Value::List(list), Value::Number(place), variable] = r.run(list)? else {
                        return None;
                    };
                    if let Some(next) = list.items.get(*place as usize) {
                        meter.burn(cost)?;
                        copy!(variable, next);
                        *place += 1;
                        pc.jump(target);
                    }
                }
                I::FirstRound { rounds } => {
                    store(&mut r[rounds], Value::Rounds(1));
                    self.then_test()?
                }
                I::NextRound { rounds, target, cost } => self.next_round(rounds, target, cost)?,

                I::Call { procedure, first, count, .. } => {
                    return Some(Exit::Call { procedure, first, count });
                }
                I::Return { value } => {
                    r.move_to_first(value);
                    return Some(Exit::Return);
                }
                I::ReturnNothing => return Some(Exit::ReturnNothing),

                I::Query { query, to, first, .. } => self.query(query, to, first)?,
                I::Line { address } => meter.pass_line(address)?,

                // With a wildcard, every instruction would pay for a test of its range.
                I::EndedVariable
                | I::MadeGlobals { .. }
                | I::NewTable { .. }
                | I::Change { .. }
                | I::StepFirst { .. }
                | I::Say { .. }
                | I::Echo { .. }
                | I::Task { .. }
                | I::ExpectFailed { .. }
                | I::Sentence { .. }
                | I::StartDrawn { .. }
                | I::Move { .. }
                | I::Attack { .. }
                | I::Handle { .. }
                | I::Cut { .. }
                | I::RunSolution { .. }
                | I::CallSolution { .. }
                | I::Halt => return None,
            }
        }
    }

    #[inline(always)]
    pub(super) fn count_next(&mut self, counter: Register, head: Address, cost: u32) -> Option<()> {
        let [Value::Number(count), Value::Number(last)] = self.registers.run(counter)? else {
            return None;
        };
        self.meter.burn(cost)?;
        if count < last {
            *count += 1;
            self.pc.jump(head);
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn next_round(&mut self, rounds: Register, head: Address, cost: u32) -> Option<()> {
        if self.trigger.fires(head as usize, self.registers.own, self.registers.globals) {
            return None;
        }
        let Value::Rounds(rounds) = &mut self.registers[rounds] else { return None };
        self.meter.burn(cost)?;
        *rounds += 1;
        self.pc.jump(head);
        self.then_test()
    }

    #[inline(always)]
    pub(super) fn item(&mut self, to: Register, list: Slot, index: Register) -> Option<()> {
        let r = &mut self.registers;
        let held @ Value::List(_) = r.variable(list)? else {
            cold_path();
            return tables::get_item(r.own, r.globals, list, [index, to]);
        };
        let found = item(held, r.number(index)?)?;
        if let &Value::Number(number) = found {
            self.set_then_branch(to, number)?
        } else {
            copy!(&mut r[to], found)
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn inner_item(
        &mut self,
        to: Register,
        list: Slot,
        row: u16,
        column: Register,
    ) -> Option<()> {
        let r = &mut self.registers;
        let found = item(item(r.variable(list)?, r.number(row.into())?)?, r.number(column)?)?;
        if let &Value::Number(number) = found {
            self.set_then_branch(to, number)?
        } else {
            copy!(&mut r[to], found)
        }
        Some(())
    }

    #[inline(always)]
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest go to the slow path")]
    fn query(&mut self, query: Query, to: Register, first: Register) -> Option<()> {
        let r = &mut self.registers;
        let number = match query {
            Query::Builtin(Builtin::Abs) => r.number(first)?.checked_abs()?,
            Query::Builtin(Builtin::Min) => r.number(first)?.min(r.number(first + 1)?),
            Query::Builtin(Builtin::Max) => r.number(first)?.max(r.number(first + 1)?),
            Query::Question(Question::In) => {
                let is_there = tables::has_key(r.own, first, to)?;
                self.then_branch_on(to, is_there);
                return Some(());
            }
            _ => return None,
        };
        r.set_number(to, number)?;
        Some(())
    }
}
