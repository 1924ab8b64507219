//! The slow path: whatever instruction the fast loop left, errors included.
//!
//! Most are done here in full. A call or a counting round only gets the fuel or the stack room that
//! it lacked, and is then handed back to the fast loop.

use std::mem;

use super::actions::Action;
use super::builtins::Called;
use super::registers::WINDOW;
use super::state::MAX_CALLS;
use super::{Pause, Vm, VmResult};
use crate::bytecode::{Address, Change, Instruction, Query, Register, ResultUse};
use crate::diagnostic::Problem;
use crate::engine::Position;
use crate::event::Event;
use crate::syntax::ast::Operator;
use crate::value::{Budget, Memory, Value, list_bytes};

/// The work that any instruction costs here, as against in the fast loop.
const INSTRUCTION_WORK: usize = 4;
/// The most steps taken between looks at Ctrl-C and the memory.
const STEPS_BETWEEN_CHECKS: u64 = 2048;

/// Where a run goes on after an instruction.
enum Flow {
    Next,
    /// It has been left at the right address, which may be its own.
    Stay,
    Jump(usize),
    /// At the next instruction, after a pause.
    NextAfter(Pause),
    /// At the same one.
    Pause(Pause),
}

impl Flow {
    fn jump_if(taken: bool, target: Address) -> Self {
        if taken { Self::Jump(target as usize) } else { Self::Next }
    }

    fn after(warning: Option<Problem>) -> Self {
        warning.map_or(Self::Next, |warning| Self::NextAfter(Pause::Warning(warning)))
    }
}

