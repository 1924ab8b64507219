//! The language's forms for exercises.

use crate::common::{folder_with, run_in};
use crate::*;

#[test]
fn a_plain_run_prints_tasks_and_skips_hints_and_cases() {
    let script = "say 1\ntask \"Do it.\"\nhint \"So.\"\ncase \"c\"\n  say 3\nend\nsay 2\n";
    assert_eq!(run_in(folder_with(&[]).path(), &["run", "-"], script).out, "1\nDo it.\n2\n");
}

#[test]
fn each_round_starts_afresh_after_all_the_top_level_statements() {
    let exercise = "let n = 0\ncase \"c\" 3 times\n  n = n + 1\n  expect n = 11\nend\nn = n + 10\n";
    let ran = run_in(folder_with(&[]).path(), &["test", "-"], exercise);
    assert_eq!((ran.status, ran.out.as_str()), (0, "pass  c (3 rounds)\n1 of 1 case passed.\n"));
}

#[test]
fn the_solution_reads_the_given_lines_and_the_case_reads_what_it_said() {
    let exercise =
        duel("run solution as Z with 3, \"Ada\"\nexpect said = [\"Ada 4\", \"a\", \"b\"]");
    assert_passes(test(
        &exercise,
        "let n = ask_number(\"? \")\nsay ask(\"? \"), n + 1\nsay \"a\\nb\"\n",
    ));
}

#[test]
fn asking_past_the_given_lines_is_an_error() {
    assert_fails(
        &test(&duel("run solution with 1"), "say ask(\"\")\nsay ask(\"\")\n"),
        "solution.rw:2",
        "end-of-input",
    );
}

#[test]
fn running_again_starts_the_solution_afresh_in_the_same_game() {
    let exercise =
        duel("say 9\nrun solution\nrun solution\nexpect said = [\"1\"]\nexpect hp of B = 0");
    assert_passes(test(&exercise, "let n = 0\nn = n + 1\nsay n\nZ shoots east\n"));
}

#[test]
fn procedures_keep_the_solutions_variables_and_lines_between_calls() {
    let exercise = duel(
        "run solution with 5\nsolution.grow(2)\nsolution.Grow(3)\nexpect solution.total() = \
         11\nexpect said = [\"2\", \"3\"]",
    );
    let solution = "let n = 0\nto grow(k)\n  n = n + k\n  say k\nend\nto total\n  return n + \
                    ask_number(\"\")\nend\nto one\n  return 1\nend\nn = one()\n";
    assert_passes(test(&exercise, solution));
}

#[test]
fn a_procedure_can_be_called_without_a_run_unless_it_needs_a_computed_variable() {
    let exercise = duel("expect solution.double(4) = 8");
    assert_passes(test(&exercise, "to double(n)\n  return 2 * n\nend\n"));
    let presets =
        "let k = {\"two\": [-2]}\nsay 1 / 0\nto double(n)\n  return -k[\"two\"][0] * n\nend\n";
    assert_passes(test(&exercise, presets));
    assert_fails(
        &test(&exercise, "let k = 1 + 1\nto double(n)\n  return k * n\nend\n"),
        "solution.rw:3",
        "used-before-let",
    );
}

#[test]
fn a_procedure_that_returns_nothing_does_not_pass_off_its_parameter() {
    assert_fails(
        &test(&duel("expect solution.same(4) = 4"), "to same(n)\nend\n"),
        "exercise.rw:5",
        "no-value",
    );
}

#[test]
fn a_used_file_may_run_the_solution_and_its_own_cases_are_left_out() {
    let folder = folder_with(&[
        ("unit/exercise.rw", "use \"tools.rw\"\ncase \"c\"\n  expect answer() = [\"1\"]\nend\n"),
        (
            "unit/tools.rw",
            "to answer\n  run solution\n  return said\nend\ncase \"other\"\n  expect false\nend\n",
        ),
    ]);
    assert_eq!(
        run_in(folder.path(), &["test", "unit/exercise.rw", "-"], "say 1").out,
        "pass  c\n1 of 1 case passed.\n"
    );
}

#[test]
fn random_numbers_depend_only_on_the_seed_the_name_and_the_round() {
    let case = |name: &str| {
        format!("case \"{name}\" 5 times\nsay random(1, 1000000000)\nrun solution\nend\n")
    };
    let drawn = |exercise: &str, name, round, seed| {
        let out = test_with(exercise, "", &["--case", name, "--round", round, "--seed", seed]).out;
        out.lines().next().unwrap().parse::<u32>().unwrap()
    };
    let (alone, second) = (case("a"), case("b") + &case("a"));
    let number = drawn(&alone, "a", "2", "0");
    assert_eq!(number, 107_799_241, "a seed gives the same run in every release");
    assert_eq!(drawn(&second, "a", "2", "0"), number);
    for other in
        [drawn(&second, "b", "2", "0"), drawn(&alone, "a", "3", "0"), drawn(&alone, "a", "2", "1")]
    {
        assert_ne!(other, number);
    }
}
