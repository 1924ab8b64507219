//! Growing a list or a text takes linear time: ten times the rounds, about ten times as long.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, output_of};

const GROWTHS: [(&str, &str); 3] =
    [("[]", "add i to x"), ("[]", "x = x + [i]"), ("\"\"", "x = x + \"a\"")];

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let figure = |(start, step): (&str, &str)| {
        let growing = |rounds: usize| -> Command {
            let path = scratch.join(format!("{rounds}.rw"));
            fs::write(
                &path,
                format!("let x = {start}\nfor i from 1 to {rounds}\n{step}\nend\nsay size of x\n"),
            )
            .expect("the script is written");
            let mut command = command(RW, &[&path]);
            assert_eq!(output_of(&mut command), format!("{rounds}\n").as_bytes());
            command
        };
        let [long, short] = best_seconds([growing(1_000_000), growing(100_000)]);
        Figure::ratio(format!("a million of `{step}` / 100,000"), long, short, 12.0)
    };
    GROWTHS.map(figure).into()
}
