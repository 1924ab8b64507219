//! One submission's results. A row keeps no source, so a large class takes little memory.

use serde::Serialize;

use super::submissions::Submission;
use crate::classroom::attempt::Attempt;
use crate::classroom::exercise::Exercise;
use crate::classroom::verdict::{Blame, Failure, Verdict};
use crate::codegen::Mode;
use crate::console::{Status, interrupt};
use crate::diagnostic::Code;
use crate::{Diagnostic, Options, Severity};

pub(super) struct Row {
    pub(super) name: String,
    /// One for each case.
    pub(super) marks: Vec<CaseMark>,
    /// The first that counts against the submission.
    pub(super) error: Option<FirstError>,
}

pub(super) enum CaseMark {
    Pass,
    /// With the round that failed, unless the submission could not run at all.
    Fail(Option<u64>),
    ExerciseFault(Box<Failure>),
}

/// Its fields are promised, as keys of the JSON.
#[derive(Serialize)]
pub(super) struct FirstError {
    pub(super) code: &'static str,
    pub(super) message: String,
    /// The submission, or the exercise if that is where it was found out.
    pub(super) file: String,
    pub(super) line: usize,
    pub(super) case: Option<String>,
    pub(super) round: Option<u64>,
}

impl Row {
    /// Gives `None` after Ctrl-C.
    pub(super) fn grade(submission: Submission, exercise: &Exercise, options: &Options) -> Option<Self> {
        if interrupt::is_pressed() {
            return None;
        }
        let mut row = Self { name: submission.name(), marks: Vec::new(), error: None };
        let Some(mut attempt) = row.check(submission, exercise, options) else {
            row.marks.resize_with(exercise.cases().len(), || CaseMark::Fail(None));
            return Some(row);
        };
        for case in exercise.cases() {
            let mark = match attempt.judge(case) {
                Verdict::Passed => CaseMark::Pass,
                Verdict::Failed(failure) if failure.blame == Blame::Exercise => CaseMark::ExerciseFault(failure),
                Verdict::Failed(failure) => {
                    row.note(&failure.error, Some((&case.name, failure.round)));
                    CaseMark::Fail(Some(failure.round))
                }
                Verdict::Interrupted => return None,
            };
            row.marks.push(mark);
        }
        Some(row)
    }

    fn check<'a>(&mut self, submission: Submission, exercise: &'a Exercise, options: &Options) -> Option<Attempt<'a>> {
        let source = submission.read().inspect_err(|error| self.note(error, None)).ok()?;
        Attempt::new(exercise, Some(source), options.clone(), Mode::Run, |diagnostic| self.note(&diagnostic, None))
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
            });
        }
    }

    pub(super) fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| matches!(mark, CaseMark::Pass)).count()
    }

    pub(super) fn status(&self) -> Status {
        match &self.error {
            Some(error) if error.code == Code::UnreadableFile.name() => Status::Unable,
            _ if self.passed() < self.marks.len() => Status::Failed,
            _ => Status::Fine,
        }
    }
}

impl CaseMark {
    /// The promised word for it.
    pub(super) fn word(&self) -> &'static str {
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
            Self::ExerciseFault(failure) => Some(failure.round),
        }
    }
}
