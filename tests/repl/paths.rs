//! Tab on the name of a file, which must give a path that rw can open.

use crate::common::folder_with;
use crate::terminal::Terminal;

#[test]
fn any_name_is_completed_to_one_that_opens() {
    let names = ["a$b.rw", "b \"c\".rw", "c\\d.rw", "d'e (#1).rw", "e.rw ", "f g/*é.rw"];
    let folder = folder_with(&names.map(|name| (name, "say \"open\" + \"ed\"")));
    for opening in [":load ", ":load \"", ":load '", ":load ~/", "use \"", "use \"~/"] {
        let mut terminal = Terminal::repl(folder.path(), &[]);
        for start in ["a$", "b", "c", "d'", "e", "f\t"] {
            terminal.enter(&format!("{opening}{start}\t"));
        }
        assert_eq!(terminal.text().matches("\nopened").count(), 6, "{}", terminal.text());
    }
}

#[test]
fn a_name_that_reads_as_something_else_is_written_out() {
    for name in ["~/a.rw", "'a'", " a.rw"] {
        let folder = folder_with(&[(name, "say 6 * 7")]);
        let mut terminal = Terminal::repl(folder.path(), &[]);
        terminal.enter(if name.contains('/') { ":load \t\t" } else { ":load \t" });
        terminal.sees("\n42\n");
    }
}

#[test]
fn a_closing_quote_is_not_doubled() {
    let folder = folder_with(&[("game.rw", "say 6 * 7")]);
    let mut terminal = Terminal::repl(folder.path(), &[]);
    terminal.enter("use \"g\"\x1b[D\t");
    terminal.sees("use \"game.rw\"\n42\n");
}
