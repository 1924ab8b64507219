//! One round of a case. The solution is a thread of its own, so it shares only the game and the
//! limits.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use super::{Random, Thread, Vm, VmResult};
use crate::bytecode::{Instruction, Register, ResultUse, Script, SolutionFacts, steps_for};
use crate::diagnostic::wording::{counted, listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::engine::{Game, Robot};
use crate::value::{Budget, HEADER_BYTES, Value};

#[derive(Clone)]
pub(crate) struct CaseRun {
    exercise: Rc<Script>,
    solution: Option<Rc<Script>>,
    /// The case's body, until the exercise's other statements have run.
    case: Option<u32>,
    /// Whichever of the exercise and the solution is not running.
    pub(super) waiting: Thread,
    pub(crate) in_solution: bool,
    /// Whether the solution has been run or called yet.
    pub(crate) has_started: bool,
    /// The current game as the solution first found it.
    pub(crate) game_at_start: Option<Game>,
    /// The only robots that it may order, unless there are none.
    pub(super) robots: Vec<Robot>,
    /// Whether it has top-level variables, from a run or from an earlier call.
    has_globals: bool,
    has_run: bool,
    /// What its `ask` calls have yet to read.
    pub(super) lines: VecDeque<String>,
    /// The list of the lines that it has said, or nothing before the first.
    pub(super) said: Value,
}

impl CaseRun {
    pub(crate) fn new(
        exercise: Rc<Script>,
        case: u32,
        solution: Option<Rc<Script>>,
        random: Random,
    ) -> Self {
        let waiting = Thread::new(random);
        Self {
            exercise,
            solution,
            case: Some(case),
            waiting,
            in_solution: false,
            has_started: false,
            game_at_start: None,
            robots: Vec::new(),
            has_globals: false,
            has_run: false,
            lines: VecDeque::new(),
            said: Value::Nothing,
        }
    }

    /// Whether one of the solution's procedures is running, though its top level never has.
    pub(super) fn is_called_unrun(&self) -> bool {
        self.in_solution && !self.has_run
    }

    pub(crate) fn has_solution(&self) -> bool {
        self.solution.is_some()
    }
}

impl Vm<'_> {
    fn solution(&self) -> Result<Rc<Script>, Problem> {
        self.state
            .case_run
            .as_ref()
            .filter(|case_run| case_run.case.is_none())
            .and_then(|case_run| case_run.solution.clone())
            .ok_or_else(|| {
                let problem = Problem::new(
                    Code::NoSolution,
                    "there is no solution to reach here",
                    self.span(),
                    "this works only while a case is running",
                );
                problem.help("call this from a `case`, and run it with `rw test EXERCISE SOLUTION`")
            })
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
            (case_run.robots, case_run.lines, case_run.said, case_run.waiting.globals) =
                (allowed, typed, Value::Nothing, 0);
            (case_run.has_globals, case_run.has_run) = (true, true);
            case_run.waiting.presets.clear();
            case_run.waiting.start(&script);
        }
        Ok(self.switch())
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
        if let Some(case_run) = &mut self.state.case_run {
            if let (false, Some(facts)) =
                (mem::replace(&mut case_run.has_globals, true), &script.facts)
            {
                case_run.waiting.preset(&script, &facts.presets);
            }
            case_run.waiting.call_from_outside(&script, procedure, values);
        }
        Ok(self.switch())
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

    /// Lets the other thread run. Gives the address that it is at.
    fn switch(&mut self) -> usize {
        if let Some(case_run) = &mut self.state.case_run {
            mem::swap(&mut self.state.thread, &mut case_run.waiting);
            case_run.in_solution = !case_run.in_solution;
        }
        // What the other did is not in this thread's state, so to its detector it is news from
        // outside.
        self.state.thread.inputs += 1;
        self.state.meter.work += 32;
        self.state.thread.pc
    }

    /// At the end of a script: goes back from the solution, or on to the case. Gives whether it
    /// did.
    pub(super) fn go_on_with_case(&mut self) -> VmResult<bool> {
        let Some(case_run) = &mut self.state.case_run else { return Ok(false) };
        if let Some(case) = case_run.case.take() {
            self.state.thread.call_from_outside(
                &case_run.exercise,
                &self.program.procedures[case as usize],
                Vec::new(),
            );
            return Ok(true);
        }
        let Some(script) = case_run.solution.clone().filter(|_| case_run.in_solution) else {
            return Ok(false);
        };
        let value = self
            .state
            .thread
            .stack
            .get_mut(script.globals as usize)
            .map(mem::take)
            .unwrap_or_default();
        let call = self.switch();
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
        Ok(true)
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
        let Some(CaseRun { in_solution: true, said, .. }) = &mut self.state.case_run else {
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

    pub(super) fn check_orders(&self, robot: Robot) -> Result<(), Problem> {
        match &self.state.case_run {
            Some(case_run)
                if case_run.in_solution
                    && !case_run.robots.is_empty()
                    && !case_run.robots.contains(&robot) =>
            {
                let problem = Problem::new(
                    Code::NotYourRobot,
                    format!("robot {robot} takes no orders from this solution"),
                    self.robot_span(),
                    "not one of yours",
                );
                Err(problem.help(format!(
                    "give orders only to {}",
                    listed(case_run.robots.iter().map(Robot::to_string), "and")
                )))
            }
            _ => Ok(()),
        }
    }
}
