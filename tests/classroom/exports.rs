//! A gradebook from each kind of export, zipped and not.

use serde_json::json;

use crate::common::run_in;
use crate::school::*;
use crate::*;

#[test]
fn a_folder_each_under_wrapping_folders() {
    assert_export(
        &[
            ("term/7a/Ada Byron/HW 1.rw", TWO),
            ("term/7a/Ada Byron/deep/er/hw-10 final.RW.txt", THREE),
            ("term/7a/Ada Byron/.DS_Store", b"\0"),
            ("term/7a/bo/hw1.rw", ONE),
            ("term/7a/bo/._hw1.rw", b"\0\x05"),
            ("term/7a/bo/untitled.rw", THREE),
            ("term/7a/cy/essay.docx", b"PK"),
            ("term/7a/di/", b""),
            ("term/7a/ed/.DS_Store", b"\0"),
            ("term/7a/fay/v1/hw1.rw", ONE),
            ("term/7a/fay/v2/hw1.rw", TWO),
            ("term/7a/fay/v2/hw10.rw", THREE),
            ("term/7a/gus/hw1/hw1.rw", TWO),
            ("__MACOSX/term/7a/bo/hw1.rw", b"\0\x05"),
        ],
        &[
            "Ada Byron: 2 3",
            "bo: 1 -",
            "cy: - -",
            "di: - -",
            "ed: - -",
            "fay: - 3",
            "gus: 2 -",
            "unmatched term/7a/bo/untitled.rw",
            "unmatched term/7a/fay/v1/hw1.rw",
            "unmatched term/7a/fay/v2/hw1.rw",
            "skipped term/7a/cy/essay.docx",
            "skipped term/7a/di",
            "skipped term/7a/ed",
        ],
    );
}

#[test]
fn folders_for_groups_or_for_exercises_wrap_pupils() {
    assert_export(
        &[
            ("a/ada/hw1.rw", TWO),
            ("a/bo/hw1.rw", ONE),
            ("b/cy/hw10.rw", THREE),
            ("docs/a.pdf", b""),
        ],
        &["ada: 2 -", "bo: 1 -", "cy: - 3", "skipped docs/a.pdf"],
    );
    assert_export(&[("HW1/ada/hw1.rw", TWO), ("HW10/ada/hw10.rw", THREE)], &["ada: 2 3"]);
    assert_export(&[("all/class/ada/hw1.rw", TWO)], &["ada: 2 -"]);
}

#[test]
fn a_pupils_own_folders_are_not_pupils() {
    assert_export(&[("ada/work/hw1.rw", TWO), ("bo/work/hw1.rw", ONE)], &["ada: 2 -", "bo: 1 -"]);
    assert_export(
        &[("ada/hw1 old.rw", ONE), ("ada/hw1 new.rw", TWO), ("bo/my hw1.rw", ONE)],
        &["ada: - -", "bo: 1 -", "unmatched ada/hw1 new.rw", "unmatched ada/hw1 old.rw"],
    );
    assert_export(&[("ada/my hw1.rw", TWO), ("ada/hw10 answer.rw", THREE)], &["ada: 2 3"]);
}

#[test]
fn moodle_with_folders_and_without() {
    let upload =
        zipped(&[("my work/hw1.rw", TWO), ("my work/hw10.rw", THREE), ("__MACOSX/._a", b"")]);
    assert_export(
        &[
            ("Ada Byron_1234_assignsubmission_file/hw1.rw", TWO),
            ("Ada Byron_1234_assignsubmission_onlinetext/onlinetext.html", b"<p>"),
            ("Bo Li_10_assignsubmission_file_/hw1.rw.txt", ONE),
            ("Bo Li_11_assignsubmission_file_/work.zip", &upload),
            ("Rene\u{301} O_Neil_1_assignsubmission_file_hw10.rw", THREE),
            ("Zo\u{eb}_7_assignsubmission_file/", b""),
        ],
        &[
            "Ada Byron: 2 -",
            "Bo Li (10): 1 -",
            "Bo Li (11): 2 3",
            "Ren\u{e9} O_Neil: - 3",
            "Zo\u{eb}: - -",
            "skipped Ada Byron_1234_assignsubmission_onlinetext/onlinetext.html",
            "skipped Zo\u{eb}_7_assignsubmission_file",
        ],
    );
}

#[test]
fn moodle_numbers_a_pupil_afresh_in_each_download() {
    let first = zipped(&[("Ada_1_assignsubmission_file/hw1.rw", TWO)]);
    let second = zipped(&[("Ada_2_assignsubmission_file/hw10.rw", THREE)]);
    let folder = school(&[("in/week 1.zip", &first), ("in/week 2.zip", &second)]);
    for paths in [&["in/week 1.zip", "in/week 2.zip"][..], &["in"]] {
        assert_eq!(summary(&gradebook(&folder, paths)), ["Ada: 2 3"]);
    }
}

