//! `rw grade`: from a class's files to marks and feedback.

mod assignments;
mod marking;
mod pages;
mod results;
mod schedule;
mod sheets;
mod table;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use marking::MarkedClass;
use results::{ByPupil, BySubmission};

use super::options;
use super::outlet::{Outlet, OutletArguments};
use super::report::failed_line;
use super::search::{Content, FileSearch, FoundFile, warn_of_unused};
use crate::cli::console::{CliError, Console, Settings, Status};
use crate::diagnostic::wording::counted;
use crate::exercise::Grade;
use crate::gradebook::{GradeRow, Gradebook, LeftOut, Work, zip_stem};
use crate::{Options, Reporter};

#[derive(clap::Args)]
pub(crate) struct GradeArguments {
    /// The exercise, or a folder of exercises for a gradebook with a row for each pupil
    exercise: PathBuf,
    /// The solutions: files, or folders and zips to search for `.rw` files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    outlet: OutletArguments,
    /// Write a page of feedback for each row into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
}

pub(super) fn grade(
    arguments: &GradeArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    // The output may be meant to go in it.
    let _made = arguments.feedback.as_deref().map(pages::make_folder).transpose()?;
    let inputs = arguments.paths.iter().chain([&arguments.exercise]);
    let outlet = Outlet::choose(&arguments.outlet, inputs)?;
    let Some((assignments, titles)) = assignments::open(&arguments.exercise, console)? else {
        console.remark("Nothing was graded: the fault is in the exercise.");
        return Ok(Status::Failed);
    };
    let is_gradebook = titles.is_some();
    let exercises = assignments.iter().map(|assignment| &assignment.exercise).collect();
    let own =
        [Some(&arguments.exercise), arguments.outlet.output.as_ref(), arguments.feedback.as_ref()];
    let found = FileSearch::new(exercises, own, is_gradebook).run(&arguments.paths)?;
    let options = options(settings);
    let Some(marked) = marking::mark(&found, assignments, titles.as_ref(), &options)? else {
        console.remark("Stopped with Ctrl-C, so there are no results.");
        return Ok(Status::Interrupted);
    };
    let book = &marked.book;
    if book.rows.is_empty() {
        warn_of_left_out(book, &found, console);
        let why = if found.iter().any(|one| matches!(one.content, Content::Script(..))) {
            "no file could be matched to a pupil and an exercise"
        } else {
            "no `.rw` file was found but the exercise"
        };
        return Err(CliError::Message(format!("there is nothing to grade: {why}")));
    }
    if is_gradebook {
        outlet.write(&ByPupil(book, options.seed), console)?;
    } else {
        outlet.write(&BySubmission(book, options.seed), console)?;
    }
    report_exercise_faults(&marked, &options, console);
    warn_of_left_out(book, &found, console);
    if let Some(folder) = &arguments.feedback
        && !pages::write(folder, &marked, is_gradebook, &options, console)?
    {
        console.remark("Stopped with Ctrl-C, so the pages of feedback are not whole.");
        return Ok(Status::Interrupted);
    }

    let mut grades = book.rows.iter().flat_map(|row| &row.work).filter_map(Work::grade);
    Ok(if grades.any(Grade::is_unreadable) || found.iter().any(FoundFile::is_closed) {
        Status::Unable
    } else if book.rows.iter().all(GradeRow::is_perfect) && book.unmatched.is_empty() {
        Status::Fine
    } else {
        Status::Failed
    })
}

/// Shows each faulty case once, however many submissions met it.
fn report_exercise_faults(marked: &MarkedClass<'_>, options: &Options, console: &mut Console) {
    for (case, failure) in marked.exercise_faults(options) {
        console.remark(&format!("\n{}", failed_line(case, &failure)));
        console.report(failure.error);
    }
}

fn warn_of_left_out(book: &Gradebook, found: &[FoundFile], console: &mut Console) {
    // A zip that can't be opened has a row, but only this says which file it is, and why.
    let skipped: HashSet<&str> = LeftOut::names(&book.skipped).into_iter().collect();
    let closed = found.iter().filter(|one| one.is_closed()).filter_map(|one| {
        let name = Some(one.name())
            .filter(|name| zip_stem(name).is_some() && !skipped.contains(&**name))?;
        Some(("unreadable", name, one.why_passed_over()))
    });
    // The copies in one folder share a line, since a lesson folder has dozens.
    let copies = Vec::from_iter(found.iter().filter(|one| matches!(one.content, Content::Copy)));
    let runs =
        copies.chunk_by(|a, b| a.path.parent() == b.path.parent()).filter(|run| run.len() > 1);
    let in_runs: HashSet<String> = runs.clone().flatten().map(|one| one.name()).collect();
    let folders = runs.map(|run| {
        let folder = run[0].path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let why =
            format!("{} in it are copies of exercises, not answers", counted(run.len(), "file"));
        ("skipped", folder.to_string_lossy().into(), why)
    });
    let lists = [("unmatched", &book.unmatched), ("skipped", &book.skipped)];
    let listed = lists.into_iter().flat_map(|(kind, list)| {
        list.iter().map(move |one| (kind, one.name.clone(), one.reason.clone()))
    });
    let listed = listed.filter(|(_, name, _)| !in_runs.contains(name));
    warn_of_unused(closed.chain(listed).chain(folders), "not graded", console);
}
