//! One submission's results. A grade keeps no source, so a large class takes little memory.

use std::io;

use serde::Serialize;

use super::{Appetite, Attempt, Blame, Exercise, Verdict};
use crate::codegen::Mode;
use crate::diagnostic::Code;
use crate::session::unreadable;
use crate::source::Source;
use crate::{Diagnostic, Options, Severity};

/// The check of a larger script takes so much memory that it should be made once, and alone.
pub(crate) const LARGE_SCRIPT_BYTES: usize = 64 << 10;

pub(crate) struct Grade {
    pub(crate) name: String,
    /// One for each case.
    pub(crate) marks: Vec<CaseMark>,
    /// The first that counts against the submission.
    pub(crate) error: Option<FirstError>,
}

pub(crate) enum CaseMark {
    Pass,
    /// With the round that failed, unless the submission could not run at all.
    Fail(Option<u64>),
    ExerciseFault(u64),
}

/// Its fields are promised, as keys of the JSON.
#[derive(Serialize)]
pub(crate) struct FirstError {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    /// The submission, or the exercise if that is where it was found out.
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) case: Option<String>,
    pub(crate) round: Option<u64>,
    /// The message for a learner, if `file` is not theirs.
    #[serde(skip)]
    pub(crate) discreet: String,
}

impl Grade {
    /// Grades a submission's bytes, which may not have been readable. Gives `None` if interrupted.
    pub(crate) fn new(
        name: String,
        submission: io::Result<Vec<u8>>,
        exercise: &Exercise,
        options: &Options,
        appetite: Appetite,
    ) -> Option<Self> {
        let mut grade = Self { name, marks: Vec::new(), error: None };
        let Some(mut attempt) = grade.check(submission, exercise, options) else {
            grade.marks.resize_with(exercise.cases().len(), || CaseMark::Fail(None));
            return Some(grade);
        };
        attempt.appetite = appetite;
        for case in exercise.cases() {
            let mark = match attempt.judge(case) {
                Verdict::Passed => CaseMark::Pass,
                Verdict::Failed(failure) if failure.blame == Blame::Exercise => {
                    CaseMark::ExerciseFault(failure.round)
                }
                Verdict::Failed(failure) => {
                    grade.note(&failure.error, Some((&case.name, failure.round)));
                    CaseMark::Fail(Some(failure.round))
                }
                Verdict::Interrupted => return None,
            };
            grade.marks.push(mark);
        }
        Some(grade)
    }

    fn check<'a>(
        &mut self,
        submission: io::Result<Vec<u8>>,
        exercise: &'a Exercise,
        options: &Options,
    ) -> Option<Attempt<'a>> {
        let bytes =
            submission.inspect_err(|error| self.note(&unreadable(&self.name, error), None)).ok()?;
        let source = Source::from_bytes(&self.name, &bytes);
        drop(bytes);
        Attempt::new(exercise, Some(source), options.clone(), Mode::Run, |diagnostic| {
            self.note(&diagnostic, None)
        })
    }

    fn note(&mut self, diagnostic: &Diagnostic, case_and_round: Option<(&str, u64)>) {
        if self.error.is_none() && diagnostic.severity() == Severity::Error {
            let (place, (case, round)) = (&diagnostic.labels()[0], case_and_round.unzip());
            self.error = Some(FirstError {
                code: diagnostic.code(),
                message: diagnostic.message().into(),
                file: place.source().name().into(),
                line: place.start().0,
                case: case.map(String::from),
                round,
                discreet: diagnostic.told_discreetly().0.into(),
            });
        }
    }

    pub(crate) fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| matches!(mark, CaseMark::Pass)).count()
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.passed() == self.marks.len()
    }

    /// What the cases that it passed are worth.
    pub(crate) fn points(&self, exercise: &Exercise) -> u64 {
        let passed = exercise
            .cases()
            .iter()
            .zip(&self.marks)
            .filter(|(_, mark)| matches!(mark, CaseMark::Pass));
        passed.map(|(case, _)| case.points).sum()
    }

    /// Whether the submission could not even be read.
    pub(crate) fn is_unreadable(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.code == Code::UnreadableFile.name())
    }
}

impl CaseMark {
    /// The promised word for it.
    pub(crate) fn word(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail(_) => "fail",
            Self::ExerciseFault(_) => "exercise-fault",
        }
    }

    pub(super) fn failed_round(&self) -> Option<u64> {
        match self {
            Self::Pass => None,
            Self::Fail(round) => *round,
            Self::ExerciseFault(round) => Some(*round),
        }
    }
}
