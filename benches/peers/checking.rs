//! Mending is quick enough for each keystroke: a script with bad lines against the same one clean,
//! and the language server against `rw check`.

#[path = "../../tests/lsp/client.rs"]
mod client;

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use client::Client;

use crate::Figure;
use crate::timing::{RUNS, RW, best_seconds, command};

/// Twenty lines, of which `LINE` is one.
const SECTION: &str = "\
to patrol_N(bot, way)
  let taken = 0
  repeat while bot can move way
    bot moves way 1
    taken = taken + 1
  end
  return taken
end
let total_N = 0
let route_N = [east, south, west, north]
for way in route_N
  total_N = total_N + patrol_N(Z, way)
  if total_N > 3 and B is alive
    Z shoots east
  else
    say \"Still looking\", total_N
  end
end
LINE
say size of route_N
";

/// A line as it was meant, and as it was written: five with a sure fix, and five with none.
const LINES: [(&str, &str); 10] = [
    ("Z moves east 2", "Z mvoes east 2"),
    ("say total_N, size of route_N", "print(total_N, len(route_N));"),
    ("total_N = total_N + 1", "total_N += 1"),
    ("say max(total_N, min(2, 3))", "say max(total_N, min(2, 3)"),
    ("Z moves south 2", "move Z two steps to the south"),
    ("say \"The total is\", total_N", "say \"The total is, total_N"),
    ("Z shoots east", "Z attacks the robot on its right"),
    ("# Now the robot goes home", "Now the robot goes home, and waits for the others."),
    ("let way_N = route_N[0]", "let way_N = towards(Z, B) or else route_N 0"),
    ("say total_N * 2", "say total_N twice over (please"),
];

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let checking = |name: &str, lines: [&str; 10], status: i32| {
        let sections = ('a'..).zip(lines).map(|(letter, line)| {
            SECTION.replace("LINE", line).replace("_N", &format!("_{letter}{letter}"))
        });
        let path = scratch.join(name);
        fs::write(&path, sections.collect::<String>()).expect("the script is written");
        let mut command = command(RW, &[&"check", &path]);
        command.stderr(Stdio::null());
        assert_eq!(command.output().expect("rw runs").status.code(), Some(status));
        command
    };
    let [bad, clean] = best_seconds([
        checking("bad.rw", LINES.map(|(_, written)| written), 1),
        checking("clean.rw", LINES.map(|(meant, _)| meant), 0),
    ]);
    vec![
        Figure::ratio("checking 200 lines, ten bad / clean", bad, clean, 10.0),
        Figure::ratio("a keystroke's diagnostics / rw check", keystroke_seconds(scratch), bad, 1.0),
    ]
}

/// The best time from sending a change of `bad.rw` to having read its diagnostics.
fn keystroke_seconds(scratch: &Path) -> f64 {
    let mut text = fs::read_to_string(scratch.join("bad.rw")).expect("the script is read") + "say ";
    let mut client = Client::new(scratch);
    client.open("bad.rw", &text);
    client.receive();
    let keystroke = |_| {
        text.push('1');
        let start = Instant::now();
        client.change("bad.rw", &text);
        let published = client.receive();
        let seconds = start.elapsed().as_secs_f64();
        assert!(published["params"]["diagnostics"][LINES.len() - 1].is_object());
        seconds
    };
    (0..RUNS).map(keystroke).fold(f64::INFINITY, f64::min)
}
