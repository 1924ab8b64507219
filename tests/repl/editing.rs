//! Typing at the prompt.

use std::fs;

use crate::common::folder_with;
use crate::terminal::{CTRL_C, CTRL_D, Terminal, UP};

pub(crate) const MOVED_TWO: &str = "by 2 step(s)\n. . Z . . . . . . .";

pub(crate) fn repl() -> (Terminal, tempfile::TempDir) {
    let folder = folder_with(&[("my moves.rw", "say \"loaded\", 6 * 7\n")]);
    (Terminal::repl(folder.path(), &["--max-steps", "0"]), folder)
}

#[test]
fn the_greeting_shows_the_board_and_a_first_line_that_works() {
    let (mut terminal, _folder) = repl();
    terminal.sees("Z . . . . . . . . .");
    terminal.sees("Try `Z moves east 2`");
    terminal.enter("Z moves east 2");
    terminal.sees(MOVED_TWO);
    terminal.press(CTRL_D);
    assert_eq!(terminal.status(), 0);
}

#[test]
fn tab_completes_a_sentence_word_by_word() {
    let (mut terminal, _folder) = repl();
    terminal.press("Z \t");
    terminal.sees("hits    moves   shoots");
    terminal.press("m\t");
    terminal.sees("robots> Z moves DIRECTION COUNT");
    terminal.press("e\t");
    terminal.sees_typed("robots> Z moves east");
    terminal.enter("2");
    terminal.sees(MOVED_TWO);
}

#[test]
fn tab_completes_commands_and_file_names() {
    let (mut terminal, _folder) = repl();
    terminal.enter(":lo\tmy\t");
    terminal.sees("robots> :load my moves.rw\nloaded 42");
}

#[test]
fn words_are_coloured_unless_colour_is_refused() {
    for (color, expected) in [("auto", vt100::Color::Idx(5)), ("never", vt100::Color::Default)] {
        let folder = folder_with(&[]);
        let mut terminal = Terminal::repl(folder.path(), &["--color", color]);
        let (row, column) = terminal.screen().cursor_position();
        terminal.enter("say 1");
        assert_eq!(terminal.screen().cell(row, column).unwrap().fgcolor(), expected);
    }
}

#[test]
fn a_block_and_a_map_are_typed_over_several_lines() {
    let (mut terminal, _folder) = repl();
    terminal.press("map\r");
    terminal.sees("a row such as");
    terminal.enter("# Z . .\nend");
    terminal.press("repeat 2 times\r");
    terminal.sees("`end` closes the block");
    terminal.enter("\tZ moves east 1\nend");
    terminal.sees("  Z moves east 1\n   ...> end\n");
    terminal.sees("# . . Z");
}

#[test]
fn a_paste_is_one_entry_up_to_a_command() {
    let (mut terminal, _folder) = repl();
    terminal.submit(
        "\x1b[200~let n = twice(4)\r\rto twice(x)\r\treturn x * 2\rend\r:names\r\x1b[201~\r",
    );
    terminal.sees("n = 8\nto twice(x)");
    terminal.enter(":undo\n:names");
    terminal.sees("You have no variables");
}

#[test]
fn pasted_control_codes_do_not_reach_the_terminal() {
    let (mut terminal, _folder) = repl();
    terminal.submit("\x1b[200~say \"a\x07\u{9b}b\"\x1b[201~\r");
    terminal.sees("\na␇");
    assert!(!terminal.raw().contains(['\x07', '\u{9b}']));
}

/// Without its `buffer-redux` feature, rustyline loses what follows the first line.
#[test]
fn lines_typed_ahead_are_kept() {
    let (mut terminal, _folder) = repl();
    terminal.press("let a = 20\rlet b = a + 1\ra + b + 1000\r");
    terminal.sees("\n1041\n");
}

