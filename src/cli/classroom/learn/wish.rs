//! The arguments of `rw learn`, and what a learner who leaves out the dashes means by them.

use std::path::{Path, PathBuf};

use super::folder::Folder;
use crate::cli::console::CliError;
use crate::cli::console::paths::shown;
use crate::course::{COURSE, Lesson};
use crate::diagnostic::wording::{quoted, visible};

#[derive(clap::Args, Clone)]
pub(crate) struct LearnArguments {
    /// Where your lessons are kept [default: here, or `rw-lessons` if this folder has other files]
    pub(super) folder: Option<PathBuf>,
    /// The N of `rw learn lesson N` or `rw learn hint N`.
    #[arg(hide = true)]
    number: Option<String>,
    /// Check at every save, and go on to the next lesson when one is solved
    #[arg(long, conflicts_with_all = ["hint", "list", "run"])]
    pub(super) watch: bool,
    /// Watch your script run on the lesson's board
    #[arg(long, alias = "animate", conflicts_with_all = ["hint", "list"])]
    pub(super) run: bool,
    /// Show the lesson's first hint, or hint N
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    pub(super) hint: Option<usize>,
    /// Go to this lesson, such as 7 or 11a, not to the first unsolved one
    #[arg(long, value_name = "N")]
    lesson: Option<String>,
    /// List the lessons, and which are solved
    #[arg(long, conflicts_with_all = ["hint", "lesson"])]
    pub(super) list: bool,
}

impl LearnArguments {
    /// The arguments as they were meant, and the index of the lesson that they ask for.
    pub(super) fn understood(&self) -> Result<(Self, Option<usize>), CliError> {
        let mut wish = self.clone();
        if let Some(path) = self.folder.as_deref().filter(|path| !path.is_dir()) {
            wish.read_as_a_word(path);
        }
        if let Some((folder, number)) = self.folder.as_ref().zip(wish.number.as_ref()) {
            let (folder, number) = (shown(folder), quoted(&visible(number)));
            let message = format!("{number} can't follow {folder}; see `rw learn --help`");
            return Err(CliError::Message(message));
        }
        let find = |number: &String| {
            let number = visible(number);
            let message = format!("there is no lesson {number}; `rw learn --list` has them all");
            Lesson::find(&number)
                .and_then(|lesson| COURSE.iter().position(|it| it.number() == lesson.number()))
                .ok_or(CliError::Message(message))
        };
        let index = wish.lesson.as_ref().map(find).transpose()?;
        Ok((wish, index))
    }

    /// Takes a `folder` such as `hint` or `7` for the option that it names. Only beside a course,
    /// since elsewhere any word may be the name of a new folder.
    fn read_as_a_word(&mut self, path: &Path) {
        let word = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
        if !Folder::new(parent).holds_course() {
            return;
        }
        let digits = word.trim_end_matches(|c: char| c.is_ascii_lowercase());
        let is_number = digits.parse::<u8>().is_ok() && word.len() <= digits.len() + 1;
        match word.as_str() {
            _ if is_number || Lesson::find(&word).is_some() => self.lesson = Some(word),
            _ if parent.is_some() => return,
            "lesson" => self.lesson = self.number.take().or(self.lesson.take()),
            "hint" | "hints" | "help" => {
                let number = self.number.take_if(|number| number.parse::<usize>().is_ok());
                self.hint = number.and_then(|number| number.parse().ok()).or(self.hint).or(Some(1));
            }
            "list" => self.list = true,
            "watch" => self.watch = true,
            "run" => self.run = true,
            "check" | "next" | "again" => {}
            _ => return,
        }
        self.folder = parent.map(Path::to_path_buf);
    }
}
