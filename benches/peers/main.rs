//! Times rw against peers in the same run: `cargo bench`, or `cargo bench -- course` for one group.
//!
//! It needs `cat`, `lua5.4`, `luajit` and `python3`, and fails if a target is missed.

mod balance;
mod checking;
mod course;
mod grading;
mod growth;
mod judging;
mod languages;
mod league;
mod repl;
mod timing;

use std::path::Path;
use std::process::ExitCode;

/// One measured ratio, or size, and the most that it may be.
struct Figure {
    name: String,
    detail: String,
    value: f64,
    target: Option<f64>,
}

impl Figure {
    fn new(
        name: impl Into<String>,
        detail: impl Into<String>,
        value: f64,
        target: impl Into<Option<f64>>,
    ) -> Self {
        Self { name: name.into(), detail: detail.into(), value, target: target.into() }
    }

    /// The ratio of two times in seconds.
    fn ratio(
        name: impl Into<String>,
        ours: f64,
        theirs: f64,
        target: impl Into<Option<f64>>,
    ) -> Self {
        Self::new(
            name,
            format!("{:.1} ms / {:.1} ms", ours * 1e3, theirs * 1e3),
            ours / theirs,
            target,
        )
    }
}

/// Measures some figures, with a scratch folder to use.
type Group = fn(&Path) -> Vec<Figure>;

fn main() -> ExitCode {
    let groups: [(&str, Group); 11] = [
        ("course", course::measure),
        ("languages", languages::measure),
        ("library", languages::measure_library),
        ("start", languages::measure_start),
        ("growth", growth::measure),
        ("repl", repl::measure),
        ("grading", grading::measure),
        ("league", league::measure),
        ("balance", balance::measure),
        ("judging", judging::measure),
        ("checking", checking::measure),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let mut missed = 0;
    for (_, measure) in groups
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        let scratch = tempfile::tempdir().expect("a scratch folder");
        for Figure { name, detail, value, target } in measure(scratch.path()) {
            let is_missed = target.is_some_and(|target| value > target);
            let verdict = target
                .map(|target| format!("{} {target}", if is_missed { "MISSES" } else { "within" }));
            println!("{name:<48} {value:>7.2}  {:<11} {detail}", verdict.unwrap_or_default());
            missed += usize::from(is_missed);
        }
    }
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
