//! Why a loop's condition never ends it: its variables stay the same, or miss their target.

use std::iter::successors;
use std::ops::Range;

use crate::bytecode::{Instruction, Loop, LoopKind, Operand, Slot, Stride, Target};
use crate::diagnostic::Problem;
use crate::diagnostic::wording::{listed, quoted};
use crate::source::Span;
use crate::syntax::ast::{Comparison, Operator};
use crate::value::Value;
use crate::vm::Vm;

/// How much of a loop's body is searched for a call that explains it.
const MOST_SEARCHED: usize = 200;

/// A variable's name in backticks, and its value.
type Named = (String, String);

/// `` `n` never changes``.
pub(super) fn never_change(names: &[Named]) -> String {
    let ending = if names.len() == 1 { "s" } else { "" };
    format!("{} never change{ending}", listed(names.iter().map(|(name, _)| name.clone()), "and"))
}

/// `` `n` stays 1``.
pub(super) fn stay(names: &[Named]) -> String {
    listed(names.iter().map(|(name, value)| format!("{name} stays {value}")), "and")
}

pub(super) fn change_the_condition(names: &[Named]) -> String {
    match &*listed(names.iter().map(|(name, _)| name.clone()), "or") {
        "" => "change something inside the loop that its condition looks at".into(),
        names => format!("make sure that every round gives {names} a new value"),
    }
}

fn index_of(slot: Slot, base: usize) -> usize {
    if slot.is_global() { slot.in_globals() } else { base + slot.in_frame() }
}

/// Why a counter never meets its target.
enum Overrun {
    /// It went from the one value to the other, with the target between them.
    Jumped(i128, i128),
    /// It started at this value, and moves away.
    WrongWay(i128),
}

