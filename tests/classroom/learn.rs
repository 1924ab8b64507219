//! `rw learn`, as a learner meets it.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::common::{Ran, files_under, folder_with, run_in};
use crate::*;

/// Each lesson's folder under `examples/lessons/`.
fn lessons() -> Vec<PathBuf> {
    let files = files_under("examples/lessons", "rw").into_iter();
    let exercises = files.filter(|path| path.ends_with("exercise.rw"));
    exercises.map(|path| path.parent().unwrap().into()).collect()
}

fn file_name(lesson: &Path) -> String {
    format!("{}.rw", lesson.file_name().unwrap().display())
}

fn number(lesson: &Path) -> String {
    file_name(lesson).split('-').next().unwrap().trim_start_matches('0').into()
}

fn learn(folder: &TempDir, arguments: &[&str]) -> Ran {
    run_in(folder.path(), &[&["learn"], arguments].concat(), "")
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn count_files(folder: &TempDir) -> usize {
    walkdir::WalkDir::new(folder).into_iter().flatten().filter(|it| it.path().is_file()).count()
}

/// The shell's prompt takes the last of 24 rows.
fn assert_fits_one_screen(ran: &Ran) {
    let screen = format!("{}{}", ran.out, ran.err);
    let is_narrow = screen.lines().all(|line| line.chars().count() <= 80);
    assert!(is_narrow && screen.lines().count() < 24, "{screen}");
}

#[test]
fn every_lesson_opens_on_one_screen_and_fails_on_one_with_its_whole_task() {
    for lesson in lessons() {
        let folder = folder_with(&[("homework.txt", "")]);
        let opening = learn(&folder, &["--lesson", &number(&lesson)]);
        assert_fits_one_screen(&opening);
        assert_has(&opening.out, &format!("`rw-lessons/{}`", file_name(&lesson)));
        assert!(opening.status == 1 && opening.err.is_empty(), "{opening:?}");
        assert!(!opening.out.contains("Not yet") && !opening.out.contains("Hint"), "{opening:?}");

        let path = folder.path().join("rw-lessons").join(file_name(&lesson));
        fs::write(&path, fs::read_to_string(&path).unwrap() + "# begun\n").unwrap();
        let failure = learn(&folder, &["--lesson", &number(&lesson)]);
        assert_fits_one_screen(&failure);
        assert!(failure.out.contains("Not yet") && !failure.out.contains('…'), "{failure:?}");
    }
}

#[test]
fn solving_a_lesson_opens_the_next_until_the_course_is_done() {
    let (folder, lessons) = (folder_with(&[]), lessons());
    for (index, lesson) in lessons.iter().enumerate() {
        if index < 8 {
            let ran = learn(&folder, &[]);
            assert_has(&ran.out, &format!("Lesson {}:", number(lesson)));
            assert_has(&ran.out, &format!("{index} of {} solved", lessons.len()));
        }
        fs::copy(lesson.join("solution.rw"), folder.path().join(file_name(lesson))).unwrap();
    }
    let ran = learn(&folder, &[]);
    assert_has(&ran.out, "You have solved all");
    assert_passes(ran);
    assert_eq!(count_files(&folder), 2 * lessons.len(), "a starter and an exercise each");
}

#[test]
fn a_failure_shows_the_learners_code_and_output_and_none_of_the_checks() {
    let script = "let r = ask_number(\"Row? \")\nsay \"here\", r + 1\n";
    let folder = folder_with(&[("11-ask-the-nurse.rw", script)]);
    let ran = learn(&folder, &["--lesson", "11"]);
    for words in ["the hidden part should be cut out", "2  say \"here\"", "Row? 2", "here 3"] {
        assert_has(&ran.err, words);
    }
    for form in ["rich", "plain", "short", "json"] {
        let all = format!("{:?}", learn(&folder, &["--lesson", "11", "--errors", form]));
        assert_has(&all, "the hidden part should be cut out");
        assert!(
            !["parts_left", "exercises", "<lesson>"].iter().any(|it| all.contains(it)),
            "{all}"
        );
    }
}

#[test]
fn a_learners_text_stays_text() {
    let folder = folder_with(&[("01-first-move.rw", "say \"\u{1B}[2J\", 1 / 0 # \u{202E}\n")]);
    let ran = learn(&folder, &[]);
    assert!(ran.err.contains("␛[2J") && !ran.err.contains(['\u{1B}', '\u{202E}']), "{ran:?}");
}

#[test]
fn editing_the_copy_of_an_exercise_solves_nothing() {
    let lax = ("exercises/01-first-move.rw", "case \"x\"\n  run solution\nend\n");
    let ran = learn(&folder_with(&[lax, ("01-first-move.rw", "Z moves east 2\n")]), &[]);
    assert_has(&ran.err, "Z should end at the east edge");
}

#[test]
fn a_starter_that_is_saved_with_other_line_ends_is_still_untouched() {
    let starter = fs::read_to_string(lessons()[0].join("starter.rw")).unwrap();
    let saved = format!("\u{FEFF}{}", starter.replace('\n', "\r\n"));
    let folder = folder_with(&[("01-first-move.rw", &saved)]);
    assert!(!learn(&folder, &[]).out.contains("Not yet"));
    let ran = learn(&folder, &["--run"]);
    assert!(ran.out.contains("Robot Z moves") && ran.out.contains("Not yet"), "{ran:?}");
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
fn any_lesson_can_be_chosen_and_listing_them_writes_nothing() {
    let folder = folder_with(&[("04-take-aim.rw", "Z moves east 6\nZ hits east\nZ hits east\n")]);
    let listed = learn(&folder, &["--list"]).out;
    assert_has(&listed, "  3    to do   mend the words\n  4    solved  take aim\n");
    assert_has(&listed, "speak up\n\nChoices and loops\n  5b   to do");
    assert_has(&learn(&folder, &["mine", "--list"]).out, "to do   take aim");
    assert_eq!(learn(&folder, &["--lesson", "99"]).status, 2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_passes(learn(&folder, &["--lesson", "04"]));
    assert_has(&learn(&folder, &["--lesson", "11A"]).out, "rw learn --lesson 11a --hint\n");
}

#[test]
fn beside_a_course_a_word_with_no_dashes_does_what_was_meant() {
    let folder = folder_with(&[("homework.txt", "")]);
    learn(&folder, &[]);
    let before = count_files(&folder);
    for (place, words, expected) in [
        ("", "2", "Lesson 2:"),
        ("", "lesson 11a", "Lesson 11a:"),
        ("", "hint", "Hint 1 of"),
        ("", "hint 2", "Hint 2 of"),
        ("", "list", "to do   take aim"),
        ("", "04-take-aim.rw", "Lesson 4:"),
        ("", "rw-lessons/04-take-aim.rw", "Lesson 4:"),
        ("", "rw-lessons/exercises", "`rw-lessons/01-first-move.rw`"),
        ("", "rw-lessons/exercises/04-take-aim.rw", "`rw-lessons/04-take-aim.rw`"),
        ("", "99", "there is no lesson 99"),
        ("", "homework.txt", "it is a file, not a folder"),
        ("", "rw-lessons 2", "can't follow"),
        ("rw-lessons", "04-take-aim.rw", "Lesson 4:"),
        ("rw-lessons", "04-take-aim", "Lesson 4:"),
        ("rw-lessons/exercises", "", "`../01-first-move.rw`"),
        ("rw-lessons/exercises", "2", "`../02-round-the-corner.rw`"),
    ] {
        let arguments = Vec::from_iter(["learn"].into_iter().chain(words.split_whitespace()));
        assert_has(&format!("{:?}", run_in(&folder.path().join(place), &arguments, "")), expected);
        assert_eq!(count_files(&folder), before, "{words}");
    }
    assert_has(&learn(&folder_with(&[]), &["2"]).out, "lessons into `2`");
}

#[test]
fn running_a_lessons_file_alone_points_to_the_course() {
    let folder = folder_with(&[]);
    learn(&folder, &["mine"]);
    let ran = run_in(folder.path(), &["mine/01-first-move.rw"], "");
    assert!(ran.status == 1 && !ran.err.contains("arena"), "{ran:?}");
    assert_has(&ran.err, "`rw learn mine --lesson 1 --run`");
    let ran = run_in(&folder.path().join("mine"), &["05a-speak-up.rw"], "");
    assert_eq!((ran.status, ran.out.as_str()), (0, "Hello\n"));
    assert_has(&ran.err, "`rw learn --lesson 5a --run`");
    for (place, file) in
        [("mine", "exercises/01-first-move.rw"), ("mine/exercises", "01-first-move.rw")]
    {
        assert_eq!(run_in(&folder.path().join(place), &[file], "").err, "");
    }
}

#[test]
fn a_folder_of_the_first_release_keeps_its_work_and_gains_the_new_lessons() {
    let old_exercise = "task \"Walk Z.\"\ncase \"the corridor\"\n  run solution\nend\n";
    let files = [
        ("01-first-move.rw", "Z moves east 2\nZ moves east 2 # mine\n"),
        ("02-round-the-corner.rw", ""),
        ("07-down-the-stairs.rw", "for n from 1 to 6\nZ moves east 1\nZ moves south 1\nend\n"),
        ("exercises/01-first-move.rw", old_exercise),
    ];
    let folder = folder_with(&files);
    let ran = learn(&folder, &[]);
    assert_has(&ran.out, &format!("Wrote {} lessons into this folder.", lessons().len() - 3));
    assert!(ran.out.contains("Lesson 2:") && ran.out.contains("; 2 of "), "{ran:?}");
    for (name, text) in files {
        assert_eq!(text_of(&folder, name), text);
    }
    fs::remove_file(folder.path().join("05-first-cut.rw")).unwrap();
    assert_has(&learn(&folder, &[]).out, "Wrote 1 lesson into this folder.");
}

#[test]
fn a_teacher_grades_the_course_with_its_exercises() {
    let earlier_version = "task \"Say it.\"\ncase \"c\"\n  run solution\nend\n";
    let folder = folder_with(&[
        ("class/Ada/11a-take-the-temperature.rw", "say \"fever\"\n"),
        ("class/Ada/exercises/11a-take-the-temperature.rw", earlier_version),
    ]);
    learn(&folder, &["own"]);
    learn(&folder, &["class/Ada"]);
    let old = "class/Ada/11a-take-the-temperature.old-1.txt";
    fs::write(folder.path().join(old), "say 1\n").unwrap();
    let ran = run_in(folder.path(), &["grade", "own/exercises", "class", "--format", "csv"], "");
    let [heading, ada] = [0, 1].map(|line| ran.out.lines().nth(line).unwrap().split(','));
    let mark = heading.zip(ada).find(|(title, _)| title.contains("11a"));
    assert_eq!(mark.map(|(_, mark)| mark.trim_matches('"')), Some("1"), "{ran:?}");
    assert_has(&ran.out, "05-first-cut\",\"exercise: 05a-speak-up");
}

#[test]
fn the_manuals_command_passes_a_solved_course_and_names_what_it_cannot_mark() {
    let folder = folder_with(&[]);
    learn(&folder, &["rw-lessons"]);
    learn(&folder, &["class/Ada"]);
    for lesson in lessons() {
        let answer = folder.path().join("class/Ada").join(file_name(&lesson));
        fs::copy(lesson.join("solution.rw"), answer).unwrap();
    }
    let command = crate::common::manual::example("docs/course.md", "sh");
    let words = Vec::from_iter(command.split_whitespace().skip(1));
    let ran = run_in(folder.path(), &words, "");
    assert_eq!((ran.status, ran.err.lines().count()), (0, 10), "{ran:#?}");
    assert_has(&ran.err, "39-write-a-check.rw: the exercise of that name has no case that runs");
    assert_has(&ran.err, &format!("exercises: {} files in it are copies", lessons().len()));

    let json = run_in(folder.path(), &[&words[..], &["--format=json"]].concat(), "").out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let counts = ["unmatched", "skipped"].map(|key| json[key].as_array().unwrap().len());
    assert_eq!(counts, [0, lessons().len() + 8]);
}

#[test]
fn a_folder_that_cannot_be_written_is_status_2() {
    let folder = folder_with(&[("taken", "my work")]);
    let ran = learn(&folder, &["taken"]);
    assert_has(&ran.err, "can't be written");
    assert_eq!((ran.status, text_of(&folder, "taken").as_str()), (2, "my work"));
}
