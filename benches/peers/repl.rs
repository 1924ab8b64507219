//! A REPL session takes linear time: ten times the entries, about ten times as long.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::Figure;
use crate::timing::{RUNS, RW, command, cost_of, output_of};

/// What each session makes, its entry with `#` for the entry's number, and how to read the last.
const SESSIONS: [(&str, &str, &str); 4] = [
    ("variables", "let v# = #\n", "v#"),
    ("procedures", "to p#\nreturn #\nend\n", "p#()"),
    ("items of a list", "add # to items\n", "size of items"),
    ("moves", "Z moves directions[# mod 4] 1\n", "actions"),
];

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let figure = |(name, entry, last): (&str, &str, &str)| {
        let paths = [10_000, 1_000].map(|count: usize| {
            let numbered = |text: &str, number: usize| text.replace('#', &number.to_string());
            let entries: String = (1..=count).map(|number| numbered(entry, number)).collect();
            let path = scratch.join(format!("{count}.txt"));
            fs::write(&path, format!("let items = []\n{entries}{}\n", numbered(last, count)))
                .expect("the entries are written");
            assert!(output_of(&mut repl_on(&path)).ends_with(format!("{count}\n").as_bytes()));
            path
        });
        // Each run needs its input opened afresh, so `best_seconds` can't serve.
        let mut best = [f64::INFINITY; 2];
        for _ in 0..RUNS {
            for (path, best) in paths.iter().zip(&mut best) {
                *best = best.min(cost_of(&mut repl_on(path)).seconds);
            }
        }
        Figure::ratio(format!("10,000 {name} in the REPL / 1,000"), best[0], best[1], 12.0)
    };
    SESSIONS.map(figure).into()
}

fn repl_on(entries: &Path) -> Command {
    let mut command = command(RW, &[&"repl"]);
    command.stdin(File::open(entries).expect("the entries can be read"));
    command
}
