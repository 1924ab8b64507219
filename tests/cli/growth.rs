//! Lists and texts grow in place. Copying one is work that counts against the step limit, so a
//! limit that allows little more than the rounds shows it without a clock.

use rwlang::Options;

use crate::common::run_script;

const ROUNDS: u64 = 20_000;

fn output(script: &str) -> String {
    let mut options = Options::default();
    options.max_steps = 5 * ROUNDS;
    let (_, recorder) = run_script(script, options);
    assert!(recorder.errors().is_empty(), "{script}\n{}", recorder.errors()[0]);
    recorder.out().into()
}

#[test]
fn no_common_way_to_grow_a_value_copies_it() {
    let helpers = "to same(n)\nreturn n\nend\nto pushed(xs, n)\nadd n to xs\nreturn xs\nend";
    let ways = [
        ("[]", "add i to x"),
        ("[]", "add size of x to x"),
        ("[]", "x = x + [i]"),
        ("[]", "x = x + [same(i)]"),
        ("[]", "x = pushed(x, i)"),
        ("[]", "if true\nlet copy = x\nend\nadd i to x"),
        ("\"\"", "x = x + \"a\""),
        ("\"\"", "x = x + \"\" + text(i mod 10)"),
    ];
    for (start, step) in ways {
        let (make, grow) = (
            format!("let x = {start}"),
            format!("for i from 1 to {ROUNDS}\n{step}\nend\nsay size of x"),
        );
        let mut scripts =
            vec![format!("{make}\n{grow}"), format!("to main\n{make}\n{grow}\nend\nmain")];
        scripts.extend(
            (!step.contains("pushed")).then(|| format!("{make}\nto main\n{grow}\nend\nmain")),
        );
        for script in scripts {
            assert_eq!(output(&format!("{helpers}\n{script}")), format!("{ROUNDS}\n"));
        }
    }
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
