//! Errors for runs that would not end, or not fit.

use super::conditions::{CHANGE_THE_CONDITION, never_change, stay};
use crate::bytecode::LoopKind;
use crate::diagnostic::wording::counted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::value::MAX_DEPTH;
use crate::vm::Vm;
use crate::vm::loop_detector::Cycle;
use crate::vm::meter::{Limit, MAX_MEMORY};

const MORE_STEPS: &str = "check that each loop comes closer to its end; if the script truly needs \
                          longer, raise the limit with `--max-steps`";

impl Vm<'_> {
    pub(in crate::vm) fn past_limit(&self, limit: Limit) -> Problem {
        let here = |code: Code, message: String| {
            Problem::new(code, message, self.span(), "it had got this far")
        };
        match limit {
            Limit::Interrupted => here(Code::Interrupted, "the run was stopped with Ctrl-C".into()),
            Limit::Steps => {
                let limit = counted(self.state.meter.max_steps, "step");
                self.with_idle_condition(
                    here(Code::TooManySteps, format!("the script ran past the limit of {limit}"))
                        .help(MORE_STEPS),
                )
            }
            Limit::Memory => here(
                Code::TooMuchMemory,
                format!(
                    "the script's values grew past the memory limit of {} MiB",
                    MAX_MEMORY >> 20
                ),
            )
            .help("look for a list or a text that keeps growing"),
        }
    }

    pub(in crate::vm) fn nested_too_deep(&self) -> Problem {
        let message = format!("lists would be nested past the limit of {MAX_DEPTH} deep");
        Problem::new(Code::NestedTooDeep, message, self.span(), "one list too many")
            .help("to make a list longer and not deeper, write `add … to …`")
    }

    pub(in crate::vm) fn endless_loop(
        &self,
        Cycle { counter, period, has_acted }: Cycle,
    ) -> Problem {
        let thread = &self.state.thread;
        let found = thread.trace().filter(|&(_, base)| base <= counter).find_map(|(pc, base)| {
            self.program
                .loops_at(pc)
                .find(|info| base + info.register as usize == counter)
                .map(|info| (info, base))
        });
        let endless = |cause: &str, span: Span| {
            Problem::new(
                Code::EndlessLoop,
                format!("this loop can never end, because {cause}"),
                span,
                "this loop",
            )
        };
        let Some((info, base)) = found else {
            return endless("it keeps coming back to where it was", self.span());
        };
        let LoopKind::Open { condition, variables, asks_game, .. } = &info.kind else {
            return endless("it keeps coming back to where it was", info.header);
        };

        let names = self.named_values(variables, base);
        let failure = self
            .state
            .world
            .history
            .last_failure
            .as_ref()
            .filter(|_| has_acted && (*asks_game || names.is_empty()));
        let cause = match (period, names.len()) {
            (1, _) if failure.is_some() => "its actions change nothing".into(),
            (1, 0) if *asks_game => "the game never changes".into(),
            (1, 0) => "nothing in it changes anything".into(),
            (1, _) => never_change(&names),
            _ => format!("everything is the same again every {}", counted(period, "round")),
        };
        let stays = stay(&names);
        let mut problem = endless(&cause, condition.unwrap_or(info.header));
        problem.labels[0].1 = match condition {
            None => "no `stop` is ever reached".into(),
            Some(_) if period == 1 && !stays.is_empty() => stays,
            Some(_) => "the answer to this never changes".into(),
        };
        match failure {
            Some((span, failure)) => problem
                .label(*span, format!("this keeps failing: {}", self.why_failed(failure)))
                .help(
                    "ask first whether the action can succeed, and do something else when it can't",
                )
                .sketch(self.failure_sketch(failure)),
            None if condition.is_none() => problem.help(
                "leave it with `stop` inside an `if`, or write `repeat until` and a condition",
            ),
            None => problem.help(CHANGE_THE_CONDITION),
        }
    }
}
