//! `--cases`, `--save`, and a command that can't start.

use std::fs;

use crate::common::folder_with;
use crate::*;

#[test]
fn saving_writes_over_nothing_and_repeats_nothing() {
    let folder = folder_with(&[("faults/output1.txt", "mine")]);
    let read = |name: &str| fs::read_to_string(folder.path().join("faults").join(name)).unwrap();
    for _ in 0..2 {
        assert_has(
            &judge_in(folder.path(), "weak-hit", "--games=0 --save=faults").err,
            "input2.txt:6:1",
        );
    }
    assert_eq!(fs::read_dir(folder.path().join("faults")).unwrap().count(), 3);
    assert_eq!(read("output1.txt"), "mine");
    assert_eq!(run_in(folder.path(), &[], read("input2.txt")).out, read("output2.txt"));
}

#[test]
fn cases_are_given_to_the_program_clean_and_those_beyond_the_course_are_left_out() {
    let wide = format!("1\nA 5\n1 31\nA{}\n!", ".".repeat(30));
    let folder = folder_with(&[
        ("cases/input1.txt", "\u{feff}1\r\nQ 4321\r\n1 2\r\nQ.\r\nQ moves east 1\r\n!"),
        ("cases/input2.txt", "1\nA 5\n1 2\nA.\nB hits east\n!"),
        ("cases/input3.txt", &wide),
        ("cases/input4.txt", "1\nA 5\n1 2\nA.\nsay 1\n!"),
        ("cases/output1.txt", "not read"),
    ]);
    let mut command = common::rw();
    command.args(["judge", "--games=0", "--cases=cases"]).arg(&*STUDENT);
    let ran = command.env("KEEP_INPUTS_IN", "kept").current_dir(&folder).output().unwrap();
    let kept = fs::read_to_string(folder.path().join("kept")).unwrap();
    assert!(ran.status.success() && kept.ends_with("!\n1\nQ 4321\n1 2\nQ.\nQ moves east 1\n!\n"));
    for reason in ["input2.txt` is left out: on line 5", "20 by 30", "only the course's map"] {
        assert_has(str::from_utf8(&ran.stderr).unwrap(), reason);
    }
}

#[test]
fn a_command_that_cannot_start_is_told_what_to_do() {
    let folder =
        folder_with(&[("my pa1.cpp", "int main() {}"), ("pa1.py", ""), ("pa1", ""), ("src/a", "")]);
    for (words, said) in [
        (
            &["my pa1.cpp"][..],
            "`g++ -std=c++11 -o 'my pa1' 'my pa1.cpp'`, and then run `rw judge './my pa1'`",
        ),
        (&["./pa1.py"], "`rw judge -- python3 ./pa1.py`"),
        (&["pa1"], "`rw judge ./pa1`"),
        (&["./pa1"], "can't be started"),
        (&["./pa2"], "there is no program `./pa2`"),
        (&["./src"], "is a folder"),
        (&["./pa1", "--cases=src"], "no file named like"),
        (&["./pa1", "--timeout=nan"], "number of seconds"),
    ] {
        let ran = run_in(folder.path(), &[&["judge"], words].concat(), "");
        assert!(ran.status == 2 && ran.err.contains(said), "{words:?}: {ran:#?}");
    }
}
