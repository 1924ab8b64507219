//! One instruction in full: whatever the fast loop left, errors included.

use std::mem;

use super::actions::Action;
use super::memory::list_bytes;
use super::state::MAX_CALLS;
use super::{Pause, Vm, VmResult};
use crate::compile::instruction::{Change, Instruction, Query, Register, ResultUse};
use crate::diagnostic::Problem;
use crate::engine::Position;
use crate::event::Event;
use crate::syntax::ast::Operator;
use crate::value::{Budget, Value};

/// The work that any instruction costs here, as against in the fast loop.
const INSTRUCTION_WORK: usize = 4;
/// The most steps taken between looks at Ctrl-C and the memory.
const STEPS_BETWEEN_CHECKS: u64 = 2048;

impl Vm<'_> {
    /// Either does the current instruction and moves on, or readies the fast loop to do it.
    pub(super) fn execute(&mut self) -> VmResult<Option<Pause>> {
        self.check_memory()?;
        let instruction = self.program.code[self.state.thread.pc];
        let is_sentence = matches!(
            instruction,
            Instruction::Move { .. }
                | Instruction::Attack { .. }
                | Instruction::Cut { .. }
                | Instruction::Sentence { .. }
                | Instruction::StartDrawn { .. }
        );
        let pause = match instruction {
            Instruction::Line => Some(Pause::AtLine(self.span())),
            Instruction::Halt => return self.halt(),
            _ if is_sentence => self.game_instruction(instruction)?.map(Pause::Warning),
            _ => match self.control(instruction)? {
                Some(next) => {
                    self.state.thread.pc = next;
                    return Ok(None);
                }
                None => {
                    self.state.meter.spend(INSTRUCTION_WORK)?;
                    self.compute(instruction)?;
                    None
                }
            },
        };
        self.state.thread.pc += 1;
        Ok(pause)
    }

    fn game_instruction(&mut self, instruction: Instruction) -> VmResult<Option<Problem>> {
        match instruction {
            Instruction::Move { robot, direction, steps, free } => {
                self.literal_action(Action::Move(robot, direction, steps), free)
            }
            Instruction::Attack { robot, attack, direction, free } => {
                self.literal_action(Action::Attack(robot, attack, direction), free)
            }
            Instruction::Cut { row, column, free } => {
                self.literal_action(Action::Cut(Position::new(row.into(), column.into())), free)
            }
            Instruction::Sentence { sentence, first, count } => self.sentence(sentence, first, count),
            Instruction::StartDrawn { drawing } => {
                self.start_drawn(&self.program.drawings[drawing as usize]).map(|()| None)
            }
            _ => Ok(None),
        }
    }

    /// For an instruction that may jump, the address to go on from, which may be its own.
    fn control(&mut self, instruction: Instruction) -> VmResult<Option<usize>> {
        let pc = self.state.thread.pc;
        let jump_if = |taken: bool, target: u32| if taken { target as usize } else { pc + 1 };
        Ok(Some(match instruction {
            Instruction::Branch { condition, .. } => return Err(self.not_a_truth(self.get(condition)).into()),
            Instruction::BranchEqual { a, b, when, target } => {
                jump_if(self.equal(self.get(a).clone(), self.get(b).clone())? == when, target)
            }
            Instruction::BranchLess { a, b, when, target } => {
                jump_if(self.order(self.get(a).clone(), self.get(b).clone())?.is_lt() == when, target)
            }
            Instruction::BranchAtMost { a, b, when, target } => {
                jump_if(self.order(self.get(a).clone(), self.get(b).clone())?.is_le() == when, target)
            }
            Instruction::BranchEqualNumber { a, b, .. }
            | Instruction::BranchLessNumber { a, b, .. }
            | Instruction::BranchAtMostNumber { a, b, .. } => {
                return Err(self.cannot_compare(self.get(a), &Value::Number(b.into())).into());
            }
            Instruction::CountFirst { counter, is_repeat, .. } => {
                return Err(self.bad_count(self.registers(counter, 2), is_repeat).into());
            }
            Instruction::CountNext { cost, .. } => self.refuel(cost).map(|()| pc)?,
            Instruction::EachNext { list, target, cost } => jump_if(self.next_item(list, cost)?, target),
            Instruction::NextRound { rounds, target, cost } => {
                self.next_round(rounds, cost).map(|()| target as usize)?
            }
            Instruction::Call { procedure, first, count, .. } => {
                self.prepare_call(procedure, first, count).map(|()| pc)?
            }
            Instruction::ReturnNothing => return Err(self.returned_nothing().into()),
            Instruction::RunSolution { first, robots, lines } => self.run_solution(first, robots, lines)?,
            Instruction::CallSolution { name, first, count, .. } => self.call_solution(name, first, count)?,
            _ => return Ok(None),
        }))
    }

    fn compute(&mut self, instruction: Instruction) -> VmResult {
        let number = |number: u32| Value::Number(number.into());
        match instruction {
            Instruction::MadeGlobals { count } => self.state.thread.globals = count as usize,
            Instruction::GetGlobal { .. } | Instruction::SetGlobal { .. } | Instruction::Release { .. } => {
                return Err(self.used_before_let().into());
            }

            Instruction::Add { to, a, b } => self.add(to, a, b)?,
            Instruction::Subtract { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Subtract, self.get(a), self.get(b)).into());
            }
            Instruction::Multiply { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Multiply, self.get(a), self.get(b)).into());
            }
            Instruction::Divide { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Divide, self.get(a), self.get(b)).into());
            }
            Instruction::Mod { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Mod, self.get(a), self.get(b)).into());
            }
            Instruction::AddNumber { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Add, self.get(a), &number(b)).into());
            }
            Instruction::SubtractNumber { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Subtract, self.get(a), &number(b)).into());
            }
            Instruction::MultiplyNumber { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Multiply, self.get(a), &number(b)).into());
            }
            Instruction::DivideNumber { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Divide, self.get(a), &number(b)).into());
            }
            Instruction::ModNumber { a, b, .. } => {
                return Err(self.bad_arithmetic(Operator::Mod, self.get(a), &number(b)).into());
            }
            Instruction::Negate { a, .. } => {
                return Err(self.number(a, 0).map_or_else(|problem| problem, |_| self.overflow()).into());
            }

            Instruction::NewList { to, first, count } => self.new_list(to, first, count)?,
            Instruction::Size { of, .. } => {
                return Err(self.has_no_size(&self.state.thread.stack[self.locate(of)?]).into());
            }
            Instruction::Item { to, list, index } => self.read_item(to, list, &[self.get(index).clone()])?,
            Instruction::ItemAt { to, list, index } => self.read_item(to, list, &[number(index)])?,
            Instruction::InnerItem { to, list, row, column } => {
                self.read_item(to, list, &[self.get(row.into()).clone(), self.get(column).clone()])?
            }
            Instruction::SetItem { list, index, value } => {
                self.change(Change::Set, list, &[self.get(index).clone()], self.get(value).clone())?
            }
            Instruction::SetInnerItem { list, row, column, value } => self.change(
                Change::Set,
                list,
                &[self.get(row.into()).clone(), self.get(column).clone()],
                self.get(value).clone(),
            )?,
            Instruction::Push { list, value } => self.change(Change::Add, list, &[], self.get(value).clone())?,
            Instruction::Change { change, list, first, count } => self.change_by_run(change, list, first, count)?,

            Instruction::Query { query: Query::Question(question), to, first, .. } => {
                let answer = self.answer(question, first)?;
                self.set(to, Value::Truth(answer));
            }
            Instruction::Query { query: Query::Builtin(builtin), to, first, result } => {
                match self.call_builtin(builtin, first)? {
                    Value::Nothing if result == ResultUse::Needed => {
                        return Err(self.gave_no_value(self.span(), None).into());
                    }
                    answer => self.set(to, answer),
                }
            }
            Instruction::Say { first, count } => self.say(first, count)?,
            Instruction::Task { text } if self.state.case_run.is_none() => self.say(text, 1)?,
            Instruction::Echo { value } => self.echo(value)?,
            Instruction::ExpectFailed { expectation, first } => {
                return Err(self.expect_failed(&self.program.expectations[expectation as usize], first).into());
            }
            // The fast loop never leaves the others.
            _ => {}
        }
        Ok(())
    }

    fn refuel(&mut self, cost: u32) -> VmResult {
        if self.state.meter.fuel < cost.into() {
            let until_look = self.state.thread.detector.wake(&self.state.meter);
            self.state.meter.refuel(cost.into(), until_look.min(STEPS_BETWEEN_CHECKS))?;
        }
        Ok(())
    }

    pub(super) fn take_steps(&mut self, cost: u32) -> VmResult {
        self.refuel(cost)?;
        self.state.meter.fuel -= u64::from(cost);
        Ok(())
    }

    /// Gives the variable of a `for … in` its next value, if there is one.
    fn next_item(&mut self, list: Register, cost: u32) -> VmResult<bool> {
        let place = self.number(list + 1, 0)?;
        let item = match self.get(list) {
            Value::List(list) => list.items.get(place as usize).cloned(),
            Value::Text(text) => text.character_at(place as usize).map(|(c, _)| Value::character(c)),
            other => return Err(self.cannot_loop_over(other).into()),
        };
        let Some(item) = item else { return Ok(false) };
        self.take_steps(cost)?;
        self.set(list + 1, Value::Number(place + 1));
        self.set(list + 2, item);
        Ok(true)
    }

    fn next_round(&mut self, rounds: Register, cost: u32) -> VmResult {
        self.refuel(cost)?;
        self.detect_endless_loop()?;
        self.take_steps(cost)?;
        if let &Value::Rounds(count) = self.get(rounds) {
            self.set(rounds, Value::Rounds(count + 1));
        }
        Ok(())
    }

    /// Finds the steps and the registers for a call.
    fn prepare_call(&mut self, procedure: u32, first: Register, count: u32) -> VmResult {
        let procedure = &self.program.procedures[procedure as usize];
        if procedure.arity != count {
            return Err(self.stale_call(procedure, count).into());
        }
        if self.state.thread.depth() >= MAX_CALLS {
            return Err(self.too_many_calls(procedure).into());
        }
        self.refuel(procedure.cost)?;
        let thread = &mut self.state.thread;
        let needed = thread.base + (first + procedure.frame_size) as usize;
        if needed > thread.stack.len() {
            self.state.meter.allocated += list_bytes(needed - thread.stack.len());
            thread.stack.resize(needed, Value::Nothing);
        }
        Ok(())
    }

    fn say(&mut self, first: Register, count: u32) -> VmResult {
        let (thread, meter) = (&mut self.state.thread, &mut self.state.meter);
        let mut line = String::new();
        for (index, value) in thread.stack[thread.base + first as usize..][..count as usize].iter_mut().enumerate() {
            line.push_str(if index == 0 { "" } else { " " });
            mem::take(value).print(&mut line, meter)?;
        }
        meter.spend(8 + line.len() / 8)?;
        self.note_said(&line)?;
        Ok(self.host.hear(Event::Said(&line))?)
    }

    /// Prints a bare expression as a script would write it.
    fn echo(&mut self, value: Register) -> VmResult {
        let (value, mut line) = (self.get(value).clone(), String::new());
        value.write(&mut line, &mut self.state.meter)?;
        if line.is_empty() { Ok(()) } else { Ok(self.host.hear(Event::Said(&line))?) }
    }

    fn halt(&mut self) -> VmResult<Option<Pause>> {
        if self.go_on_with_case()? {
            return Ok(None);
        }
        if self.state.ends_game {
            self.end_game()?;
        } else if self.state.world.has_unseen_setup {
            self.show()?;
        }
        Ok(Some(Pause::Finished))
    }
}
