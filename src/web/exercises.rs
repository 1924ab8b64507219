//! The course's lessons, and any exercise that a learner has been given.

use std::io;

use serde_json::{Value as Json, json};

use super::contests;
use super::editing::cards;
use super::running::Playback;
use super::shelf::{Shelf, TextFile};
use crate::contest::Contest;
use crate::course::{COURSE, Checked, Standing};
use crate::diagnostic::wording::visible;
use crate::exercise::{Attempt, Exercise, case_title, round_title};
use crate::replay::Scene;
use crate::{Options, Severity};

pub(super) fn lessons() -> Json {
    let lessons = COURSE.iter().map(|lesson| {
        json!({
            "name": lesson.file_name(),
            "title": lesson.title(),
            "exercise": lesson.exercise,
            "starter": lesson.starter,
        })
    });
    lessons.collect()
}

/// What a learner has been given to write a script for.
pub(super) enum Challenge {
    Exercise(Exercise),
    Contest(Contest),
}

/// Its own warnings are for the teacher, so they are dropped.
pub(super) fn open(exercise: &TextFile, files: &mut Shelf) -> io::Result<Challenge> {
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
    let (file, game, contest) = match challenge {
        Challenge::Exercise(file) => (file, file.example(&Options::default()), None),
        Challenge::Contest(own) => (&own.file, own.example(), Some(contests::brief(own))),
    };
    let shown = |text: &String| text.lines().map(visible).collect::<Vec<_>>().join("\n");
    let [tasks, hints] = [&file.outline.tasks, &file.outline.hints]
        .map(|texts| texts.iter().map(shown).collect::<Vec<_>>());
    let scene = game.as_ref().map(Scene::of_game);
    json!({ "tasks": tasks, "hints": hints, "scene": scene, "contest": contest })
}

/// With the seed of `rw learn` and `rw grade`, so that all three agree.
pub(super) fn check(file: &TextFile, exercise: Exercise) -> Checked {
    Checked::new(exercise, file.source(), &Options::default())
}

/// How a solution stands, and the round to watch: the one that fails, or else the first.
pub(super) fn judge(file: &TextFile, exercise: Exercise) -> io::Result<(Json, Option<Playback>)> {
    let checked = check(file, exercise);
    let cases = checked.exercise.cases();
    let mut diagnostics = checked.diagnostics.clone();
    let (case, round, failed) = match &checked.standing {
        Standing::Failed(index, failure) => {
            diagnostics.extend(failure.warnings.iter().chain([&failure.error]).cloned());
            (&cases[*index], failure.round, Some(failure.title(&cases[*index])))
        }
        Standing::Solved | Standing::Refused | Standing::Interrupted => (&cases[0], 1, None),
    };
    let attempt =
        Attempt::to_watch(&checked.exercise, Some(file.source()), Options::default(), drop);
    let playback = attempt.map(|attempt| Playback::new(attempt.into_round(case, round), None));
    let result = json!({
        "cards": cards(&diagnostics),
        "runs": playback.is_some(),
        "verdict": {
            "passed": Json::from_iter(checked.passed().iter().map(case_title)),
            "failed": failed,
            "solved": checked.is_solved(),
            "shown": round_title(case, round),
        },
    });
    Ok((result, playback.transpose()?))
}
