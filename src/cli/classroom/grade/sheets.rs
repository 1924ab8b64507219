//! Marks as sheets, for both CSV and a workbook. The columns' names are promised.

use crate::cli::classroom::sheet::{Sheet, SheetCell, text};
use crate::exercise::{CaseMark, Exercise, FirstError, Grade};
use crate::gradebook::{GradeRow, Gradebook, LeftOut, Work};

const SCORE_COLUMNS: [&str; 3] = ["submission", "passed", "out_of"];
const ERROR_COLUMNS: [&str; 6] =
    ["error_code", "error_file", "error_line", "error_case", "error_round", "error_message"];
const POINT_COLUMNS: [&str; 2] = ["points", "points_out_of"];

/// One exercise, with a column for each case.
pub(super) fn submissions(exercise: &Exercise, grades: &[&Grade]) -> Sheet {
    let mut heading = Vec::from(SCORE_COLUMNS.map(String::from));
    heading.extend(exercise.cases().iter().map(|case| format!("case: {}", case.name)));
    heading.extend(ERROR_COLUMNS.into_iter().chain(POINT_COLUMNS).map(String::from));
    let row = |grade: &&Grade| {
        let mut cells = vec![text(&grade.name)];
        cells.extend(
            [grade.passed(), grade.marks.len()].map(|count| SheetCell::Number(count as u64)),
        );
        cells.extend(grade.marks.iter().map(|mark| text(mark.word())));
        cells.extend(error_cells(grade.error.as_ref()));
        cells.extend([grade.points(exercise), exercise.points()].map(SheetCell::Number));
        cells
    };
    Sheet { name: "Marks", heading, rows: grades.iter().map(row).collect() }
}

/// A gradebook, with a column for each exercise.
pub(super) fn pupils(book: &Gradebook) -> Sheet {
    let mut heading = vec!["pupil".into()];
    heading.extend(book.assignments.iter().map(|one| format!("exercise: {}", one.title)));
    heading.extend(POINT_COLUMNS.into_iter().chain(["notes"]).map(String::from));
    let row = |row: &GradeRow| {
        let each = book.work(row).map(|(assignment, work)| work.points(&assignment.exercise));
        let points = each.chain([book.points(row), book.points_out_of()]).map(SheetCell::Number);
        [text(&row.name)].into_iter().chain(points).chain([text(&notes(book, row))]).collect()
    };
    Sheet { name: "Marks", heading, rows: book.rows.iter().map(row).collect() }
}

/// Why a row has fewer points than its work alone would explain.
pub(super) fn notes(book: &Gradebook, row: &GradeRow) -> String {
    let why = |work: &Work| match work {
        Work::Missing => Some("not handed in"),
        Work::Tied => Some("more than one file"),
        Work::Graded(grade) if grade.is_unreadable() => Some("can't be read"),
        Work::Graded(grade) => grade
            .marks
            .iter()
            .any(|mark| matches!(mark, CaseMark::ExerciseFault(_)))
            .then_some("fault in the exercise"),
    };
    let mut notes: Vec<(&str, Vec<&str>)> = Vec::new();
    for (assignment, work) in book.work(row) {
        let Some(why) = why(work) else { continue };
        match notes.iter_mut().find(|(known, _)| *known == why) {
            Some((_, titles)) => titles.push(&assignment.title),
            None => notes.push((why, vec![&assignment.title])),
        }
    }
    // What was not handed in may be here under another name.
    if row.work.iter().any(|work| matches!(work, Work::Missing)) && !row.strays.is_empty() {
        let mut names = LeftOut::names(&row.strays[..row.strays.len().min(3)]);
        names.extend((row.strays.len() > names.len()).then_some("…"));
        notes.push(("not graded", names));
    }
    let notes: Vec<String> =
        notes.iter().map(|(why, names)| format!("{why}: {}", names.join(", "))).collect();
    notes.join("; ")
}

/// A gradebook's submissions, one to a row.
pub(super) fn details(book: &Gradebook) -> Sheet {
    let heading =
        ["pupil", "exercise", "submission"].into_iter().chain(POINT_COLUMNS).chain(ERROR_COLUMNS);
    let mut rows = Vec::new();
    for row in &book.rows {
        for (assignment, work) in book.work(row) {
            let (Some(grade), exercise) = (work.grade(), &assignment.exercise) else { continue };
            let mut cells = vec![text(&row.name), text(&assignment.title), text(&grade.name)];
            cells.extend([grade.points(exercise), exercise.points()].map(SheetCell::Number));
            cells.extend(error_cells(grade.error.as_ref()));
            rows.push(cells);
        }
    }
    Sheet { name: "Details", heading: heading.map(String::from).collect(), rows }
}

pub(super) fn left_out(book: &Gradebook) -> Sheet {
    let lists = [("unmatched", &book.unmatched), ("skipped", &book.skipped)];
    let rows = lists.into_iter().flat_map(|(kind, list)| {
        list.iter().map(move |one| vec![text(&one.name), text(kind), text(&one.reason)])
    });
    Sheet {
        name: "Not graded",
        heading: ["path", "kind", "reason"].map(String::from).into(),
        rows: rows.collect(),
    }
}

fn error_cells(error: Option<&FirstError>) -> [SheetCell; ERROR_COLUMNS.len()] {
    let Some(error) = error else { return ERROR_COLUMNS.map(|_| text("")) };
    [
        text(error.code),
        text(&error.file),
        SheetCell::Number(error.line as u64),
        text(error.case.as_deref().unwrap_or_default()),
        error.round.map_or(text(""), SheetCell::Number),
        text(&error.message),
    ]
}
