//! The same programs in rw, Lua and Python, and the time that rw takes to start.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Figure;
use crate::timing::{RUNS, RW, command, median_pairs, output_of};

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

/// LuaJIT has no `//`, so it gets a copy of the program with the same division in its own words.
fn in_luajit(name: &str, scratch: &Path) -> Command {
    let text = fs::read_to_string(program(name, "lua")).expect("the program is read");
    let text = text
        .replace("n // 2", "n / 2")
        .replace("(low + high) // 2", "math.floor((low + high) / 2)");
    let path = scratch.join(format!("{name}.lua"));
    fs::write(&path, text).expect("the copy is written");
    command("luajit", &[&"-joff", &path])
}

/// Times rw against programs that must all print the same.
fn race<const N: usize>(name: &str, mut peers: [Command; N]) -> [[f64; 2]; N] {
    let answer = output_of(&mut in_rw(name));
    assert!(peers.iter_mut().all(|peer| output_of(peer) == answer), "the {name} programs disagree");
    median_pairs(in_rw(name), peers, RUNS)
}

pub(crate) fn measure_library(_: &Path) -> Vec<Figure> {
    let figure = |name: &str| {
        let [[ours, lua]] = race(name, [in_lua(name)]);
        Figure::ratio(format!("{name} / Lua"), ours, lua, 1.0)
    };
    LIBRARY_PROGRAMS.map(figure).into()
}

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    // `python3` may be a version manager's script, whose start is not Python's time.
    let python =
        output_of(&mut command("python3", &[&"-c", &"import sys; print(sys.executable, end='')"]));
    let python = String::from_utf8(python).expect("a path");
    let peers = [("Lua", Some(1.0)), ("LuaJIT -joff", None), ("CPython", Some(0.5))];
    let (mut figures, mut products) = (Vec::new(), [1.0; 3]);
    for name in PROGRAMS {
        let in_python = command(&python, &[&program(name, "py")]);
        let pairs = race(name, [in_lua(name), in_luajit(name, scratch), in_python]);
        for (((peer, target), [ours, theirs]), product) in
            peers.iter().zip(pairs).zip(&mut products)
        {
            figures.push(Figure::ratio(format!("{name} / {peer}"), ours, theirs, *target));
            *product *= ours / theirs;
        }
    }
    let means = products.map(|product| product.powf(1.0 / PROGRAMS.len() as f64));
    figures.push(Figure::new("geometric mean / Lua", "", means[0], 0.75));
    figures.push(Figure::new("geometric mean / LuaJIT -joff", "", means[1], None));
    figures
}

pub(crate) fn measure_start(scratch: &Path) -> Vec<Figure> {
    let script = scratch.join("say.rw");
    fs::write(&script, "say 1\n").expect("the script is written");
    let nothing = command("/bin/true", &[]);
    let [[ours, theirs]] = median_pairs(command(RW, &[&"run", &script]), [nothing], 501);
    vec![Figure::ratio("start-up / true", ours, theirs, 2.7)]
}
