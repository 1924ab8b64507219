//! `rw judge`, through the real program, on `student.rs` with and without its bugs.

#[path = "../common/mod.rs"]
mod common;

mod faults;
mod folders;
#[cfg(target_os = "linux")]
mod processes;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use common::{Ran, assert_has, repo, run_in};
use serde_json::Value as Json;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("student")
        .with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-o"]).arg(&program).arg(repo("tests/judge/student.rs"));
    assert!(rustc.status().unwrap().success());
    program
});

/// `bugs` and `options` are words with spaces between them.
fn judge_in(folder: &Path, bugs: &str, options: &str) -> Ran {
    let mut words = vec!["judge", STUDENT.to_str().unwrap()];
    words.extend(bugs.split_whitespace().chain(options.split_whitespace()));
    run_in(folder, &words, "")
}

fn judge(bugs: &str, options: &str) -> Ran {
    judge_in(Path::new("."), bugs, options)
}

fn faults_of(ran: &Ran) -> Vec<Json> {
    let verdict: Json = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"));
    verdict["faults"].as_array().unwrap().clone()
}
