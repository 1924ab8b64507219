//! Each bug is found, shrunk and laid on its own rule.

use std::collections::HashSet;

use serde_json::json;

use crate::common::manual::{example, shows};
use crate::*;

/// Each with words of the rule that its first fault must name.
const BUGS: [(&str, &str); 29] = [
    ("range-6", "A shot reaches 5 cells"),
    ("short-north", "from 1 to 5 cells away"),
    ("farthest", "only the nearest robot"),
    ("pierces", "only the nearest robot"),
    ("long-arms", "only the very next cell"),
    ("weak-hit", "A hit takes 200"),
    ("negative-hp", "never fall below 0"),
    ("survives-at-0", "as soon as its health points reach 0"),
    ("dies-at-1", "even 1"),
    ("body-stays", "with its cell empty"),
    ("ghosts", "on the map and empty"),
    ("lists-the-dead", "no destroyed robot"),
    ("no-z", "from A to Z"),
    ("no-list-after-miss", "even one that fails"),
    ("map-after-attack", "only if a robot is destroyed"),
    ("jumps", "any cell of its path"),
    ("edge-first", "because of the robot"),
    ("goes-part-way", "part of the way"),
    ("leaves-a-copy", "its old cell empty"),
    ("rows-wrap", "stops at the edge"),
    ("square-map", "last row or column"),
    ("29-columns", "30 columns"),
    ("one-digit", "whole number of steps"),
    ("silent-miss", "says whether it worked"),
    ("ends-with-a-winner", "however few robots are left"),
    ("steps", "a move that works must be printed exactly"),
    ("no-last-space", "even the last"),
    ("debugging", "no line for debugging"),
    ("crash-west", "end with status 0"),
];

fn actions_in(fault: &Json) -> usize {
    let is_action =
        |line: &&str| ["moves", "hits", "shoots"].iter().any(|verb| line.contains(verb));
    fault["input"].as_str().unwrap().lines().filter(is_action).count()
}

#[test]
fn the_aimed_inputs_alone_find_every_bug_and_it_is_shrunk_to_three_actions() {
    let mut misses = Vec::new();
    for (bug, rule) in BUGS {
        let ran = judge(bug, "--games=0 --format=json");
        let faults = faults_of(&ran);
        let names_it =
            faults.first().is_some_and(|first| first["rule"].as_str().unwrap().contains(rule));
        if ran.status != 1 || !names_it || faults.iter().any(|fault| actions_in(fault) > 3) {
            misses.push(format!("{bug}: {}", ran.out));
        }
        for fault in faults {
            let right = run_in(Path::new("."), &[], fault["input"].as_str().unwrap());
            assert_eq!((right.err.as_str(), &fault["expected"]), ("", &json!(right.out)), "{bug}");
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_correct_program_is_cleared_on_many_seeds() {
    for seed in 0..8 {
        let ran = judge("", &format!("--seed={seed} --games=150 --format=json"));
        let verdict = format!("{{\"seed\":{seed},\"games\":150,\"faults\":[]}}\n");
        assert_eq!(ran, Ran { status: 0, out: verdict, err: String::new() });
    }
    assert_has(&judge("crlf-and-empty-lines", "--games=20").out, "No fault found");
}

#[test]
fn a_fault_has_its_promised_keys() {
    let opening = "The initial game information:\nRobot A HP=1000\nRobot B HP=1000\nA B \n";
    let output = |hp| {
        format!(
            "{opening}Success: Robot A hits B\nRobot B health point is reduced from 1000 to {hp}\n\
             == Health points of alive robots ==\nRobot A HP=1000\nRobot B HP={hp}\n\
             === Game Ended ===\n"
        )
    };
    let fault = json!({
        "kind": "wrong-output",
        "input": "2\nA 1000\nB 1000\n1 2\nAB\nA hits east\n!\n",
        "line": 6,
        "rule": "A hit takes 200 health points from its target.",
        "expected": output(800),
        "got": output(900),
    });
    assert_eq!(faults_of(&judge("weak-hit", "--games=100 --format=json")), [fault]);
}

#[test]
fn each_broken_rule_is_shown_once_and_five_at_most() {
    let rules = |bugs| {
        let faults = faults_of(&judge(bugs, "--games=50 --format=json"));
        let rules: HashSet<_> = faults.iter().map(|fault| fault["rule"].to_string()).collect();
        assert_eq!(rules.len(), faults.len());
        rules.len()
    };
    assert_eq!(rules("range-6 weak-hit edge-first"), 3);
    assert_eq!(rules("range-6 weak-hit edge-first farthest long-arms dies-at-1 goes-part-way"), 5);
}

#[test]
fn the_manual_shows_a_real_report_with_no_crash_that_only_follows_from_its_bug() {
    let Ran { out, err, .. } = judge("range-6", "");
    assert_eq!(example("docs/judging.md", "text"), format!("{err}{out}"));
    assert!(shows(&example("README.md", "text"), &format!("$ rw judge ./pa1\n{err}")), "{err}");

    let json = judge("range-6", "--format=json").out;
    assert!(shows(&example("docs/judging.md", "json"), &json), "{json}");
}

#[test]
fn reports_read_as_stored() {
    for bug in ["short-north", "no-last-space", "ghosts", "lists-the-dead", "status-1"] {
        let Ran { out, err, .. } = judge(bug, "--games=0");
        insta::assert_snapshot!(bug, err + &out);
    }
    insta::assert_snapshot!("plain", judge("range-6", "--games=0 --errors=plain").err);
}
