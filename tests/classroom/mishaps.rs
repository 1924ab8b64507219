//! Closed pipes, full disks, Ctrl-C, and files that are not files.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use rexpect::process::WaitStatus;
use tempfile::TempDir;

use crate::common::{folder_with, run_in, rw};
use crate::grade::codes;
use crate::*;

fn folder() -> TempDir {
    folder_with(&[
        ("walk.rw", WALK),
        ("good.rw", WALKS_TO_THE_EDGE),
        ("bad.rw", WALKS_THREE_STEPS),
        ("chatty.rw", "repeat 9000 times\nsay \"more than fits in one piece of output\"\nend"),
        ("endless.rw", "let n = 0\nrepeat\nn = n + 1\nend"),
    ])
}

fn status_writing_to(output: impl Into<Stdio>, arguments: &[&str]) -> Option<i32> {
    let folder = folder();
    rw().current_dir(&folder)
        .args(arguments)
        .stdout(output)
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .code()
}

#[test]
fn a_closed_pipe_never_hides_a_failure() {
    let commands: [(&[&str], i32); 6] = [
        (&["test", "walk.rw", "good.rw"], 0),
        (&["test", "walk.rw", "bad.rw"], 1),
        (&["test", "walk.rw", "chatty.rw", "--case", "four wide"], 1),
        (&["grade", "walk.rw", "good.rw"], 0),
        (&["grade", "walk.rw", "bad.rw"], 1),
        (&["learn"], 1),
    ];
    for (arguments, status) in commands {
        let (_, writer) = io::pipe().unwrap();
        assert_eq!(status_writing_to(writer, arguments), Some(status), "{arguments:?}");
    }
}

#[test]
fn a_full_disk_is_status_2() {
    let commands: [&[&str]; 4] = [
        &["test", "walk.rw", "good.rw"],
        &["test", "walk.rw", "bad.rw"],
        &["grade", "walk.rw", "good.rw"],
        &["learn"],
    ];
    for arguments in commands {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(status_writing_to(full, arguments), Some(2), "{arguments:?}");
    }
}

#[test]
fn ctrl_c_is_status_130() {
    let folder = folder();
    // The warning shows that the program is under way.
    fs::write(folder.path().join("walk.rw"), format!("repeat\nstop\nsay 1\nend\n{WALK}")).unwrap();
    for name in ["test", "grade"] {
        let mut command = rw();
        command.current_dir(&folder).args([name, "walk.rw", "endless.rw", "--max-steps", "0"]);
        let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
        terminal.exp_string("unreachable-line").unwrap();
        terminal.send_control('c').unwrap();
        terminal.exp_eof().unwrap();
        assert!(matches!(terminal.process().wait(), Ok(WaitStatus::Exited(_, 130))), "{name}");
    }
}

#[test]
fn pipes_links_and_odd_names_cost_only_their_own_rows() {
    let folder = folder();
    let class = folder.path().join("c");
    fs::create_dir(&class).unwrap();
    assert!(Command::new("mkfifo").arg(class.join("pipe.rw")).status().unwrap().success());
    for (target, name) in [
        (".", "around"),
        ("../good.rw", "linked.rw"),
        ("self.rw", "self.rw"),
        ("/dev/zero", "zero.rw"),
    ] {
        symlink(target, class.join(name)).unwrap();
    }
    fs::write(class.join(OsStr::from_bytes(b"\xff.rw")), WALKS_TO_THE_EDGE).unwrap();
    let expected = [
        "c/linked.rw -",
        "c/pipe.rw unreadable-file",
        "c/self.rw unreadable-file",
        "c/zero.rw unreadable-file",
        "c/�.rw -",
    ];
    assert_eq!(codes(&folder, &["c"]), expected);
}

#[test]
fn a_lesson_is_not_written_through_a_link() {
    let folder = folder_with(&[]);
    symlink("elsewhere", folder.path().join("01-first-move.rw")).unwrap();
    assert_eq!(run_in(folder.path(), &["learn", "."], "").status, 2);
    assert!(!folder.path().join("elsewhere").exists());
}
