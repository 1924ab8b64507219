//! The `:` commands, apart from `:save` and `:step`.

use crate::piped;

#[test]
fn undo_and_redo_go_by_entry() {
    let ran = piped(
        &[],
        "let n = 1\nn = 2\nn = nothing\n:undo\n:names\n:redo\n:names\n:undo\nn = 5\n:redo\n",
    );
    let expected =
        "Undid `n = 2`.\nn = 1\nRedid `n = 2`.\nn = 2\nUndid `n = 2`.\nThere is nothing to redo.\n";
    assert_eq!(ran.out, expected);
}

#[test]
fn undo_shows_the_board_that_it_brings_back() {
    let ran = piped(&[], "Z moves east 2\n:undo\n:undo\n");
    let (_, undone) = ran.out.split_once("Undid `Z moves east 2`.\n").unwrap();
    assert!(
        undone.contains("\nZ . . ") && undone.ends_with("There is nothing to undo.\n"),
        "{undone}"
    );
}

#[test]
fn undo_goes_100_deep() {
    let ran = piped(
        &[],
        &format!("let n = 0\n{}{}n\n", "n = n + 1\n".repeat(105), ":undo\n".repeat(101)),
    );
    assert!(ran.out.ends_with("There is nothing to undo.\n5\n"), "{}", ran.out);
}

#[test]
fn undo_keeps_fewer_entries_when_they_are_huge() {
    let grow = "let page = \"x\"\nrepeat 25 times\n  page = page + page\nend\n";
    let undone = |entry: &str| {
        let ran = piped(&[], &format!("{grow}{}{}", entry.repeat(30), ":undo\n".repeat(30)));
        ran.out.matches("Undid").count()
    };
    assert!((10..20).contains(&undone("page = page + \"x\"\n")));
    assert_eq!(undone("let n = 1\n"), 30);
}

#[test]
fn undo_brings_back_a_replaced_procedure() {
    let ran = piped(&[], "to f\n return 1\nend\nto f\n return 2\nend\nf\n:undo\n:undo\nf\n");
    assert!(ran.out.starts_with("2\n") && ran.out.ends_with("\n1\n"), "{ran:?}");
}

#[test]
fn new_starts_over_and_can_be_undone() {
    let ran = piped(
        &[],
        "let n = 1\n:new operashun\n:names\n:undo\nn + hp of B\n:new operashun\ncut 1 3\n",
    );
    for printed in ["You have no variables", "\n100\n", "Success: Player 1 cuts at 1 3"] {
        assert!(ran.out.contains(printed), "{printed}: {ran:?}");
    }
}

#[test]
fn a_load_that_fails_changes_nothing() {
    let ran = piped(
        &[("bad.rw", "let n = 0\nwall at 1 1\nsay 1 / n\n")],
        ":load bad.rw\n:names\ncell(1, 1)\n",
    );
    assert!(
        ran.err.starts_with("bad.rw:3:") && ran.out.ends_with("make them.\n\".\"\n"),
        "{ran:?}"
    );
}

#[test]
fn help_covers_tables_and_each_form_of_a_built_in() {
    let out = piped(&[], ":help tables\n:help split\n").out;
    for usage in ["keys of TABLE", "split(TEXT)", "split(TEXT, SEPARATOR)"] {
        assert!(out.contains(usage), "{out}");
    }
}

#[test]
fn help_shows_a_usage_and_an_example() {
    let ran = piped(&[], ":help MOVES\n:help :save\n:help words\n");
    for printed in
        ["ROBOT moves DIRECTION COUNT\n", "    Z moves east 2\n", ":save FILE\n", "ask_numbers"]
    {
        assert!(ran.out.contains(printed), "{printed}: {ran:?}");
    }
    assert!(piped(&[], ":help\n:help words\n").out.lines().all(|line| line.len() <= 80));
}

#[test]
fn explain_takes_the_last_error() {
    assert!(piped(&[], "Z mvoes east 2\nlet n = 1\n:explain\n").out.starts_with("unknown-verb\n"));
}

#[test]
fn help_quit_and_exit_need_no_colon_unless_they_are_the_users_names() {
    assert_eq!(piped(&[], "help\nquit\nsay 1\n"), piped(&[], ":help\n"));
    assert_eq!(piped(&[], "exit()\nsay 1\n").out, "");
    assert_eq!(piped(&[], "let exit = 3\nexit\nexit = 4\nexit\n").out, "3\n4\n");
}

#[test]
fn a_command_that_cannot_be_obeyed_says_why_and_ends_with_2() {
    for (command, reason) in [
        (":udno", "did you mean `:undo`?"),
        (":dance", "`:help` lists them"),
        (":new chess", "`robots` and `operashun`"),
        (":load", "needs a file"),
        (":load nowhere.rw", "no such file"),
        (":load .", "it is a folder"),
        (":save nowhere/game.rw", "can't be written"),
        (":undo 3", "nothing goes after"),
        (":help mvoes", "`:help moves`"),
        (":step empty.rw", "needs a terminal"),
    ] {
        let ran = piped(&[("empty.rw", "")], &format!("{command}\nsay 1\n"));
        assert!(
            ran.status == 2 && ran.err.contains(reason) && ran.out == "1\n",
            "{command}: {ran:?}"
        );
    }
}
