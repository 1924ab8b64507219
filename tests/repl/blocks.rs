//! Entries of several lines, at the keyboard.

use crate::common::manual::example;
use crate::editing::repl;
use crate::terminal::{CTRL_D, UP};

#[test]
fn each_line_has_a_prompt_and_is_indented() {
    let expected = "\
robots> for n in [1,
   ...>     2
   ...>   ]
   ...>   if n = 1
   ...>     ending = 5
   ...>   else
   ...>     say n * 21
   ...>   end
   ...> end
42
";
    // Lines that bring their own indentation come out the same.
    for indent in ["", "   ", "\t"] {
        let (mut terminal, _folder) = repl();
        terminal.enter("let ending = 0");
        let entry = "for n in [1,\n2\n]\nif n = 1\nending = 5\nelse\nsay n * 21\nend\nend";
        terminal.enter(&entry.replace('\n', &format!("\n{indent}")));
        terminal.sees(expected);
    }
}

#[test]
fn the_manual_shows_an_entry_as_it_looks() {
    let (mut terminal, _folder) = repl();
    terminal.enter("repeat 2 times\nZ moves east 1\nend");
    terminal.sees(&example("docs/repl.md", "entry"));
}

#[test]
fn up_goes_back_into_the_lines_above() {
    let (mut terminal, _folder) = repl();
    terminal.enter(&format!("repeat 1 times\nsay 4\n{UP}2\nend"));
    terminal.sees("end\n42\n");
}

#[test]
fn undo_drops_the_block_and_nothing_else() {
    for keys in ["repeat 2 times\rsay 1\r:undo\r", "\x1b[200~if true\r:undo\x1b[201~\r"] {
        let (mut terminal, _folder) = repl();
        terminal.enter("let n = 41");
        terminal.press(&format!("{keys}n + 1\r"));
        terminal.sees("Dropped the unfinished entry.\nrobots> n + 1\n42\n");
    }
}

#[test]
fn ctrl_d_in_a_block_does_not_leave() {
    let (mut terminal, _folder) = repl();
    terminal.enter("if true");
    terminal.submit(&format!("\x7f\x7f{CTRL_D}"));
    terminal.enter("6 * 7");
    terminal.sees("robots> 6 * 7\n42\n");
}

#[test]
fn a_course_input_plays_whether_it_is_pasted_or_typed() {
    let input = "2\rA 400\rZ 1000\r2 3\rZA.\r#..\rZ hits east\r";
    for keys in [
        format!("\x1b[200~{input}!\r\x1b[201~\r"),
        format!("\x1b[200~{input}\x1b[201~\r"),
        format!("{input}!\r"),
        format!("{input}\r"),
    ] {
        let (mut terminal, _folder) = repl();
        terminal.press(&format!("{keys}hp of A + 1\r"));
        terminal.sees("from 400 to 200");
        terminal.sees("\n201\n");
        // Only the example's game has ended.
        assert_eq!(terminal.text().matches("Ended").count(), 1, "{}", terminal.text());
    }
}
