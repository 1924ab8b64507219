//! Lists and texts grow in place. Copying one is work that counts against the step limit, so a
//! limit that allows little more than the rounds shows it without a clock.

use rwlang::Options;

use crate::common::run_script;

const ROUNDS: u64 = 10_000;

fn output(script: &str) -> String {
    let mut options = Options::default();
    options.max_steps = 8 * ROUNDS;
    let (_, recorder) = run_script(script, options);
    assert!(recorder.errors().is_empty(), "{script}\n{}", recorder.errors()[0]);
    recorder.out().into()
}

const HELPERS: &str = "\
to same(n)\nreturn n\nend
to pushed(xs, n)\nadd n to xs\nreturn xs\nend
to joined(xs, n)\nreturn xs + [n]\nend
to passed_on(xs, n)\nreturn pushed(xs, n)\nend
to either(xs, n)\nif n mod 2 = 0\nreturn joined(xs, n)\nend\nreturn pushed(xs, size of xs)\nend
to onto_first(rows, n)\nrows[0] = rows[0] + [n]\nreturn rows\nend
to repacked(pair, n)\nlet xs = pair[0]\nadd n to xs\nreturn [xs, n]\nend";

/// Runs `step` for each `i`, on an `x` that is a global, a local, and a global seen from a
/// procedure. `grown` must then have an item for each round.
#[track_caller]
fn assert_linear(start: &str, step: &str, grown: &str) {
    let make = format!("let x = {start}");
    let counted = format!("for i from 1 to {ROUNDS}\n{step}\nend");
    let open =
        format!("let i = 0\nrepeat while size of {grown} < {ROUNDS}\ni = i + 1\n{step}\nend");
    for rounds in [counted, open] {
        let grow = format!("{rounds}\nsay size of {grown}");
        for script in [
            format!("{make}\n{grow}"),
            format!("to main\n{make}\n{grow}\nend\nmain"),
            format!("{make}\nto main\n{grow}\nend\nmain"),
        ] {
            assert_eq!(output(&format!("{HELPERS}\n{script}")), format!("{ROUNDS}\n"));
        }
    }
}

#[test]
fn a_list_grows_in_place() {
    for step in [
        "add i to x",
        "add size of x to x",
        "x = x + [i]",
        "x = [i] + x",
        "x = (x + []) + [same(i)]",
        "let longer = x + [i]\nx = longer",
        "if true\nlet copy = x\nend\nadd i to x",
        "let old = x\nlet n = size of old\nadd n to x",
    ] {
        assert_linear("[]", step, "x");
    }
}

#[test]
fn a_text_grows_in_place() {
    for step in ["x = x + \"é\"", "x = x + \"\" + text(i mod 10)", "x = x + \"a\" + same(\"\")"] {
        assert_linear("\"\"", step, "x");
    }
}

#[test]
fn a_list_grows_in_place_through_calls() {
    for call in ["pushed(x, i)", "joined(x, i)", "passed_on(x, i)", "either(same(x), i)"] {
        assert_linear("[]", &format!("x = {call}"), "x");
    }
    assert_linear("[[]]", "x = onto_first(x, i)", "x[0]");
    assert_linear("[[], 0]", "x = repacked(x, i)", "x[0]");
}

#[test]
fn an_item_grows_in_place() {
    for step in [
        "let row = x[1]\nlet n = size of row\nadd n to x[1]",
        "x[1] = x[1] + [i]",
        "x[1] = x[1] + x[0] + [size of x] + x[0]",
        "let row = x[(2 * i + 1) mod 2]\nadd i to row\nx[(i * 2 + 1) mod 2] = row",
        "x[size of x - 1] = pushed(x[size of x - 1], i)",
        "let row = x[1]\nadd i to row\nx[1] = row",
        "let k = 0\nlet row = x[k + 1]\nif i > 0\nrow = joined(row, i)\nend\nx[k + 1] = row",
    ] {
        assert_linear("[[], []]", step, "x[1]");
    }
    assert_linear("[[\"\"]]", "x[0][0] = x[0][0] + \"a\" + same(\"\")", "x[0][0]");
    assert_linear("[[[[]]]]", "x[0][0][0] = x[0][0][0] + [i]", "x[0][0][0]");
}

#[test]
fn recursion_grows_a_list_in_place() {
    for body in [
        "add n to xs\nreturn fill(xs, n - 1)",
        "return fill(xs + [n], n - 1)",
        "return fill(xs, n - 1) + [n]",
        "return [n] + fill(xs, n - 1)",
    ] {
        let fill = format!("to fill(xs, n)\nif n = 0\nreturn xs\nend\n{body}\nend");
        assert_eq!(output(&format!("{fill}\nsay size of fill([], 9000)")), "9000\n");
    }
}

#[test]
fn a_value_is_found_among_many_variables() {
    let others = |name: &str| String::from_iter((0..300).map(|n| format!("let {name}{n} = [0]\n")));
    let grow = format!("for i from 1 to {ROUNDS}\nx = joined(x, i)\nend\nsay size of x");
    let script = format!("{HELPERS}\n{}let x = []\n{}{grow}", others("a"), others("b"));
    assert_eq!(output(&script), format!("{ROUNDS}\n"));
}

#[test]
fn any_character_of_a_text_is_as_quick_to_reach() {
    let script = format!(
        "let t = \"\"\nrepeat {half} times\nt = t + \"aé\"\nend\nlet unlike = 0
         for i from 0 to {last}\nif t[i] != t[{last} - i]\nunlike = unlike + 1\nend\nend
         say unlike",
        half = ROUNDS / 2,
        last = ROUNDS - 1
    );
    assert_eq!(output(&script), format!("{ROUNDS}\n"));
}

#[test]
fn a_procedure_still_sees_the_variable_that_it_was_passed() {
    assert_eq!(
        output("let x = [1]\nx = twice(x)\nsay x\nto twice(xs)\nadd 2 to xs\nreturn xs + x\nend"),
        "[1, 2, 1]\n"
    );
}

#[test]
fn a_variable_can_be_added_to_itself_anywhere_in_a_chain() {
    assert_eq!(
        output("let x = [1]\nx = x + [2] + x\nlet n = 3\nn = n + 1 + (n) + 10\nsay x, n"),
        "[1, 2, 1] 17\n"
    );
}
