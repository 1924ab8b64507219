//! Every lesson under `examples/lessons/` can be solved, and only by solving it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Ran, files_under, repo, run_in};
use crate::*;

/// Each lesson's folder.
pub(crate) fn lessons() -> Vec<PathBuf> {
    let exercises = files_under("examples/lessons", "rw")
        .into_iter()
        .filter(|path| path.ends_with("exercise.rw"));
    exercises.map(|path| path.parent().unwrap().into()).collect()
}

pub(crate) fn file_name(lesson: &Path) -> String {
    format!("{}.rw", lesson.file_name().unwrap().display())
}

fn try_on(lesson: &Path, solution: &str, seed: &str) -> Ran {
    run_in(lesson, &["test", "exercise.rw", solution, "--seed", seed], "")
}

#[test]
fn every_starter_fails_through_no_fault_of_the_exercise() {
    for lesson in lessons() {
        let ran = try_on(&lesson, "starter.rw", "0");
        assert!(
            ran.status == 1 && !format!("{ran:?}").contains("fault is in the exercise"),
            "{lesson:?}: {ran:#?}"
        );
    }
}

#[test]
fn every_model_solution_passes_on_several_seeds_without_a_warning() {
    for lesson in lessons() {
        for seed in ["0", "1", "2", "2011", "18446744073709551615"] {
            let ran = try_on(&lesson, "solution.rw", seed);
            assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{lesson:?} with seed {seed}");
        }
    }
}

#[test]
fn where_the_world_varies_an_answer_that_fits_only_the_example_fails() {
    let varies = |lesson: &PathBuf| {
        fs::read_to_string(lesson.join("exercise.rw")).unwrap().contains("random(")
    };
    let varying: Vec<_> = lessons().into_iter().filter(varies).collect();
    assert_eq!(varying.len(), files_under("tests/classroom/hard_coded", "rw").len());
    for lesson in varying {
        let ran = try_on(
            &lesson,
            repo("tests/classroom/hard_coded").join(file_name(&lesson)).to_str().unwrap(),
            "0",
        );
        assert!(
            ran.status == 1 && ran.out.starts_with("pass  the example\n"),
            "{lesson:?}: {ran:#?}"
        );
    }
}

#[test]
fn every_lesson_has_a_task_and_hints() {
    for lesson in lessons() {
        let exercise = fs::read_to_string(lesson.join("exercise.rw")).unwrap();
        assert!(exercise.starts_with("task \""), "{lesson:?}");
        assert_has(&exercise, "\nhint \"");
    }
}
