//! `rw match`: turns, scores, ranks, a referee's faults, and the built-in contests.

use serde_json::{Value as Json, json};

use crate::*;

/// Two robots with a pile of gems each. `body` starts on line 7.
pub(crate) fn referee(body: &str) -> String {
    format!(
        "contest \"Dig\" for 2\nmap\nA . . B\nend\nseat 1 plays A\nseat 2 plays B\n{body}\nend\n"
    )
}

pub(crate) const THREE_ROUNDS: &str = "put 9 gems at 0 0\nput 9 gems at 0 3\n\
    repeat 3 times\nseat 1 acts\nseat 2 acts\nend\n\
    seat 1 scores gems of A\nseat 2 scores gems of B";
pub(crate) const TAKER: &str = "repeat\n  me takes gem\nend\n";

/// The bots are `a.rw`, `b.rw` and so on.
pub(crate) fn play(contest: &str, bots: &[&str], options: &[&str]) -> Ran {
    let names = &["a.rw", "b.rw", "c.rw", "d.rw"][..bots.len()];
    let mut files: Vec<_> = names.iter().copied().zip(bots.iter().copied()).collect();
    files.push(("contest.rw", contest));
    let words = [&["match", "contest.rw", "--errors=short", "--seed=0"], names, options].concat();
    run_in(folder_with(&files).path(), &words, "7\n")
}

/// One key of each seat in the result.
pub(crate) fn column(contest: &str, bots: &[&str], key: &str) -> Json {
    let ran = play(contest, bots, &["--format=json"]);
    let result: Json = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"));
    result["seats"].as_array().unwrap().iter().map(|seat| seat[key].clone()).collect()
}

#[test]
fn the_json_has_its_promised_keys_and_nothing_else_is_printed() {
    let bots = [TAKER, "say 1\nme takes gem\nsay 1 / 0\n"];
    let ran = play(&referee(THREE_ROUNDS), &bots, &["--format=json"]);
    let mut result: Json = serde_json::from_str(&ran.out).unwrap();
    assert!(result["seats"][1]["error"]["message"].take().is_string());
    let error = json!({ "code": "division-by-zero", "message": null, "file": "b.rw", "line": 3 });
    let seats = json!([
        { "seat": 1, "bot": "a.rw", "score": 3, "rank": 1, "error": null },
        { "seat": 2, "bot": "b.rw", "score": 1, "rank": 2, "error": error },
    ]);
    assert_eq!((ran.status, result), (1, json!({ "contest": "Dig", "seed": 0, "seats": seats })));
}

#[test]
fn the_result_follows_the_narration_with_a_command_that_replays_it() {
    let ran = play(&referee(THREE_ROUNDS), &[TAKER, "me takes gem"], &[]);
    assert_has(&ran.out, "Success: Robot A takes a gem and carries 3\n");
    let ending = "=== Game Ended ===\n\nDig, seed 0\nrank  seat  bot   score\n1     1     a.rw  3\n\
        2     2     b.rw  1\n\na.rw wins, 3 to 1.\n  \
        Replay it: rw match contest.rw a.rw b.rw --seed 0\n";
    assert!(ran.status == 0 && ran.out.ends_with(ending), "{ran:#?}");
}

#[test]
fn a_turn_ends_at_an_action_that_counts_or_at_a_wait() {
    for (bot, gems) in [
        ("let n = 0\nrepeat\nme moves east n\nme takes gem\nend", 3),
        ("me moves north 1\nme takes gem\nme takes gem\nme takes gem", 2),
        ("to rest\nwait\nend\nrest\nrest\nme takes gem\nme takes gem", 1),
        ("", 0),
    ] {
        assert_eq!(column(&referee(THREE_ROUNDS), &[bot, ""], "score"), json!([gems, 0]), "{bot}");
    }
}

#[test]
fn equal_scores_share_a_rank_and_those_that_are_out_tie_below() {
    let contest = "contest \"Field\" for 2 to 4\nfield 1 by 1\n\
        for n from 1 to seats\nseat n scores [5, 5, -2, 9][n - 1]\nend\nend";
    assert_eq!(column(contest, &["", "", "", ""], "rank"), json!([2, 2, 4, 1]));
    assert_eq!(column(contest, &["sya", "", "", "sya"], "rank"), json!([3, 1, 2, 3]));
    assert_has(&play(contest, &["sya", "sya"], &[]).out, "nobody wins");
}

#[test]
fn a_robot_that_is_placed_again_keeps_its_seat_and_its_bot_goes_on() {
    let body = "robot B at 0 1 with 200 hp\nseat 2 plays B\nseat 2 acts\nseat 1 acts\nseat 2 acts\n\
        say \"back\"\nrobot B at 0 2\nseat 2 acts";
    let contest = format!("contest \"Again\" for 2\nmap\nA . .\nend\nseat 1 plays A\n{body}\nend");
    let ran = play(&contest, &["me hits east", "say 1\nwait\nsay me, enemies"], &["--quiet"]);
    assert!(ran.out.starts_with("[b.rw] 1\nback\n[b.rw] B [A]\n"), "{ran:#?}");
}

