//! `rw grade`, on one exercise.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Ran, folder_with, run_in};
use crate::*;

fn class() -> TempDir {
    folder_with(&[
        ("walk.rw", WALK),
        ("class/ada.rw", WALKS_TO_THE_EDGE),
        ("class/bo.rw", WALKS_THREE_STEPS),
        ("class/late/cy.RW", WALKS_FOR_EVER),
        ("class/di.rw", "\nZ mvoes east 1\n"),
        ("class/ed.rw", WALKS_FOR_EVER),
        ("class/notes.txt", "not a script"),
    ])
}

fn grade(folder: &TempDir, arguments: &[&str]) -> Ran {
    run_in(folder.path(), &[&["grade", "walk.rw"], arguments].concat(), "")
}

fn graded_as_json(folder: &TempDir, paths: &[&str]) -> Value {
    serde_json::from_str(&grade(folder, &[paths, &["--format", "json"]].concat()).out).unwrap()
}

/// Each submission's name with its first error's code, or `-`.
pub(crate) fn codes(folder: &TempDir, paths: &[&str]) -> Vec<String> {
    let class = graded_as_json(folder, paths);
    let line = |row: &Value| {
        format!(
            "{} {}",
            row["submission"].as_str().unwrap(),
            row["error"]["code"].as_str().unwrap_or("-")
        )
    };
    class["submissions"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn the_table_has_a_row_for_each_submission_and_the_commonest_errors_below() {
    let ran = grade(&class(), &["class"]);
    let table = "\
submission        any width  four wide  total  first error
class/ada.rw      pass       pass       2/2
class/bo.rw       fail       pass       1/2    expect-failed, line 5 of walk.rw
class/di.rw       fail       fail       0/2    unknown-verb, line 2
class/ed.rw       fail       fail       0/2    endless-loop, line 1
class/late/cy.RW  fail       fail       0/2    endless-loop, line 1

1 of 5 submissions passed every case.

Commonest first errors (`rw explain CODE` has a lesson on each):
  2  endless-loop   such as: ";
    assert!(ran.out.starts_with(table), "{}", ran.out);
    let warning = "warning: 1 item was not graded\n  skipped     class/notes.txt: its name \
                   does not end in `.rw`\n";
    assert_eq!((ran.status, ran.err.as_str()), (1, warning));
}

#[test]
fn a_class_that_passes_is_status_0() {
    assert_passes(grade(&class(), &["class/ada.rw"]));
}

#[test]
fn the_csv_has_its_promised_columns() {
    let out = grade(&class(), &["class/ada.rw", "class/bo.rw", "--format", "csv"]).out;
    let mut reader = csv::Reader::from_reader(out.as_bytes());
    let heading = "submission,passed,out_of,case: any width,case: four \
                   wide,error_code,error_file,error_line,error_case,error_round,error_message,\
                   points,points_out_of";
    assert_eq!(reader.headers().unwrap().iter().collect::<Vec<_>>().join(","), heading);
    let rows: Vec<_> =
        reader.records().map(|row| row.unwrap().iter().collect::<Vec<_>>().join(",")).collect();
    assert_eq!(rows[0], "class/ada.rw,2,2,pass,pass,,,,,,,2,2");
    assert_has(
        &rows[1],
        "class/bo.rw,1,2,fail,pass,expect-failed,walk.rw,5,any width,1,Z should end at the east \
         edge",
    );
}

#[test]
fn the_json_has_its_promised_keys() {
    let mut class = graded_as_json(&class(), &["class/bo.rw", "--seed", "3"]);
    assert_has(
        class["submissions"][0]["error"]["message"].take().as_str().unwrap(),
        "Z should end at the east edge",
    );
    let expected = json!({
        "exercise": "walk.rw",
        "seed": 3,
        "submissions": [{
            "submission": "class/bo.rw",
            "passed": 1,
            "out_of": 2,
            "points": 1,
            "points_out_of": 2,
            "cases": [
                {"name": "any width", "result": "fail", "round": 1},
                {"name": "four wide", "result": "pass", "round": null},
            ],
            "error": {"code": "expect-failed", "message": null, "file": "walk.rw",
                "line": 5, "case": "any width", "round": 1},
        }],
        "common_errors": [{"code": "expect-failed", "count": 1}],
        "skipped": [],
    });
    assert_eq!(class, expected);
}

#[test]
fn results_are_the_same_whatever_the_order_of_paths_or_the_number_of_threads() {
    let folder = class();
    fs::write(folder.path().join("class/fay.rw"), "Z moves east random(1, 9)").unwrap();
    let mut alone = common::rw();
    alone
        .current_dir(&folder)
        .env("RAYON_NUM_THREADS", "1")
        .args(["grade", "walk.rw", "class", "--format", "csv"]);
    let shuffled = grade(&folder, &["class/late", "class/bo.rw", "class", "--format", "csv"]);
    assert_eq!(shuffled.out.as_bytes(), alone.output().unwrap().stdout);
}

#[test]
fn the_exercise_and_the_files_it_uses_are_no_submissions() {
    let exercise = format!("use \"tools.rw\"\n{WALK}");
    let folder =
        folder_with(&[("walk.rw", &exercise), ("tools.rw", ""), ("ada.rw", WALKS_TO_THE_EDGE)]);
    assert_eq!(codes(&folder, &["."]), ["./ada.rw -"]);
    assert_eq!(codes(&folder, &["ada.rw", "tools.rw", "walk.rw"]), ["ada.rw -"]);
}

#[test]
fn a_broken_submission_costs_only_its_own_row() {
    let deep = format!("say {}1{}", "(".repeat(5000), ")".repeat(5000));
    let folder = folder_with(&[
        ("walk.rw", WALK),
        ("c/ada.rw", WALKS_TO_THE_EDGE),
        ("c/binary.rw", "\0\x01\x02"),
        ("c/counts.rw", "let n = 0\nrepeat\nn = n + 1\nend"),
        ("c/deep.rw", &deep),
        ("c/empty.rw", ""),
        ("c/recurses.rw", "to f\nf\nend\nf"),
    ]);
    fs::File::create(folder.path().join("c/huge.rw")).unwrap().set_len(40 << 20).unwrap();
    let expected = [
        "c/ada.rw -",
        "c/binary.rw file-not-text",
        "c/counts.rw too-many-steps",
        "c/deep.rw nested-too-deep",
        "c/empty.rw expect-failed",
        "c/huge.rw file-too-large",
        "c/recurses.rw too-many-calls",
        "gone.rw unreadable-file",
    ];
    assert_eq!(codes(&folder, &["c", "gone.rw", "--max-steps", "100000"]), expected);
    assert_eq!(grade(&folder, &["c/ada.rw", "gone.rw"]).status, 2);
}

#[test]
fn a_faulty_case_is_marked_as_such_and_reported_once() {
    let folder = folder_with(&[
        ("walk.rw", &duel("robot C at 9 9\nrun solution")),
        ("a.rw", ""),
        ("b.rw", ""),
    ]);
    let ran = grade(&folder, &["a.rw", "b.rw", "--errors", "short"]);
    assert_fails(&ran, "walk.rw:5", "off-the-board");
    assert_eq!(ran.err.matches("off-the-board").count(), 1);
    assert_has(&ran.out, "b.rw        exercise-fault  0/1\n");
    assert!(!ran.out.contains("Commonest"));
}

#[test]
fn nothing_to_grade_or_nothing_to_grade_with_is_wrong_usage() {
    assert_eq!(grade(&folder_with(&[("walk.rw", WALK)]), &["."]).status, 2);
    assert_eq!(
        grade(&folder_with(&[("walk.rw", "case \"c\"\nend"), ("a.rw", "")]), &["."]).status,
        2
    );
}

#[cfg(unix)]
#[test]
fn a_cell_never_becomes_a_formula() {
    let names = ["\t=1.rw", "\r=1.rw", " =1.rw", "+1.rw", "-1.rw", "=1+1.rw", "@x.rw"];
    let mut files = names.map(|name| (name, "expect false, \"=HYPERLINK(1)\"")).to_vec();
    files.push(("walk.rw", WALK));
    let out = grade(&folder_with(&files), &[&["--format", "csv", "--"], &names[..]].concat()).out;
    let rows: Vec<_> =
        csv::Reader::from_reader(out.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[5][0]), (names.len(), "'=1+1.rw"));
    for row in rows {
        assert!(
            row[0].starts_with('\'') && row[6].starts_with('\'') && &row[10] == "'=HYPERLINK(1)",
            "{row:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_learners_text_cannot_drive_the_terminal() {
    let folder = folder_with(&[
        ("walk.rw", WALK),
        ("c/\x1b[2J\n\u{9b}\u{202e}.rw", "expect false, \"\x1b]0;x\x07\""),
    ]);
    for format in ["table", "csv", "json"] {
        let ran = grade(&folder, &["c", "--format", format]);
        assert_has(&ran.out, "]0;x");
        assert!(
            !ran.out.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']) && !ran.out.contains("2J\n"),
            "{ran:?}"
        );
    }
}
