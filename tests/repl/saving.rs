//! `:save`: the script reaches the same game and variables, or the user is told.

use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{folder_with, run_in, seeded};
use crate::piped;

const FILES: &[(&str, &str)] = &[
    (
        "course.txt",
        "2\r\nB 99\r\nZ 1000\r\n2 4\r\nZ..B\r\n.#..\r\nZ moves east 1\r\n!\r\nnot read\r\n",
    ),
    ("lib/main.rw", "use \"tools.rw\" # beside this file\nlet b = triple(base)"),
    ("lib/tools.rw", "let base = 4\nto triple(n)\n  return n * 3\nend\n"),
    ("out/old.rw", "say \"precious\"\n"),
];

/// Shows the game, the names, and where the random numbers have got to.
const PROBE: &str = "say \"PROBE\"\nshow\n:names\nactions\nrandom(1, 1000000)\n";

/// Saves after `entries`, and checks the script against the session that it came from.
fn assert_saves_faithfully(entries: &str) {
    let folder = folder_with(FILES);
    let typed = run_in(folder.path(), &["repl"], format!("{entries}\n:save out/game.rw\n{PROBE}"));
    let script = fs::read_to_string(folder.path().join("out/game.rw")).unwrap();
    assert!(!typed.err.contains("may not reach"), "{script}\n{}", typed.err);

    let seed = script.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(
        run_in(folder.path(), &["run", "--seed", seed, "out/game.rw"], "").status,
        0,
        "{script}"
    );
    let replayed = run_in(folder.path(), &["repl", "--seed", seed, "out/game.rw"], PROBE);
    let [typed, replayed] = [&typed, &replayed].map(|ran| {
        let (procedures, mut rest): (Vec<_>, Vec<_>) = ran
            .out
            .split_once("PROBE")
            .unwrap()
            .1
            .lines()
            .partition(|line| line.starts_with("to "));
        rest.extend(procedures.into_iter().collect::<std::collections::BTreeSet<_>>());
        rest
    });
    assert_eq!(typed, replayed, "{script}");
}

fn entry() -> impl Strategy<Value = String> {
    let robot = || select(&["Z", "B", "C", "Q"][..]);
    let direction = || select(&["north", "east", "south", "west"][..]);
    let fixed = |entries: &'static [&str]| select(entries).prop_map(String::from);
    prop_oneof![
        3 => (robot(), direction(), 1..4)
            .prop_map(|(robot, way, steps)| format!("{robot} moves {way} {steps}")),
        1 => (robot(), direction()).prop_map(|(robot, way)| format!("{robot} shoots {way}")),
        2 => (0..5, 0..8).prop_map(|(row, column)| format!("cut {row} {column}")),
        1 => (0..5, 0..8).prop_map(|(row, column)| format!("wall at {row} {column}")),
        5 => fixed(&[
            "let a = random(1, 99)", "a = a + 1", "let xs = [a,\n \"b\"]",
            "add random(1, 9) to xs", "let b = 0",
        ]),
        3 => fixed(&[
            "a", "xs[0]", "random(1, 6)", "7 + random(1, 6)", "hp of Z", "Z", "rows", "show",
            "bump", "bump() + 1",
        ]),
        2 => fixed(&[
            "to bump\n a = a + 1\n return a\nend", "repeat 2 times\n bump\nend",
            "map\n Z . B\n # Q .\nend", "!",
        ]),
        2 => fixed(&[
            "Z mvoes east 1", "a = 1 / (a - a)",
            "repeat 3 times\n a = random(1, 9)\n say xs[a + 99]\nend", "end",
        ]),
        4 => fixed(&[":undo", ":undo", ":redo"]),
        2 => fixed(&[
            ":new robots", ":new operashun", ":load course.txt", ":load lib/main.rw",
            "use \"lib/tools.rw\"",
        ]),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_entries_with_mistakes_and_undos_are_saved_faithfully(
        entries in prop::collection::vec(entry(), 0..30),
    ) {
        assert_saves_faithfully(&entries.join("\n"));
    }
}

#[test]
fn a_course_input_and_files_in_other_folders_are_saved_faithfully() {
    assert_saves_faithfully(
        "let a = 1\n:load course.txt\nZ shoots east\n:load lib/main.rw\n:load \
         lib/main.rw\ntriple(b)",
    );
}

#[test]
fn a_procedure_mended_before_use_is_saved_as_it_ended_up() {
    assert_saves_faithfully(
        "to f\n return g\nend\nto f\n return g()\nend\nlet k = 2\nto g\n return k\nend\nlet a = \
         f()",
    );
    assert_saves_faithfully(
        "to f\n return 1\nend\nlet k = 2\nto f(n)\n return n * k\nend\nlet a = f(4)",
    );
}

#[test]
fn the_script_reads_as_it_was_typed() {
    let folder = folder_with(&[]);
    let entries = "let n = 1\n:new operashun\ncut 1 3 # mine\ncut 0 0\n:undo\ncut nowhere\nscore \
                   of 1\n:save game.rw\n";
    run_in(folder.path(), &["repl", "--seed", "7"], entries);
    let script = fs::read_to_string(folder.path().join("game.rw")).unwrap();
    assert!(
        script.contains("--seed 7\nfield 5 by 8\n")
            && script.ends_with("4 4\ncut 1 3 # mine\nsay score of 1\n"),
        "{script}"
    );
}

#[test]
fn it_says_when_the_script_will_not_do_the_same() {
    for (entries, reason) in [
        ("let a = ask(\"? \")\nhello", "`ask` again"),
        ("to f\n return 1\nend\nlet a = f()\nto f\n return 2\nend", "if you replaced"),
        ("let a = max(1, 2)\nto max(x, y)\n return 0\nend", "hid a built-in"),
        ("to f\n later\nend", "it stops at line 7"),
    ] {
        let ran = piped(&[], &format!("{entries}\n:save game.rw\n"));
        assert!(ran.out.contains("Saved") && ran.err.contains(reason), "{ran:?}");
    }
}

#[test]
fn only_a_yes_replaces_a_file() {
    for (answer, is_replaced) in
        [("", false), ("n\n", false), ("say 6 * 7\n", false), ("YES\n", true)]
    {
        let folder = folder_with(FILES);
        let ran = run_in(folder.path(), &["repl"], format!(":save out/old.rw\n{answer}"));
        assert_eq!(
            !fs::read_to_string(folder.path().join("out/old.rw")).unwrap().contains("precious"),
            is_replaced
        );
        assert_eq!(
            ran.out.ends_with("42\n"),
            answer.starts_with("say"),
            "an entry is not taken for an answer"
        );
    }
}

#[test]
fn a_file_that_the_entries_use_is_never_replaced() {
    let folder = folder_with(FILES);
    let ran = run_in(folder.path(), &["repl"], ":load lib/main.rw\n:save lib/tools.rw\nyes\n");
    assert!(ran.err.contains("another name"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join(FILES[2].0)).unwrap(), FILES[2].1);
}
