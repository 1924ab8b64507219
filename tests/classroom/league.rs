//! `rw league`.

use std::fs;

use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::common::rw;
use crate::matches::{TAKER, THREE_ROUNDS, referee};
use crate::school::zipped;
use crate::*;

fn class() -> TempDir {
    folder_with(&[
        ("class/contest.rw", &referee(THREE_ROUNDS)),
        ("class/=best.rw", TAKER),
        ("class/idle.rw", "wait"),
        ("class/late/idle.rw", ""),
        ("class/crash.rw", "me takes gem\nsay 1 / 0"),
        ("class/typo.rw", "sya 1"),
    ])
}

fn league(folder: &TempDir, words: &[&str]) -> Ran {
    run_in(folder.path(), &[&["league", "class/contest.rw"], words].concat(), "")
}

#[test]
fn every_pair_meets_from_both_seats_and_two_that_are_out_both_lose() {
    let ran = league(&class(), &["class", "--rounds=2", "--format=json"]);
    let row = |bot: &str, [rank, points, won, drawn, lost, out]: [u64; 6]| {
        json!({
            "bot": format!("class/{bot}.rw"), "rank": rank, "points": points,
            "won": won, "drawn": drawn, "lost": lost, "out": out,
        })
    };
    let standings = [
        row("=best", [1, 48, 16, 0, 0, 0]),
        row("idle", [2, 28, 8, 4, 4, 0]),
        row("late/idle", [2, 28, 8, 4, 4, 0]),
        row("crash", [4, 0, 0, 0, 16, 16]),
        row("typo", [4, 0, 0, 0, 16, 16]),
    ];
    let expected = json!({ "contest": "Dig", "seed": 0, "standings": standings });
    assert_eq!((ran.status, serde_json::from_str::<Json>(&ran.out).unwrap()), (0, expected));
}

#[test]
fn each_owner_is_told_once_why_and_how_to_replay_it() {
    let folder = class();
    let Ran { err, .. } = league(&folder, &["class", "--seed=5", "--errors=short"]);
    assert_eq!(err.matches("error[").count(), 2, "{err}");
    assert_has(&err, "`class/typo.rw` is out of every match:\nclass/typo.rw:1:1");
    let command = "rw match class/contest.rw 'class/=best.rw' class/crash.rw --seed 5";
    assert_has(&err, &format!("Replay it: {command}\n"));
}

#[test]
fn the_csv_has_its_promised_columns_and_no_formula() {
    let folder = class();
    fs::write(folder.path().join("=1.rw"), TAKER).unwrap();
    let ran = league(&folder, &["=1.rw", "class/idle.rw", "--rounds=1", "--format=csv"]);
    let csv = "\"rank\",\"bot\",\"points\",\"won\",\"drawn\",\"lost\",\"out\"\n\
               1,\"'=1.rw\",6,2,0,0,0\n2,\"class/idle.rw\",0,0,0,2,0\n";
    assert_eq!(ran.out, csv);
}

#[test]
fn bots_are_found_in_a_zip() {
    let folder = class();
    let zip = zipped(&[
        ("Ada/bot.rw", TAKER.as_bytes()),
        ("Bo/bot.rw.txt", b"wait"),
        ("__MACOSX/._bot.rw", b""),
    ]);
    fs::write(folder.path().join("in.zip"), zip).unwrap();
    let ran = league(&folder, &["in.zip"]);
    assert_has(&ran.out, "Dig: 20 matches, from seed 0\n");
    assert_has(&ran.out, "Ada/bot.rw");
}

#[test]
fn a_referees_fault_ends_the_league_with_the_match_that_shows_it() {
    let folder = class();
    let contest = referee("seat 1 acts\nexpect random(1, 4) > 1");
    fs::write(folder.path().join("class/contest.rw"), contest).unwrap();
    let ran = league(&folder, &["class", "--errors=short"]);
    assert_fails(&ran, "class/contest.rw:8", "expect-failed");
    assert_eq!(ran.out, "");
    let seed = ran.err.trim_end().rsplit(' ').next().unwrap();
    let words = ["match", "class/contest.rw", "class/=best.rw", "class/crash.rw", "--seed", seed];
    assert_has(&run_in(folder.path(), &words, "").err, "the fault is in the contest");
}

#[test]
fn a_match_replays_a_leagues_world_on_any_number_of_threads() {
    let output = |threads: &str, words: &str| {
        let mut command = rw();
        command.args(words.split(' ')).arg("--format=json").env("RAYON_NUM_THREADS", threads);
        serde_json::from_slice::<Json>(&command.output().unwrap().stdout).unwrap()
    };
    let words = "league brawl pouncer dodger --rounds=12 --seed=30";
    let league = output("1", words);
    assert_eq!(league, output("5", words));
    let wins = (30..42).flat_map(|seed| [("dodger pouncer", 1, seed), ("pouncer dodger", 0, seed)]);
    let wins = wins.filter(|(bots, rival, seed)| {
        output("1", &format!("match brawl {bots} --seed={seed}"))["seats"][rival]["rank"] == 2
    });
    let mut standings = league["standings"].as_array().unwrap().iter();
    assert_eq!(standings.find(|row| row["bot"] == "dodger").unwrap()["won"], wins.count());
}

#[test]
fn a_page_that_has_no_place_of_its_own_is_refused_before_any_match() {
    let folder = class();
    for words in [["--output=r.html", "--html=./r.html"], ["--format=csv", "--html=gone/x.html"]] {
        let ran = league(&folder, &[&["class"], &words[..]].concat());
        assert_eq!((ran.status, &*ran.out, ran.err.lines().count()), (2, "", 1), "{ran:?}");
    }
    assert!(!folder.path().join("r.html").exists());
    for _ in 0..2 {
        assert_passes(league(&folder, &["class", "--rounds=1", "--output=r.csv", "--html=r.html"]));
    }
}
