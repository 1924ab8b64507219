//! Errors for runs that would not end, or not fit.

use super::actions::passes_over;
use super::conditions::{change_the_condition, never_change, stay};
use crate::bytecode::{Instruction, Loop, LoopKind, Target};
use crate::diagnostic::wording::{counted, grouped};
use crate::diagnostic::{Code, Problem};
use crate::engine::Game;
use crate::source::{IS_PAGE, Span};
use crate::value::MAX_DEPTH;
use crate::vm::Vm;
use crate::vm::loop_detector::Cycle;
use crate::vm::meter::{Limit, WORK_PER_STEP};
use crate::vm::world::printing_work;

impl Vm<'_> {
    pub(in crate::vm) fn past_limit(&self, limit: Limit) -> Problem {
        let here = |code: Code, message: String| {
            Problem::new(code, message, self.span(), "it had got this far")
        };
        match limit {
            Limit::Interrupted if IS_PAGE => here(Code::Interrupted, "the run was stopped".into()),
            Limit::Interrupted => here(Code::Interrupted, "the run was stopped with Ctrl-C".into()),
            Limit::Steps => {
                let limit = counted(self.state.meter.max_steps, "step");
                let message = format!("the script ran past the limit of {limit}");
                let problem = here(Code::TooManySteps, message);
                self.with_endless_cause(&problem).unwrap_or_else(|| self.with_cost(problem))
            }
            Limit::Memory => {
                let limit = self.state.meter.max_memory >> 20;
                let message =
                    format!("the script's values grew past the memory limit of {limit} MiB");
                let problem = here(Code::TooMuchMemory, message);
                self.with_endless_cause(&problem)
                    .unwrap_or_else(|| problem.help("look for a list or a text that keeps growing"))
            }
        }
    }

    /// Whether most of the steps went on long lists or texts.
    pub(super) fn is_spent_on_values(&self) -> bool {
        let meter = &self.state.meter;
        meter.work / WORK_PER_STEP / 10 > meter.steps()
            && self.state.clues.board_work < meter.work / 2
    }

    /// Says what the steps went on.
    fn with_cost(&self, mut problem: Problem) -> Problem {
        let open_loop = self.running_loops().find_map(|(info, ..)| {
            let LoopKind::Open { condition, .. } = info.kind else { return None };
            Some((info, condition))
        });
        let advice = if let Some(advice) = self.cost_of_boards() {
            problem.message += ", most of them spent on printing boards";
            advice
        } else if let Some((info, None)) = open_loop {
            problem = self.with_stop(problem, info);
            problem.help.take().unwrap_or_default()
        } else if self.is_spent_on_values() {
            problem.message += ", most of them spent on long lists or texts";
            let check = if open_loop.is_some() { ", and check that the loop ends" } else { "" };
            format!(
                "copying, searching or printing one costs more the longer it is, so do that less \
                 often{check}"
            )
        } else if open_loop.is_some() {
            problem = self.with_condition_values(problem);
            "check that each `repeat` comes closer to its end, and can't jump past it".into()
        } else if self.state.thread.depth() > 10 {
            "the calls multiply, so keep answers in a list, or use a loop in their place".into()
        } else {
            "it would end, but only after too many rounds, so look for a way with fewer".into()
        };
        problem.help(if self.is_in_solution() {
            advice
        } else if !self.state.seats.is_empty() {
            "a referee must count its turns, as with `repeat 50 times`, \
             since no bot need ever finish the game"
                .into()
        } else {
            let how = if IS_PAGE { "under Help" } else { "with `--max-steps`" };
            format!("{advice}. If the script truly needs longer, raise the limit {how}")
        })
    }

    /// Advice for a run whose work went on a large board. One that has printed more boards than
    /// there are cells has had time to visit them all, so its loop is the likelier cause.
    fn cost_of_boards(&self) -> Option<String> {
        let (game, meter) = (self.state.game()?, &self.state.meter);
        let ((rows, columns), each) = (game.size(), printing_work(game) as u64);
        let spent = self.state.clues.board_work;
        let is_cause =
            spent / WORK_PER_STEP > meter.max_steps / 2 && spent / each <= (rows * columns) as u64;
        let (actions, way) = match game {
            Game::RobotWars(_) => ("move", "Go further in each move"),
            Game::Operashun(_) => ("good cut", "Show it less often"),
        };
        is_cause.then(|| {
            format!(
                "each {actions} or `show` prints the whole board, even if nobody sees it, and at \
                 {} by {} that costs {}. {way}, or use a smaller board",
                grouped(rows),
                grouped(columns),
                counted(each / WORK_PER_STEP, "step")
            )
        })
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
        let LoopKind::Open { condition, variables, asks_game, target, .. } = &info.kind else {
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
            None => "nothing leaves this loop".into(),
            Some(_) if period == 1 && !stays.is_empty() => stays,
            Some(_) => "the answer to this never changes".into(),
        };
        if let Some(Target::Cell(robot, cell)) = *target
            && let Some(walk) =
                self.state.world.history.trail.iter().rfind(|walk| passes_over(walk, cell))
            && walk.robot == robot
        {
            let cause = format!("{robot} went past {cell} without stopping on it");
            problem.message = endless(&cause, info.header).message.clone();
            return problem
                .help("the condition is tested only between rounds, so move 1 step in each")
                .sketch(failure.and_then(|(_, failure)| self.failure_sketch(failure)));
        }
        match failure {
            Some((span, failure)) => problem
                .label(*span, format!("this keeps failing: {}", self.why_failed(failure)))
                .help(self.advice_in_loop(failure))
                .sketch(self.failure_sketch(failure)),
            None if condition.is_none() => self.with_stop(problem, info),
            None if *asks_game && !has_acted && names.is_empty() => problem
                .help("take an action inside the loop, such as a move, that changes the answer"),
            None if period > 1 && !names.is_empty() => problem.help(
                "it goes round in a circle, so check that a round can give the condition the \
                 value that it waits for",
            ),
            None => {
                let problem =
                    self.with_stale_answer(problem.help(change_the_condition(&names)), info, base);
                self.with_vain_change(problem, info, base)
            }
        }
    }

    /// For a loop with no condition.
    fn with_stop(&self, problem: Problem, info: &Loop) -> Problem {
        let stops = self.code_at(info.code.clone()).filter_map(|(instruction, span)| {
            let Instruction::Jump { target } = instruction else { return None };
            self.reads_as(span, "stop").then_some((target == info.code.end, span))
        });
        match stops.max_by_key(|&(leaves, _)| leaves) {
            Some((true, span)) => problem
                .label(span, "the run never gets here")
                .help("make sure that the loop changes what the `if` around this `stop` looks at"),
            Some((false, span)) => problem.label(span, "this leaves only the inner loop").help(
                "give the outer loop a `stop` of its own, or a condition with `repeat until`",
            ),
            None => problem.help(
                "leave it with `stop` inside an `if`, or write `repeat until` and a condition",
            ),
        }
    }
}
