//! `rw grade`: many solutions to one exercise.

mod csv;
mod submissions;
mod table;

use std::path::PathBuf;

use indicatif::{ParallelProgressIterator, ProgressBar, ProgressFinish};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use submissions::Submission;

use super::report::{failed_line, print};
use super::{open_exercise, options};
use crate::cli::console::{CliError, Console, Settings, Status, interrupt};
use crate::diagnostic::wording::visible;
use crate::exercise::{CaseMark, Exercise, Grade, class_json};
use crate::{Options, Reporter};

/// As much as a main thread has, so that a deeply nested script fares as it does under `rw test`.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub(crate) struct GradeArguments {
    /// The exercise
    exercise: PathBuf,
    /// The solutions: files, or folders to search for `.rw` files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the results
    #[arg(long, default_value = "table")]
    format: Format,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Format {
    /// To read, with the commonest errors below
    Table,
    /// For a spreadsheet
    Csv,
    /// For a program
    Json,
}

pub(super) fn grade(
    arguments: &GradeArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let Some(exercise) = open_exercise(&arguments.exercise, console)? else {
        console.remark("Nothing was graded: the fault is in the exercise.");
        return Ok(Status::Failed);
    };
    if !exercise.outline.needs_solution {
        let name = visible(exercise.source.name());
        return Err(CliError::Message(format!(
            "no case in `{name}` has `run solution`, so it can't grade one"
        )));
    }
    let submissions = submissions::find(&arguments.paths, &exercise);
    if submissions.is_empty() {
        return Err(CliError::Message(
            "there is nothing to grade: no `.rw` file was found but the exercise".into(),
        ));
    }
    let options = options(settings);
    let Some(rows) = grade_all(submissions, &exercise, &options)? else {
        console.remark("Stopped with Ctrl-C, so there are no results.");
        return Ok(Status::Interrupted);
    };
    let results = match arguments.format {
        Format::Table => table::render(&exercise, &rows),
        Format::Csv => csv::render(&exercise, &rows)?,
        Format::Json => class_json(&exercise, &rows, options.seed),
    };
    print(console, &results)?;
    report_exercise_faults(&exercise, &rows, console);
    Ok(rows.iter().map(status).max().unwrap_or(Status::Fine))
}

fn status(grade: &Grade) -> Status {
    if grade.is_unreadable() {
        Status::Unable
    } else if grade.passed() < grade.marks.len() {
        Status::Failed
    } else {
        Status::Fine
    }
}

/// The rows in the order of the submissions, or `None` after Ctrl-C.
fn grade_all(
    submissions: Vec<Submission>,
    exercise: &Exercise,
    options: &Options,
) -> Result<Option<Vec<Grade>>, CliError> {
    let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|error| CliError::Message(format!("grading can't start: {error}")))?;
    let progress = ProgressBar::new(submissions.len() as u64).with_finish(ProgressFinish::AndClear);
    // One at a time, so that slow submissions that are neighbours still spread over the cores.
    let submissions = submissions.into_par_iter().with_max_len(1);
    let rows = submissions.map(|submission| {
        (!interrupt::is_pressed())
            .then(|| Grade::new(submission.name(), submission.read(), exercise, options))?
    });
    Ok(pool.install(|| rows.progress_with(progress).collect()))
}

/// Shows each faulty case once, however many submissions met it.
fn report_exercise_faults(exercise: &Exercise, rows: &[Grade], console: &mut Console) {
    for (index, case) in exercise.cases().iter().enumerate() {
        let fault = rows.iter().find_map(|row| {
            let CaseMark::ExerciseFault(failure) = &row.marks[index] else { return None };
            Some(failure)
        });
        if let Some(failure) = fault {
            console.remark(&format!("\n{}", failed_line(case, failure)));
            console.report(failure.error.clone());
        }
    }
}
