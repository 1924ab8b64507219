//! How a learner's file stands against its task. This is all the progress that there is.

use std::io;

use crate::bytecode::Case;
use crate::codegen::Mode;
use crate::debugger::{Advance, Debugger, Motion, Record};
use crate::engine::Game;
use crate::exercise::{Attempt, Exercise, Failure, Verdict, case_title, round_title};
use crate::{Diagnostic, Options, Session, Source};

pub(crate) struct Checked {
    pub(crate) standing: Standing,
    /// The titles of the tests that passed, which come before any failure.
    pub(crate) passed: Vec<String>,
    /// What the check of the file reported, and then the run that failed.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The game of that run, at its start and at its end.
    pub(crate) games: [Option<Game>; 2],
    /// The run to watch: the one that failed, or else the first.
    pub(crate) rerun: Option<Rerun>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Solved,
    /// The file has an error that keeps it from running.
    Refused,
    /// With the test's title. One failure at a time is enough for a beginner.
    Failed(String),
    Interrupted,
}

/// A round or a match at its start, compiled for stepping.
pub(crate) struct Rerun {
    pub(crate) title: String,
    pub(crate) session: Session,
}

impl Checked {
    pub(super) fn bare(standing: Standing, diagnostics: Vec<Diagnostic>) -> Self {
        Self { standing, passed: Vec::new(), diagnostics, games: [None, None], rerun: None }
    }

    /// Runs the cases of an exercise, which has at least one, up to the first that fails.
    pub(crate) fn new(exercise: &Exercise, solution: &Source, options: &Options) -> Self {
        Self::with_title(exercise, solution, options, Failure::title)
    }

    /// The same, where `title` names the test that fails.
    pub(super) fn with_title(
        exercise: &Exercise,
        solution: &Source,
        options: &Options,
        title: fn(&Failure, &Case) -> String,
    ) -> Self {
        let mut checked = Self::bare(Standing::Solved, Vec::new());
        let report = |found| checked.diagnostics.push(found);
        let attempt =
            Attempt::new(exercise, Some(solution.clone()), options.clone(), Mode::Run, report);
        let Some(mut attempt) = attempt else {
            return Self { standing: Standing::Refused, ..checked };
        };
        let mut shown = (&exercise.cases()[0], 1);
        for case in exercise.cases() {
            match attempt.judge(case) {
                Verdict::Passed => checked.passed.push(case_title(case)),
                Verdict::Failed(failure) => {
                    shown = (case, failure.round);
                    checked.standing = Standing::Failed(title(&failure, case));
                    checked.games = [failure.game_at_start, failure.game_at_failure];
                    checked.diagnostics.extend(failure.warnings.into_iter().chain([failure.error]));
                    break;
                }
                Verdict::Interrupted => return Self { standing: Standing::Interrupted, ..checked },
            }
        }
        Self { rerun: Rerun::of_round(exercise, solution, shown, options), ..checked }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.standing == Standing::Solved
    }
}

impl Rerun {
    fn of_round(
        exercise: &Exercise,
        solution: &Source,
        (case, round): (&Case, u64),
        options: &Options,
    ) -> Option<Self> {
        let attempt = Attempt::to_watch(exercise, Some(solution.clone()), options.clone(), drop)?;
        Some(Self { title: round_title(case, round), session: attempt.into_round(case, round) })
    }

    /// Runs it to its end. With `quiet`, the game's narration is left out.
    pub(crate) fn record(self, quiet: bool) -> io::Result<Record> {
        let mut debugger = Debugger::new(Box::new(self.session), Record::showing_boards(quiet));
        debugger.begin(Motion::ToEnd);
        while debugger.advance()? == Advance::Underway {}
        Ok(debugger.record)
    }
}
