//! Errors about calls, and the loops and calls in progress around any error.

use crate::bytecode::{Instruction, Loop, LoopKind, Procedure};
use crate::diagnostic::wording::{counted, grouped};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::value::Value;
use crate::vm::Vm;
use crate::vm::state::MAX_CALLS;

/// At most this many call sites are labelled: the nearest ones, and the first.
const MOST_CALLS: usize = 3;
const MOST_LOOPS: usize = 2;

/// How far a loop has got.
#[derive(PartialEq)]
enum Round {
    Counted(i64),
    /// The name of its variable, and a preview of that variable's value.
    Named(Span, String),
}

impl Vm<'_> {
    /// Labels the rounds that loops are in, and the calls that led here.
    pub(in crate::vm) fn with_context(&self, mut problem: Problem) -> Problem {
        let trace: Vec<(usize, usize)> = self.state.thread.trace().collect();
        let mut sites: Vec<(usize, usize, usize)> = Vec::new();
        for &(pc, base) in &trace[1..] {
            match sites.iter_mut().find(|(known, ..)| *known == pc) {
                Some((.., count)) => *count += 1,
                None => sites.push((pc, base, 1)),
            }
        }
        let folded: usize = if sites.len() > MOST_CALLS {
            sites.drain(MOST_CALLS - 1..sites.len() - 1).map(|(.., count)| count).sum()
        } else {
            0
        };

        if problem.code != Code::EndlessLoop {
            let frames =
                [trace[0]].into_iter().chain(sites.iter().map(|&(pc, base, _)| (pc, base)));
            let loops = frames
                .flat_map(|(pc, base)| self.program.loops_at(pc).map(move |info| (info, base)));
            let mut rounds: Vec<(Span, Round)> = loops
                .take(MOST_LOOPS)
                .filter_map(|(info, base)| Some((info.header, self.round_of(info, base)?)))
                .collect();
            // Recursion can meet one loop twice in the same round.
            rounds.dedup();
            for (header, round) in rounds {
                let text = match round {
                    Round::Counted(count) => format!("in round {}", grouped(count)),
                    Round::Named(name, value) => {
                        format!("in the round where {} is {value}", self.quote(name))
                    }
                };
                problem = self.label_or_join(problem, header, text);
            }
        }
        for (index, &(pc, _, count)) in sites.iter().enumerate() {
            let text = match count {
                1 if folded > 0 && index + 1 == sites.len() => {
                    format!("called from here, through {}", counted(folded, "more call"))
                }
                1 => "called from here".into(),
                _ => format!("called from here {} times", grouped(count)),
            };
            problem = self.label_or_join(problem, self.program.span(pc), text);
        }
        problem
    }

    /// Adds a label, or joins it to one on the same span. One that would wrap around another marks
    /// only its first word.
    fn label_or_join(&self, mut problem: Problem, mut span: Span, text: String) -> Problem {
        if let Some((_, old)) = problem.labels.iter_mut().find(|(old, _)| *old == span) {
            *old += &format!(", {text}");
            return problem;
        }
        if problem.labels.iter().any(|(old, _)| span.contains(*old)) {
            span.end = span.start
                + self.sources.text(span).split([' ', '(']).next().map_or(0, str::len) as u32;
        }
        problem.label(span, text)
    }

    fn round_of(&self, info: &Loop, base: usize) -> Option<Round> {
        // A `for … in` that has not begun its first round has no variable yet.
        let pc = self.state.thread.pc;
        if let Instruction::EachNext { list, .. } = self.program.code[pc]
            && pc + 1 == info.code.end as usize
            && matches!(self.get(list + 1), Value::Number(0))
        {
            return None;
        }
        let value = self.state.thread.stack.get(base + info.register as usize)?;
        Some(match (&info.kind, value) {
            (LoopKind::For(name), _) => Round::Named(*name, value.preview()),
            (_, Value::Number(round) | Value::Rounds(round)) => Round::Counted(*round),
            _ => return None,
        })
    }

    pub(in crate::vm) fn too_many_calls(&self, procedure: &Procedure) -> Problem {
        let name = self.quote(procedure.name);
        let is_recursive =
            self.state.thread.trace().skip(1).any(|(pc, _)| pc == self.state.thread.pc);
        let cause = if is_recursive {
            format!("{name} keeps calling itself with nothing to stop it")
        } else {
            "too many calls are waiting".into()
        };
        let message =
            format!("{cause}, past the limit of {} calls in progress", grouped(MAX_CALLS));
        Problem::new(Code::TooManyCalls, message, self.span(), "one call too many").help(
            "start the procedure with an `if` that returns in the simplest case, and make each \
             call come closer to that case",
        )
    }

    /// A call, typed in the REPL, of a procedure that is not defined yet or has been since changed.
    pub(in crate::vm) fn stale_call(&self, procedure: &Procedure, count: u32) -> Problem {
        let name = self.quote(self.operand_span(0));
        if procedure.arity == Procedure::UNDEFINED {
            return Problem::new(
                Code::UnknownProcedure,
                format!("there is no procedure named {name}"),
                self.operand_span(0),
                "not defined",
            )
            .help("define it with `to`, then try again");
        }
        let message = format!(
            "{name} now takes {}, but it is given {count}",
            counted(procedure.arity, "value")
        );
        Problem::new(Code::WrongValueCount, message, self.span(), counted(count, "value"))
            .label(procedure.name, "defined again here")
            .help("define the caller again too")
    }

    pub(in crate::vm) fn returned_nothing(&mut self) -> Problem {
        let left_at = self.span();
        let thread = &mut self.state.thread;
        if let Some(frame) = thread.frames.pop() {
            (thread.pc, thread.base) = (frame.return_to as usize - 1, frame.base as usize);
        }
        self.gave_no_value(self.span(), Some(left_at))
    }

    pub(in crate::vm) fn gave_no_value(&self, call: Span, left_at: Option<Span>) -> Problem {
        let problem = Problem::new(
            Code::NoValue,
            format!("{} gave back no value", self.quote(call)),
            call,
            "a value is needed here",
        );
        match left_at {
            Some(_) => problem
                .label(left_at, "it ended without returning one")
                .help("`say` only prints; to give a value back, write `return` and the value"),
            None => problem.help("put it on a line of its own"),
        }
    }

    pub(in crate::vm) fn used_before_let(&self) -> Problem {
        let span = self.operand_span(0);
        let problem = Problem::new(
            Code::UsedBeforeLet,
            format!("{} is needed before its `let` has run", self.quote(span)),
            span,
            "it has no value yet",
        );
        problem.help("move the `let` above the line that calls this procedure")
    }
}
