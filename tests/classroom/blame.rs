//! A fault in the exercise, told apart from a fault in the solution.

use crate::*;

const SOLUTIONS_FAULT: &str = "FAIL  c";
const LIKELY_SOLUTIONS_FAULT: &str =
    "FAIL  c: the exercise could not go on with what the solution did";
const EXERCISES_FAULT: &str = "FAIL  c: the fault is in the exercise, not in the solution";

#[track_caller]
fn check(body: &str, solution: &str, code: &str, line: &str) {
    let ran = test_with(&duel(body), solution, &["--errors", "short", "--max-steps", "50"]);
    assert_has(&ran.err, &format!("error[{code}]"));
    assert_eq!((ran.status, ran.out.lines().next()), (1, Some(line)));
}

#[test]
fn an_error_before_the_solution_starts_is_the_exercises() {
    check("robot C at 9 9\nrun solution", "", "off-the-board", EXERCISES_FAULT);
    check("expect false\nrun solution", "", "expect-failed", EXERCISES_FAULT);
    check("let n = 3\nrun solution as n", "", "wrong-kind", EXERCISES_FAULT);
}

#[test]
fn an_error_that_no_solution_can_cause_is_the_exercises() {
    check("run solution\nsay parts_left", "", "wrong-game", EXERCISES_FAULT);
}

#[test]
fn an_exercise_never_reads_the_keyboard() {
    check("run solution\nsay ask(\"\")", "", "end-of-input", EXERCISES_FAULT);
    let replayed =
        test_with(&duel("say ask(\"\")\nrun solution"), "", &["--case", "c", "--errors", "short"]);
    assert_fails(&replayed, "exercise.rw:5", "end-of-input");
}

#[test]
fn errors_in_the_solution_and_refusals_by_the_case_are_the_solutions() {
    check("run solution", "say 1 / 0", "division-by-zero", SOLUTIONS_FAULT);
    check("run solution\nexpect B is destroyed", "", "expect-failed", SOLUTIONS_FAULT);
    check("solution.f(1)", "", "unknown-procedure", SOLUTIONS_FAULT);
    check("solution.f(1)", "to f\nend", "wrong-value-count", SOLUTIONS_FAULT);
}

#[test]
fn tripping_over_what_the_solution_left_counts_against_the_solution() {
    check("run solution\nsay said[0]", "", "bad-place", LIKELY_SOLUTIONS_FAULT);
    check("say solution.f() + 1", "to f\nreturn \"1\"\nend", "wrong-kind", LIKELY_SOLUTIONS_FAULT);
    check("run solution\nB hits west", "Z hits east", "destroyed-robot", LIKELY_SOLUTIONS_FAULT);
    check(
        "run solution\nrepeat 30 times\nend",
        "repeat 30 times\nend",
        "too-many-steps",
        LIKELY_SOLUTIONS_FAULT,
    );
    check("run solution", &"say 1\n".repeat(5000), "too-many-steps", LIKELY_SOLUTIONS_FAULT);
}

#[test]
fn a_failed_check_says_whose_it_is_and_runs_nothing() {
    let (exercise, solution) =
        (test(&duel("run solution\nsay 1 + nothing"), ""), test(WALK, "Z mvoes east 1"));
    assert_fails(&exercise, "exercise.rw:6", "unknown-name");
    assert_has(&exercise.err, "the fault is in the exercise");
    assert_fails(&solution, "solution.rw:1", "unknown-verb");
    assert_has(&solution.err, "mend the solution");
    assert_eq!(exercise.out + &solution.out, "");
}
