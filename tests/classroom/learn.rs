//! `rw learn`, as a learner meets it.

use std::fs;

use tempfile::TempDir;

use crate::common::{Ran, folder_with, run_in};
use crate::lessons::{file_name, lessons};
use crate::*;

fn learn(folder: &TempDir, arguments: &[&str]) -> Ran {
    run_in(folder.path(), &[&["learn"], arguments].concat(), "")
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn the_whole_course_can_be_done_from_an_empty_folder() {
    let (folder, lessons) = (folder_with(&[]), lessons());
    for (number, lesson) in (1..).zip(&lessons) {
        let ran = learn(&folder, &[]);
        assert_eq!(ran.status, 1);
        assert_has(&ran.out, &format!("Lesson {number} of {}:", lessons.len()));
        assert_eq!(
            text_of(&folder, &file_name(lesson)),
            fs::read_to_string(lesson.join("starter.rw")).unwrap()
        );
        fs::copy(lesson.join("solution.rw"), folder.path().join(file_name(lesson))).unwrap();
    }
    let ran = learn(&folder, &[]);
    assert_has(&ran.out, "You have solved all");
    assert_passes(ran);
    let files = walkdir::WalkDir::new(&folder)
        .into_iter()
        .filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert_eq!(
        files.count(),
        2 * lessons.len(),
        "a starter and an exercise each, and no other state"
    );
}

#[test]
fn a_lesson_shows_its_task_its_board_and_its_check_but_no_hint() {
    let ran = learn(&folder_with(&[]), &["my lessons"]);
    assert_has(&ran.out, "Walk Z all the way to the east edge");
    assert_has(&ran.out, "   0 Z . . . .\n");
    assert_has(&ran.err, "Z should end at the east edge");
    assert_has(&ran.out, "rw learn 'my lessons' --hint 1\n");
    assert_has(
        &ran.out,
        "rw test 'my lessons/exercises/01-first-move.rw' 'my lessons/01-first-move.rw' --case",
    );
    assert!(!format!("{ran:?}").contains("Count the dots"));
}

#[test]
fn hints_come_one_at_a_time() {
    let folder = folder_with(&[]);
    let (first, last) = (learn(&folder, &["--hint"]), learn(&folder, &["--hint", "3"]));
    assert!(first.out.contains("Count the dots") && !first.out.contains("Change the 1"));
    assert_has(&first.out, "rw learn --hint 2");
    assert!(last.out.contains("Change the 1") && !last.out.contains("--hint"));
    let beyond = |number| learn(&folder, &["--hint", number]).status;
    assert_eq!([first.status, beyond("0"), beyond("4")], [0, 2, 2]);
}

#[test]
fn any_lesson_can_be_chosen_and_all_can_be_listed() {
    let folder = folder_with(&[("04-take-aim.rw", "Z moves east 6\nZ hits east\nZ hits east\n")]);
    assert_has(
        &learn(&folder, &["--list"]).out,
        " 3  to do   mend the words\n 4  solved  take aim\n",
    );
    assert_passes(learn(&folder, &["--lesson", "4"]));
    assert_has(&learn(&folder, &["--lesson", "5"]).out, "rw learn --lesson 5 --hint 1");
    assert_eq!(learn(&folder, &["--lesson", "99"]).status, 2);
}

#[test]
fn a_learners_file_is_never_overwritten_and_a_deleted_one_comes_back() {
    let folder = folder_with(&[("01-first-move.rw", "my work"), ("02-round-the-corner.rw", "")]);
    learn(&folder, &[]);
    fs::remove_file(folder.path().join("05-first-cut.rw")).unwrap();
    assert_has(&learn(&folder, &[]).out, "Wrote 1 lesson into this folder.");
    assert_eq!(
        [text_of(&folder, "01-first-move.rw"), text_of(&folder, "02-round-the-corner.rw")],
        ["my work", ""]
    );
    assert_has(&text_of(&folder, "05-first-cut.rw"), "cut 0 1");
}

#[test]
fn a_folder_that_is_in_use_is_not_littered() {
    let folder = folder_with(&[("homework.txt", "")]);
    assert_has(&learn(&folder, &[]).out, "into `rw-lessons`");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert!(learn(&folder, &[]).out.starts_with("Lesson 1 of"));
}

#[test]
fn a_damaged_exercise_says_how_to_get_it_back() {
    let ran = learn(&folder_with(&[("exercises/01-first-move.rw", "")]), &[]);
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "delete it");
}

#[test]
fn a_folder_that_cannot_be_written_is_status_2() {
    let folder = folder_with(&[("taken", "my work")]);
    let ran = learn(&folder, &["taken"]);
    assert_has(&ran.err, "can't be written");
    assert_eq!((ran.status, text_of(&folder, "taken").as_str()), (2, "my work"));
}
