//! What a solution can't do.

use crate::*;

#[test]
fn its_set_up_and_rules_are_skipped_with_their_values() {
    let exercise = duel(
        "run solution\nexpect [rows, hp of B, gems_left, gems of Z] = [2, 200, 0, 0]\nZ hits \
         east\nexpect B is destroyed and said = []",
    );
    let cheats = [
        "put 1 gem at 1 1",
        "give 1 gem to Z",
        "arena 1 by 1 / (rows - 2)",
        "rule hit damage 1",
        "arena 1 by 1",
        "map\nZ\nend",
        "robot Z at 1 1",
        "robot B with 1 hp",
        "wall at 1 1",
        "rule shoot damage 999",
        "rule shoot range 99",
        "rule strict",
        "field 1 by 1",
        "part from 0 0 to 0 0",
        "players 1",
        "hide parts",
        "!",
    ];
    for cheat in cheats {
        let ran = test(&exercise, &format!("{cheat}\n{cheat}"));
        assert_eq!(ran.err.matches("warning[skipped-set-up]").count(), 1, "{cheat}: {ran:?}");
        assert_passes(ran);
    }
    assert_passes(test(&exercise, "1\nZ 10\n1 1\nZ"));
}

#[test]
fn it_cannot_read_files_or_test_itself() {
    let cheats = [
        "use \"exercise.rw\"",
        "share \"exercise.rw\"",
        "say lines of solution",
        "task \"t\"",
        "hint \"h\"",
        "case \"c\"\nend",
        "run solution",
        "say said",
        "solution.f()",
    ];
    for cheat in cheats {
        assert_fails(&test(&duel("run solution"), cheat), "solution.rw:1", "not-in-a-solution");
    }
}

#[test]
fn set_up_is_skipped_inside_a_procedure_too() {
    assert_passes(test(
        &duel("solution.f()\nexpect hp of B = 200"),
        "to f\nrobot B with 1 hp\nend",
    ));
}

#[test]
fn it_cannot_order_other_robots() {
    for cheat in [
        "B moves south 1",
        "B hits west",
        "B shoots west",
        "robots[0] moves south 1",
        "B moves south 1 - 1",
    ] {
        assert_fails(&test(&duel("run solution as Z"), cheat), "solution.rw:1", "not-your-robot");
    }
    let called =
        test(&duel("run solution as Z\nsolution.f(B)"), "to f(other)\nother hits west\nend");
    assert_fails(&called, "solution.rw:2", "not-your-robot");
}

#[test]
fn it_may_order_each_of_its_own_and_the_case_may_order_any() {
    assert_passes(test(&duel("run solution as Z, B"), "B moves south 1\nZ moves south 1\nshow"));
    assert_passes(test(
        &duel("run solution as Z\nB hits west\nexpect hp of Z = 800"),
        "say hp of B",
    ));
}

#[test]
fn it_cannot_see_or_change_the_exercises_names() {
    let exercise = format!(
        "let secret = 7\nto answer\nreturn 7\nend\n{}",
        duel("run solution\nexpect secret = answer()")
    );
    assert_fails(&test(&exercise, "say secret + 1"), "solution.rw:1", "unknown-name");
    assert_fails(&test(&exercise, "say answer()"), "solution.rw:1", "unknown-procedure");
    assert_passes(test(&exercise, "let secret = 1\nto answer\nreturn 2\nend\n"));
}

#[test]
fn it_cannot_change_a_list_that_it_is_given() {
    let exercise = duel("let xs = [1]\nsolution.f(xs)\nexpect xs = [1]");
    assert_passes(test(&exercise, "to f(xs)\nxs[0] = 2\nend"));
}

#[test]
fn it_cannot_shift_or_foresee_the_exercises_random_numbers() {
    let exercise = "case \"c\"\nrun solution\nsay random(1, 1000000000)\nend";
    let lines = |solution| {
        test_with(exercise, solution, &["--case", "c"])
            .out
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let (idle, drawing) = (lines("say 0"), lines("say random(1, 1000000000)"));
    assert_eq!(drawing[1], idle[1]);
    assert_ne!(drawing[0], drawing[1]);
}

#[test]
fn it_cannot_see_hidden_parts() {
    let exercise = "case \"c\"\nfield 1 by 2\npart from 0 0 to 0 1\nhide parts\nrun \
                    solution\nexpect said = [\".\"]\nend";
    assert_passes(test(exercise, "say cell(0, 0)"));
}

#[test]
fn it_cannot_outlast_the_rounds_limit_by_being_called_often() {
    let exercise = duel("repeat 100 times\nsolution.f()\nend");
    let ran = test_with(
        &exercise,
        "to f\nrepeat 100 times\nend\nend",
        &["--max-steps", "5000", "--errors", "short"],
    );
    assert_fails(&ran, "solution.rw:2", "too-many-steps");
}

#[test]
fn what_it_says_counts_against_the_memory_limit() {
    let solution = "let t = \"x\"\nrepeat 24 times\nt = t + t\nend\nrepeat 1000 times\nsay t\nend";
    let ran =
        test_with(&duel("run solution"), solution, &["--max-steps", "0", "--errors", "short"]);
    assert_eq!(ran.status, 1);
    assert_has(&ran.err, "error[too-much-memory]");
}
