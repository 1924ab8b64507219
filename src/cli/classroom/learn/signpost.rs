//! Points a learner who runs a lesson's file by itself back to `rw learn`.

use std::path::Path;

use super::folder::Folder;
use crate::cli::console::{Console, files};
use crate::cli::shell::CommandLine;
use crate::course::COURSE;

pub(crate) struct Signpost {
    advice: String,
    is_in_course: bool,
}

impl Signpost {
    /// A lesson's exercise has the same name as its script, but gets none.
    pub(crate) fn for_file(path: &Path) -> Option<Self> {
        let lesson = COURSE.iter().find(|lesson| path.ends_with(lesson.file_name()))?;
        let (parent, number) = (path.parent()?, lesson.number());
        let named = Some(parent).filter(|parent| !parent.as_os_str().is_empty());
        let command = CommandLine::of("rw learn", named).option("--lesson", number);
        let exercise = Folder::new(Some(parent)).exercise(lesson);
        (files::identify(&exercise) != files::identify(path)).then(|| Self {
            advice: format!(
                "lesson {number} sets this script up, so run it with `{command} --run`"
            ),
            is_in_course: exercise.exists(),
        })
    }

    /// The file still runs as any other does, since it may hold a game of its own.
    pub(crate) fn follow<T>(self, console: &mut Console, run: impl FnOnce(&mut Console) -> T) -> T {
        console.no_game_help = Some(self.advice);
        let result = run(console);
        if let Some(advice) = console.no_game_help.take().filter(|_| self.is_in_course) {
            console.remark(&format!("note: {advice}"));
        }
        result
    }
}
