//! Running a program into a pipe, and timing it.

use std::ffi::OsStr;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub(crate) const RW: &str = env!("CARGO_BIN_EXE_rw");
pub(crate) const RUNS: usize = 9;

pub(crate) fn command(program: &str, arguments: &[&dyn AsRef<OsStr>]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null());
    command
}

/// What a program prints, which it must do without failing.
pub(crate) fn output_of(command: &mut Command) -> Vec<u8> {
    let output =
        command.output().unwrap_or_else(|error| panic!("{command:?} can't be run: {error}"));
    assert!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) peak_bytes: u64,
}

/// Runs a program once, reading its output from a pipe and dropping it.
pub(crate) fn cost_of(command: &mut Command) -> Cost {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the program starts");
    let (mut pipe, mut buffer) = (child.stdout.take().expect("a pipe"), vec![0; 1 << 16]);
    while pipe.read(&mut buffer).expect("the pipe can be read") > 0 {}
    let ended = child.wait4().expect("the program ends");
    assert!(matches!(ended.status.code(), Some(0 | 1)), "{command:?} failed");
    Cost { seconds: start.elapsed().as_secs_f64(), peak_bytes: ended.rusage.maxrss }
}

/// For each peer, the times of the round in which the ratio of `ours` to it was the median. A
/// pair runs back to back, so that a busy spell falls on both sides of a ratio.
pub(crate) fn median_pairs<const N: usize>(
    mut ours: Command,
    mut peers: [Command; N],
    rounds: usize,
) -> [[f64; 2]; N] {
    let mut pairs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (peer, pairs) in peers.iter_mut().zip(&mut pairs) {
            pairs.push([cost_of(&mut ours).seconds, cost_of(peer).seconds]);
        }
    }
    pairs.map(|mut pairs| {
        pairs.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        pairs[rounds / 2]
    })
}

/// The best time of each program, since other work on the machine can only slow one down.
/// They take turns, so that a busy spell falls on all alike.
pub(crate) fn best_seconds<const N: usize>(mut commands: [Command; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..RUNS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            *best = best.min(cost_of(command).seconds);
        }
    }
    best
}
