//! Judging a correct program, against only running it on the same inputs.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Figure;
use crate::timing::{RUNS, RW, command, cost_of, output_of};

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let (student, kept) = (scratch.join("student"), scratch.join("inputs"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/judge/student.rs");
    output_of(&mut command("rustc", &[&"--edition=2024", &"-O", &"-o", &student, &source]));
    let judge = || command(RW, &[&"judge", &student]);
    output_of(judge().env("KEEP_INPUTS_IN", &kept));
    let inputs = fs::read_to_string(kept).expect("the inputs were kept");
    let inputs: Vec<&str> = inputs.split_inclusive("!\n").collect();

    let (mut judging, mut running) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..RUNS {
        judging = judging.min(cost_of(&mut judge()).seconds);
        let start = Instant::now();
        inputs.iter().for_each(|input| run(&student, input));
        running = running.min(start.elapsed().as_secs_f64());
    }
    vec![Figure::ratio(
        format!("judging {} inputs / running them", inputs.len()),
        judging,
        running,
        1.5,
    )]
}

fn run(program: &Path, input: &str) {
    let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads its input");
    assert!(child.wait_with_output().expect("the program ends").status.success());
}
