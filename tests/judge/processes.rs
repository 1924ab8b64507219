//! Programs that misbehave as processes. None may be left running.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{folder_with, rw, send_signal};
use crate::*;

fn judge_script(folder: &Path, script: &str, options: &[&str]) -> Ran {
    run_in(folder, &[&["judge"], options, &["--", "sh", "-c", script]].concat(), "")
}

fn eventually(what: &str, has_come: impl Fn() -> bool) {
    let has_come = (0..2000).any(|_| has_come() || (sleep(Duration::from_millis(10)), false).1);
    assert!(has_come, "{what}");
}

/// Those whose numbers are in the file `pids`.
fn assert_all_end(folder: &Path) {
    for pid in fs::read_to_string(folder.join("pids")).unwrap().split_whitespace() {
        let state = || fs::read_to_string(format!("/proc/{pid}/stat")).ok();
        eventually(pid, || state().is_none_or(|state| state.contains(") Z ")));
    }
}

#[test]
fn each_way_to_misbehave_is_one_fault_of_its_kind() {
    for (script, kind, said) in [
        ("true", "wrong-output", "prints nothing"),
        ("printf '\\377\\033[2J'", "wrong-output", "> �␛[2J"),
        (
            "printf 'Input: '; cat >/dev/null; echo The initial game information:",
            "wrong-output",
            "no prompt",
        ),
        ("echo lost >&2", "wrong-output", "standard error:\n    lost"),
        ("kill -SEGV $$", "crash", "not its own (SIGSEGV)"),
        ("echo oops >&2; exit 3", "crash", "standard error:\n    oops"),
        ("yes", "too-much-output", "without end"),
        ("yes >&2", "timeout", "after 0.5 s"),
        ("exec >&- 2>&-; sleep 600", "timeout", "after 0.5 s"),
    ] {
        let timeout = if kind == "timeout" { "--timeout=0.5" } else { "--timeout=60" };
        let ran = judge_script(Path::new("."), script, &[timeout]);
        assert!(ran.status == 1 && ran.err.starts_with(&format!("{kind}\n")), "{ran:#?}");
        assert_has(&ran.err, said);
        assert_has(&ran.out, "Found 1 fault");
    }
}

#[test]
fn a_hang_or_a_flood_on_one_action_is_shrunk_to_it() {
    for (bug, kind) in [("hang-west", "timeout"), ("flood-west", "too-much-output")] {
        let faults = faults_of(&judge(bug, "--games=0 --format=json"));
        let found: Vec<_> = faults.iter().map(|fault| [&fault["kind"], &fault["input"]]).collect();
        assert_eq!(found, [[kind, "1\nA 1000\n1 1\nA\nA shoots west\n!\n"]]);
    }
}

#[test]
fn a_programs_children_end_with_it() {
    for (rest, kind) in [("wait", "timeout"), ("exit 0", "wrong-output")] {
        let folder = folder_with(&[]);
        let script = format!("sleep 600 & echo $$ $! >>pids; {rest}");
        let ran = judge_script(folder.path(), &script, &["--format=json"]);
        assert_eq!(faults_of(&ran)[0]["kind"], kind);
        assert_all_end(folder.path());
    }
}

#[test]
fn ctrl_c_or_another_signal_ends_the_judge_and_the_program() {
    for signal in ["INT", "TERM"] {
        let folder = folder_with(&[]);
        let mut command = rw();
        command.args([
            "judge",
            "--timeout=600",
            "--",
            "sh",
            "-c",
            "sleep 600 & echo $$ $! >new; mv new pids; wait",
        ]);
        let mut judge = command.current_dir(&folder).stderr(Stdio::null()).spawn().unwrap();
        eventually("the program starts", || folder.path().join("pids").exists());
        send_signal(signal, judge.id());
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert_all_end(folder.path());
    }
}
