//! The course's lessons, and any exercise that a learner has been given.

use std::io;

use serde_json::{Value as Json, json};

use super::contests;
use super::editing::cards;
use super::running::Playback;
use super::shelf::{Shelf, TextFile};
use crate::contest::Contest;
use crate::course::{COURSE, Checked, Lesson, Standing};
use crate::diagnostic::wording::visible;
use crate::exercise::Exercise;
use crate::replay::Scene;
use crate::{Diagnostic, Options, Severity};

pub(super) fn lessons() -> Json {
    let lessons = COURSE.iter().map(|lesson| {
        json!({
            "name": lesson.file_name(),
            "number": lesson.number(),
            "title": lesson.title(),
            "chapter": lesson.chapter,
            "exercise": lesson.exercise,
            "starter": lesson.starter,
        })
    });
    lessons.collect()
}

/// What a learner has been given to write a script for.
pub(super) enum Challenge {
    Lesson(&'static Lesson),
    Exercise(Exercise),
    Contest(Contest),
}

impl Challenge {
    /// What is wrong with a script before it runs.
    pub(super) fn mistakes(&self, file: &TextFile) -> Vec<Diagnostic> {
        match self {
            Self::Lesson(lesson) => lesson.mistakes(&file.source()),
            Self::Exercise(exercise) => exercise.mistakes_in(file.source()),
            Self::Contest(contest) => contest.admit_text(&file.name, &file.text).diagnostics,
        }
    }

    /// Tests a script with the seed of `rw learn` and `rw grade`, so that all three agree. A
    /// contest has no tests, and is handed back to be played.
    pub(super) fn check(&self, file: &TextFile) -> Result<Checked, &Contest> {
        let options = Options::default();
        match self {
            Self::Lesson(lesson) => Ok(lesson.check(&file.source(), &options)),
            Self::Exercise(exercise) => Ok(Checked::new(exercise, &file.source(), &options)),
            Self::Contest(contest) => Err(contest),
        }
    }
}

/// Its own warnings are for the teacher, so they are dropped.
pub(super) fn open(exercise: &TextFile, files: &mut Shelf) -> io::Result<Challenge> {
    if let Some(lesson) = COURSE.iter().find(|lesson| lesson.exercise == exercise.text) {
        return Ok(Challenge::Lesson(lesson));
    }
    let read = Exercise::read(exercise.source(), files);
    let error = files.diagnostics.drain(..).find(|found| found.severity() == Severity::Error);
    let challenge = read.and_then(|file| match &file.outline.contest {
        Some(_) if !file.outline.needs_solution => Contest::of(file).map(Challenge::Contest),
        _ => (!file.cases().is_empty()).then_some(Challenge::Exercise(file)),
    });
    challenge.ok_or_else(|| {
        let reason = error.map_or("it has no `case`".into(), |error| error.to_string());
        io::Error::other(format!("the fault is in the exercise, not in your script: {reason}"))
    })
}

/// The task, its hints and its first board.
pub(super) fn brief(challenge: &Challenge) -> Json {
    let lessons_file;
    let (file, game, contest) = match challenge {
        Challenge::Lesson(lesson) => {
            lessons_file = lesson.open();
            (&lessons_file, lesson.example(&Options::default()), None)
        }
        Challenge::Exercise(file) => (file, file.example(&Options::default()), None),
        Challenge::Contest(own) => (&own.file, own.example(), Some(contests::brief(own))),
    };
    let shown = |text: &String| text.lines().map(visible).collect::<Vec<_>>().join("\n");
    let [tasks, hints] = [&file.outline.tasks, &file.outline.hints]
        .map(|texts| texts.iter().map(shown).collect::<Vec<_>>());
    let scene = game.as_ref().map(Scene::of_game);
    json!({ "tasks": tasks, "hints": hints, "scene": scene, "contest": contest })
}

/// How a solution stands, and the run to watch.
pub(super) fn verdict(checked: Checked) -> io::Result<(Json, Option<Playback>)> {
    let failed = if let Standing::Failed(test) = &checked.standing { Some(test) } else { None };
    let result = json!({
        "cards": cards(&checked.diagnostics),
        "runs": checked.rerun.is_some(),
        "verdict": {
            "passed": checked.passed,
            "failed": failed,
            "solved": checked.is_solved(),
            "shown": checked.rerun.as_ref().map_or("", |rerun| &rerun.title),
        },
    });
    Ok((result, checked.rerun.map(|rerun| Playback::new(rerun.session, None)).transpose()?))
}
