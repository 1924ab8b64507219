//! `ask` and its kin.

use super::{Vm, VmResult};
use crate::builtins::Builtin;
use crate::compile::instruction::Register;
use crate::diagnostic::{Code, Problem};
use crate::event::Event;
use crate::syntax::lexer::narrow;
use crate::value::{Budget, Value};

/// The work of one prompt, so that endless wrong answers meet the limit.
const PROMPT_WORK: usize = 64;

impl Vm<'_> {
    pub(super) fn ask(&mut self, builtin: Builtin, first: Register) -> VmResult<Value> {
        let prompt = self.text(first, 0)?.to_string();
        let count = if builtin == Builtin::AskNumbers { self.number(first, 1)? } else { 1 };
        if count < 0 {
            let problem = Problem::new(
                Code::OutOfRange,
                "nobody can give fewer than 0 numbers",
                self.operand_span(1),
                format!("this is {count}"),
            );
            return Err(problem.help("the second value says how many numbers to read").into());
        }
        loop {
            self.host.hear(Event::Prompted(&prompt))?;
            let line = self.read_line()?;
            self.state.meter.spend_on_text(PROMPT_WORK * 8 + prompt.len() + line.len(), line.len())?;
            if builtin == Builtin::Ask {
                return Ok(Value::text(line));
            }
            match numbers_in(&line).filter(|numbers| numbers.len() as i64 == count) {
                Some(numbers) if builtin == Builtin::AskNumbers => return Ok(self.paid_list(numbers)),
                Some(mut numbers) => return Ok(numbers.remove(0)),
                None => {}
            }
        }
    }

    fn read_line(&mut self) -> VmResult<String> {
        self.state.thread.inputs += 1;
        let (line, help) = match self.state.case_run.as_mut() {
            Some(case_run) if case_run.in_solution => (
                Ok(case_run.lines.pop_front()),
                "the exercise has given all its lines, so ask only as often as the task says",
            ),
            Some(_) => (Ok(None), "nobody types during a test, so write the value out, or pick it with `random`"),
            None => (self.host.read_line(), "give the script one more line of input, or let it ask less often"),
        };
        self.state.meter.check_interrupt()?;
        Ok(line?.ok_or_else(|| {
            Problem::new(
                Code::EndOfInput,
                "the input ended while this was waiting for an answer",
                self.span(),
                "nothing is left to read",
            )
            .help(help)
        })?)
    }
}

/// The numbers in a line, if it holds nothing else but spaces and commas.
fn numbers_in(line: &str) -> Option<Vec<Value>> {
    let line: String = line.chars().map(narrow).collect();
    let pieces = line.split(|c: char| c.is_whitespace() || c == ',').filter(|piece| !piece.is_empty());
    pieces.map(|piece| piece.parse().ok().map(Value::Number)).collect()
}