#[test]
fn canvas_counts_the_later_upload() {
    assert_export(
        &[
            ("byronada_123_999_hw1.rw", ONE),
            ("byronada_LATE_123_1000_hw1-1.rw", TWO),
            ("byronada_123_1001_HW10.rw", THREE),
            ("libo_1_10_hw1.rw", ONE),
            ("libo_10_1_work.zip", &zipped(&[("hw10.rw", THREE)])),
            ("moss_5_6_essay.docx", b"PK"),
            ("nash_8_text.html", b"<p>"),
            ("oak_9_10_answer.rw", THREE),
        ],
        &[
            "byronada: 2 3",
            "libo (1): 1 -",
            "libo (10): - 3",
            "moss: - -",
            "nash: - -",
            "oak: - -",
            "unmatched oak_9_10_answer.rw",
            "skipped byronada_123_999_hw1.rw",
            "skipped moss_5_6_essay.docx",
            "skipped nash_8_text.html",
        ],
    );
}

#[test]
fn loose_files_and_zips_are_named_by_what_is_left() {
    assert_export(
        &[
            ("Ada Byron - hw1.rw", TWO),
            ("hw10_ada_byron (1).rw", THREE),
            ("hw1_bo.rw", ONE),
            ("Cy - hw10.zip", &zipped(&[("hw10.rw", THREE)])),
            ("hw1_2026_10_di.rw", TWO),
            ("hw1.rw", TWO),
            ("hw11_ed.rw", TWO),
            ("hw1_fay.rw", ONE),
            ("hw1_fay copy.rw", TWO),
        ],
        &[
            "2026_10_di: 2 -",
            "Ada Byron: 2 3",
            "bo: 1 -",
            "Cy: - 3",
            "fay: - -",
            "unmatched hw1.rw",
            "unmatched hw11_ed.rw",
            "unmatched hw1_fay copy.rw",
            "unmatched hw1_fay.rw",
        ],
    );
}

#[test]
fn the_longest_title_wins_and_one_inside_a_pupils_name_does_not() {
    let folder = school(&[
        ("homework/walk.rw", WALK.as_bytes()),
        ("homework/walk far.rw", WALK.as_bytes()),
        ("in/Jo Walker - hw1.rw", ONE),
        ("in/Jo Walker - WalkFar.rw", TWO),
        ("in/Jo Walker - hw10 walk.rw", TWO),
    ]);
    let book = gradebook(&folder, &["in"]);
    assert_eq!(book["exercises"], json!(["hw1", "hw10", "walk", "walk far"]));
    assert_eq!(summary(&book), ["Jo Walker: 1 - - 2", "unmatched in/Jo Walker - hw10 walk.rw"]);
}

#[test]
fn paths_may_name_each_pupil_or_each_file() {
    let zip = zipped(&[("hw1.rw", TWO)]);
    let folder = school(&[("in/ada/hw1.rw", TWO), ("in/bo/hw1.rw", ONE), ("in/cy.zip", &zip)]);
    for paths in [
        &["in/ada", "in/bo/", "in/cy.zip"][..],
        &["in/ada/hw1.rw", "in/bo/hw1.rw", "in/cy.zip"],
        &["in", "in"],
    ] {
        assert_eq!(summary(&gradebook(&folder, paths)), ["ada: 2 -", "bo: 1 -", "cy: 2 -"]);
    }
}

#[test]
fn a_copy_of_the_exercise_is_no_rival_to_the_answer() {
    assert_export(
        &[
            ("ada/lessons/hw1.rw", TWO),
            ("ada/lessons/exercises/hw1.rw", WALK.as_bytes()),
            ("bo/hw1.rw", ONE),
        ],
        &["ada: 2 -", "bo: 1 -", "skipped ada/lessons/exercises/hw1.rw"],
    );
}

#[test]
fn the_json_has_its_promised_keys() {
    let folder = school(&[("in/ada/hw10.rw", THREE)]);
    let expected = json!({
        "seed": 0,
        "exercises": ["hw1", "hw10"],
        "pupils": [{"pupil": "ada", "points": 3, "points_out_of": 5, "work": [
            {"exercise": "hw1", "submission": null, "points": 0, "points_out_of": 2,
                "cases": [], "error": null},
            {"exercise": "hw10", "submission": "in/ada/hw10.rw", "points": 3, "points_out_of": 3,
                "cases": [{"name": "greets", "result": "pass", "round": null}], "error": null},
        ]}],
        "unmatched": [],
        "skipped": [],
    });
    assert_eq!(gradebook(&folder, &["in/ada/hw10.rw"]), expected);
}

#[test]
fn the_status_is_0_only_if_all_is_handed_in_and_right() {
    let folder = school(&[("a/ada/hw1.rw", TWO), ("a/ada/hw10.rw", THREE), ("b/bo/hw1.rw", TWO)]);
    let statuses = ["a", "b", "gone"].map(|path| grade_homework(&folder, &[path]).status);
    assert_eq!(statuses, [0, 1, 2]);
}

#[test]
fn a_broken_exercise_or_two_of_one_name_stop_the_grading() {
    let broken =
        school(&[("homework/hw2.rw", b"case \"c\"\nrun solutoin\nend"), ("in/a/hw1.rw", TWO)]);
    let ran = grade_homework(&broken, &["in"]);
    assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains("hw2.rw"), "{ran:#?}");

    let twins = school(&[("homework/HW-1.rw", WALK.as_bytes()), ("in/a/hw1.rw", TWO)]);
    let ran = grade_homework(&twins, &["in"]);
    assert!(ran.status == 2 && ran.err.contains("rename one"), "{ran:#?}");

    let swapped = run_in(twins.path(), &["grade", "in/a", "homework"], "");
    assert_has(&swapped.err, "the exercises come first");
}
