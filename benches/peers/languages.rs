//! The same programs in rw, Lua and Python.

use std::path::Path;
use std::process::Command;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, output_of};

const PROGRAMS: [&str; 5] = ["calls", "arithmetic", "sort", "table", "search"];

pub(crate) fn measure(_: &Path) -> Vec<Figure> {
    // `python3` may be a version manager's script, whose start is not Python's time.
    let python =
        output_of(&mut command("python3", &[&"-c", &"import sys; print(sys.executable, end='')"]));
    let python = String::from_utf8(python).expect("a path");
    let (mut figures, mut product) = (Vec::new(), 1.0);
    for name in PROGRAMS {
        let path = |extension: &str| {
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join(format!("benches/programs/{name}.{extension}"))
        };
        let mut commands: [Command; 3] = [
            // The limit is raised, not lifted, so that steps are still counted against it.
            command(RW, &[&"run", &"--max-steps=1000000000", &path("rw")]),
            command("lua5.4", &[&path("lua")]),
            command(&python, &[&path("py")]),
        ];
        let answers = commands.each_mut().map(output_of);
        assert!(answers.iter().all(|answer| *answer == answers[0]), "the {name} programs disagree");
        let [ours, lua, python] = best_seconds(commands);
        figures.push(Figure::ratio(format!("{name} / CPython"), ours, python, 0.5));
        figures.push(Figure::ratio(format!("{name} / Lua"), ours, lua, None));
        product *= ours / lua;
    }
    figures.push(Figure::new(
        "geometric mean / Lua",
        "",
        product.powf(1.0 / PROGRAMS.len() as f64),
        1.25,
    ));
    figures
}
