//! One round of a case. The solution is its one [guest](super::guests), and shares its limits.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use super::{State, Vm, VmResult};
use crate::bytecode::{Instruction, Register, ResultUse, Script, SolutionFacts, steps_for};
use crate::diagnostic::wording::{counted, quoted};
use crate::diagnostic::{Code, Problem};
use crate::engine::Game;
use crate::value::{Budget, HEADER_BYTES, Value};

/// The solution's place among the guests.
pub(crate) const SOLUTION: usize = 0;

#[derive(Clone, Default)]
pub(crate) struct CaseRun {
    shares_arena: bool,
    /// Whether the solution has been run or called yet.
    pub(crate) has_started: bool,
    /// The current game as the solution first found it.
    pub(crate) game_at_start: Option<Game>,
    /// Whether it has top-level variables, from a run or from an earlier call.
    has_globals: bool,
    has_run: bool,
    /// What its `ask` calls have yet to read.
    pub(super) lines: VecDeque<String>,
    /// The list of the lines that it has said, or nothing before the first.
    pub(super) said: Value,
}

impl CaseRun {
    pub(crate) fn new(exercise: &Script) -> Self {
        Self { shares_arena: exercise.outline.shares_arena, ..Self::default() }
    }
}

impl State {
    /// Whether this is a round whose solution may set up a game.
    pub(crate) fn shares_arena(&self) -> bool {
        self.case_run.as_ref().is_some_and(|run| run.shares_arena)
    }

    /// Whether one of the solution's procedures is running, though its top level never has.
    pub(super) fn is_called_unrun(&self) -> bool {
        self.running_guest().is_some() && self.case_run.as_ref().is_some_and(|run| !run.has_run)
    }
}

