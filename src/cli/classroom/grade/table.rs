//! Results as a table to read, with the commonest errors below.

use super::sheets::notes;
use crate::cli::classroom::sheet::aligned;
use crate::diagnostic::wording::{clipped, counted, grouped};
use crate::exercise::{Exercise, FirstError, Grade, commonest};
use crate::gradebook::{GradeRow, Gradebook, Work};

const MOST_COMMON_ERRORS: usize = 5;
const LONGEST_HEADING: usize = 24;
const LONGEST_EXAMPLE: usize = 100;

pub(super) fn pupils(book: &Gradebook) -> String {
    let mut heading = vec!["pupil".into()];
    heading.extend(book.assignments.iter().map(|one| clipped(&one.title, LONGEST_HEADING).into()));
    heading.extend(["total".into(), "notes".into()]);
    let cells = |row: &GradeRow| {
        let mut cells = vec![row.name.clone()];
        cells.extend(book.work(row).map(|(assignment, work)| {
            format!("{}/{}", work.points(&assignment.exercise), assignment.exercise.points())
        }));
        cells.extend([format!("{}/{}", book.points(row), book.points_out_of()), notes(book, row)]);
        cells
    };
    let table = aligned([heading].into_iter().chain(book.rows.iter().map(cells)));
    let perfect = book.rows.iter().filter(|row| row.is_perfect()).count();
    let grades: Vec<&Grade> =
        book.rows.iter().flat_map(|row| &row.work).filter_map(Work::grade).collect();
    with_summary(&table, perfect, &counted(book.rows.len(), "pupil"), &grades)
}

pub(super) fn submissions(exercise: &Exercise, rows: &[&Grade]) -> String {
    let mut heading = vec!["submission".into()];
    heading.extend(exercise.cases().iter().map(|case| clipped(&case.name, LONGEST_HEADING).into()));
    heading.extend(["total".into(), "first error".into()]);
    let table = aligned([heading].into_iter().chain(rows.iter().map(|row| cells(exercise, row))));

    let perfect = rows.iter().filter(|row| row.is_perfect()).count();
    with_summary(&table, perfect, &counted(rows.len(), "submission"), rows)
}

fn with_summary(table: &str, perfect: usize, all: &str, grades: &[&Grade]) -> String {
    format!("{table}\n{} of {all} passed every case.\n{}", grouped(perfect), common_errors(grades))
}

fn cells(exercise: &Exercise, row: &Grade) -> Vec<String> {
    let mut cells = vec![row.name.clone()];
    cells.extend(row.marks.iter().map(|mark| mark.word().into()));
    cells.push(format!("{}/{}", row.points(exercise), exercise.points()));
    cells.extend(row.error.iter().map(|error| code_and_line(error, row)));
    cells
}

fn code_and_line(FirstError { code, file, line, .. }: &FirstError, row: &Grade) -> String {
    if *file == row.name {
        format!("{code}, line {line}")
    } else {
        format!("{code}, line {line} of {file}")
    }
}

fn common_errors(rows: &[&Grade]) -> String {
    let tallies = commonest(rows);
    if tallies.is_empty() {
        return String::new();
    }
    let lines = tallies.iter().take(MOST_COMMON_ERRORS).map(|tally| {
        let example = format!("such as: {}", clipped(&tally.example.message, LONGEST_EXAMPLE));
        vec![String::new(), grouped(tally.count), tally.example.code.into(), example]
    });
    format!(
        "\nCommonest first errors (`rw explain CODE` has a lesson on each):\n{}",
        aligned(lines)
    )
}
