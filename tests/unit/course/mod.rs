//! Every lesson can be solved with what has been taught, and only by solving it.

mod vocabulary;

use std::fs;

use crate::course::{self, COURSE, Checked, Lesson, Standing};
use crate::{Options, Source};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/lessons");

fn model(lesson: &Lesson) -> String {
    let path = format!("{FOLDER}/{}/solution.rw", lesson.file_name().trim_end_matches(".rw"));
    fs::read_to_string(path).unwrap()
}

fn check(lesson: &Lesson, text: &str, seed: u64) -> Checked {
    lesson.check(&Source::new("mine.rw", text), &Options { seed, ..Options::default() })
}

/// All that the learner is told.
fn told(checked: &Checked) -> String {
    let file = Source::new("mine.rw", "");
    let found = checked.diagnostics.iter().map(|found| found.hiding(course::is_shown, &file));
    format!("{:?} {:?}", checked.standing, Vec::from_iter(found.map(|it| it.to_string())))
}

#[test]
fn the_course_is_the_folders_in_their_order() {
    let folders = fs::read_dir(FOLDER).unwrap();
    let mut names =
        Vec::from_iter(folders.map(|it| format!("{}.rw", it.unwrap().file_name().display())));
    names.sort();
    assert_eq!(names, Vec::from_iter(COURSE.iter().map(Lesson::file_name)));
    for lesson in COURSE {
        assert_eq!(Lesson::find(lesson.number()).unwrap().exercise, lesson.exercise);
    }
}

#[test]
fn every_chapter_has_a_script_to_mend_and_every_lesson_has_hints() {
    for chapter in COURSE.chunk_by(|one, other| one.chapter == other.chapter) {
        assert!(chapter.iter().any(|it| it.title().starts_with("mend")), "{}", chapter[0].chapter);
    }
    for lesson in COURSE {
        let outline = lesson.open().outline;
        assert!(!outline.tasks.is_empty() && outline.hints.len() >= 2, "{}", lesson.number());
    }
}

#[test]
fn every_starter_fails_for_a_reason_in_the_learners_terms() {
    for lesson in COURSE {
        let checked = check(lesson, lesson.starter, 0);
        let (number, told) = (lesson.number(), told(&checked));
        assert!(matches!(checked.standing, Standing::Failed(_) | Standing::Refused), "{number}");
        for words in ["fault is in the exercise", "could not go on", "can't use", "solution."] {
            assert!(!told.contains(words), "{number}: {told}");
        }
    }
}

#[test]
fn every_model_passes_on_many_seeds_without_a_warning() {
    for lesson in COURSE {
        // Each seed of a bot's lesson is twenty matches.
        let count = if lesson.chapter == "The ladder" { 3 } else { 20 };
        for seed in (0..count).map(|number| number * 2011).chain([u64::MAX]) {
            let checked = check(lesson, &model(lesson), seed);
            let is_clean = checked.is_solved() && checked.diagnostics.is_empty();
            assert!(is_clean, "{} with seed {seed}: {}", lesson.number(), told(&checked));
        }
    }
}

#[test]
fn the_short_cut_and_the_off_by_one_fail_with_their_reasons() {
    let (mut covered, mut faults) = (Vec::new(), Vec::new());
    for entry in include_str!("wrong.txt").split("\n== ").skip(1) {
        let (heading, body) = entry.split_once('\n').unwrap();
        let (name, reason) = heading.split_once(": ").unwrap();
        let lesson = Lesson::find(name.split(',').next().unwrap()).unwrap();
        let body = body.trim_end_matches('\n').replace("\\n", "\n");
        let script = match body.split_once(" =>") {
            Some((old, new)) => {
                assert!(model(lesson).contains(old), "{name}");
                model(lesson).replacen(old, new.strip_prefix(' ').unwrap_or(new), 1)
            }
            None => body,
        };
        let checked = check(lesson, &script, 0);
        if !matches!(checked.standing, Standing::Failed(_)) || !told(&checked).contains(reason) {
            faults.push(format!("{heading}: {}", told(&checked)));
        }
        covered.push(name.to_string());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for (lesson, kind) in COURSE.iter().flat_map(|it| [(it, "short cut"), (it, "off by one")]) {
        assert!(covered.contains(&format!("{}, {kind}", lesson.number())), "{}", lesson.number());
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_named_beside_the_right_one() {
    let checked = check(Lesson::find("30").unwrap(), "to place_of(xs, x)\nreturn x\nend", 0);
    assert!(told(&checked).contains(r#"gave the text \"Bo\", but should give the number 1"#));
}

#[test]
fn a_bare_return_is_pointed_at() {
    let script = "to harm(a, b)\nif a > 0\nreturn\nend\nreturn 0\nend";
    let checked = check(Lesson::find("13a").unwrap(), script, 0);
    let error = checked.diagnostics.last().unwrap();
    assert!(error.help().unwrap().starts_with("put a value after this `return`"), "{error:?}");
    assert!(error.labels().iter().any(|label| label.start() == (3, 1)));
}

#[test]
fn a_bot_that_names_its_robot_is_told_of_me() {
    let checked = check(Lesson::find("43").unwrap(), "Z takes gem", 0);
    assert!(checked.diagnostics[0].help().unwrap().contains("`me`"), "{}", told(&checked));
}

#[test]
fn no_advice_names_if_before_its_lesson() {
    for (number, script) in [("1", "Z moves east 9"), ("4", "Z shoots east"), ("4", "Z hits east")]
    {
        let checked = check(Lesson::find(number).unwrap(), script, 0);
        let help = checked.diagnostics[0].help().unwrap();
        assert!(!help.contains("`if") && help.contains(|c: char| c.is_ascii_digit()), "{help}");
    }
}
