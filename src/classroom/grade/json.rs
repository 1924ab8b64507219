//! Results for a program: one object. Its keys are promised.

use serde::Serialize;

use super::row::{FirstError, Row};
use super::tally::commonest;
use crate::classroom::exercise::Exercise;
use crate::diagnostic::json_line;

#[derive(Serialize)]
struct Class<'a> {
    exercise: &'a str,
    seed: u64,
    submissions: Vec<Graded<'a>>,
    common_errors: Vec<CommonError>,
}

#[derive(Serialize)]
struct Graded<'a> {
    submission: &'a str,
    passed: usize,
    out_of: usize,
    cases: Vec<CaseResult<'a>>,
    error: Option<&'a FirstError>,
}

#[derive(Serialize)]
struct CaseResult<'a> {
    name: &'a str,
    result: &'static str,
    round: Option<u64>,
}

#[derive(Serialize)]
struct CommonError {
    code: &'static str,
    count: usize,
}

pub(super) fn render(exercise: &Exercise, rows: &[Row], seed: u64) -> String {
    let tallies = commonest(rows).into_iter();
    json_line(&Class {
        exercise: exercise.source.name(),
        seed,
        submissions: rows.iter().map(|row| graded(exercise, row)).collect(),
        common_errors: tallies.map(|tally| CommonError { code: tally.example.code, count: tally.count }).collect(),
    })
}

fn graded<'a>(exercise: &'a Exercise, row: &'a Row) -> Graded<'a> {
    let cases = exercise.cases().iter().zip(&row.marks);
    Graded {
        submission: &row.name,
        passed: row.passed(),
        out_of: row.marks.len(),
        cases: cases
            .map(|(case, mark)| CaseResult { name: &case.name, result: mark.word(), round: mark.failed_round() })
            .collect(),
        error: row.error.as_ref(),
    }
}
