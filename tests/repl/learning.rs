//! `rw learn --watch`, and watching a lesson or a case run.

use std::fs;

use crate::common::{self, folder_with};
use crate::terminal::{CTRL_C, Terminal};

const FIRST: &str = "01-first-move.rw";

#[test]
fn each_save_is_checked_and_a_solved_lesson_leads_to_the_next() {
    let folder = folder_with(&[]);
    let mut terminal = Terminal::rw(folder.path(), &["learn", "--watch"]);
    terminal.sees("q quit");
    assert!(!terminal.text().contains("Not yet"));
    let starter = fs::read_to_string(folder.path().join(FIRST)).unwrap();
    fs::write(folder.path().join(FIRST), starter + "\n").unwrap();
    terminal.sees("Z is at 0 1");
    fs::write(folder.path().join(FIRST), "Z moves east 3\n").unwrap();
    terminal.sees("Z is at 0 3");
    // Many editors save under another name, and then rename.
    fs::write(folder.path().join("new"), "Z moves east 4\n").unwrap();
    fs::rename(folder.path().join("new"), folder.path().join(FIRST)).unwrap();
    terminal.sees("You have solved lesson 1.");
    terminal.sees("Lesson 2: round the corner");
    terminal.press("q");
    assert_eq!(terminal.status(), 0);
    assert!(!terminal.screen().alternate_screen());
}

#[test]
fn keys_give_hints_play_the_run_and_change_lesson() {
    let folder = folder_with(&[]);
    let mut terminal = Terminal::rw(folder.path(), &["learn", "--watch"]);
    for (key, expected) in [
        ("", "q quit"),
        ("h", "Hint 1 of 3: Count the dots"),
        ("h", "Hint 2 of 3"),
        ("r", "Line 4 of 01-first-move.rw is next"),
        ("", "Z should end at the east edge (Z is at 0 1, not at 0 4)\n  help"),
        ("n", "Lesson 2:"),
        ("n", "Lesson 3:"),
        ("r", "Your script has 2 mistakes"),
        ("p", "Lesson 2:"),
    ] {
        terminal.press(key);
        terminal.sees(expected);
    }
    terminal.press(CTRL_C);
    assert_eq!(terminal.status(), 130);
}

#[test]
fn starting_again_keeps_every_old_file() {
    let folder = folder_with(&[(FIRST, "say \"one\"\n")]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let mut terminal = Terminal::rw(folder.path(), &["learn", "--watch"]);
    terminal.sees("q quit");
    terminal.press("s");
    terminal.sees("Your work is in `01-first-move.old-1.txt`");
    assert!(read(FIRST).ends_with("Z moves east 1\n"));
    fs::write(folder.path().join(FIRST), "say \"two\"\n").unwrap();
    terminal.sees("Not yet");
    terminal.press("s");
    terminal.sees("old-2.txt");
    let kept = ["01-first-move.old-1.txt", "01-first-move.old-2.txt"].map(read);
    assert_eq!(kept, ["say \"one\"\n", "say \"two\"\n"]);
}

#[test]
fn a_screen_reader_gets_each_page_in_turn() {
    let folder = folder_with(&[]);
    let mut terminal = Terminal::rw(folder.path(), &["learn", "--watch", "--errors", "plain"]);
    terminal.sees("Ctrl-C stops.");
    fs::write(folder.path().join(FIRST), "Z moves east 4\n").unwrap();
    terminal.sees("Lesson 2:");
    assert!(terminal.text().contains("Row 0 has robot Z") && !terminal.screen().alternate_screen());
    terminal.press(CTRL_C);
    assert_eq!(terminal.status(), 130);
}

#[test]
fn animating_a_case_shows_only_the_solution() {
    let folder = folder_with(&[("mine.rw", "Z moves east 2\n")]);
    let exercise = common::repo("examples/lessons/19-search-the-maze/exercise.rw");
    let options = ["mine.rw", "--case", "the example", "--animate", "--pace", "1"];
    let arguments = [&["test", exercise.to_str().unwrap()], &options[..]].concat();
    let mut terminal = Terminal::rw(folder.path(), &arguments);
    assert_eq!(terminal.status(), 1);
    let raw = terminal.raw();
    let (stage, after) = raw.split_once("\x1b[?1049l").unwrap();
    assert!(stage.contains("Line 1 of mine.rw is next"), "{stage}");
    assert!(!["exercise.rw", "hint", "open ="].iter().any(|it| stage.contains(it)), "{stage}");
    assert!(after.contains("exercise.rw"), "a teacher still sees the line: {after}");
}
