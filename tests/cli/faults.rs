//! A closed pipe, a full disk and Ctrl-C.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Output, Stdio};

use crate::common::{folder_with, rw, send_signal};

const CHATTER: &str = "for n from 1 to 1000000\nsay n\nend\n";

fn run_into(script: &str, arguments: &[&str], out: impl Into<Stdio>) -> Output {
    let folder = folder_with(&[("a.rw", script)]);
    rw().args(arguments).current_dir(&folder).stdin(Stdio::null()).stdout(out).output().unwrap()
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    for arguments in [&["a.rw"][..], &["explain"], &["completions", "zsh"]] {
        let output = run_into(CHATTER, arguments, closed_pipe());
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    assert_eq!(run_into("say 1\nexpect false", &["a.rw"], closed_pipe()).status.code(), Some(1));
}

#[test]
fn a_full_disk_is_status_2() {
    for script in [CHATTER, "say 1"] {
        let output = run_into(script, &["a.rw"], File::create("/dev/full").unwrap());
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
    }
}

/// Presses Ctrl-C once the script has asked its question, and so is surely running.
fn interrupted(script: &str, answer: &[u8]) -> (Option<i32>, String) {
    let folder = folder_with(&[("a.rw", script)]);
    let mut command = rw();
    command.args(["a.rw", "--max-steps", "0", "--errors", "short"]).current_dir(&folder);
    let mut child: Child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    io::Write::write_all(&mut input, answer).unwrap();
    output.read_exact(&mut [0]).unwrap();
    send_signal("INT", child.id());
    let ended = child.wait_with_output().unwrap();
    (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
}

#[test]
fn ctrl_c_stops_an_endless_count_and_names_a_line() {
    let (status, report) =
        interrupted("let n = ask_number(\"?\")\nrepeat\nn = n + 1\nend\n", b"1\n");
    assert!(
        status == Some(130) && report.starts_with("a.rw:") && report.contains("[interrupted]"),
        "{report}"
    );
}

#[test]
fn ctrl_c_stops_a_script_that_waits_for_input() {
    let (status, report) = interrupted("\nask(\"?\")\n", b"");
    assert!(status == Some(130) && report.starts_with("a.rw:2:1: error[interrupted]"), "{report}");
}
