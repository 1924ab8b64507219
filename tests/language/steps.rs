//! What counts towards the limit on steps.

use crate::harness::{result, result_within, says};

#[track_caller]
fn assert_takes(steps: u64, script: &str) {
    assert_eq!(result_within(steps, script), says(""), "at the limit");
    assert_eq!(result_within(steps - 1, script), Err("too-many-steps"), "past the limit");
}

#[test]
fn the_default_is_ten_million_and_zero_is_no_limit() {
    assert_eq!(result("repeat 10000000 times\nend"), says(""));
    assert_eq!(result("repeat 10000001 times\nend"), Err("too-many-steps"));
    assert_eq!(result_within(0, "repeat 10000001 times\nend"), says(""));
}

#[test]
fn a_round_of_any_loop_is_a_step() {
    assert_takes(5000, "repeat 5000 times\nend");
    assert_takes(5000, "for i from 1 to 5000\nend");
    assert_takes(5000, "let n = 0\nrepeat while n < 5000\nn = n + 1\nend");
    assert_takes(3, "for x in [1, 2, 3]\nend");
    assert_takes(3, "for c in \"abc\"\nend");
    assert_takes(110, "repeat 10 times\nrepeat 10 times\nend\nend");
}

#[test]
fn a_call_is_a_step() {
    assert_takes(3, "to rest\nend\nrest\nrest\nrest");
    assert_takes(200, "to rest\nend\nrepeat 100 times\nrest\nend");
}

#[test]
fn written_actions_at_top_level_are_free() {
    let script = format!(
        "arena 20 by 30\nrobot Z at 0 0\n{}say actions",
        "Z moves east 1\nZ hits west\n".repeat(2000)
    );
    assert_eq!(result_within(1, &script), says(4000));
}

#[test]
fn a_long_body_counts_in_proportion() {
    let script = |lines| format!("let n = 0\nrepeat 100 times\n{}end", "n = n + 1\n".repeat(lines));
    assert_eq!(result_within(1000, &script(10)), says(""));
    assert_eq!(result_within(1000, &script(5000)), Err("too-many-steps"));
}

#[test]
fn work_on_long_values_counts_in_proportion() {
    let set_up = |doublings| {
        format!(
            "let xs = [0]\nlet t = \"a\"\nrepeat {doublings} times\nxs = xs + xs\nt = t + \
             t\nend\nlet u = t + \"\""
        )
    };
    for work in
        ["let y = 1 in xs", "let y = xs + [1]", "let y = xs\ny[0] = 1", "let y = t < u", "say t"]
    {
        let script = |doublings| format!("{}\nrepeat 1000 times\n{work}\nend", set_up(doublings));
        assert!(result_within(10_000, &script(2)).is_ok(), "{work}");
        assert_eq!(result_within(10_000, &script(15)), Err("too-many-steps"), "{work}");
    }
}

#[test]
fn growing_in_place_takes_linear_work() {
    let growths = [
        ("[]", "add i to x"),
        ("[]", "x = x + [i]"),
        ("\"\"", "x = x + \"a\""),
        ("\"\"", "x = x + same(\"a\")"),
        ("[]", "add same(i) to x\nx[i - 1] = size of same(x)"),
    ];
    for (empty, grow) in growths {
        let start = format!("to same(v)\nreturn v\nend\nlet x = {empty}");
        let rounds = format!("for i from 1 to 20000\n{grow}\nend");
        for place in [rounds.clone(), format!("to main\n{rounds}\nend\nmain")] {
            assert_eq!(
                result_within(100_000, &format!("{start}\n{place}\nsay size of x")),
                says(20_000),
                "{place}"
            );
        }
    }
}
