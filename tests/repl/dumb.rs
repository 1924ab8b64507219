//! A terminal that obeys no escape codes.

use std::path::Path;
use std::process::Command;

use crate::common::{folder_with, run_in};
use crate::terminal::{CTRL_C, CTRL_D, Terminal};

const WALK: (&str, &str) = ("walk.rw", "map\n  Z . .\nend\nZ moves east 2\n");

fn dumb(folder: &Path, arguments: &[&str]) -> Terminal {
    let mut command = Command::new("env");
    command.args(["-u", "CLICOLOR", "-u", "CLICOLOR_FORCE", "TERM=dumb"]);
    command.arg(env!("CARGO_BIN_EXE_rw")).args(arguments);
    Terminal::start(command, folder)
}

#[test]
fn an_animation_is_an_ordinary_run() {
    let folder = folder_with(&[WALK]);
    let mut terminal = dumb(folder.path(), &["--animate", "--pace", "3600000", "walk.rw"]);
    assert_eq!(terminal.status(), 0);
    assert_eq!(terminal.raw().replace('\r', ""), run_in(folder.path(), &["walk.rw"], "").out);
}

#[test]
fn ctrl_c_needs_no_enter_and_costs_no_later_line() {
    let folder = folder_with(&[WALK]);
    let mut terminal = dumb(folder.path(), &["--max-steps", "0"]);
    for (keys, waiting) in [
        ("repeat 2 times\r", "   ...>"),
        ("ask(\"Who? \")\r", "Who?"),
        ("for n from 1 to 999999999999\rif n = 1\rsay \"count\" + \"ing\"\rend\rend\r", "counting"),
    ] {
        terminal.sees_typed("robots>");
        terminal.press(keys);
        terminal.sees(waiting);
        terminal.press(CTRL_C);
    }
    terminal.sees_typed("robots>");
    terminal.press("6 * 7\r:step walk.rw\r");
    terminal.sees("42\n");
    terminal.sees("`:step` needs a terminal");
    terminal.press(CTRL_D);
    assert_eq!(terminal.status(), 0);
    assert!(!terminal.raw().contains('\x1b'), "{:?}", terminal.raw());
}
