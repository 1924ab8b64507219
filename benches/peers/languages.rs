//! The same programs in rw, Lua and Python.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, output_of};

const PROGRAMS: [&str; 5] = ["calls", "arithmetic", "sort", "table", "search"];

/// Those that use tables and the built-ins for texts and lists. Each has a target against Lua.
const LIBRARY_PROGRAMS: [&str; 3] = ["words", "keys", "pairs"];

fn program(name: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/programs/{name}.{extension}"))
}

fn in_rw(name: &str) -> Command {
    // The limit is raised, not lifted, so that steps are still counted against it.
    command(RW, &[&"run", &"--max-steps=1000000000", &program(name, "rw")])
}

fn in_lua(name: &str) -> Command {
    command("lua5.4", &[&program(name, "lua")])
}

/// Times programs that must all print the same.
fn race<const N: usize>(name: &str, mut commands: [Command; N]) -> [f64; N] {
    let answers = commands.each_mut().map(output_of);
    assert!(answers.iter().all(|answer| *answer == answers[0]), "the {name} programs disagree");
    best_seconds(commands)
}

pub(crate) fn measure_library(_: &Path) -> Vec<Figure> {
    let figure = |name: &str| {
        let [ours, lua] = race(name, [in_rw(name), in_lua(name)]);
        Figure::ratio(format!("{name} / Lua"), ours, lua, 1.0)
    };
    LIBRARY_PROGRAMS.map(figure).into()
}

pub(crate) fn measure(_: &Path) -> Vec<Figure> {
    // `python3` may be a version manager's script, whose start is not Python's time.
    let python =
        output_of(&mut command("python3", &[&"-c", &"import sys; print(sys.executable, end='')"]));
    let python = String::from_utf8(python).expect("a path");
    let (mut figures, mut product) = (Vec::new(), 1.0);
    for name in PROGRAMS {
        let in_python = command(&python, &[&program(name, "py")]);
        let [ours, lua, python] = race(name, [in_rw(name), in_lua(name), in_python]);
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
