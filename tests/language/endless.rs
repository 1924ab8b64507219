//! Loops that come back to a state they were in, and loops that only seem to.

use crate::harness::{Terminal, result_within, says};
use rwlang::{Options, Source};

const CORRIDOR: &str = "map\nZ . . #\nend\n";

/// The loop has to be spotted well before a modest limit, and also with no limit at all.
#[track_caller]
fn assert_endless(script: &str) {
    for max_steps in [1_000_000, 0] {
        assert_eq!(result_within(max_steps, script), Err("endless-loop"), "{script}");
    }
}

#[test]
fn a_loop_that_changes_nothing() {
    for header in ["repeat", "repeat while true", "repeat until 1 > 2"] {
        assert_endless(&format!("{header}\nsay 1\nend"));
    }
}

#[test]
fn a_robot_that_walks_into_a_wall_or_to_and_fro() {
    assert_endless(&format!("{CORRIDOR}repeat until Z is at 0 3\nZ moves east 1\nend"));
    assert_endless(&format!("{CORRIDOR}repeat\nZ moves east 2\nZ moves west 2\nend"));
}

#[test]
fn players_who_miss_for_ever() {
    assert_endless(
        "field 2 by 2\nplayers 7\npart from 0 0 to 0 0\nrepeat while parts_left > 0\ncut 1 1\nend",
    );
}

#[test]
fn a_new_game_in_every_round() {
    assert_endless(&format!("repeat\n{CORRIDOR}Z moves east 1\nend"));
}

#[test]
fn lists_and_texts_that_come_back() {
    assert_endless("let xs = [1, 2, 3]\nrepeat\nadd xs[0] to xs\nremove xs[0]\nend");
    assert_endless("let t = \"ab\"\nrepeat\nt = t[1] + t[0]\nend");
}

#[test]
fn a_long_cycle_and_a_long_way_to_one() {
    assert_endless("let n = 0\nrepeat\nn = (n + 1) mod 10007\nend");
    assert_endless("let n = 0\nrepeat\nn = min(n + 1, 50000)\nend");
    assert_endless("let xs = [[0]]\nrepeat\nxs[0][0] = (xs[0][0] + 1) mod 1009\nend");
}

#[test]
fn inside_and_around_other_loops() {
    assert_endless("for i from 1 to 3\nrepeat while i = 3\nend\nend");
    assert_endless("repeat\nfor i from 1 to 100\nend\nend");
    assert_endless("repeat\nlet n = 0\nrepeat while n < 100\nn = n + 1\nend\nend");
}

#[test]
fn inside_and_around_procedures() {
    assert_endless("to spin(n)\nif n > 0\nspin(n - 1)\nend\nrepeat\nend\nend\nspin(50)");
    assert_endless(
        "to count\nlet n = 0\nrepeat until n = 9\nn = n + 1\nend\nend\nrepeat\ncount\ncount\nend",
    );
}

#[test]
fn the_error_is_on_the_loop_that_never_ends() {
    let mut terminal = Terminal::default();
    let script = "repeat\nrepeat\nlet n = 0\nrepeat while n < 9\nn = n + 1\nend\nend\nend";
    terminal.run(Source::new("script.rw", script), Options::default());
    let error = terminal.diagnostics.last().unwrap();
    assert_eq!((error.code(), error.labels()[0].start().0), ("endless-loop", 2));
}

#[test]
fn actions_and_fails_are_state_once_they_are_read() {
    for counter in ["actions", "fails"] {
        let bump = "Z moves north 1";
        let direct = format!("{CORRIDOR}repeat until {counter} = 3000\n{bump}\nend\nsay 1");
        let below = format!(
            "{CORRIDOR}repeat until done()\n{bump}\nend\nsay 1\nto done\nreturn {counter} = \
             3000\nend"
        );
        assert_eq!([result_within(0, &direct), result_within(0, &below)], [says(1), says(1)]);
        assert_endless(&format!("{CORRIDOR}repeat until {counter} = 3000\nend"));
    }
}

#[test]
fn a_change_anywhere_is_progress() {
    let scripts = [
        "repeat until random(1, 5000) = 1\nend",
        "let xs = [[0, [0]]]\nrepeat until xs[0][1][0] = 5000\nxs[0][1][0] = xs[0][1][0] + 1\nend",
        "map\nZB\nend\nrule hit damage 1\nrepeat while B is alive\nZ hits east\nend",
        "field 1 by 2\nplayers 100\npart from 0 0 to 0 0\nrepeat until turn = 100\ncut 0 1\nend",
        "repeat 5000 times\nlet n = 0\nrepeat until n = 2\nn = n + 1\nend\nend",
        "to dive(n)\nlet i = 0\nrepeat until i = 2\ni = i + 1\nend\nif n > 0\ndive(n - 1)\ndive(n \
         - 1)\nend\nend\ndive(9)",
    ];
    for script in scripts {
        assert_eq!(result_within(0, script), says(""), "{script}");
    }
}

#[test]
fn reading_input_is_progress() {
    let mut terminal = Terminal::default();
    terminal.input = ["no"; 500].into_iter().chain(["yes"]).map(String::from).collect();
    terminal
        .run(Source::new("script.rw", "repeat until ask(\"\") = \"yes\"\nend"), Options::default());
    assert!(
        terminal.input.is_empty()
            && terminal.diagnostics.iter().all(|found| found.code() != "endless-loop")
    );
}

#[test]
fn a_loop_that_never_repeats_meets_the_step_limit() {
    assert_eq!(result_within(10_000, "let n = 0\nrepeat\nn = n + 1\nend"), Err("too-many-steps"));
}
