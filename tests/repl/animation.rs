//! `rw run --animate`, and boards in colour.

use std::process::Command;

use crate::common::{folder_with, run_in};
use crate::terminal::{CTRL_C, Terminal};

const WALK: (&str, &str) = ("walk.rw", "map\n  Z . . #\nend\nZ moves east 2\nsay \"there\"\n");
/// So slow that only a key moves it on.
const AN_HOUR: &str = "3600000";

#[test]
fn it_shows_each_line_beside_the_board_and_leaves_the_result() {
    let folder = folder_with(&[WALK]);
    let mut terminal = Terminal::rw(
        folder.path(),
        &["run", "--animate", "--pace", "0", "--color", "never", "walk.rw"],
    );
    assert_eq!(terminal.status(), 0);
    for drawn in ["> 4  Z moves east 2", "0 Z . . #", "> 5  say", "0 . . Z #"] {
        assert!(terminal.raw().contains(drawn), "{drawn}");
    }
    assert!(
        terminal.text().ends_with("there\n=== Game Ended ===\nRobot Z HP=1000\n. . Z #"),
        "{}",
        terminal.text()
    );
}

#[test]
fn a_match_shows_names_running_scores_and_knock_outs() {
    let words = "match brawl gunner pouncer dodger --seed=3 --animate --pace=0 --color=never";
    let folder = folder_with(&[]);
    let mut terminal = Terminal::rw(folder.path(), &words.split(' ').collect::<Vec<_>>());
    assert_eq!(terminal.status(), 0);
    for drawn in ["pouncer (B): 0 points", "dodger (C): 200 points", ", knocked out"] {
        assert!(terminal.raw().contains(drawn), "{drawn}");
    }
    terminal.sees("dodger wins");
}

#[test]
fn a_key_skips_to_the_end_and_an_error_is_then_reported() {
    let folder = folder_with(&[("bad.rw", "let n = 0\nsay 1 / n\n")]);
    let mut terminal =
        Terminal::rw(folder.path(), &["run", "--animate", "--pace", AN_HOUR, "bad.rw"]);
    terminal.sees("q quit");
    terminal.press("c");
    assert_eq!(terminal.status(), 1);
    terminal.sees("bad.rw:2:");
}

#[test]
fn ctrl_c_gives_130_and_the_terminal_as_it_was() {
    let folder = folder_with(&[WALK]);
    let mut shell = Command::new("sh");
    let script = r#"before=$(stty -g)
        "$0" run --animate --pace "$1" walk.rw; echo "status $?"
        [ "$(stty -g)" = "$before" ]"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_rw"), AN_HOUR]);
    let mut terminal = Terminal::start(shell, folder.path());
    terminal.sees("q quit");
    terminal.press(CTRL_C);
    assert_eq!(terminal.status(), 0);
    assert_eq!(terminal.text(), "status 130");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
}

#[test]
fn into_a_pipe_it_is_an_ordinary_run() {
    let folder = folder_with(&[WALK]);
    let animated = run_in(folder.path(), &["run", "--animate", "--pace", AN_HOUR, "walk.rw"], "");
    assert_eq!(animated, run_in(folder.path(), &["run", "walk.rw"], ""));
}

#[test]
fn a_terminal_gets_the_same_text_with_the_changed_cell_marked() {
    let folder = folder_with(&[WALK]);
    let mut terminal = Terminal::rw(folder.path(), &["run", "walk.rw"]);
    assert_eq!(terminal.status(), 0);
    let piped = run_in(folder.path(), &["run", "walk.rw"], "").out;
    assert_eq!(terminal.text(), piped.replace(" \n", "\n").trim_end());
    let [before, after] =
        [(2, 0), (4, 4)].map(|(row, column)| terminal.screen().cell(row, column).unwrap());
    assert_eq!([before.contents(), after.contents()], ["Z", "Z"]);
    assert!(!before.inverse() && after.inverse() && after.fgcolor() != vt100::Color::Default);
}
