//! The learner's folder: a file to edit for each lesson, and the exercises that check them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::console::{CliError, Console, files};
use crate::course::{COURSE, Checked, Lesson};
use crate::diagnostic::wording::visible;
use crate::exercise::Exercise;
use crate::session::Options;

const EXERCISES: &str = "exercises";
/// Where the course goes when it would otherwise be strewn among other files.
const OWN_FOLDER: &str = "rw-lessons";

pub(super) struct Folder(PathBuf);

impl Folder {
    /// By default the current folder, unless that is in use for something else.
    pub(super) fn new(named: Option<&Path>) -> Self {
        let here = Self(PathBuf::new());
        match named {
            Some(path) => Self(path.into()),
            None if here.holds_course() || is_empty(Path::new(".")) => here,
            None => Self(OWN_FOLDER.into()),
        }
    }

    fn holds_course(&self) -> bool {
        COURSE.iter().any(|lesson| self.exercise(lesson).exists() || self.solution(lesson).exists())
    }

    pub(super) fn solution(&self, lesson: &Lesson) -> PathBuf {
        self.0.join(lesson.file_name())
    }

    pub(super) fn exercise(&self, lesson: &Lesson) -> PathBuf {
        self.0.join(EXERCISES).join(lesson.file_name())
    }

    /// Writes the files that are missing. Gives how many of them are the learner's to edit.
    pub(super) fn fill(&self) -> Result<usize, CliError> {
        let exercises = self.0.join(EXERCISES);
        fs::create_dir_all(&exercises).map_err(|error| unwritable(&exercises, &error))?;
        let write = |path: PathBuf, text| {
            write_if_missing(&path, text).map_err(|error| unwritable(&path, &error))
        };
        let mut starters = 0;
        for lesson in COURSE {
            write(self.exercise(lesson), lesson.exercise)?;
            starters += usize::from(write(self.solution(lesson), lesson.starter)?);
        }
        Ok(starters)
    }

    /// How the learner's file for `lesson` stands.
    pub(super) fn check(
        &self,
        lesson: &Lesson,
        options: &Options,
        console: &mut Console,
    ) -> Result<Checked, CliError> {
        let path = self.exercise(lesson);
        let damaged = |_| {
            CliError::Message(format!(
                "{} is damaged; delete it, and `rw learn` writes it afresh",
                shown(&path)
            ))
        };
        let exercise =
            Exercise::check(files::read_ordinary_source(&path)?, console).map_err(damaged)?;
        Ok(Checked::new(exercise, files::read_ordinary_source(&self.solution(lesson))?, options))
    }

    /// `this folder`, or its name.
    pub(super) fn in_words(&self) -> String {
        if self.0.as_os_str().is_empty() { "this folder".into() } else { shown(&self.0) }
    }
}

/// A path in backticks, safe for a terminal.
pub(super) fn shown(path: &Path) -> String {
    format!("`{}`", visible(&path.to_string_lossy()))
}

/// Hidden files don't count: the user sees an empty folder.
fn is_empty(folder: &Path) -> bool {
    let is_hidden = |entry: fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(is_hidden))
}

/// Gives whether it wrote. The system itself refuses a name that is taken, so nothing is ever
/// overwritten.
fn write_if_missing(path: &Path, text: &str) -> io::Result<bool> {
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        file => file?,
    };
    // Half a file would pass for the learner's own work next time.
    file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))?;
    Ok(true)
}

fn unwritable(path: &Path, error: &io::Error) -> CliError {
    CliError::Message(format!("{} can't be written: {error}", shown(path)))
}
