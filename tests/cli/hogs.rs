//! A script that hoards memory in any way meets rw's own limit, well before the system's.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::common::{Ran, folder_with, rw};

/// Makes `big`, a text of 16 MiB.
const BIG: &str = "let big = \"a\"\nrepeat 24 times\nbig = big + big\nend\n";
/// Brings [`BIG`] up to 240 MiB, so that a slow hog has not far to go.
const BALLAST: &str =
    "let ballast = []\nrepeat 14 times\nadd big + \"b\" to ballast\nend\nlet x = []\n";

/// Runs the program with 2 GiB of address space, and no limit on steps.
fn run_capped(folder: &Path, command: &str) -> Ran {
    let output = Command::new("sh")
        .args(["-c", &format!("ulimit -v 2097152 && {command} --max-steps 0")])
        .env("RW", env!("CARGO_BIN_EXE_rw"))
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap_or(-1);
    Ran { status, out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn assert_stopped_by(code: &str, script: &str) {
    let folder = folder_with(&[("hog.rw", script)]);
    let ran = run_capped(folder.path(), "yes | \"$RW\" run --errors short hog.rw");
    assert!(
        ran.status == 1 && ran.err.contains(&format!("error[{code}]")),
        "{script}\n{}",
        ran.err
    );
}

/// The rounds are counted, so a value that escaped the meter would let the script finish.
#[track_caller]
fn assert_each_is_counted(rounds: &[&str]) {
    for round in rounds {
        let game = "arena 1 by 1\nrobot Z at 0 0\nlet word = \"é\"\n";
        let script = format!("{BIG}{BALLAST}{game}repeat 1000000 times\n{round}\nend");
        assert_stopped_by("too-much-memory", &script);
    }
}

#[test]
fn tiny_texts() {
    assert_each_is_counted(&[
        "add word[0] to x",
        "for c in word\nadd c to x\nend",
        "add word + \"\" to x",
        "add text(1) to x",
    ]);
}

#[test]
fn tiny_lists() {
    assert_each_is_counted(&["add [] to x", "add [[word]] to x"]);
}

#[test]
fn tables() {
    assert_each_is_counted(&["add {} to x", "add {word: word} to x", "add keys of {1: 1} to x"]);
    let filling = "let t = {}\nfor n from 1 to 3000000\nt[n] = n\nend";
    assert_stopped_by("too-much-memory", &format!("{BIG}{BALLAST}{filling}"));
}

#[test]
fn what_is_too_large_is_refused_before_it_is_built() {
    for value in [
        "repeated([0], 9000000000000000000)",
        "repeated(big, 9000000000000000000)",
        "repeated(big, 200)",
        "split(big, \"a\")",
        "replace(big, \"a\", big)",
        "join(repeated([0], 200), big)",
    ] {
        assert_stopped_by("too-much-memory", &format!("{BIG}let x = {value}"));
    }
}

#[test]
fn what_the_built_ins_give() {
    assert_each_is_counted(&[
        "add cell(5, 5) to x",
        "add robots to x",
        "add directions to x",
        "add ask(\"\") to x",
    ]);
}

#[test]
fn copies_and_large_values() {
    let long = "let long = [0]\nrepeat 16 times\nlong = long + long\nend\nlet x = []\n";
    for hog in [
        format!("{long}repeat\nadd long to x\nlong[0] = 1\nend"),
        format!("{BIG}let x = []\nrepeat\nadd text(big) to x\nend"),
        format!("{BIG}say {}big", "big, ".repeat(200)),
        format!("{BIG}field 200 by 1\nfor r from 0 to 199\npart big from r 0 to r 0\nend"),
        format!("{BIG}field 1 by 1\nplayers {}big", "big, ".repeat(99)),
    ] {
        assert_stopped_by("too-much-memory", &hog);
    }
}

#[test]
fn recursion_with_large_frames() {
    let script = format!("to dive(n)\nreturn [{}dive(n)]\nend\ndive(1)", "n, ".repeat(20_000));
    assert_stopped_by("too-much-memory", &script);
}

#[test]
fn the_lines_that_a_case_gives_its_solution() {
    let exercise = format!("{BIG}case \"c\"\nrun solution with {}big\nend", "big, ".repeat(200));
    let folder = folder_with(&[("exercise.rw", &exercise), ("solution.rw", "say 1")]);
    let ran = run_capped(folder.path(), "\"$RW\" test exercise.rw solution.rw");
    assert!((ran.out + &ran.err).contains("too-much-memory"));
}

#[test]
fn a_class_of_hogs_is_graded_within_its_memory_and_alike_on_any_number_of_threads() {
    let slow = format!("{BIG}let x = []\nrepeat\nadd big + \"b\" to x\nend");
    let sudden = "let x = repeated(repeated(\"a\", 1000), 250000)\nsay size of x";
    let long = "say 1\n".repeat(50_000);
    let names: Vec<String> = (0..24).map(|n| format!("class/{n}.rw")).collect();
    let mut files = vec![("exercise.rw", "case \"c\"\nrun solution\nend")];
    files.extend(names.iter().map(String::as_str).zip([&*slow, sudden, &long].into_iter().cycle()));
    let folder = folder_with(&files);
    let [one, eight] = ["1", "8"].map(|threads| {
        let mut grade = rw();
        grade.current_dir(&folder).env("RAYON_NUM_THREADS", threads).stderr(Stdio::null());
        grade.args(["grade", "exercise.rw", "class", "--max-steps", "0", "--output", "marks.csv"]);
        let peak = grade.spawn().unwrap().wait4().unwrap().rusage.maxrss;
        assert!(peak < 1 << 30, "{peak} bytes on {threads} threads");
        fs::read_to_string(folder.path().join("marks.csv")).unwrap()
    });
    assert_eq!((one.matches("too-much-memory").count(), one.matches("\"pass\"").count()), (8, 16));
    assert_eq!(one, eight);
}
