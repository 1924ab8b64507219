//! Why an answer at a prompt is refused, or never comes.

use crate::diagnostic::wording::{NUMBER_RANGE, counted, quoted};
use crate::diagnostic::{Code, Problem};
use crate::vm::Vm;

/// What is wrong with a line that should hold numbers.
pub(in crate::vm) enum Refusal {
    NotNumber(String),
    TooLarge(String),
    /// It holds this many.
    Count(usize),
}

impl Vm<'_> {
    /// A warning for whoever typed the line, where `wanted` numbers were asked for.
    pub(in crate::vm) fn refused_answer(&self, refusal: Refusal, wanted: i64) -> Problem {
        let request = match wanted {
            0 => "just press Enter".into(),
            1 => "type one whole number, in digits alone".into(),
            _ => format!("type {wanted} whole numbers, with spaces between them"),
        };
        let (message, help) = match refusal {
            Refusal::NotNumber(word) => {
                (format!("{} is not a whole number", quoted(&word)), request)
            }
            Refusal::TooLarge(word) => {
                (format!("{} has too many digits", quoted(&word)), NUMBER_RANGE.into())
            }
            Refusal::Count(0) => ("the line has no number".into(), request),
            Refusal::Count(count) => (format!("that is {}", counted(count, "number")), request),
        };
        let problem = Problem::new(Code::RefusedAnswer, message, self.span(), "so this asks again");
        if self.is_in_solution() {
            let help = "the exercise gave this line, so read the lines in the way and the order \
                        that the task says";
            problem.warning().help(help)
        } else {
            problem.warning().help(help).for_player()
        }
    }

    /// `has_refused` is whether this `ask` has turned any line down.
    pub(in crate::vm) fn end_of_input(&self, has_refused: bool) -> Problem {
        let is_match = !self.state.seats.is_empty();
        let message = match is_match {
            true => "nobody types during a match, so this gets no answer",
            false => "the input ended while this was waiting for an answer",
        };
        let help = match &self.state.case_run {
            _ if has_refused => {
                "it asks again after each line that it refuses; `ask` takes any line"
            }
            _ if is_match => "work the value out, or pick it with `random`",
            Some(_) if self.is_in_solution() => {
                "the exercise has given all its lines, so ask only as often as the task says"
            }
            Some(_) => {
                "nobody types during a test, so write the value out, or pick it with `random`"
            }
            None => "give the script one more line of input, or let it ask less often",
        };
        Problem::new(Code::EndOfInput, message, self.span(), "nothing is left to read").help(help)
    }
}
