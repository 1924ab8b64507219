//! `:step`.

use crate::common::folder_with;
use crate::common::manual::{example, shows};
use crate::terminal::{CTRL_C, Terminal};

const WALK: &str = "\
arena 1 by 4
robot Q at 0 0
to advance(steps)
  Q moves east steps
  say \"moved\", steps
end
advance(1)
advance(2)
say 1 / (column of Q - 3)
";

fn stepping(script: &str) -> (Terminal, tempfile::TempDir) {
    let folder = folder_with(&[("walk.rw", script)]);
    let mut terminal = Terminal::repl(folder.path(), &["--max-steps", "0"]);
    terminal.press(":step walk.rw\r");
    terminal.sees("q quit");
    (terminal, folder)
}

#[test]
fn it_steps_into_over_and_back() {
    let (mut terminal, _folder) = stepping(WALK);
    terminal.press("ssss");
    for shown in ["> 5    say \"moved\", steps", "0 . Q . .", "steps = 1"] {
        terminal.sees(shown);
    }
    terminal.press("b");
    for shown in ["> 4    Q moves east steps", "0 Q . . ."] {
        terminal.sees(shown);
    }
    terminal.press("boo");
    for shown in ["> 9  say", "0 . . . Q", "moved 2"] {
        terminal.sees(shown);
    }
}

#[test]
fn the_manual_shows_a_real_screen() {
    let folder = folder_with(&[("examples/battle.rw", include_str!("../../examples/battle.rw"))]);
    let mut terminal = Terminal::repl(folder.path(), &[]);
    terminal.press(":step examples/battle.rw\r");
    terminal.sees("q quit");
    terminal.press(&"s".repeat(10));
    let shown = example("docs/repl.md", "stepping");
    terminal.wait(&shown, |terminal| shows(&shown, &terminal.text()));
}

#[test]
fn it_steps_back_from_an_error() {
    let (mut terminal, _folder) = stepping(WALK);
    terminal.press("c");
    terminal.sees("Stopped at line 9");
    terminal.sees("error: ");
    terminal.press("bbb");
    terminal.sees("Line 4 of walk.rw is next");
    terminal.sees("0 . Q . .");
}

#[test]
fn going_back_keeps_earlier_answers_and_asks_a_taken_back_one_again() {
    let (mut terminal, _folder) =
        stepping("let a = ask(\"First? \")\nlet b = ask(\"Second? \")\nsay a + b\n");
    terminal.press("sone\rstwo\r");
    terminal.sees("b = \"two\"");
    terminal.press("bsmore\rs");
    terminal.sees("onemore");
}

#[test]
fn continue_shows_the_game_before_it_asks() {
    let (mut terminal, _folder) =
        stepping("field 1 by 3\npart from 0 0 to 0 1\ncut 0, ask_number(\"Where? \")\n");
    terminal.press("c");
    terminal.sees("\nWhere? ");
    terminal.sees("0 - - .");
}

#[test]
fn a_refused_answer_is_explained_on_the_stage() {
    let (mut terminal, _folder) = stepping("say ask_number(\"Age? \")\n");
    terminal.press("c");
    terminal.sees("Age? ");
    terminal.press("nine\r");
    terminal.sees("`nine` is not a whole number");
}

#[test]
fn ctrl_c_stops_a_continue_that_would_never_end() {
    let (mut terminal, _folder) = stepping("let n = 0\nrepeat\n  n = n + 1\nend\n");
    terminal.press(&format!("c{CTRL_C}"));
    terminal.sees("│ n = ");
    terminal.submit("q");
}

#[test]
fn it_leaves_the_screen_and_the_game_as_they_were() {
    let (mut terminal, _folder) = stepping(WALK);
    terminal.submit("sssq");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    terminal.enter("robots");
    terminal.sees("robots> :step walk.rw\nrobots> robots\n[B, C, Z]");
}

#[test]
fn a_huge_board_is_shown_around_the_action() {
    let (mut terminal, _folder) =
        stepping("arena 1000 by 1000\nrobot Q at 0 0\nQ moves south 700\nQ moves east 900\n");
    terminal.press("c");
    terminal.sees("Game Ended");
    terminal.sees("q quit");
    let text = terminal.text();
    assert!(text.lines().any(|line| line.contains("│ 700 ") && line.contains(" Q ")), "{text}");
    assert!(text.contains("of 1000 by 1000") && text.lines().count() == 24, "{text}");
}
