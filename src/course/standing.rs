//! How a learner's file stands against its lesson. This is all the progress that there is.

use crate::bytecode::Case;
use crate::codegen::Mode;
use crate::exercise::{Attempt, Exercise, Failure, Verdict};
use crate::{Diagnostic, Options, Source};

pub(crate) struct Checked {
    pub(crate) exercise: Exercise,
    /// What the check of the learner's file reported.
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) standing: Standing,
}

pub(crate) enum Standing {
    Solved,
    /// The file has an error that keeps it from running.
    Refused,
    /// The cases before the one at this index passed. One failure at a time is enough for a
    /// beginner.
    Failed(usize, Box<Failure>),
    Interrupted,
}

impl Checked {
    pub(crate) fn new(exercise: Exercise, solution: Source, options: &Options) -> Self {
        let mut diagnostics = Vec::new();
        let attempt =
            Attempt::new(&exercise, Some(solution), options.clone(), Mode::Run, |found| {
                diagnostics.push(found)
            });
        let standing = attempt.map_or(Standing::Refused, |attempt| standing(attempt, &exercise));
        Self { exercise, diagnostics, standing }
    }

    pub(crate) fn is_solved(&self) -> bool {
        matches!(self.standing, Standing::Solved)
    }

    /// The cases that were passed, which come before any failure.
    pub(crate) fn passed(&self) -> &[Case] {
        match self.standing {
            Standing::Solved => self.exercise.cases(),
            Standing::Failed(index, _) => &self.exercise.cases()[..index],
            Standing::Refused | Standing::Interrupted => &[],
        }
    }
}

fn standing(mut attempt: Attempt<'_>, exercise: &Exercise) -> Standing {
    for (index, case) in exercise.cases().iter().enumerate() {
        match attempt.judge(case) {
            Verdict::Passed => {}
            Verdict::Failed(failure) => return Standing::Failed(index, failure),
            Verdict::Interrupted => return Standing::Interrupted,
        }
    }
    Standing::Solved
}
