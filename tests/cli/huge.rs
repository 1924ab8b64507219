//! Files just under the limit on size get a result or rw's own error, in at most 1.5 GiB.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::common::folder_with;

const LIMIT: usize = 32 << 20;

/// Checks `head`, then `piece` over and over, under a cap of 2 GiB. Gives the first error's code.
fn check_full_file(head: &str, piece: &str) -> Option<String> {
    let script = format!("{head}{}", piece.repeat((LIMIT - head.len()) / piece.len()));
    let folder = folder_with(&[("huge.rw", &script)]);
    let capped = "ulimit -v 2097152 && exec \"$0\" check --errors short huge.rw 2>report.txt";
    let mut command = Command::new("sh");
    command.args(["-c", capped, env!("CARGO_BIN_EXE_rw")]).current_dir(&folder);
    let ended = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    let report = fs::read_to_string(folder.path().join("report.txt")).unwrap();
    assert!(matches!(ended.status.code(), Some(0 | 1)), "{:?}: {report}", ended.status);
    assert!(ended.rusage.maxrss <= 3 << 29, "{} bytes", ended.rusage.maxrss);
    Some(report.split_once("error[")?.1.split_once(']')?.0.into())
}

#[test]
fn one_endless_statement_is_refused() {
    assert_eq!(check_full_file("say 1", ",1").as_deref(), Some("file-too-large"));
}

#[test]
fn a_list_over_millions_of_lines_is_refused() {
    assert_eq!(check_full_file("let x=1\nsay [x", "+x+x+x\n").as_deref(), Some("file-too-large"));
}

#[test]
fn the_densest_tree_is_refused() {
    let negations = format!("say {}x\n", "-".repeat(99));
    assert_eq!(check_full_file("let x=1\n", &negations).as_deref(), Some("file-too-large"));
}

#[test]
fn millions_of_procedures_are_refused() {
    let script: String = (0..2_000_000).map(|number| format!("to p{number}\nend\n")).collect();
    assert_eq!(check_full_file(&script, "\n").as_deref(), Some("file-too-large"));
}

#[test]
fn millions_of_maps_are_refused() {
    assert_eq!(check_full_file("", "map\n.\nend\n").as_deref(), Some("file-too-large"));
}
