//! `--feedback FOLDER`: writing a page for each row.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::marking::MarkedClass;
use super::schedule::Schedule;
use crate::Options;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console};
use crate::cli::replay::may_replace;
use crate::diagnostic::wording::counted;
use crate::gradebook::{Feedback, page_names};

/// The folders that were made, innermost first. Those that are still empty at the end go again.
pub(super) struct NewFolders<'a>(Vec<&'a Path>);

impl Drop for NewFolders<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

pub(super) fn make_folder(folder: &Path) -> Result<NewFolders<'_>, CliError> {
    let made = NewFolders(folder.ancestors().take_while(|path| !path.exists()).collect());
    fs::create_dir_all(folder).map(|()| made).map_err(|error| {
        if error.kind() == io::ErrorKind::AlreadyExists {
            CliError::unwritable(folder, "it is a file, and feedback needs a folder")
        } else {
            CliError::unwritable(folder, error)
        }
    })
}

/// Gives whether it got to the end without Ctrl-C.
pub(super) fn write(
    folder: &Path,
    MarkedClass { book, jobs }: &MarkedClass<'_>,
    is_gradebook: bool,
    options: &Options,
    console: &mut Console,
) -> Result<bool, CliError> {
    let names = page_names(&book.rows, !is_gradebook);
    let paths: Vec<PathBuf> = names.iter().map(|(_, file)| folder.join(file)).collect();
    // A link might lead out of the folder.
    if let Some(path) = paths.iter().find(|path| path.is_symlink() || !may_replace(path)) {
        let why = "it is there already, and is not a page that rw wrote; choose another folder";
        return Err(CliError::unwritable(path, why));
    }
    for ((row, (name, _)), path) in book.rows.iter().zip(&names).zip(&paths) {
        fs::write(path, book.page_head(row, name))
            .map_err(|error| CliError::unwritable(path, error))?;
    }
    let append = |row: usize, section: String| {
        let file = File::options().append(true).open(&paths[row]);
        file.and_then(|mut file| file.write_all(section.as_bytes())).map_err(|error| (row, error))
    };
    let schedule = Schedule::new(jobs)?;
    for (index, assignment) in book.assignments.iter().enumerate() {
        let feedback = Feedback { assignment, options };
        let work = |row: usize| &book.rows[row].work[index];
        let Some(written) = schedule.run(&jobs[index], |job, bytes, _| {
            Some(append(job.row, feedback.graded(work(job.row).grade()?, bytes)?))
        }) else {
            return Ok(false);
        };
        let absent = (0..book.rows.len()).filter(|&row| work(row).grade().is_none());
        let absent = absent.map(|row| append(row, feedback.absent(work(row))));
        let outcome: Result<(), _> =
            written.into_iter().map(|(result, _)| result).chain(absent).collect();
        outcome.map_err(|(row, error)| CliError::unwritable(&paths[row], error))?;
    }
    drop(schedule);
    let count = counted(paths.len(), "page");
    console.remark(&format!("Wrote {count} of feedback to {}.", shown(folder)));
    Ok(true)
}
