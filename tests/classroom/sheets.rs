//! A gradebook as a table, CSV and a workbook, and `--output`.

use std::fs::{self, File};
use std::io::read_to_string;

use tempfile::TempDir;
use zip::ZipArchive;

use crate::school::*;
use crate::*;

fn class() -> TempDir {
    let zip = zipped(&[
        ("=1+1/hw1.rw", ONE),
        ("007/hw1.rw", TWO),
        ("007/hw10.rw", THREE),
        ("Zoë <b>/answer.rw", THREE),
    ]);
    school(&[("in.zip", &zip)])
}

#[test]
fn the_table_says_what_was_not_handed_in() {
    let table = "\
pupil    hw1  hw10  total  notes
=1+1     1/2  0/3   1/5    not handed in: hw10
007      2/2  3/3   5/5
Zoë <b>  0/2  0/3   0/5    not handed in: hw1, hw10; not graded: answer.rw

1 of 3 pupils passed every case.
";
    assert_has(&grade_homework(&class(), &["in.zip"]).out, table);
}

#[test]
fn the_csv_has_its_promised_columns_and_goes_to_the_output() {
    let folder = class();
    let ran = grade_homework(&folder, &["in.zip", "--output", "marks.csv"]);
    let csv = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let start = "\"pupil\",\"exercise: hw1\",\"exercise: hw10\",\"points\",\
                 \"points_out_of\",\"notes\"\n\"'=1+1\",1,0,1,5,\"not handed in: hw10\"\n";
    assert_has(&csv, start);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
}

#[test]
fn a_workbook_has_names_as_text_and_points_as_numbers() {
    let folder = class();
    grade_homework(&folder, &["in.zip", "--format", "xlsx", "--output", "marks.xlsx"]);
    let mut workbook =
        ZipArchive::new(File::open(folder.path().join("marks.xlsx")).unwrap()).unwrap();
    let mut part = |name: &str| read_to_string(workbook.by_name(name).unwrap()).unwrap();
    let (marks, texts) = (part("xl/worksheets/sheet1.xml"), part("xl/sharedStrings.xml"));
    for text in ["<t>=1+1</t>", "<t>007</t>", "<t>Zoë &lt;b&gt;</t>"] {
        assert_has(&texts, text);
    }
    assert_has(&marks, "<c r=\"A3\" t=\"s\">");
    assert_has(&marks, "<c r=\"D3\"><v>5</v></c>");
    assert!(!marks.contains("<f>"));
    for sheet in ["Marks", "Details", "Not graded"] {
        assert_has(&part("xl/workbook.xml"), &format!("name=\"{sheet}\""));
    }
}

#[test]
fn an_output_that_would_fail_or_replace_work_is_refused_first() {
    let folder = class();
    let before = fs::read(folder.path().join("in.zip")).unwrap();
    for (options, why) in [
        (["--format", "xlsx"], "--output marks.xlsx"),
        (["--output", "in.zip"], "one of the files to read"),
        (["--output", "homework/hw1.rw"], "the name of a script"),
        (["--output", "homework"], "is a folder"),
        (["--output", "gone/marks.csv"], "does not exist"),
        (["--feedback", "in.zip"], "needs a folder"),
    ] {
        let ran = grade_homework(&folder, &[&["in.zip"], &options[..]].concat());
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert_has(&ran.err, why);
    }
    assert_eq!(fs::read(folder.path().join("in.zip")).unwrap(), before);
}

#[test]
fn grading_again_takes_no_notice_of_what_it_wrote() {
    let folder = school(&[("in/ada/hw1.rw", ONE), ("in/bo/hw1.rw", TWO)]);
    let grade = || {
        let ran =
            grade_homework(&folder, &["in", "--output", "in/marks.json", "--feedback", "in/back"]);
        (ran.err, fs::read_to_string(folder.path().join("in/marks.json")).unwrap())
    };
    assert_eq!(grade(), grade());
}