impl Vm<'_> {
    fn solution(&self) -> Result<Rc<Script>, Problem> {
        let is_in_case = self.state.case_run.is_some() && self.state.is_in_block();
        is_in_case.then(|| self.state.guests()[SOLUTION].script.clone()).flatten().ok_or_else(
            || {
                let problem = Problem::new(
                    Code::NoSolution,
                    "there is no solution to reach here",
                    self.span(),
                    "this works only while a case is running",
                );
                problem.help("call this from a `case`, and run it with `rw test EXERCISE SOLUTION`")
            },
        )
    }

    /// Gives the address in the solution to go on from.
    pub(super) fn run_solution(
        &mut self,
        first: Register,
        robots: u32,
        (lines, is_each): (u32, bool),
    ) -> VmResult<usize> {
        let script = self.solution()?;
        let allowed =
            (0..robots).map(|index| self.robot(first, index)).collect::<Result<_, _>>()?;
        let (mut typed, mut bytes) = (VecDeque::new(), 0);
        let values = if is_each {
            self.list(first, robots)?.items.iter().cloned().collect()
        } else {
            self.registers(first + robots, lines).to_vec()
        };
        for value in values {
            let mut line = String::new();
            value.print(&mut line, &mut self.state.meter)?;
            bytes += HEADER_BYTES + line.len();
            self.state.meter.has_room_for(bytes)?;
            typed.push_back(line);
        }
        // From here on, running out of steps is the solution's doing.
        self.note_start();
        self.take_steps(steps_for(script.halt - script.entry))?;
        if let Some(case_run) = &mut self.state.case_run {
            (case_run.lines, case_run.said) = (typed, Value::Nothing);
            (case_run.has_globals, case_run.has_run) = (true, true);
        }
        if let Some(guest) = self.state.guest_mut(SOLUTION) {
            (guest.robots, guest.thread.globals) = (allowed, 0);
            guest.thread.presets.clear();
            guest.thread.start(&script);
        }
        Ok(self.switch(SOLUTION))
    }

    pub(super) fn call_solution(
        &mut self,
        name: u32,
        first: Register,
        count: u32,
    ) -> VmResult<usize> {
        let (script, mut key) = (self.solution()?, String::new());
        self.program.constants[name as usize].print(&mut key, &mut self.state.meter)?;
        self.note_start();
        let Some(procedure) =
            script.procedures.get(&key).map(|&id| &self.program.procedures[id as usize])
        else {
            let problem = Problem::new(
                Code::UnknownProcedure,
                format!("the solution has no procedure named {}", quoted(&key)),
                self.operand_span(0),
                "the exercise calls it here",
            );
            let (header, values) = (quoted(&format!("to {key}")), counted(count, "value"));
            let help = match count {
                0 => format!("define it with {header}, spelt just so"),
                _ => format!(
                    "define it with {header}, spelt just so, and name its {values} in round \
                     brackets"
                ),
            };
            return Err(problem.help(help).into());
        };
        if procedure.arity != count {
            let message = format!(
                "the solution's {} takes {}, but the exercise gives it {count}",
                quoted(&key),
                counted(procedure.arity, "value")
            );
            let problem =
                Problem::new(Code::WrongValueCount, message, procedure.name, "defined here")
                    .label(self.span(), "called here");
            return Err(problem.help("give it the values that the task names").into());
        }
        self.take_steps(procedure.cost)?;
        let values = self.registers(first, count).to_vec();
        let case_run = self.state.case_run.as_mut();
        let has_globals = case_run.is_some_and(|run| mem::replace(&mut run.has_globals, true));
        if let Some(guest) = self.state.guest_mut(SOLUTION) {
            if let (false, Some(facts)) = (has_globals, &script.facts) {
                guest.thread.preset(&script, &facts.presets);
            }
            guest.thread.call_from_outside(&script, procedure, values);
        }
        Ok(self.switch(SOLUTION))
    }

    fn note_start(&mut self) {
        if let Some(case_run) =
            self.state.case_run.as_mut().filter(|case_run| case_run.game_at_start.is_none())
        {
            (case_run.has_started, case_run.game_at_start) = (true, self.state.world.game.clone());
        }
    }

    /// A case may start several games, and a failure is shown beside the start of its own.
    pub(super) fn note_new_game(&mut self) {
        if let Some(case_run) = &mut self.state.case_run {
            case_run.game_at_start = None;
        }
    }

    /// At the solution's end, goes back to the exercise with any result.
    pub(super) fn return_from_solution(&mut self) -> VmResult {
        let script = self.solution()?;
        let value = self
            .state
            .thread
            .stack
            .get_mut(script.globals as usize)
            .map(mem::take)
            .unwrap_or_default();
        let call = self.switch(SOLUTION);
        if let Instruction::CallSolution { name, first, result, .. } = self.program.code[call] {
            if matches!(value, Value::Nothing) && result == ResultUse::Needed {
                let defined = if let Value::Text(key) = &self.program.constants[name as usize] {
                    script.procedures.get(key.as_str())
                } else {
                    None
                };
                return Err(self
                    .gave_no_value(
                        self.span(),
                        defined.map(|&id| self.program.procedures[id as usize].name),
                    )
                    .into());
            }
            self.set(first, value);
        }
        self.state.thread.pc += 1;
        Ok(())
    }

    pub(super) fn said(&mut self) -> VmResult<Value> {
        self.solution()?;
        Ok(match &self.state.case_run {
            Some(CaseRun { said: said @ Value::List(_), .. }) => said.clone(),
            _ => Value::list(Vec::new(), &mut self.state.meter)?,
        })
    }

    /// Reading one of its facts counts as starting the solution, which then answers for a failure.
    pub(super) fn solution_fact(&mut self, read: fn(&SolutionFacts) -> Value) -> VmResult<Value> {
        let script = self.solution()?;
        self.note_start();
        Ok(script.facts.as_ref().map(read).unwrap_or_default())
    }

    pub(super) fn note_said(&mut self, text: &str) -> VmResult {
        let (Some(_), Some(CaseRun { said, .. })) =
            (self.state.running_guest(), &mut self.state.case_run)
        else {
            return Ok(());
        };
        let meter = &mut self.state.meter;
        if matches!(said, Value::Nothing) {
            *said = Value::list(Vec::new(), meter)?;
        }
        let Value::List(said) = said else { return Ok(()) };
        if said.is_shared() {
            meter.spend_on_list(said.items.len(), said.items.len())?;
        }
        for line in text.split('\n') {
            meter
                .spend_on_text(HEADER_BYTES + line.len(), (said.items.len() + 1) * HEADER_BYTES)?;
            said.push(Value::text(line, meter)?, meter)?;
        }
        Ok(())
    }
}
