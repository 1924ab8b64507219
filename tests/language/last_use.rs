//! Emptying a variable after its last use changes nothing that a script or its errors show.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rwlang::{Form, Options};

use crate::common::{run_script, seeded};
use crate::harness::result;

/// Makes `long`, a list that is large enough to be looked for inside others.
const LONG: &str = "to long\nlet xs = []\nfor n from 1 to 40\nadd n to xs\nend\nreturn xs\nend\n";

const HELPERS: &str = "\
to pushed(xs)\nadd 7 to xs\nreturn xs\nend
to peeking(xs)\nadd 8 to xs\nreturn xs + [size of shared]\nend
to resetting(xs)\nadd 9 to xs\nshared = long()\nplace = 1 - place\nreturn xs\nend";

/// `$` and `@` stand for two lists, and `?` for an index.
const STATEMENTS: &[&str] = &[
    "$ = @",
    "$ = @ + [1]",
    "$ = [2] + @",
    "$ = $ + [3] + [size of @]",
    "add 4 to $",
    "$[0] = $[0] + 1",
    "$ = pushed(@)",
    "$ = peeking(@)",
    "$ = resetting(@)",
    "$ = rows[?]",
    "rows[?] = $",
    "rows[?] = rows[?] + [5]",
    "rows[?] = rows[?] + [5] + [size of rows[place]]",
    "rows[?] = resetting(rows[place])",
    "$ = rows[?]\nadd 6 to $\nrows[place] = $",
    "$ = rows[place]\n$ = resetting($)\nrows[place] = $",
    "add 6 to rows[?]",
    "rows = [$, @]",
    "place = 1 - place",
    "say $",
];

fn statement() -> impl Strategy<Value = String> {
    let list = || select(&["a", "b", "shared"][..]);
    let index = select(&["0", "1", "place", "1 - place"][..]);
    let simple =
        (select(STATEMENTS), list(), list(), index).prop_map(|(line, one, other, index)| {
            line.replace('$', one).replace('@', other).replace('?', index)
        });
    simple.prop_recursive(2, 8, 3, |inner| {
        let block = || vec(inner.clone(), 1..3).prop_map(|lines| lines.join("\n"));
        prop_oneof![
            block().prop_map(|body| format!("repeat 2 times\n{body}\nend")),
            (block(), block())
                .prop_map(|(yes, no)| format!("if place = 0\n{yes}\nelse\n{no}\nend")),
        ]
    })
}

fn script(body: &str, is_in_procedure: bool, shown: &str) -> String {
    let body = format!("let a = long()\nlet b = a\nlet rows = [long(), b]\n{body}\nsay {shown}");
    let body = if is_in_procedure { format!("to main\n{body}\nend\nmain") } else { body };
    format!("let shared = long()\nlet place = 0\n{LONG}{HELPERS}\n{body}")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_script_says_the_same_when_every_variable_stays_live(
        lines in vec(statement(), 1..8),
        is_in_procedure: bool,
        shown in select(&["a", "b", "rows", "shared"][..]),
    ) {
        let body = lines.join("\n");
        let keeping = body.replace('\n', "\nadd [a, b, rows, shared] to kept\n");
        let keeping = format!("let kept = [[a, b, rows, shared]]\n{keeping}\nexpect kept != []");
        let expected = result(&script(&keeping, is_in_procedure, shown));
        prop_assert!(expected.is_ok());
        prop_assert_eq!(result(&script(&body, is_in_procedure, shown)), expected);
    }
}

fn error_of(script: &str) -> String {
    let (_, recorder) = run_script(&format!("{LONG}{script}"), Options::default());
    recorder.errors()[0].render(Form::Json)
}

#[test]
fn an_error_shows_a_loop_variable_after_its_last_use() {
    let error = error_of("to f\nfor xs in [long()]\nreturn xs + [0] + 1\nend\nend\nf");
    assert!(error.contains("in the round where `xs` is [1, 2, 3, "), "{error}");
}

#[test]
fn an_endless_loop_shows_its_condition_wherever_it_is_caught() {
    let error = error_of(
        "to turn(xs)\nxs[0] = 1\nlet n = 0\nrepeat until n = 50\nn = n + 1\nend\nreturn xs\nend
         let x = long()\nrepeat while size of x > 0\nx = turn(x)\nend",
    );
    assert!(error.contains("`x` stays [1, 2, 3, "), "{error}");
}