impl Vm<'_> {
    /// Each of these variables once, in the frame at `base`.
    pub(super) fn named_values(&self, variables: &[(Span, Slot)], base: usize) -> Vec<Named> {
        let mut names: Vec<Named> = Vec::new();
        for &(span, slot) in variables.iter().take(8) {
            if names.iter().all(|(name, _)| *name != self.quote(span)) {
                let value = self.value_at(index_of(slot, base));
                names.extend(value.map(|value| (self.quote(span), value.preview())));
            }
        }
        names
    }

    /// A loop that counts something up never repeats itself, so it runs into a limit. If it can be
    /// shown that it never ends, gives the problem with that as its cause.
    pub(super) fn with_endless_cause(&self, problem: &Problem) -> Option<Problem> {
        self.running_loops().find_map(|(info, pc, base)| {
            let LoopKind::Open { condition: Some(condition), variables, is_idle, .. } = &info.kind
            else {
                return None;
            };
            let mut problem = problem.clone();
            problem.labels.clear();
            if !is_idle {
                return self.with_overrun(problem, info, pc, base);
            }
            let names = self.named_values(variables, base);
            problem.message = format!(
                "this loop can never end, because {}: {}",
                never_change(&names),
                problem.message
            );
            let problem =
                problem.label(*condition, stay(&names)).help(change_the_condition(&names));
            Some(self.with_stale_answer(problem, info, base))
        })
    }

    /// For a number that has grown too large because its loop did not end where it should.
    pub(super) fn with_missed_target(&self, problem: Problem) -> Problem {
        let mut loops = self.running_loops();
        loops
            .find_map(|(info, pc, base)| self.with_overrun(problem.clone(), info, pc, base))
            .unwrap_or(problem)
    }

    /// Labels the innermost condition with where its variables have got to.
    pub(super) fn with_condition_values(&self, mut problem: Problem) -> Problem {
        let found = self.running_loops().find_map(|(info, _, base)| {
            let LoopKind::Open { condition, variables, .. } = &info.kind else { return None };
            let names = self.named_values(variables, base);
            let now = names.iter().map(|(name, value)| format!("{name} is now {value}"));
            Some((condition.filter(|_| !names.is_empty())?, listed(now, "and")))
        });
        let Some((condition, label)) = found else { return problem };
        // At the foot of the loop, the error's own label is on the header that holds the condition.
        problem.labels.retain(|(span, _)| !span.contains(condition));
        self.label_or_join(problem, condition, label)
    }

    /// For a loop that looks as if it changes a variable of its condition, but does not.
    pub(super) fn with_vain_change(&self, problem: Problem, info: &Loop, base: usize) -> Problem {
        let LoopKind::Open { variables, target, .. } = &info.kind else { return problem };
        if let Some(Target::Number(stride)) = target
            && !self.may_be_set_by_call(info, index_of(stride.counter, base))
        {
            let name = self.quote(stride.name);
            let problem = problem.label(stride.change, format!("this leaves {name} as it was"));
            let is_zero = self.number_at(index_of(stride.counter, base)) == Some(0);
            return if is_zero && stride.operator == Operator::Multiply {
                problem.help(format!("0 times anything is 0, so start {name} at 1"))
            } else {
                problem
            };
        }
        let twin =
            self.code_at(info.code.clone()).take(MOST_SEARCHED).find_map(|(instruction, _)| {
                let Instruction::Call { procedure, .. } = instruction else { return None };
                let body = self.body_of(&self.program.procedures[procedure as usize]);
                self.program.locals.iter().find(|local| {
                    let name = self.sources.text(local.name);
                    body.contains(&local.code.start)
                        && variables.iter().take(8).any(|&(own, _)| self.reads_as(own, name))
                })
            });
        let Some(twin) = twin else { return problem };
        let name = self.quote(twin.name);
        problem.label(twin.name, format!("this is another {name}, of the procedure's own"))
    }

    /// For a condition that waits on an answer which was asked for only once, above the loop.
    pub(super) fn with_stale_answer(&self, problem: Problem, info: &Loop, base: usize) -> Problem {
        let LoopKind::Open { variables, is_idle, .. } = &info.kind else { return problem };
        // If the loop sets another of the variables, the answer may be meant to stay as it is.
        if !is_idle && variables.len() > 1 {
            return problem;
        }
        let found = variables.iter().find_map(|&(name, slot)| {
            let index = index_of(slot, base);
            let answer =
                self.state.clues.answers.iter().rfind(|answer| answer.variable == index)?;
            let value = self.value_at(index)?;
            let is_kept = matches!(value, Value::Text(text) if text.as_str() == answer.line)
                || value.preview() == answer.line.trim();
            is_kept.then_some((name, answer.call))
        });
        let Some((name, call)) = found else { return problem };
        let line = quoted(&format!("{} = {}", self.sources.text(name), self.sources.text(call)));
        problem
            .label(call, "this asks only once")
            .help(format!("ask again inside the loop: {line}"))
    }

    fn with_overrun(
        &self,
        mut problem: Problem,
        info: &Loop,
        pc: usize,
        base: usize,
    ) -> Option<Problem> {
        let LoopKind::Open {
            condition: Some(condition), target: Some(Target::Number(stride)), ..
        } = &info.kind
        else {
            return None;
        };
        let (overrun, goal, is_rising) = self.overrun(info, stride, pc, base)?;
        let (name, counter) = (self.quote(stride.name), self.sources.text(stride.name));
        let (cause, label, help) = match overrun {
            Overrun::Jumped(before, after) => {
                let (word, sign) = match (stride.is_until, is_rising) {
                    (true, true) => ("until", ">="),
                    (true, false) => ("until", "<="),
                    (false, true) => ("while", "<"),
                    (false, false) => ("while", ">"),
                };
                let limit = self.sources.text(stride.limit_span);
                let header = quoted(&format!("repeat {word} {counter} {sign} {limit}"));
                (
                    format!("{name} jumps past {goal}"),
                    format!("this takes it from {before} straight to {after}"),
                    format!("to stop once it has got that far, write {header}"),
                )
            }
            Overrun::WrongWay(start) => (
                format!("{name} moves away from {goal}"),
                format!("this takes it {} from {start}", if is_rising { "up" } else { "down" }),
                format!(
                    "let {name} go {} instead, or change the condition",
                    if is_rising { "down" } else { "up" }
                ),
            ),
        };
        problem.message = format!("this loop misses its end, because {cause}: {}", problem.message);
        let problem = problem.label(*condition, format!("{name} never meets this"));
        Some(self.label_or_join(problem, stride.change, label).help(help))
    }

    /// Whether the loop makes a call, and some procedure sets the variable at `index`.
    fn may_be_set_by_call(&self, info: &Loop, index: usize) -> bool {
        let Range { start, end } = info.code;
        let mut outside =
            self.code_at(0..start).chain(self.code_at(end..self.program.next_address()));
        self.code_at(start..end)
            .any(|(instruction, _)| matches!(instruction, Instruction::Call { .. }))
            && outside.any(|(instruction, _)| {
                let Instruction::SetGlobal { global, .. } = instruction else { return false };
                global.in_globals() == index
            })
    }

    /// Works back from the counter's value and the count of rounds to where it began. Gives also
    /// its target, and whether it rises.
    fn overrun(
        &self,
        info: &Loop,
        stride: &Stride,
        pc: usize,
        base: usize,
    ) -> Option<(Overrun, i128, bool)> {
        let read = |operand: Operand| match operand {
            Operand::Literal(number) => Some(i128::from(number)),
            Operand::Variable(slot) if self.may_be_set_by_call(info, index_of(slot, base)) => None,
            Operand::Variable(slot) => self.number_at(index_of(slot, base)).map(i128::from),
        };
        let (now, amount, goal) =
            (read(Operand::Variable(stride.counter))?, read(stride.amount)?, read(stride.limit)?);
        let &Value::Rounds(round) = self.value_at(base + info.register as usize)? else {
            return None;
        };
        let is_past_change =
            pc + 1 == info.code.end as usize || self.program.span(pc).start >= stride.change.end;
        let changes = i128::from(round) - i128::from(!is_past_change);
        let step = if stride.operator == Operator::Subtract { -amount } else { amount };
        let is_product = stride.operator == Operator::Multiply;
        let start = if is_product {
            now / amount.checked_pow(changes.try_into().ok()?).filter(|_| amount > 1)?
        } else {
            now - step * changes
        };
        // A counter that has hardly moved is not what brought the run to its limit.
        if changes < 8 || now == start {
            return None;
        }
        let is_rising = now > start;
        let is_wrong_way = match stride.ends_when {
            Comparison::Equal => is_rising == (goal < start),
            Comparison::Less | Comparison::LessOrEqual => is_rising,
            Comparison::Greater | Comparison::GreaterOrEqual => !is_rising,
            Comparison::NotEqual => false,
        };
        let is_past = |value: i128| if is_rising { value > goal } else { value < goal };
        let overrun = if is_wrong_way {
            Overrun::WrongWay(start)
        } else if stride.ends_when != Comparison::Equal || !is_past(now) {
            return None;
        } else if is_product {
            let after =
                successors(Some(start), |value| Some(value * amount)).find(|&it| is_past(it))?;
            Overrun::Jumped(after / amount, after)
        } else {
            let before = start + (goal - start) / step * step;
            Overrun::Jumped(before, before + step)
        };
        Some((overrun, goal, is_rising))
    }
}
