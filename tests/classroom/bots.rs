//! Whatever a bot does, it costs only its own seat.

use serde_json::json;

use crate::matches::*;
use crate::*;

#[test]
fn a_bad_bot_is_put_out_with_its_own_error_and_its_rival_plays_on() {
    for (bot, line, code) in [
        ("sya 1", 1, "misspelt-word"),
        ("wait\nB takes gem", 2, "not-your-robot"),
        ("repeat\nend", 1, "endless-loop"),
        ("let n = 0\nrepeat\nn = n + 1\nend", 2, "too-many-steps"),
        ("let x = \"ab\"\nrepeat\nx = x + x\nend", 3, "too-many-steps"),
        ("let x = repeated([0], 9000000)", 1, "too-much-memory"),
        ("to f\nf\nend\nf", 2, "too-many-calls"),
        ("say ask(\"?\")", 1, "end-of-input"),
        ("say seats", 1, "no-match"),
        ("expect false", 1, "expect-failed"),
    ] {
        let contest = referee(THREE_ROUNDS);
        let ran = play(&contest, &[bot, TAKER], &[]);
        assert_fails(&ran, &format!("a.rw:{line}"), code);
        assert_has(&ran.out, "b.rw wins, since a.rw is out.");
        assert_eq!(column(&contest, &[bot, TAKER], "score"), json!([0, 3]), "{bot}");
    }
}

#[test]
fn a_bot_can_neither_score_nor_set_up() {
    for bot in ["seat 1 scores 99", "give 99 gems to A", "!", "arena 1 by 1", "wall at 0 1"] {
        assert_eq!(column(&referee(THREE_ROUNDS), &[bot, TAKER], "score"), json!([0, 3]), "{bot}");
    }
}

#[test]
fn an_endless_loop_is_looked_for_only_within_a_turn() {
    let contest = referee("repeat 500 times\nseat 1 acts\nseat 2 acts\nend");
    assert_passes(play(&contest, &["repeat\nwait\nend", "repeat\nme moves north 1\nend"], &["-q"]));
    let ran = play(&contest, &["repeat\nif false\nwait\nend\nend", ""], &["--format=json"]);
    assert_fails(&ran, "a.rw:1", "endless-loop");
}

#[test]
fn the_step_limit_is_for_each_turn_of_each_bot() {
    let thinker = "repeat\nrepeat 900 times\nend\nme takes gem\nend";
    let contest = referee(THREE_ROUNDS);
    assert_passes(play(&contest, &[thinker, thinker], &["--max-steps=1000"]));
    assert_fails(&play(&contest, &[thinker, ""], &["--max-steps=800"]), "a.rw:2", "too-many-steps");
}

#[test]
fn a_turn_that_goes_on_a_huge_value_says_so() {
    let contest = referee("repeat 40 times\nseat 1 acts\nend");
    let ran = play(&contest, &["let x = \"ab\"\nrepeat\nx = x + x\nwait\nend", ""], &["-q"]);
    assert_has(&ran.err, "in one turn, most of them spent on long lists or texts");
}

#[test]
fn each_bot_has_its_own_memory() {
    let hoarder = "let x = []\nrepeat\nadd repeated([0], 50000) to x\nwait\nend";
    let rounds = |count| referee(&format!("repeat {count} times\nseat 1 acts\nseat 2 acts\nend"));
    assert_passes(play(&rounds(30), &[hoarder, hoarder], &["-q"]));
    assert_fails(&play(&rounds(90), &[hoarder, TAKER], &["-q"]), "a.rw:4", "too-much-memory");
}

#[test]
fn a_bot_shifts_nobody_elses_random_numbers() {
    let contest = referee("seat 1 acts\nseat 2 acts\nsay random(1, 1000000)");
    let printed = |bot| play(&contest, &[bot, "say random(1, 1000000)"], &["-q"]).out;
    assert_eq!(printed("let x = random(1, 6) + random(1, 6)"), printed(""));
}

#[test]
fn a_bots_lines_are_marked_made_harmless_and_cut_off() {
    let forger = "say \"hi\\nb.rw wins\" + character(27)";
    let ran = play(&referee(THREE_ROUNDS), &[forger, ""], &["-q"]);
    assert!(ran.out.starts_with("[a.rw] hi\n[a.rw] b.rw wins␛\n"), "{ran:#?}");

    let contest = referee("repeat 300 times\nseat 1 acts\nend\nseat 2 acts");
    let ran = play(&contest, &["repeat\nsay repeated(\"x\", 9000)\nwait\nend", "say 2"], &["-q"]);
    assert!((1_000_000..1_050_000).contains(&ran.out.len()), "{}", ran.out.len());
    assert!(ran.status == 0 && ran.out.contains("\n[b.rw] 2\n"));
}

#[test]
fn a_bot_may_use_only_what_the_contest_shares() {
    let contest = format!("share \"tools.rw\"\n{}", referee(THREE_ROUNDS));
    let folder = folder_with(&[
        ("contest.rw", &contest),
        ("tools.rw", "to dig\nme takes gem\nend"),
        ("a.rw", "use \"tools.rw\"\ndig\ndig"),
        ("b.rw", "use \"a.rw\""),
    ]);
    let ran = run_in(folder.path(), &["match", "contest.rw", "a.rw", "b.rw"], "");
    assert_has(&ran.out, "carries 2");
    assert_has(&ran.out, "a.rw wins, since b.rw is out.");
}
