//! Exercises and contests, through the real program.

#[path = "../common/mod.rs"]
mod common;

mod archives;
mod blame;
mod bots;
mod cheating;
mod exports;
mod feedback;
mod forms;
mod grade;
mod league;
mod learn;
mod matches;
#[cfg(target_os = "linux")]
mod mishaps;
mod report;
mod richer;
mod school;
mod sheets;

use common::{Ran, assert_has, folder_with, run_in};

/// Twenty corridors of random lengths, then a fixed one.
const WALK: &str = r#"case "any width" 20 times
  arena 1 by random(2, 30)
  robot Z at 0 0
  run solution as Z
  expect Z is at 0, columns - 1, "Z should end at the east edge"
end
case "four wide"
  arena 1 by 4
  robot Z at 0 0
  run solution as Z
  expect Z is at 0 3
end
"#;
const WALKS_TO_THE_EDGE: &str = "repeat while Z can move east\n  Z moves east 1\nend\n";
const WALKS_THREE_STEPS: &str = "Z moves east 3\n";
const WALKS_FOR_EVER: &str = "repeat\n  Z moves east 1\nend\n";

/// Runs `rw test` on `exercise.rw` and `solution.rw`. Input waits for it, which it must never read.
fn test_with(exercise: &str, solution: &str, options: &[&str]) -> Ran {
    let folder = folder_with(&[("exercise.rw", exercise), ("solution.rw", solution)]);
    run_in(folder.path(), &[&["test", "exercise.rw", "solution.rw"], options].concat(), "7\n")
}

fn test(exercise: &str, solution: &str) -> Ran {
    test_with(exercise, solution, &["--errors", "short"])
}

/// An exercise whose one case, named `c`, places Z and B on lines 2 to 4. `body` starts on line 5.
fn duel(body: &str) -> String {
    format!("case \"c\"\narena 2 by 5\nrobot Z at 0 0\nrobot B at 0 1 with 200 hp\n{body}\nend\n")
}

#[track_caller]
fn assert_passes(ran: Ran) {
    assert_eq!(ran.status, 0, "{ran:#?}");
}

/// `place` is a file and a line, such as `solution.rw:1`.
#[track_caller]
fn assert_fails(ran: &Ran, place: &str, code: &str) {
    let is_the_error = |line: &str| {
        line.starts_with(&format!("{place}:")) && line.contains(&format!("error[{code}]"))
    };
    assert!(
        ran.status == 1 && ran.err.lines().any(is_the_error),
        "no {code} at {place} in {ran:#?}"
    );
}
