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
/// How many calls of a runaway procedure have their values shown.
const SHOWN_CALLS: usize = 6;

/// How far a loop has got.
#[derive(PartialEq)]
enum Round {
    Counted(i64),
    /// The name of its variable, and a preview of that variable's value.
    Named(Span, String),
}

impl Vm<'_> {
    /// Labels the rounds that loops are in, and the calls that led here.
    pub(in crate::vm) fn with_context(&self, problem: Problem) -> Problem {
        let mut problem = self.with_capital_for_variable(problem);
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
    pub(super) fn label_or_join(
        &self,
        mut problem: Problem,
        mut span: Span,
        text: String,
    ) -> Problem {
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
        let value = self.value_at(base + info.register as usize)?;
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
        let limit = format!("past the limit of {} calls in progress", grouped(MAX_CALLS));
        let because = |cause: String| {
            let message = format!("{cause}, {limit}");
            Problem::new(Code::TooManyCalls, message, self.span(), "one call too many")
        };
        let (body, pc) = (self.body_of(procedure), self.state.thread.pc as u32);
        let before_call = body.start..if body.contains(&pc) { pc } else { body.end };
        if !is_recursive {
            because("too many calls are waiting".into())
                .help("do the work in a loop, in place of calls inside calls")
        } else if !self.code_at(before_call).any(|(instruction, _)| instruction.is_branch()) {
            because(format!("{name} keeps calling itself with nothing to stop it")).help(
                "start the procedure with an `if` that returns in the simplest case, and make \
                 each call come closer to that case",
            )
        } else {
            because(format!("{name} keeps calling itself without reaching its simplest case"))
                .help(self.course_of_calls(procedure))
        }
    }

    /// What the first calls of a runaway procedure were given, and what to do about it.
    fn course_of_calls(&self, procedure: &Procedure) -> String {
        let body = self.body_of(procedure);
        let frames = self.state.thread.trace().filter(|&(pc, _)| body.contains(&(pc as u32)));
        let bases: Vec<usize> = frames.map(|(_, base)| base).collect();
        let names = self.parameters_of(procedure);
        let series = |index: usize| -> Option<Vec<String>> {
            let first = bases.iter().rev().take(SHOWN_CALLS);
            first.map(|base| Some(self.value_at(base + index)?.preview())).collect()
        };
        let all: Vec<_> = (0..names.len()).map(series).collect();
        let changing = names.iter().zip(&all).find_map(|(name, values)| {
            let values = values.as_ref()?;
            let is_short = values.iter().all(|value| value.len() <= 20);
            (is_short && values.iter().any(|value| *value != values[0])).then_some((name, values))
        });
        let is_steady = |values: &Option<Vec<String>>| {
            let values = values.as_deref().unwrap_or_default();
            !values.is_empty() && values.iter().all(|it| *it == values[0] && !it.ends_with('…'))
        };
        match (changing, self.parameter_values(procedure, self.state.thread.base)) {
            (Some((name, values)), _) => format!(
                "from call to call, {} goes {}, …; make sure that this meets the `if` that stops \
                 the calls, and soon enough",
                self.quote(*name),
                values.join(", ")
            ),
            (None, Some(values)) if all.iter().all(is_steady) => {
                format!("in every call {values}; give the next call a value nearer to that case")
            }
            (None, _) => "make each call come closer to the case in which it returns".into(),
        }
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

    pub(in crate::vm) fn used_before_let(&self) -> Problem {
        let span = self.operand_span(0);
        let problem = Problem::new(
            Code::UsedBeforeLet,
            format!("{} is needed before its `let` has run", self.quote(span)),
            span,
            "it has no value yet",
        );
        let made = self.code_of_file().find(|&(instruction, name)| {
            matches!(instruction, Instruction::MadeGlobals { .. })
                && self.reads_as(name, self.sources.text(span))
        });
        let problem = problem.label(made.map(|(_, name)| name), "it is made only here");
        if self.state.is_called_unrun() {
            return problem.help(
                "the exercise calls this procedure without running your script, so only a `let` \
                 of written-out values has been done; work the value out inside the procedure",
            );
        }
        problem.help("move the `let` above the line that calls this procedure")
    }
}
