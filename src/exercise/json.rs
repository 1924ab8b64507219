//! Results for a program: one object. Its keys are promised.

use serde::Serialize;

use super::{Exercise, FirstError, Grade, commonest};
use crate::diagnostic::json_line;

#[derive(Serialize)]
struct Class<'a> {
    exercise: &'a str,
    seed: u64,
    submissions: Vec<Graded<'a>>,
    common_errors: Vec<CommonError>,
    skipped: Vec<&'a str>,
}

#[derive(Serialize)]
struct Graded<'a> {
    submission: &'a str,
    passed: usize,
    out_of: usize,
    points: u64,
    points_out_of: u64,
    cases: Vec<CaseResult<'a>>,
    error: Option<&'a FirstError>,
}

#[derive(Serialize)]
pub(crate) struct CaseResult<'a> {
    name: &'a str,
    result: &'static str,
    round: Option<u64>,
}

#[derive(Serialize)]
struct CommonError {
    code: &'static str,
    count: usize,
}

pub(crate) fn class_json(
    exercise: &Exercise,
    grades: &[&Grade],
    seed: u64,
    skipped: Vec<&str>,
) -> String {
    let tallies = commonest(grades).into_iter();
    json_line(&Class {
        exercise: exercise.source.name(),
        seed,
        submissions: grades.iter().map(|grade| graded(exercise, grade)).collect(),
        common_errors: tallies
            .map(|tally| CommonError { code: tally.example.code, count: tally.count })
            .collect(),
        skipped,
    })
}

fn graded<'a>(exercise: &'a Exercise, grade: &'a Grade) -> Graded<'a> {
    Graded {
        submission: &grade.name,
        passed: grade.passed(),
        out_of: grade.marks.len(),
        points: grade.points(exercise),
        points_out_of: exercise.points(),
        cases: CaseResult::all(exercise, grade),
        error: grade.error.as_ref(),
    }
}

impl<'a> CaseResult<'a> {
    pub(crate) fn all(exercise: &'a Exercise, grade: &Grade) -> Vec<Self> {
        let cases = exercise.cases().iter().zip(&grade.marks);
        cases
            .map(|(case, mark)| Self {
                name: &case.name,
                result: mark.word(),
                round: mark.failed_round(),
            })
            .collect()
    }
}
