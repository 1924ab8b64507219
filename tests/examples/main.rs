//! Runs each script in `examples/`.

#[path = "../common/mod.rs"]
mod common;

use std::collections::BTreeSet;
use std::fs;

use common::{Ran, files_under, repo, run_in};

/// What an example prints. It has to finish with no diagnostic.
fn output(arguments: &[&str], input: &str) -> String {
    let ran = run_in(&repo("examples"), arguments, input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{arguments:?}");
    ran.out
}

#[test]
fn every_example_has_a_test_here() {
    for entry in fs::read_dir(repo("examples")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_script = name.ends_with(".rw") || name.ends_with(".txt");
        assert!(
            !is_script || include_str!("main.rs").contains(&format!("\"{name}\"")),
            "{name} has no test"
        );
    }
}

/// A starter may have a mistake for the learner to mend, which keeps it from being formatted.
#[test]
fn every_example_is_formatted() {
    for path in files_under("examples", "rw").iter().chain(&files_under("web/page", "rw")) {
        let ran = run_in(&repo(""), &["fmt", "--check", path.to_str().unwrap()], "");
        let is_to_mend = path.ends_with("starter.rw") && ran.err.contains("must be mended first");
        assert!(ran.status == 0 || is_to_mend, "{ran:?}");
    }
}

#[test]
fn the_battle_ends_with_b_destroyed() {
    let out = output(&["battle.rw"], "");
    assert!(
        out.contains("Robot B is being destroyed by Z\n")
            && out.contains("Z won after 4 actions.\n"),
        "{out}"
    );
}

#[test]
fn the_course_input_runs_from_standard_input_too() {
    let out = output(&["course.txt"], "");
    assert_eq!(output(&[], &fs::read_to_string(repo("examples/course.txt")).unwrap()), out);
    assert_eq!(out.matches("Fail: ").count(), 1);
    assert!(out.contains("Robot K is being destroyed by Z\nA . . . Z . \n"), "{out}");
}

#[test]
fn the_small_operashun_is_won_by_red() {
    assert!(
        output(&["operashun.rw"], "")
            .contains("Player 2 (Blue): 3 points\nThe highest score is 5, by Player 1")
    );
}

#[test]
fn the_maze_is_solved_by_its_shortest_route() {
    assert_eq!(output(&["run", "--quiet", "maze.rw"], ""), "Z reached [5, 7] in 12 moves.\n");
}

#[test]
fn the_commonest_words_come_first_and_then_the_alphabet_decides() {
    assert_eq!(output(&["word_count.rw"], ""), "the 3\nran 2\nrock 2\n");
}

#[test]
fn the_cipher_goes_there_and_back() {
    assert_eq!(output(&["caesar.rw"], ""), "Phhw ph dw wkh Crr!\nMeet me at the Zoo!\n");
}

#[test]
fn the_shortest_paths_take_the_detours() {
    let expected = "{\"Home\": 0, \"Park\": 2, \"Shop\": 3, \"School\": 6}\n";
    assert_eq!(output(&["shortest_paths.rw"], ""), expected);
}

#[test]
fn the_checkerboard_has_a_gem_on_every_other_cell() {
    let board = "* . * . * \n. * . * . \n* . * . * \nZ * . * . \n";
    let out = output(&["checkerboard.rw"], "");
    assert!(out.contains(&format!("Robot Z HP=1000 gems=10\n{board}Z laid 10 gems.\n")), "{out}");
}

#[test]
fn the_brawler_wins_the_duel() {
    assert_eq!(output(&["run", "--quiet", "duel.rw"], ""), "A wins with 100 hp left.\n");
}

#[test]
fn every_hidden_patient_loses_all_three_parts() {
    let games: BTreeSet<String> = (0..20)
        .map(|seed| output(&["run", "--seed", &seed.to_string(), "hidden_patient.rw"], ""))
        .collect();
    assert_eq!(games.len(), 20, "each seed gives its own game");
    for out in games {
        assert!(!out.contains(['-', '|']), "{out}");
        for removal in ["Spine for 4 points", "Rib for 2 points", "Tooth for 1 point"] {
            assert_eq!(out.matches(removal).count(), 1, "{out}");
        }
    }
}

#[test]
fn surgery_asks_again_after_bad_answers_and_names_the_winner() {
    let set_up =
        "0\n2\nthree\n3\n2\nRed\nBlue\n2\nRib\n0 0 1 1\n0 0 0 3\n0 0 0 2\nToe\n1, 1, 1, 1\n";
    let input = format!("{set_up}1 1\n1 1\n-1 0\n0 2\n");
    let Ran { status, out, err } = run_in(&repo("examples"), &["surgery.rw"], input);
    assert!(status == 0 && err.starts_with("`three` is not") && err.lines().count() == 1, "{err}");
    for said in [
        "from 1 to 1000",
        "along one row",
        "on the field",
        "Blue, cut at",
        "removes Toe for 1 point",
    ] {
        assert!(out.contains(said), "no {said:?} in {out}");
    }
    assert!(
        out.ends_with("The highest score is 3, by Player 2 (Blue)\n=== Game Ended ===\n"),
        "{out}"
    );
}

#[test]
fn surgery_calls_a_player_with_no_name_by_their_number() {
    let out = output(&["surgery.rw"], "1\n3\n2\n  \n\n1\nRib\n0 0 0 0\n0 2\n0 0\n");
    assert!(out.contains("Player 1, cut at") && out.contains("Player 2, cut at"), "{out}");
}
