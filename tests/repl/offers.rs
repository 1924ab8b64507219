//! The mended entry that a prompt holds after a mistake.

use crate::editing::{MOVED_TWO, repl};

#[test]
fn enter_accepts_it() {
    let (mut terminal, _folder) = repl();
    terminal.enter("Z mvoes east 2");
    terminal.sees_typed("robots> Z moves east 2");
    terminal.enter("");
    terminal.sees(MOVED_TWO);
}

#[test]
fn backspace_edits_it() {
    let (mut terminal, _folder) = repl();
    terminal.enter("Z mvoes east 7");
    terminal.enter("\x7f2");
    terminal.sees(MOVED_TWO);
}

#[test]
fn whatever_is_typed_or_pasted_replaces_it() {
    for keys in [
        "hp of B",
        "  hp of B",
        "\thp of B",
        "\x1b[200~hp of B\x1b[201~",
        "\x1b[200~\r\n\tlet é = B\r\nhp of é\x1b[201~",
        "\x1b[200~\r\x1b[201~\rhp of B",
    ] {
        let (mut terminal, _folder) = repl();
        terminal.enter("Z mvoes east 2");
        terminal.submit(&format!("{keys}\r"));
        terminal.sees("\n99\n");
        assert!(!terminal.text().contains("robots> Z moves"), "{keys:?}: {}", terminal.text());
    }
}

/// Some terminals send a paste as plain keys.
#[test]
fn an_enter_that_was_sent_before_it_was_shown_does_not_accept_it() {
    for line_end in ["\r", "\n", "\r\n"] {
        let (mut terminal, _folder) = repl();
        let paste = "Z mvoes east 2\n\n".repeat(3) + "column of Z + 100\n";
        terminal.press(&paste.replace('\n', line_end));
        terminal.sees("\n100\n");
        terminal.enter("Z mvoes east 2");
        terminal.sees_typed("robots> Z moves east 2");
    }
}

#[test]
fn a_command_without_its_colon_is_offered() {
    let (mut terminal, _folder) = repl();
    terminal.enter("new operashun");
    terminal.enter("");
    terminal.sees_typed("operashun player 1>");
}