#[test]
fn in_operashun_a_turn_with_no_cut_passes_even_under_rule_strict() {
    let contest = "contest \"Cuts\" for 2\nfield 1 by 3\npart from 0 0 to 0 1\nrule strict\n\
        repeat 4 times\nseat turn acts\nend\nsay fails\nseat 2 scores score of 2\nend";
    let ran = play(contest, &["", "say me\ncut 0 0"], &[]);
    assert_has(&ran.out, "Fail: Player 1 makes no cut and loses the turn\n[b.rw] 2\nSuccess");
    assert_has(&ran.out, "\n1\n");
    assert_has(&ran.out, "b.rw wins, 2 to 0.");
}

#[test]
fn a_referees_fault_is_told_apart_and_leaves_no_result() {
    for (body, code) in [
        ("seat 3 acts", "out-of-range"),
        ("seat 1 plays B", "not-your-robot"),
        ("wait", "no-match"),
        ("say 1 / (seats - 2)", "division-by-zero"),
        ("sya 1", "misspelt-word"),
    ] {
        let ran = play(&referee(body), &[TAKER, TAKER], &["--format=json"]);
        assert_fails(&ran, "contest.rw:7", code);
        assert_has(&ran.err, "the fault is in the contest, not in a bot");
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_referee_that_never_counts_its_turns_meets_its_own_limit() {
    let endless = referee("repeat\nseat 1 acts\nend");
    assert_has(&play(&endless, &["repeat\nwait\nend", ""], &["-q"]).err, "error[too-many-steps]");
    assert_has(&play(&endless, &["", ""], &["-q"]).err, "error[endless-loop]");
}

#[test]
fn a_teacher_hears_what_the_referee_may_have_forgotten() {
    let ran = play(&referee("seat 2 plays Q\nseat 1 acts\nseat 2 acts"), &[TAKER, TAKER], &[]);
    assert_has(&ran.err, "note: seat 2 never had a turn; it needs a `plays`");
    assert_has(&ran.err, "every score is 0");
    let field = "contest \"Three\" for 3\nfield 1 by 1\npart from 0 0 to 0 0\nseat turn acts\nend";
    assert_has(&play(field, &["", "", ""], &[]).err, "seat 3 never had a turn; the field has too");
    assert_eq!(play(&referee(THREE_ROUNDS), &["", ""], &[]).err, "");
}

#[test]
fn wrong_usage_says_what_there_is() {
    let folder = folder_with(&[("a.rw", TAKER)]);
    for (words, said) in [
        ("match gems a.rw", "`gem-race`"),
        ("match gem-race a.rw a.rw a.rw", "is for 2 bots, but there are 3"),
        ("match gem-race a.rw seker", "`seeker`"),
        ("match gem-race a.rw gunner", "there is no bot `gunner`"),
        ("match a.rw a.rw", "the contest comes first"),
        ("league gem-race a.rw", "found 1 bot"),
    ] {
        let ran = run_in(folder.path(), &words.split(' ').collect::<Vec<_>>(), "");
        assert!(ran.status == 2 && ran.err.contains(said), "{words}: {ran:#?}");
    }
}

#[test]
fn every_built_in_bot_plays_its_contest_with_no_error() {
    let folder = folder_with(&[]);
    let listing = run_in(folder.path(), &["match"], "").out;
    for (contest, ladder) in [
        ("gem-race", "wanderer, seeker, pathfinder, raider"),
        ("brawl", "gunner, pouncer, dodger, planner"),
        ("hidden-patient", "guesser, nurse, surgeon"),
    ] {
        assert_has(&listing, ladder);
        let mut words = vec!["league", contest, "--rounds=5", "--format=json", "starter"];
        words.extend(ladder.split(", "));
        let ran = run_in(folder.path(), &words, "");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{contest}");
        let league: Json = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(league["standings"][0]["bot"], *words.last().unwrap(), "{league}");
    }
}

#[test]
fn a_lone_bot_meets_the_weakest_and_a_brawl_seats_eight() {
    let folder = folder_with(&[("gunner", "say \"a file comes first\"")]);
    let ran = run_in(folder.path(), &["match", "Gem race", "starter", "-q"], "");
    assert_has(&ran.out, "wanderer");
    let bots = ["gunner", "pouncer", "dodger", "planner"].repeat(2);
    let ran = run_in(folder.path(), &[&["match", "brawl", "-q", "--seed=1"], &*bots].concat(), "");
    assert_has(&ran.out, "[gunner (5)] a file comes first");
    assert_passes(ran);
}
