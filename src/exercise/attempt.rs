//! One solution, put through an exercise's cases.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::appetite::finish_modestly;
use super::{Appetite, Blame, Exercise, Failure, Verdict};
use crate::analysis::Purpose;
use crate::bytecode::{Case, Script};
use crate::codegen::Mode;
use crate::diagnostic::Code;
use crate::{Diagnostic, Options, Outcome, Session, Source};

pub(crate) struct Attempt<'a> {
    exercise: &'a Exercise,
    session: Session,
    script: Rc<Script>,
    solution: Option<Rc<Script>>,
    pub(super) appetite: Appetite,
}

impl<'a> Attempt<'a> {
    /// Checks the solution, if there is one, and reports its problems. Gives `None` if one is an
    /// error.
    pub(crate) fn new(
        exercise: &'a Exercise,
        solution: Option<Source>,
        options: Options,
        mode: Mode,
        report: impl FnMut(Diagnostic),
    ) -> Option<Self> {
        Self::compile(exercise, solution, options, [mode; 2], report)
    }

    /// The same, for stepping through the solution's lines alone, or the exercise's if there is no
    /// solution.
    pub(crate) fn to_watch(
        exercise: &'a Exercise,
        solution: Option<Source>,
        options: Options,
        report: impl FnMut(Diagnostic),
    ) -> Option<Self> {
        let own_mode = if solution.is_some() { Mode::Run } else { Mode::Step };
        Self::compile(exercise, solution, options, [own_mode, Mode::Step], report)
    }

    fn compile(
        exercise: &'a Exercise,
        solution: Option<Source>,
        options: Options,
        [own_mode, mode]: [Mode; 2],
        report: impl FnMut(Diagnostic),
    ) -> Option<Self> {
        let mut session = Session::new(options);
        let script = exercise.compile(&mut session, own_mode)?;
        let solution = match solution {
            Some(source) => Some(session.compile_apart(
                source,
                Purpose::Solution,
                mode,
                &mut exercise.quiet_host(report),
            )?),
            None => None,
        };
        Some(Self { exercise, session, script, solution, appetite: Appetite::Full })
    }

    /// Runs a case, up to its first failing round.
    pub(crate) fn judge(&mut self, case: &Case) -> Verdict {
        self.judge_rounds(case, 1..=case.rounds)
    }

    pub(crate) fn judge_rounds(&mut self, case: &Case, rounds: RangeInclusive<u64>) -> Verdict {
        for round in rounds {
            let mut diagnostics = Vec::new();
            let mut host = self.exercise.quiet_host(|diagnostic| diagnostics.push(diagnostic));
            let is_modest = self.appetite == Appetite::Modest;
            let session = self.start_round(case, round);
            let outcome = if is_modest {
                finish_modestly(session, &mut host)
            } else {
                session.finish(&mut host)
            };
            let is_out_of_memory =
                diagnostics.last().is_some_and(|last| last.kind() == Code::TooMuchMemory);
            if session.options().is_interrupted()
                || matches!(outcome, Ok(Outcome::Interrupted))
                || (is_modest && is_out_of_memory)
            {
                return Verdict::Interrupted;
            }
            if let (Ok(Outcome::Failed), Some(error)) = (outcome, diagnostics.pop()) {
                return Verdict::Failed(Box::new(self.failure(round, error, diagnostics)));
            }
        }
        Verdict::Passed
    }

    /// The session at the start of a round, for the caller to run.
    pub(crate) fn start_round(&mut self, case: &Case, round: u64) -> &mut Session {
        self.session.start_round(&self.script, case, round, self.solution.as_ref());
        &mut self.session
    }

    /// The same, for a caller that outlasts the exercise.
    pub(crate) fn into_round(mut self, case: &Case, round: u64) -> Session {
        self.start_round(case, round);
        self.session
    }

    fn failure(&self, round: u64, error: Diagnostic, warnings: Vec<Diagnostic>) -> Failure {
        Failure {
            round,
            blame: Blame::of(&error, self.session.phase()),
            error,
            warnings,
            game_at_start: self.session.game_at_start().cloned(),
            game_at_failure: self.session.game().cloned(),
        }
    }
}
