//! A gradebook for a program: one object. Its keys are promised.

use serde::Serialize;

use super::{Assignment, GradeRow, Gradebook, LeftOut, Work};
use crate::diagnostic::json_line;
use crate::exercise::{CaseResult, FirstError};

#[derive(Serialize)]
struct BookObject<'a> {
    seed: u64,
    exercises: Vec<&'a str>,
    pupils: Vec<PupilObject<'a>>,
    unmatched: Vec<&'a str>,
    skipped: Vec<&'a str>,
}

#[derive(Serialize)]
struct PupilObject<'a> {
    pupil: &'a str,
    points: u64,
    points_out_of: u64,
    work: Vec<WorkObject<'a>>,
}

#[derive(Serialize)]
struct WorkObject<'a> {
    exercise: &'a str,
    submission: Option<&'a str>,
    points: u64,
    points_out_of: u64,
    cases: Vec<CaseResult<'a>>,
    error: Option<&'a FirstError>,
}

impl Gradebook {
    pub(crate) fn json(&self, seed: u64) -> String {
        json_line(&BookObject {
            seed,
            exercises: self.assignments.iter().map(|one| one.title.as_str()).collect(),
            pupils: self.rows.iter().map(|row| self.pupil_object(row)).collect(),
            unmatched: LeftOut::names(&self.unmatched),
            skipped: LeftOut::names(&self.skipped),
        })
    }

    fn pupil_object<'a>(&'a self, row: &'a GradeRow) -> PupilObject<'a> {
        PupilObject {
            pupil: &row.name,
            points: self.points(row),
            points_out_of: self.points_out_of(),
            work: self.work(row).map(work_object).collect(),
        }
    }
}

fn work_object<'a>((assignment, work): (&'a Assignment, &'a Work)) -> WorkObject<'a> {
    let (Assignment { title, exercise }, grade) = (assignment, work.grade());
    WorkObject {
        exercise: title,
        submission: grade.map(|grade| grade.name.as_str()),
        points: work.points(exercise),
        points_out_of: exercise.points(),
        cases: grade.map(|grade| CaseResult::all(exercise, grade)).unwrap_or_default(),
        error: grade.and_then(|grade| grade.error.as_ref()),
    }
}
