//! Scripts that try to crash or hang their host. Each has to end in the error of a limit.

use crate::common::run_in;
use crate::harness::{result, result_within};

/// Low enough for a debug build to reach at once.
const FEW_STEPS: u64 = 20_000;

/// Makes `x` and `y`, which are tiny in memory and have 2⁹⁰ items each.
const EXPONENTIAL: &str =
    "let x = [1]\nlet y = [1]\nrepeat 90 times\nx = [x, x]\ny = [y, y]\nend\n";

#[test]
fn nesting_far_past_the_limit() {
    for opener in ["(", "[", "-", "not ", "abs(", "size of ", "Z is at (", "-(["] {
        let ran = run_in(
            ".".as_ref(),
            &["run", "--errors", "short", "-"],
            format!("say {}1", opener.repeat(20_000)),
        );
        assert!(ran.status == 1 && ran.err.contains("error[nested-too-deep]"), "{opener}: {ran:?}");
    }
    assert_eq!(result(&"if true\n".repeat(20_000)), Err("nested-too-deep"));
    assert_eq!(result("let x = []\nrepeat\nx = [x]\nend"), Err("nested-too-deep"));
}

#[test]
fn endless_recursion() {
    assert_eq!(result("to dive\ndive\nend\ndive"), Err("too-many-calls"));
    assert_eq!(
        result("to ping\nreturn [pong()]\nend\nto pong\nreturn ping()\nend\nping"),
        Err("too-many-calls")
    );
}

#[test]
fn recursion_that_branches() {
    let script = "to split(n)\nif n > 0\nsplit(n - 1)\nsplit(n - 1)\nend\nend\nsplit(90)";
    assert_eq!(result_within(FEW_STEPS, script), Err("too-many-steps"));
}

#[test]
fn a_value_that_doubles_each_round() {
    for start in ["\"a\"", "[1]"] {
        assert_eq!(
            result_within(0, &format!("let x = {start}\nrepeat\nx = x + x\nend")),
            Err("too-much-memory")
        );
    }
}

#[test]
fn an_exponential_list_that_is_walked() {
    for walk in [
        "say x",
        "say x = y",
        "say x in [y]",
        "let t = text(x)",
        "expect x != y",
        "expect false, text(x)",
    ] {
        assert_eq!(
            result_within(FEW_STEPS, &format!("{EXPONENTIAL}{walk}")),
            Err("too-many-steps"),
            "{walk}"
        );
    }
}

#[test]
fn an_exponential_list_in_an_error() {
    for (line, code) in
        [("say x + 1", "wrong-kind"), ("say x[2]", "bad-place"), ("expect x = []", "expect-failed")]
    {
        assert_eq!(result_within(0, &format!("{EXPONENTIAL}{line}")), Err(code));
    }
}

#[test]
fn an_exponential_list_beside_an_endless_loop() {
    assert_eq!(result_within(0, &format!("{EXPONENTIAL}repeat\nend")), Err("endless-loop"));
}

#[test]
fn a_huge_loop_body() {
    let script = format!("let n = 0\nrepeat\n{}end", "n = n + 1\n".repeat(20_000));
    assert_eq!(result_within(FEW_STEPS, &script), Err("too-many-steps"));
}

#[test]
fn the_largest_board_in_every_round() {
    for round in ["arena 1000 by 1000", "field 1000 by 1000", "show", "Z moves north 1"] {
        let script = format!("arena 1000 by 1000\nrobot Z at 0 0\nrepeat 100 times\n{round}\nend");
        assert_eq!(result_within(100_000, &script), Err("too-many-steps"), "{round}");
    }
}
