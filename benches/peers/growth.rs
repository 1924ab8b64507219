//! Growing a list, a text or a table takes linear time: ten times the rounds, about ten times as
//! long.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, output_of};

/// The procedures that the programs call.
const HELPERS: &str = "\
to digit(n)\nreturn text(n mod 10)\nend
to push(xs, v)\nreturn xs + [v]\nend
to swap(xs, i, j)\nlet old = xs[j]\nxs[j] = xs[i]\nxs[i] = old\nreturn xs\nend
to raise(xs, i)\nreturn swap(xs, i, 0)\nend
to fill(xs, n)\nif n = 0\nreturn xs\nend\nadd n to xs\nreturn fill(xs, n - 1)\nend";

const EMPTYING: &str = "x[i] = i\nif i = n\nfor key in x\nremove x[key]\nend\nend";

/// Each one's name, the start of `x`, a round, and what then comes to the number of rounds.
const GROWTHS: [[&str; 4]; 14] = [
    ["`add i to x`", "[]", "add i to x", "size of x"],
    ["`x = x + [i]`", "[]", "x = x + [i]", "size of x"],
    ["`x = [i] + x`", "[]", "x = [i] + x", "size of x"],
    ["`x = x + \"a\"`", "\"\"", "x = x + \"a\"", "size of x"],
    ["`x = x + \",\" + f(i)`", "\"\"", "x = x + \",\" + digit(i)", "size of x / 2"],
    ["`x = push(x, i)`", "[]", "x = push(x, i)", "size of x"],
    ["a list passed on", "[]", "add i to x\nx = raise(x, i - 1)", "x[0]"],
    // Calls go only 10,000 deep, so the recursion's depth grows and its count does not.
    ["a recursive accumulator", "0", "if i <= 200\nx = x + size of fill([], n / 200)\nend", "x"],
    ["a row read, then grown", "[[]]", "let r = x[0]\nadd size of r to x[0]", "size of x[0]"],
    ["`x[0] = x[0] + \"a\"`", "[\"\"]", "x[0] = x[0] + \"a\"", "size of x[0]"],
    ["both ends of a text", "\"é\"", "x = x + x[i - 1]\nlet first = x[i / 64]", "size of x - 1"],
    ["adding keys", "{}", "x[i] = i", "size of x"],
    ["adding keys, then removing them", "{}", EMPTYING, "n - size of x"],
    ["a table as a queue", "{0: 0}", "x[i] = i\nremove x[i - 1]", "x[n]"],
];

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let figure = |[name, start, step, count]: [&str; 4]| {
        let growing = |rounds: usize| -> Command {
            let path = scratch.join(format!("{rounds}.rw"));
            let script = format!(
                "{HELPERS}\nlet n = {rounds}\nlet x = {start}\nfor i from 1 to \
                 n\n{step}\nend\nsay {count}\n"
            );
            fs::write(&path, script).expect("the script is written");
            let mut command = command(RW, &[&path]);
            assert_eq!(output_of(&mut command), format!("{rounds}\n").as_bytes(), "{name}");
            command
        };
        let [long, short] = best_seconds([growing(1_000_000), growing(100_000)]);
        Figure::ratio(format!("a million / 100,000: {name}"), long, short, 12.0)
    };
    GROWTHS.map(figure).into()
}
