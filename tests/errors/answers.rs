//! Ways to get rw's answer to a script, and to read it.

use crate::common::{Ran, folder_with, run_in};

pub(crate) type Json = serde_json::Value;

/// Runs the program on a script named `mine.rw`. Its `ask` calls read 3.
pub(crate) fn rw_on(arguments: &[&str], script: &str) -> Ran {
    let folder = folder_with(&[("mine.rw", script)]);
    run_in(folder.path(), &[arguments, &["mine.rw"]].concat(), "3\n3\n3\n")
}

/// What a run with `--errors json` reported.
pub(crate) fn diagnostics(ran: &Ran) -> Vec<Json> {
    ran.err
        .lines()
        .filter(|line| line.starts_with('{'))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The line that ends in `# ERROR` or `# WARNING`, and that severity.
pub(crate) fn marked_line(script: &str) -> Option<(usize, &'static str)> {
    (1..).zip(script.lines()).find_map(|(number, line)| match line.rsplit_once("# ")?.1 {
        "ERROR" => Some((number, "error")),
        "WARNING" => Some((number, "warning")),
        _ => None,
    })
}
