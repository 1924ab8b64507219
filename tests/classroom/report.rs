//! What `rw test` prints, and how a round is replayed.

use crate::common::{folder_with, run_in};
use crate::*;

#[test]
fn a_failure_shows_both_boards_and_its_replay_and_later_cases_still_run() {
    let exercise = duel("run solution as Z\nexpect B is destroyed") + "case \"easy\" 2 times\nend";
    let ran = test(&exercise, "Z shoots east\nZ moves south 1\nsay 1");
    assert_fails(&ran, "exercise.rw:6", "expect-failed");
    let expected = "\
FAIL  c

  At the start:    At the failure:
     0 1 2 3 4        0 1 2 3 4
   0 Z B . . .      0 . B . . .
   1 . . . . .      1 Z . . . .
  B has 200 hp     B has 100 hp
  Z has 1000 hp    Z has 1000 hp

  Replay it: rw test exercise.rw solution.rw --case c --round 1

pass  easy (2 rounds)
1 of 2 cases passed.
";
    assert_eq!(ran.out, expected);
}

#[test]
fn the_start_is_that_of_the_game_that_failed() {
    let ran =
        test(&duel("run solution\narena 1 by 2\nrobot Y at 0 1\nrun solution\nexpect false"), "");
    assert_has(&ran.out, "   0 . Y            0 . Y\n");
}

#[test]
fn a_screen_reader_gets_boards_as_sentences() {
    let ran = test_with(&duel("run solution\nexpect false"), "", &["--errors", "plain"]);
    assert_has(
        &ran.out,
        "At the start:\nThe board is 2 by 5.\nRow 0 has robot Z in column 0, robot B in column \
         1.\n",
    );
}

#[test]
fn a_huge_board_is_clipped() {
    let ran = test("case \"c\"\narena 1000 by 1000\nrun solution\nexpect false\nend", "");
    assert_has(&ran.out, "a corner of the board, which is 1000 by 1000");
    assert!(ran.out.lines().count() < 100);
}

#[test]
fn the_replay_command_meets_the_same_failure_whatever_the_names() {
    let exercise = "case \"-it's $(odd)\\n!\" 50 times\narena 1 by 2\nrobot Z at 0 0\nrun \
                    solution\nlet n = random(1, 1000)\nexpect n > 200\nend";
    let folder = folder_with(&[("my exercise.rw", exercise), ("-a;b.rw", "Z moves east 1")]);
    let options = [
        "test",
        "--seed",
        "5",
        "--max-steps",
        "900",
        "--errors",
        "short",
        "--",
        "my exercise.rw",
        "-a;b.rw",
    ];
    let first = run_in(folder.path(), &options, "");
    let command = first.out.lines().find_map(|line| line.strip_prefix("  Replay it: rw ")).unwrap();
    assert_has(command, "--seed 5 --max-steps 900");

    let words = shlex::split(&format!("{command} --errors short")).unwrap();
    let replay = run_in(folder.path(), &words.iter().map(String::as_str).collect::<Vec<_>>(), "");
    assert_eq!((replay.status, &replay.err), (1, &first.err));
    assert_has(&replay.out, "Success: Robot Z moves along the direction east by 1 step(s)");
    assert_eq!(replay.out.lines().last(), first.out.lines().next());
}

#[test]
fn without_a_seed_it_is_zero() {
    let replay = |seed: &[&str]| {
        test_with(
            WALK,
            WALKS_TO_THE_EDGE,
            &[&["--case", "any width", "--round", "7"], seed].concat(),
        )
    };
    assert_eq!(replay(&[]), replay(&["--seed", "0"]));
    assert_has(&replay(&[]).out, "=== Game Ended ===\npass  any width (round 7 of 20)\n");
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = folder_with(&[("walk.rw", WALK), ("ada.rw", WALKS_TO_THE_EDGE)]);
    let mistakes: [(&[&str], &str); 9] = [
        (&["ada.rw", "walk.rw"], "has no `case`"),
        (&["walk.rw"], "tests a solution"),
        (&["walk.rw", "gone.rw"], "no such file"),
        (&["walk.rw", "ada.rw", "--case", "any"], "choose `any width` or `four wide`"),
        (&["walk.rw", "ada.rw", "--case", "any width", "--round", "21"], "has 20 rounds"),
        (&["walk.rw", "ada.rw", "--case", "any width", "--round", "0"], "no round 0"),
        (&["walk.rw", "ada.rw", "--round", "1"], "--case"),
        (&["walk.rw", "ada.rw", "--animate"], "--case"),
        (&["-", "-"], "not both"),
    ];
    for (arguments, complaint) in mistakes {
        let ran = run_in(folder.path(), &[&["test"], arguments].concat(), WALK);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments:?}");
        assert_has(&ran.err, complaint);
    }
}

#[cfg(unix)]
#[test]
fn a_round_can_be_animated_on_a_terminal() {
    let folder = folder_with(&[("walk.rw", WALK), ("ada.rw", WALKS_TO_THE_EDGE)]);
    let mut command = common::rw();
    command.current_dir(&folder).args([
        "test",
        "walk.rw",
        "ada.rw",
        "--case",
        "four wide",
        "--animate",
        "--pace",
        "0",
    ]);
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("\x1b[?1049h").unwrap();
    terminal.exp_string("pass  four wide").unwrap();
}
