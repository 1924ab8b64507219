//! Runs each file under `scripts/` and holds it to what its comments expect.
//!
//! | Comment | Means |
//! |---|---|
//! | `#> TEXT` | the next line printed, but for trailing spaces |
//! | `# refused: CODE` | the check refuses this line; bad syntax may leave out the code |
//! | `# error: CODE` | the check passes, and the run stops on this line |
//! | `# warning: CODE` | this line is warned of, once; no other line gets that warning |
//! | `… at line N` | the same for a line that can't hold a comment, or is in another file |
//! | `# input: TEXT` | the next line for `ask` to read |
//! | `# narrated` | the games' narration is printed too |
//!
//! Files in a folder named `library` are there for others to `use`.

use std::fs;
use std::path::Path;

use rwlang::{Options, Outcome, Session, Severity, Source};

use crate::common::files_under;
use crate::harness::Terminal;

#[test]
fn every_script_does_what_its_comments_say() {
    check_all("");
}

/// One large frame anywhere puts the whole program in the VM's other loop.
#[test]
fn every_script_does_the_same_beside_a_large_frame() {
    check_all(&format!("\nto spread(n)\n  say {}\nend\n", ["n"; 300].join(", ")));
}

fn check_all(ending: &str) {
    let mut paths = files_under("tests/language/scripts", "rw");
    paths.retain(|path| !path.parent().unwrap().ends_with("library"));
    let failures: Vec<String> = paths.iter().filter_map(|path| check(path, ending).err()).collect();
    assert!(
        failures.is_empty(),
        "{} of {} scripts failed\n\n{}",
        failures.len(),
        paths.len(),
        failures.join("\n")
    );
}

/// A diagnostic, as a comment names it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Remark<'a> {
    line: usize,
    kind: &'a str,
    code: &'a str,
}

/// `ending` is added to a script that passes the check.
fn check(path: &Path, ending: &str) -> Result<(), String> {
    let script = fs::read_to_string(path).unwrap();
    let source = |ending| Source::new(path.to_string_lossy(), &(script.clone() + ending));
    let is_refused = Session::new(Options::default()).check(source(""), &mut Terminal::default())
        == Outcome::Failed;
    let mut terminal = Terminal::default();
    terminal.narrates = script.lines().any(|line| line == "# narrated");
    terminal.input = comments(&script, "# input:").map(|(_, text)| text.to_string()).collect();
    terminal.run(source(if is_refused { "" } else { ending }), Options::default());

    let expected_out: Vec<&str> = comments(&script, "#>").map(|(_, text)| text).collect();
    let expected = expected_remarks(&script);
    assert!(!expected_out.is_empty() || !expected.is_empty(), "{} expects nothing", path.display());
    let out: Vec<&str> = terminal.out().lines().map(str::trim_end).collect();
    let found = found_remarks(&terminal, is_refused, &expected);
    if (&out, &found) == (&expected_out, &expected) {
        return Ok(());
    }
    Err(format!(
        "{}\n  expected {expected_out:?} {expected:?}\n  found    {out:?} {found:?}",
        path.display()
    ))
}

/// The line number of each `mark`, and the text after it.
fn comments<'a>(script: &'a str, mark: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    (1..).zip(script.lines()).filter_map(move |(number, line)| {
        let (_, text) = line.split_once(mark)?;
        Some((number, text.strip_prefix(' ').unwrap_or(text)))
    })
}

fn expected_remarks(script: &str) -> Vec<Remark<'_>> {
    let mut remarks = Vec::new();
    for kind in ["# refused", "# error", "# warning"] {
        remarks.extend(comments(script, kind).map(|(line, text)| {
            let (code, line) = text
                .split_once("at line ")
                .map_or((text, line), |(code, n)| (code, n.parse().unwrap()));
            Remark { line, kind, code: code.trim_matches([':', ' ']) }
        }));
    }
    remarks.sort();
    remarks
}

fn found_remarks(
    terminal: &Terminal,
    is_refused: bool,
    expected: &[Remark<'_>],
) -> Vec<Remark<'static>> {
    let mut remarks = Vec::new();
    for diagnostic in &terminal.diagnostics {
        let (line, code) = (diagnostic.labels()[0].start().0, diagnostic.code());
        let kind = match diagnostic.severity() {
            Severity::Error if is_refused => "# refused",
            Severity::Error => "# error",
            // A release may add a warning, so only those that the script names are counted.
            _ if expected.iter().any(|remark| remark.code == code) => "# warning",
            _ => continue,
        };
        let takes_any_code = expected.contains(&Remark { line, kind, code: "" });
        remarks.push(Remark { line, kind, code: if takes_any_code { "" } else { code } });
    }
    remarks.sort();
    remarks
}
