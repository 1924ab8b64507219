//! `ask` and its kin, which pause the run until they are given a line.

use super::meter::within_memory;
use super::{Pause, Vm, VmResult};
use crate::bytecode::Register;
use crate::diagnostic::{Code, Problem};
use crate::event::Event;
use crate::syntax::lexer::narrow;
use crate::value::{Budget, Value, list_bytes};

/// The work of one prompt, so that endless wrong answers meet the limit.
const PROMPT_WORK: usize = 64;

/// What an answer must be.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Text,
    Number,
    Numbers(i64),
}

/// An `ask` whose prompt has been printed.
#[derive(Clone)]
pub(super) struct Asking {
    prompt: String,
    wanted: Wanted,
    /// The register that gets the result.
    to: Register,
    /// Once it has come: a line, or `None` for the end of input.
    pub(super) answer: Option<Option<String>>,
}

impl Vm<'_> {
    /// Prints the prompt in `first`. The instruction is finished only by [`Self::take_answer`].
    pub(super) fn ask(
        &mut self,
        wanted: Wanted,
        first: Register,
        to: Register,
    ) -> VmResult<Option<Pause>> {
        let prompt = self.text(first, 0)?.to_string();
        self.prompt(Asking { prompt, wanted, to, answer: None })?;
        self.take_answer()
    }

    /// What `ask_numbers` wants, given its arguments.
    pub(super) fn wanted_numbers(&self, first: Register) -> Result<Wanted, Problem> {
        self.text(first, 0)?;
        let count = self.number(first, 1)?;
        if count < 0 {
            let (span, label) = (self.operand_span(1), format!("this is {count}"));
            let problem =
                Problem::new(Code::OutOfRange, "nobody can give fewer than 0 numbers", span, label);
            return Err(problem.help("the second value says how many numbers to read"));
        }
        Ok(Wanted::Numbers(count))
    }

    /// Finishes any `ask` in progress and moves on, or else gives the pause for another line.
    pub(super) fn take_answer(&mut self) -> VmResult<Option<Pause>> {
        while let Some(mut asking) = self.state.asking.take() {
            let Some(answer) = asking.answer.take() else {
                self.state.asking = Some(asking);
                return Ok(Some(Pause::AwaitingInput));
            };
            self.state.meter.check_interrupt()?;
            let line = answer.ok_or_else(|| self.end_of_input())?;
            self.state
                .meter
                .spend_on_text(PROMPT_WORK * 8 + asking.prompt.len() + line.len(), line.len())?;
            match self.value_of(line, asking.wanted)? {
                Some(value) => {
                    self.set(asking.to, value);
                    self.state.thread.pc += 1;
                }
                None => self.prompt(asking)?,
            }
        }
        Ok(None)
    }

    fn prompt(&mut self, mut asking: Asking) -> VmResult {
        self.tell(Event::Prompted(&asking.prompt))?;
        self.state.thread.inputs += 1;
        // Nobody types during a test. A solution reads the lines that its case gave it.
        let case_run = self.state.case_run.as_mut();
        asking.answer =
            case_run.map(|run| if run.in_solution { run.lines.pop_front() } else { None });
        self.state.asking = Some(asking);
        Ok(())
    }

    fn value_of(&mut self, line: String, wanted: Wanted) -> VmResult<Option<Value>> {
        Ok(match wanted {
            Wanted::Text => Some(Value::text(line, &mut self.state.meter)?),
            Wanted::Number => numbers_in(&line, 1)?.and_then(|mut numbers| numbers.pop()),
            Wanted::Numbers(count) => {
                numbers_in(&line, count)?.map(|numbers| self.make_list(numbers)).transpose()?
            }
        })
    }

    fn end_of_input(&self) -> Problem {
        let message = "the input ended while this was waiting for an answer";
        Problem::new(Code::EndOfInput, message, self.span(), "nothing is left to read").help(
            match &self.state.case_run {
                Some(run) if run.in_solution => {
                    "the exercise has given all its lines, so ask only as often as the task says"
                }
                Some(_) => {
                    "nobody types during a test, so write the value out, or pick it with `random`"
                }
                None => "give the script one more line of input, or let it ask less often",
            },
        )
    }
}

/// The numbers in a line, if it holds `count` and nothing else but spaces and commas.
fn numbers_in(line: &str, count: i64) -> VmResult<Option<Vec<Value>>> {
    let line: String = line.chars().map(narrow).collect();
    let pieces =
        line.split(|c: char| c.is_whitespace() || c == ',').filter(|piece| !piece.is_empty());
    // They are counted first, since as values they may take eight times the line's memory.
    if pieces.clone().count() as i64 != count {
        return Ok(None);
    }
    within_memory(list_bytes(count as usize))?;
    Ok(pieces.map(|piece| piece.parse().ok().map(Value::Number)).collect())
}
