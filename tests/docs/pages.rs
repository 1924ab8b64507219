//! Runs the examples and commands in the README and in `docs/`.
//!
//! | Fenced block | Must |
//! |---|---|
//! | `rw` | run with no diagnostic |
//! | `rw fails` | give an error |
//! | `rw file=NAME` | do as either of those, and is saved under that name |
//! | `rw solution file=NAME` | only be saved, for a command below to test |
//! | `output`, straight after one of those | be what it prints |
//! | `repl` | show what a piped `rw repl` prints for the lines after its prompts |
//! | `console` | show what each `$ rw …` line prints, with `…` for any text |
//!
//! Each page has a scratch folder, which holds a copy of `examples/`. Trailing spaces are ignored.
//! A block that needs a terminal, an editor or a student's program is run by the tests of that.

use std::fs;
use std::path::Path;

use crate::common::manual::{Block, blocks, shows, trimmed};
use crate::common::{files_under, repo, run_in};

#[test]
fn every_page_shows_what_rw_does() {
    let mut pages = files_under("docs", "md");
    pages.push(repo("README.md"));
    // Its lessons are run by `tests/errors`.
    pages.retain(|page| !page.ends_with("errors.md"));
    let failures: Vec<String> = pages.iter().flat_map(|page| check_page(page)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn an_ellipsis_stands_for_any_text() {
    assert!(shows("a\n…\nd\n…", "a\nb\nc\nd") && shows("[a, …]", "[a, b] \n"));
    assert!(!shows("a\n…\nc", "a\nb\nc\nd") && !shows("a", "a\nb") && !shows(".", "a"));
}

fn check_page(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let (blocks, folder) = (blocks(&text), scratch_folder());
    let mut failures = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let output = blocks.get(index + 1).filter(|next| next.info == ["output"]);
        let checked = match block.info.first() {
            Some(&"rw") => check_script(block, output, folder.path()),
            Some(&"console") => check_console(&block.text, folder.path()),
            Some(&"repl") => check_repl(&block.text, folder.path()),
            _ => Ok(()),
        };
        failures.extend(
            checked.err().map(|failure| format!("{}:{}: {failure}", page.display(), block.line)),
        );
    }
    failures
}

fn scratch_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in walkdir::WalkDir::new(repo("examples")) {
        let path = entry.unwrap().into_path();
        let copy = folder.path().join(path.strip_prefix(repo("")).unwrap());
        if path.is_dir() { fs::create_dir(copy) } else { fs::copy(path, copy).map(drop) }.unwrap();
    }
    folder
}

fn check_script(
    script: &Block<'_>,
    output: Option<&Block<'_>>,
    folder: &Path,
) -> Result<(), String> {
    let name =
        script.info.iter().find_map(|word| word.strip_prefix("file=")).unwrap_or("script.rw");
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, &script.text).unwrap();
    if script.info.contains(&"solution") {
        return Ok(());
    }
    let ran = run_in(folder, &["run", name], "");
    let is_as_marked = if script.info.contains(&"fails") {
        ran.status == 1
    } else {
        ran.status == 0 && ran.err.is_empty()
    };
    let printed = ran.out + &ran.err;
    if is_as_marked && output.is_none_or(|output| trimmed(&output.text) == trimmed(&printed)) {
        return Ok(());
    }
    Err(format!("the script exits with {} and prints\n{printed}", ran.status))
}

fn check_console(session: &str, folder: &Path) -> Result<(), String> {
    for exchange in format!("\n{session}").split("\n$ ").skip(1) {
        let (line, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let (command, input) =
            line.split_once(" < ").map_or((line, None), |(command, file)| (command, Some(file)));
        let words = shell_words(command);
        let ["rw", arguments @ ..] = &words[..] else { continue };
        let ran = run_in(
            folder,
            arguments,
            input.map_or(Vec::new(), |file| fs::read(folder.join(file)).unwrap()),
        );
        let printed = ran.out + &ran.err;
        if !shows(expected, &printed) {
            return Err(format!("`{line}` prints\n{printed}"));
        }
    }
    Ok(())
}

/// A line that ends in `(Enter accepts this)` is an offer, which a pipe does not get.
fn check_repl(exchange: &str, folder: &Path) -> Result<(), String> {
    let (typed, shown): (Vec<&str>, Vec<&str>) =
        exchange.lines().partition(|line| line.starts_with("robots> "));
    let entries =
        typed.iter().filter(|line| !line.ends_with("this)")).map(|line| &line["robots> ".len()..]);
    let ran = run_in(folder, &["repl"], entries.collect::<Vec<_>>().join("\n"));
    let printed = ran.out + &ran.err;
    if trimmed(&shown.join("\n")) == trimmed(&printed) {
        Ok(())
    } else {
        Err(format!("the REPL prints\n{printed}"))
    }
}

/// Splits at spaces outside double quotes.
fn shell_words(command: &str) -> Vec<&str> {
    let pieces = command.split('"').enumerate();
    pieces
        .flat_map(
            |(index, piece)| {
                if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }
            },
        )
        .collect()
}