impl Vm<'_> {
    /// Either does the current instruction and moves on, or readies the fast loop to do it.
    pub(super) fn execute(&mut self) -> VmResult<Option<Pause>> {
        self.check_memory()?;
        let instruction = self.program.code[self.state.thread.pc];
        if !pays_for_itself(instruction) {
            self.state.meter.spend(INSTRUCTION_WORK)?;
        }
        let flow = self.dispatch(instruction)?;
        let pc = &mut self.state.thread.pc;
        match flow {
            Flow::Next | Flow::NextAfter(_) => *pc += 1,
            Flow::Jump(target) => *pc = target,
            Flow::Stay | Flow::Pause(_) => {}
        }
        Ok(if let Flow::NextAfter(pause) | Flow::Pause(pause) = flow { Some(pause) } else { None })
    }

    fn dispatch(&mut self, instruction: Instruction) -> VmResult<Flow> {
        use Instruction as I;
        let number = |number: u32| Value::Number(number.into());
        match instruction {
            // The fast loop always finishes these.
            I::Number { .. }
            | I::Truth { .. }
            | I::Constant { .. }
            | I::Copy { .. }
            | I::Jump { .. }
            | I::FirstRound { .. }
            | I::Return { .. } => {}

            // It leaves these only when they fail.
            I::EndedVariable => Err(self.ended_variable())?,
            I::Subtract { a, b, .. } => self.refuse(Operator::Subtract, a, self.get(b))?,
            I::Multiply { a, b, .. } => self.refuse(Operator::Multiply, a, self.get(b))?,
            I::Divide { a, b, .. } => self.refuse(Operator::Divide, a, self.get(b))?,
            I::Mod { a, b, .. } => self.refuse(Operator::Mod, a, self.get(b))?,
            I::AddNumber { a, b, .. } => self.refuse(Operator::Add, a, &number(b))?,
            I::SubtractNumber { a, b, .. } => self.refuse(Operator::Subtract, a, &number(b))?,
            I::MultiplyNumber { a, b, is_swapped: true, .. } => {
                Err(self.bad_arithmetic(Operator::Multiply, &number(b), self.get(a)))?
            }
            I::MultiplyNumber { a, b, .. } => self.refuse(Operator::Multiply, a, &number(b))?,
            I::DivideNumber { a, b, .. } => self.refuse(Operator::Divide, a, &number(b))?,
            I::ModNumber { a, b, .. } => self.refuse(Operator::Mod, a, &number(b))?,
            I::Negate { a, .. } => self.number(a, 0).and_then(|_| Err(self.overflow()))?,

            I::Branch { condition, .. } => Err(self.not_a_truth(self.get(condition)))?,
            I::BranchEqualNumber { a, b, .. }
            | I::BranchLessNumber { a, b, .. }
            | I::BranchAtMostNumber { a, b, .. } => {
                Err(self.cannot_compare(self.get(a), &Value::Number(b.into())))?
            }
            I::CountFirst { counter, is_repeat, .. } => {
                Err(self.bad_count(self.registers(counter, 2), is_repeat))?
            }
            I::ReturnNothing => Err(self.returned_nothing())?,
            I::ExpectFailed { expectation, first } => {
                Err(self.expect_failed(&self.program.expectations[expectation as usize], first))?
            }

            // A global that is not made yet, or is one of a solution's presets.
            I::GetGlobal { to, global } => {
                self.set(to, self.state.thread.stack[self.locate(global)?].clone())
            }
            I::SetGlobal { global, from } => {
                let index = self.locate(global)?;
                self.state.thread.stack[index] = self.get(from).clone();
            }
            I::Size { to, of } => {
                let value = &self.state.thread.stack[self.locate(of)?];
                let size = value.size().ok_or_else(|| self.has_no_size(value))?;
                self.set(to, Value::Number(size as i64));
            }

            // Texts, lists and tables.
            I::NewTable { to, first, count } => self.new_table(to, first, count)?,
            I::Add { to, a, b } => self.add(to, a, b)?,
            I::NewList { to, first, count } => self.new_list(to, first, count)?,
            I::Item { to, list, index } => self.read_item(to, list, &[self.get(index).clone()])?,
            I::ItemAt { to, list, index } => self.read_item(to, list, &[number(index)])?,
            I::InnerItem { to, list, row, column } => {
                self.read_item(to, list, &[self.get(row.into()).clone(), self.get(column).clone()])?
            }
            I::SetItem { list, index, value } => {
                self.change(Change::Set, list, &[self.get(index).clone()], self.get(value).clone())?
            }
            I::SetInnerItem { list, row, column, value } => {
                let indexes = [self.get(row.into()).clone(), self.get(column).clone()];
                self.change(Change::Set, list, &indexes, self.get(value).clone())?;
            }
            I::Push { list, value } => {
                self.change(Change::Add, list, &[], self.get(value).clone())?
            }
            I::Change { change, list, first, count } => {
                self.change_by_run(change, list, first, count)?
            }
            I::BranchEqual { a, b, when, target } => {
                return Ok(Flow::jump_if(self.equal(a, b)? == when, target));
            }
            I::BranchLess { a, b, when, target } => {
                return Ok(Flow::jump_if(self.order(a, b)?.is_lt() == when, target));
            }
            I::BranchAtMost { a, b, when, target } => {
                return Ok(Flow::jump_if(self.order(a, b)?.is_le() == when, target));
            }

            // Loops and calls, which come here for steps and for room.
            I::StepFirst { counter, is_down, target } => {
                return Ok(Flow::jump_if(!self.first_step(counter, is_down)?, target));
            }
            I::CountNext { cost, .. } | I::StepNext { cost, .. } => {
                return self.refuel(cost).map(|()| Flow::Stay);
            }
            I::EachNext { list, target, cost } => {
                return Ok(Flow::jump_if(self.next_item(list, cost)?, target));
            }
            I::NextRound { rounds, target, cost } => {
                return self.next_round(rounds, target, cost).map(|()| Flow::Jump(target as usize));
            }
            I::Call { procedure, first, count, .. } => {
                return self.prepare_call(procedure, first, count).map(|()| Flow::Stay);
            }
            I::RunSolution { first, robots, lines, is_each } => {
                return self.run_solution(first, robots, (lines, is_each)).map(Flow::Jump);
            }
            I::CallSolution { name, first, count, .. } => {
                return self.call_solution(name, first, count).map(Flow::Jump);
            }

            // The games.
            I::Move { robot, direction, steps, free } => {
                return self
                    .literal_action(Action::Move(robot, direction, steps), free)
                    .map(Flow::after);
            }
            I::Attack { robot, attack, direction, free } => {
                return self
                    .literal_action(Action::Attack(robot, attack, direction), free)
                    .map(Flow::after);
            }
            I::Handle { robot, handling, free } => {
                return self.literal_action(Action::Handle(robot, handling), free).map(Flow::after);
            }
            I::Cut { row, column, free } => {
                let cut = Action::Cut(Position::new(row.into(), column.into()));
                return self.literal_action(cut, free).map(Flow::after);
            }
            I::Sentence { sentence, first, count } if sentence.is_about_a_seat() => {
                let is_bots_turn = self.seat_sentence(sentence, first, count)?;
                return Ok(if is_bots_turn { Flow::Stay } else { Flow::Next });
            }
            I::Sentence { sentence, first, count } => {
                return self.sentence(sentence, first, count).map(Flow::after);
            }
            I::StartDrawn { drawing } => {
                self.start_drawn(&self.program.drawings[drawing as usize])?
            }

            // The rest.
            I::MadeGlobals { count } => self.state.thread.globals = count as usize,
            I::Query { query, to, first, result } => return self.query(query, to, first, result),
            I::Say { first, count } => self.say(first, count)?,
            I::Task { text } if self.state.hosting.is_none() => self.say(text, 1)?,
            I::Task { .. } => {}
            I::Echo { value } => self.echo(value)?,
            I::Line { .. } => return Ok(Flow::NextAfter(Pause::AtLine(self.span()))),
            I::Halt => return self.halt(),
        }
        Ok(Flow::Next)
    }

    fn refuse(&self, operator: Operator, a: Register, b: &Value) -> Result<(), Problem> {
        Err(self.bad_arithmetic(operator, self.get(a), b))
    }

    fn query(
        &mut self,
        query: Query,
        to: Register,
        first: Register,
        result: ResultUse,
    ) -> VmResult<Flow> {
        let value = match query {
            Query::Question(question) => Value::Truth(self.answer(question, first)?),
            Query::Builtin(builtin) => match self.call_builtin(builtin, first)? {
                Called::Gave(value) => value,
                Called::Asks(wanted) => {
                    return Ok(self.ask(wanted, first, to)?.map_or(Flow::Stay, Flow::Pause));
                }
            },
        };
        if matches!(value, Value::Nothing) && result == ResultUse::Needed {
            return Err(self.gave_no_value(self.span(), None).into());
        }
        self.set(to, value);
        Ok(Flow::Next)
    }

    pub(super) fn refuel(&mut self, cost: u32) -> VmResult {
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
        let needed = thread.base + first as usize + (procedure.frame_size as usize).max(WINDOW);
        if needed > thread.stack.len() {
            self.state.meter.allocate(list_bytes(needed - thread.stack.len()))?;
            thread.stack.resize(needed, Value::Nothing);
        }
        Ok(())
    }

    fn say(&mut self, first: Register, count: u32) -> VmResult {
        let (thread, meter) = (&mut self.state.thread, &mut self.state.meter);
        let mut line = String::new();
        for (index, value) in
            thread.stack[thread.base + first as usize..][..count as usize].iter_mut().enumerate()
        {
            line.push_str(if index == 0 { "" } else { " " });
            mem::take(value).print(&mut line, meter)?;
        }
        meter.spend(8 + line.len() / 8)?;
        self.note_said(&line)?;
        match self.state.turn {
            Some(turn) => self.say_as_bot(turn, &line),
            None => self.tell(Event::Said(&line)),
        }
    }

    /// Prints a bare expression as a script would write it.
    fn echo(&mut self, value: Register) -> VmResult {
        let (value, mut line) = (self.get(value).clone(), String::new());
        value.write(&mut line, &mut self.state.meter)?;
        if line.is_empty() { Ok(()) } else { self.tell(Event::Said(&line)) }
    }

    fn halt(&mut self) -> VmResult<Flow> {
        if self.go_on_hosting()? {
            return Ok(Flow::Stay);
        }
        if self.state.ends_game {
            self.end_game()?;
        } else if self.state.world.has_unseen_setup {
            self.show()?;
        }
        Ok(Flow::Pause(Pause::Finished))
    }
}

/// Whether an instruction has a cost of its own in steps or work, or is meant to have none.
fn pays_for_itself(instruction: Instruction) -> bool {
    use Instruction as I;
    instruction.is_branch()
        || matches!(
            instruction,
            I::CountFirst { .. }
                | I::CountNext { .. }
                | I::StepNext { .. }
                | I::EachNext { .. }
                | I::NextRound { .. }
                | I::Call { .. }
                | I::ReturnNothing
                | I::RunSolution { .. }
                | I::CallSolution { .. }
                | I::Move { .. }
                | I::Attack { .. }
                | I::Handle { .. }
                | I::Cut { .. }
                | I::Sentence { .. }
                | I::StartDrawn { .. }
                | I::Line { .. }
                | I::Halt
        )
}
