//! `ask` and its kin, which pause the run until they are given a line.

use std::num::{IntErrorKind, ParseIntError};

use super::report::Refusal;
use super::{Pause, Vm, VmResult};
use crate::bytecode::Register;
use crate::diagnostic::{Code, Problem};
use crate::event::Event;
use crate::syntax::lexer::narrow;
use crate::value::{Budget, Value, list_bytes};

/// The work of one prompt, so that endless wrong answers meet the limit.
const PROMPT_WORK: usize = 64;
/// One `ask` explains this many refusals. After more, nobody is typing.
const MOST_EXPLAINED: u64 = 100;

/// What an answer must be.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Text,
    Number,
    Numbers(i64),
}

impl Wanted {
    /// How many numbers that is.
    fn count(self) -> i64 {
        match self {
            Self::Text => 0,
            Self::Number => 1,
            Self::Numbers(count) => count,
        }
    }
}

/// An `ask` that has not yet taken a line.
#[derive(Clone)]
pub(super) struct Asking {
    prompt: String,
    wanted: Wanted,
    /// The register that gets the result.
    to: Register,
    /// How many lines it has turned down.
    refusals: u64,
    /// Whether its prompt is out. After a refusal it is not, as the reason comes first.
    has_prompted: bool,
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
        self.state.asking =
            Some(Asking { prompt, wanted, to, refusals: 0, has_prompted: false, answer: None });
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
            if !asking.has_prompted {
                self.prompt(&mut asking)?;
            }
            let Some(answer) = asking.answer.take() else {
                self.state.asking = Some(asking);
                return Ok(Some(Pause::AwaitingInput));
            };
            self.state.meter.check_interrupt()?;
            let line = answer.ok_or_else(|| self.end_of_input(asking.refusals > 0))?;
            self.state
                .meter
                .spend_on_text(PROMPT_WORK * 8 + asking.prompt.len() + line.len(), line.len())?;
            self.note_answer(self.state.thread.base + asking.to as usize, &line);
            match self.value_of(line, asking.wanted)? {
                Ok(value) => {
                    self.set(asking.to, value);
                    self.state.thread.pc += 1;
                }
                Err(refusal) => {
                    let (count, refusals) = (asking.wanted.count(), asking.refusals + 1);
                    self.state.asking = Some(Asking { refusals, has_prompted: false, ..asking });
                    if refusals <= MOST_EXPLAINED {
                        return Ok(Some(Pause::Warning(self.refused_answer(refusal, count))));
                    }
                }
            }
        }
        Ok(None)
    }

    fn prompt(&mut self, asking: &mut Asking) -> VmResult {
        self.state.thread.inputs += 1;
        // Nobody types during a test or a match. A solution reads the lines that its case gave it.
        if self.state.hosting.is_some() {
            let is_guest = self.state.running_guest().is_some();
            let case_run = self.state.case_run.as_mut().filter(|_| is_guest);
            asking.answer = Some(case_run.and_then(|run| run.lines.pop_front()));
        }
        match &asking.answer {
            // No terminal echoes a case's line, so it is shown after its prompt.
            Some(Some(line)) => self.tell(Event::Said(&format!("{}{line}", asking.prompt)))?,
            _ if self.state.seats.is_empty() => self.tell(Event::Prompted(&asking.prompt))?,
            _ => {}
        }
        asking.has_prompted = true;
        Ok(())
    }

    fn value_of(&mut self, line: String, wanted: Wanted) -> VmResult<Result<Value, Refusal>> {
        let count = match wanted {
            Wanted::Text => return Ok(Ok(Value::text(line, &mut self.state.meter)?)),
            Wanted::Number | Wanted::Numbers(_) => wanted.count(),
        };
        let line: String = line.chars().map(narrow).collect();
        // They are looked at first, since as values they may take eight times the line's memory.
        match numbers_in(&line).try_fold(0, |found, number| number.map(|_| found + 1)) {
            Ok(found) if found as i64 == count => {
                self.state.meter.has_room_for(list_bytes(found))?
            }
            Ok(found) => return Ok(Err(Refusal::Count(found))),
            Err(refusal) => return Ok(Err(refusal)),
        }
        let mut numbers: Vec<Value> = numbers_in(&line).flatten().map(Value::Number).collect();
        Ok(Ok(if matches!(wanted, Wanted::Number) {
            numbers.remove(0)
        } else {
            self.make_list(numbers)?
        }))
    }
}

/// Each piece of a line, between spaces and commas, as a number.
fn numbers_in(line: &str) -> impl Iterator<Item = Result<i64, Refusal>> {
    let pieces = line.split(|c: char| c.is_whitespace() || c == ',');
    pieces.filter(|piece| !piece.is_empty()).map(read_number)
}

pub(super) fn read_number(piece: &str) -> Result<i64, Refusal> {
    piece.parse().map_err(|error: ParseIntError| {
        if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) {
            Refusal::TooLarge(piece.into())
        } else {
            Refusal::NotNumber(piece.into())
        }
    })
}
