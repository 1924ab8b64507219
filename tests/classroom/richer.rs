//! Points, the facts about a solution, shared files and teams.

use crate::common::{folder_with, run_in};
use crate::*;

#[test]
fn a_case_is_worth_its_points() {
    let exercise = "case \"a\" 2 times worth 3\nrun solution\nend\ncase \"b\"\nrun \
                    solution\nexpect false\nend\ncase \"c\" worth 0\nrun solution\nend";
    let folder = folder_with(&[("exercise.rw", exercise), ("ada.rw", "say 1")]);
    let ran = run_in(folder.path(), &["grade", "exercise.rw", "ada.rw", "--format", "json"], "");
    let graded: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let row = &graded["submissions"][0];
    assert_eq!(
        ["passed", "out_of", "points", "points_out_of"].map(|key| row[key].as_u64().unwrap()),
        [2, 3, 3, 4]
    );
    assert_has(&test(exercise, "say 1").out, "3 of 4 points");
}

#[test]
fn lines_leave_out_end_else_comments_and_set_up() {
    let solution = "arena 1 by 1\n# why\nif true\nsay 1\nelse if false\nsay [\n2]\nelse\nshow\nend";
    assert_passes(test(&duel("expect lines of solution = 5"), solution));
}

#[test]
fn features_are_the_words_used_as_such() {
    let solution =
        "wall at 1 1\nlet size = \"repeat\" # while\nif false\nZ MOVES east abs(size)\nend";
    let expected = r#"["abs", "east", "end", "false", "if", "let", "moves"]"#;
    assert_passes(test(&duel(&format!("expect features of solution = {expected}")), solution));
}

#[test]
fn recursion_is_a_feature_through_any_chain_of_calls() {
    let exercise = duel("expect \"recursion\" in features of solution");
    assert_passes(test(&exercise, "to ping\npong\nend\nto pong\nping\nend"));
    let ran = test(&exercise, "to ping\npong\npong\nend\nto pong\nend\nping");
    assert_fails(&ran, "exercise.rw:5", "expect-failed");
    assert!(!ran.out.contains("the fault is in the exercise"), "{ran:?}");
}

#[test]
fn each_item_is_a_line_of_input() {
    let exercise = duel("run solution as Z with each of [3, \"a b\"]\nexpect said = [\"4 a b\"]");
    assert_passes(test(&exercise, "say ask_number(\"\") + 1, ask(\"\")"));
}

#[test]
fn a_shared_file_is_the_exercises_copy_with_variables_of_its_own() {
    let exercise = "share \"tools.rw\"\nuse \"tools.rw\"\ncase \"c\"\ncount = 7\nrun \
                    solution\nexpect [said, count, lines of solution] = [[\"1\"], 7, 2]\nexpect \
                    \"return\" not in features of solution\nend";
    let folder = folder_with(&[
        ("unit/exercise.rw", exercise),
        ("unit/tools.rw", "let count = 0\nto tick\ncount = count + 1\nreturn count\nend"),
        ("tools.rw", "to tick\nreturn 99\nend"),
        ("ada.rw", "use \"tools.rw\"\nsay tick()"),
    ]);
    assert_passes(run_in(folder.path(), &["test", "unit/exercise.rw", "ada.rw"], ""));
}

#[test]
fn a_team_is_the_living_robots_in_the_order_given() {
    let exercise = duel(
        "robot A at 1 4\nrun solution as B, Z\nexpect said = [\"B [B, Z] [A]\", \"Z [Z] [A]\"]",
    );
    assert_passes(test(&exercise, "say me, team, enemies\nZ hits east\nsay me, team, enemies"));
}

#[test]
fn there_is_no_me_without_a_living_team() {
    assert_fails(&test(&duel("run solution"), "say me"), "solution.rw:1", "no-team");
    let ran = test(&duel("Z hits east\nrun solution as B"), "say team\nsay me");
    assert!(ran.status == 1 && ran.err.contains("solution.rw:2"), "{ran:?}");
}

#[test]
fn a_shared_arena_lets_the_solution_build() {
    let exercise = "share arena\ncase \"c\"\nrun solution\nexpect cell(0, 1) = \"#\"\nend";
    let ran = test(exercise, "arena 1 by 2\nwall at 0 1");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert_fails(&test(exercise, "arena 1 by 2"), "exercise.rw:4", "expect-failed");
    let idle = test(exercise, "say 1");
    assert_fails(&idle, "exercise.rw:4", "no-game");
    assert!(!idle.out.contains("the fault is in the exercise"), "{idle:?}");
    assert_has(&test_with(exercise, "wall at 0 1", &[]).err, "start one first");
    assert_eq!(test(&duel("run solution"), "share arena\nwall at 1 1").status, 1);
}

#[test]
fn a_replay_shows_each_answer_but_said_does_not_hold_it() {
    let exercise = duel("run solution with 3\nexpect said = [\"4\"]");
    let ran = test_with(&exercise, "say ask_number(\"N? \") + 1", &["--case", "c"]);
    assert_has(&ran.out, "N? 3\n4\n");
    assert_passes(ran);
}

#[test]
fn a_question_mark_stands_for_any_character_of_a_cases_name() {
    let exercise = "case \"5$ each\"\nrun solution\nend";
    assert_passes(test_with(exercise, "say 1", &["--case", "5? each"]));
    assert_eq!(test_with(exercise, "say 1", &["--case", "5?? each"]).status, 2);
}
