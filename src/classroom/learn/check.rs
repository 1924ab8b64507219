//! How a learner's file stands against its lesson. This is all the progress that there is.

use std::path::Path;

use super::course::Lesson;
use super::folder::{Folder, shown};
use crate::classroom::attempt::Attempt;
use crate::classroom::exercise::Exercise;
use crate::classroom::verdict::{Failure, Verdict};
use crate::codegen::Mode;
use crate::console::{CliError, files};
use crate::engine::Game;
use crate::{Diagnostic, Options, Reporter, Source, session};

pub(super) struct Checked {
    pub(super) exercise: Exercise,
    /// What the check of the learner's file reported.
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) standing: Standing,
}

pub(super) enum Standing {
    Solved,
    /// The file has an error that keeps it from running.
    Refused,
    /// The cases before the one at this index passed. One failure at a time is enough for a beginner.
    Failed(usize, Box<Failure>),
    Interrupted,
}

impl Checked {
    pub(super) fn new(
        lesson: &Lesson,
        folder: &Folder,
        options: &Options,
        reporter: &mut dyn Reporter,
    ) -> Result<Self, CliError> {
        let exercise = open_exercise(&folder.exercise(lesson), reporter)?;
        let (solution, mut diagnostics) = (read(&folder.solution(lesson))?, Vec::new());
        let attempt =
            Attempt::new(&exercise, Some(solution), options.clone(), Mode::Run, |found| diagnostics.push(found));
        let standing = attempt.map_or(Standing::Refused, |attempt| standing(attempt, &exercise));
        Ok(Self { exercise, diagnostics, standing })
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self.standing, Standing::Solved)
    }

    /// The board that the first round sets up, found by running it with a solution that does nothing.
    pub(super) fn example(&self, options: &Options) -> Option<Game> {
        let mut attempt = Attempt::new(&self.exercise, Some(Source::new("", "")), options.clone(), Mode::Run, drop)?;
        match attempt.judge_rounds(self.exercise.cases().first()?, 1..=1) {
            Verdict::Failed(failure) => failure.game_at_start,
            _ => None,
        }
    }
}

fn open_exercise(path: &Path, reporter: &mut dyn Reporter) -> Result<Exercise, CliError> {
    let damaged =
        || CliError::Message(format!("{} is damaged; delete it, and `rw learn` writes it afresh", shown(path)));
    Exercise::check(read(path)?, reporter).ok().flatten().ok_or_else(damaged)
}

fn read(path: &Path) -> Result<Source, CliError> {
    let name = path.to_string_lossy();
    match files::read_used(path) {
        Ok(bytes) => Ok(Source::from_bytes(name, &bytes)),
        Err(error) => Err(CliError::Unreadable(Box::new(session::unreadable(&name, &error)))),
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
