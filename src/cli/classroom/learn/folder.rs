//! The learner's folder: a file to edit for each lesson, and copies of the exercises for a teacher
//! to grade with. The checks themselves are in the program.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Source;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, files, write_atomically};
use crate::course::{COURSE, Lesson};

pub(crate) const EXERCISES: &str = "exercises";
/// Where the course goes when it would otherwise be strewn among other files.
const OWN_FOLDER: &str = "rw-lessons";

pub(super) struct Folder(PathBuf);

impl Folder {
    /// By default the current folder, unless that is in use for something else.
    pub(super) fn new(named: Option<&Path>) -> Self {
        let folder = Self(named.unwrap_or(Path::new("")).into());
        match folder.around_exercises() {
            Some(course) => course,
            None if named.is_some() || folder.holds_course() || is_empty(Path::new(".")) => folder,
            None => Self(OWN_FOLDER.into()),
        }
    }

    /// The course that this is the `exercises` of.
    fn around_exercises(&self) -> Option<Self> {
        let is_so_named = files::identify(&self.0.join(".")).ends_with(EXERCISES);
        let parent = self.0.parent().filter(|_| self.0.ends_with(EXERCISES));
        let course = Self(parent.map_or_else(|| self.0.join(".."), Path::to_path_buf));
        let has_work = || COURSE.iter().any(|lesson| course.solution(lesson).exists());
        (is_so_named && has_work()).then_some(course)
    }

    pub(super) fn holds_course(&self) -> bool {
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
        if self.0.exists() && !self.0.is_dir() {
            return Err(CliError::unwritable(&self.0, "it is a file, not a folder"));
        }
        let exercises = self.0.join(EXERCISES);
        fs::create_dir_all(&exercises).map_err(|error| CliError::unwritable(&exercises, error))?;
        let mut starters = 0;
        for lesson in COURSE {
            write_if_missing(&self.exercise(lesson), lesson.exercise.as_bytes())?;
            let is_new = write_if_missing(&self.solution(lesson), lesson.starter.as_bytes())?;
            starters += usize::from(is_new);
        }
        Ok(starters)
    }

    /// The learner's file. One that is missing counts as the starter.
    pub(super) fn read(&self, lesson: &Lesson) -> Result<Source, CliError> {
        let path = self.solution(lesson);
        if path.symlink_metadata().is_err() {
            return Ok(Source::from_file(&path, lesson.starter.as_bytes()));
        }
        Ok(files::read_ordinary_source(&path)?)
    }

    /// Puts the starter back, and gives the file that now holds what the learner had written. Its
    /// name does not end in `.rw`, so that `rw grade` won't take it for an answer.
    pub(super) fn start_again(&self, lesson: &Lesson) -> Result<PathBuf, CliError> {
        let path = self.solution(lesson);
        let work = fs::read(&path).map_err(|error| CliError::unwritable(&path, error))?;
        let copy = |number: u64| path.with_extension(format!("old-{number}.txt"));
        let mut number = 1;
        while !write_if_missing(&copy(number), &work)? {
            number += 1;
        }
        write_atomically(&path, lesson.starter.as_bytes())?;
        Ok(copy(number))
    }

    /// `this folder`, or its name.
    pub(super) fn in_words(&self) -> String {
        if self.0.as_os_str().is_empty() { "this folder".into() } else { shown(&self.0) }
    }
}

/// Hidden files don't count: the user sees an empty folder.
fn is_empty(folder: &Path) -> bool {
    let is_hidden = |entry: fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(is_hidden))
}

/// Gives whether it wrote. The system itself refuses a name that is taken, so nothing is ever
/// overwritten.
fn write_if_missing(path: &Path, bytes: &[u8]) -> Result<bool, CliError> {
    let written = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        Err(error) => Err(error),
        // Half a file would pass for the learner's own work next time.
        Ok(mut file) => file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path))),
    };
    written.map(|()| true).map_err(|error| CliError::unwritable(path, error))
}