#[test]
fn the_prompt_follows_the_turn_and_the_field_is_numbered() {
    let (mut terminal, _folder) = repl();
    terminal.enter(":new operashun");
    terminal.enter("players \"Ada\", \"Bo\"");
    terminal.enter("cut 1 3");
    terminal.sees("  0 1 2 3 4 5 6 7\n0 . . . . . . | .\n1 . . x x x . | .");
    terminal.sees_typed("operashun Bo>");
    terminal.enter(":undo");
    terminal.sees_typed("operashun Ada>");
}

#[test]
fn ctrl_c_clears_the_line() {
    let (mut terminal, _folder) = repl();
    terminal.press("repeat 2 times\rsay");
    terminal.sees_typed("   ...>   say");
    terminal.submit(CTRL_C);
    terminal.enter("6 * 7");
    terminal.sees("\n42\n");
}

#[test]
fn ctrl_c_stops_an_endless_count_and_undoes_it() {
    let (mut terminal, _folder) = repl();
    terminal.enter("let n = 700");
    terminal.press("repeat\rn = n + 1\rif n = 777\rsay \"at\", n\rend\rend\r");
    terminal.sees("at 777");
    terminal.submit(CTRL_C);
    terminal.sees("All of that is undone");
    terminal.enter("n + 1");
    terminal.sees("\n701\n");
}

#[test]
fn ask_reads_from_the_keyboard_and_ctrl_c_leaves_it() {
    let (mut terminal, _folder) = repl();
    terminal.enter("let age = ask_number(\"Age? \")");
    terminal.enter("nine");
    terminal.enter("9");
    terminal.enter("age = ask_number(\"Again? \")");
    terminal.submit(CTRL_C);
    terminal.enter("age * 100");
    terminal.sees("Age? nine\n`nine` is not a whole number");
    terminal.sees("\nAge? 9\n");
    terminal.sees("\n900\n");
}

#[test]
fn save_asks_before_it_replaces_a_file() {
    let (mut terminal, folder) = repl();
    let saved = || fs::read_to_string(folder.path().join("my moves.rw")).unwrap();
    for (answer, is_replaced) in [("\r", false), (CTRL_C, false), ("y\r", true)] {
        terminal.enter(":save my moves.rw");
        terminal.sees_typed("`my moves.rw` exists. Replace it? (y/n)");
        terminal.submit(answer);
        assert_eq!(saved().contains("arena 5 by 10"), is_replaced);
    }
}

#[test]
fn history_lasts_after_a_restart() {
    let (mut first, folder) = repl();
    first.enter("repeat 2 times\nZ moves east 1\nend");
    first.press(CTRL_D);
    assert_eq!(first.status(), 0);
    let mut second = Terminal::repl(folder.path(), &[]);
    second.enter(UP);
    second.sees(". . Z . . . . . . .");
}

#[test]
fn an_unwritable_history_folder_costs_only_the_history() {
    // A file in the folder's place stops even the superuser.
    let folder = folder_with(&[(".local", ""), ("Library", "")]);
    let mut terminal = Terminal::repl(folder.path(), &[]);
    terminal.enter("Z moves east 1");
    terminal.enter(UP);
    terminal.sees(". . Z . . . . . . .");
    terminal.press("exit\r");
    assert_eq!(terminal.status(), 0);
    assert!(!terminal.text().contains("error"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_bad_byte_in_the_history_costs_no_other_entry() {
    let folder = folder_with(&[(".local/state/rw/history", "")]);
    let file = folder.path().join(".local/state/rw/history");
    fs::write(&file, b"#V2\nsay \"\xFF\"\n6 * 7\n").unwrap();
    let mut terminal = Terminal::repl(folder.path(), &[]);
    terminal.enter(UP);
    terminal.sees("\n42\n");
    // It may also go bad while the REPL is open.
    fs::write(&file, b"#V2\n\xFE\nsay 1\n").unwrap();
    fs::File::open(&file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    terminal.enter("say 2");
    assert!(fs::read_to_string(&file).unwrap().ends_with("\nsay 1\nsay 2\n"));
}
