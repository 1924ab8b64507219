//! Stored renderings of errors at run time, each beside a written mark of its line.

use crate::answers::{diagnostics, marked_line};
use crate::common::{Ran, folder_with, run_in};

const TOOLS: &str = "to share(cake, people)\n  return cake / people  # ERROR\nend\n";
const MAZE: &str = "map\n  Z . . .\n  . . . #\n  B . . .\nend\n";

/// Each is run as `mine.rw`, beside `tools.rw`. One with no mark fails at the mark in that file.
const CASES: &[(&str, &str)] = &[
    (
        "loop-rounds",
        "for r from 1 to 3\n  repeat 2 times\n    say 6 / (2 - r)  # ERROR\n  end\nend\n",
    ),
    (
        "folded-calls",
        "to a\n  b\nend\nto b\n  c\nend\nto c\n  d\nend\nto d\n  e\nend\nto e\n  say [][0]  # \
         ERROR\nend\na\n",
    ),
    ("used-file", "use \"tools.rw\"\nfor n in [2, 0]\n  say share(12, n)\nend\n"),
    ("expect-lists", "let route = [east, south]\nexpect route = [east, north]  # ERROR\n"),
    (
        "expect-path",
        "MAZE\nZ moves east 2\nZ moves south 2\nexpect Z is at 2 3, \"reach the corner\"  # \
         ERROR\n",
    ),
    (
        "expect-field",
        "field 2 by 4\npart from 0 1 to 0 2\ncut 1 1\nexpect parts_left = 0  # ERROR\n",
    ),
    ("strict-edge", "MAZE\nrule strict\nZ moves east 1\nZ moves north 1  # ERROR\n"),
    ("strict-shot", "MAZE\nrule strict\nZ moves south 1\nZ shoots east  # ERROR\n"),
    ("strict-cut", "field 2 by 4\npart from 0 1 to 0 2\nrule strict\ncut 1 0  # ERROR\n"),
    ("endless-bump", "MAZE\nrepeat until Z is at 2 3  # ERROR\n  Z moves south 1\nend\n"),
    ("endless-cycle", "let n = 0\nrepeat until n = 5  # ERROR\n  n = (n + 2) mod 4\nend\n"),
    (
        "endless-total",
        "let n = 1\nlet total = 0\nrepeat while n <= 5  # ERROR\n  total = total + n\nend\n",
    ),
];

fn report(script: &str, form: &str) -> Ran {
    let folder = folder_with(&[("mine.rw", script), ("tools.rw", TOOLS)]);
    run_in(folder.path(), &["run", "--max-steps", "10000", "--errors", form, "mine.rw"], "")
}

#[test]
fn each_cause_is_shown_as_stored() {
    for &(name, script) in CASES {
        let script = script.replace("MAZE\n", MAZE);
        let (file, text) = if marked_line(&script).is_some() {
            ("mine.rw", &*script)
        } else {
            ("tools.rw", TOOLS)
        };
        let found = diagnostics(&report(&script, "json"));
        assert_eq!(found.len(), 1, "{name}");
        assert_eq!(
            (&found[0]["file"], &found[0]["line"]),
            (&file.into(), &marked_line(text).unwrap().0.into()),
            "{name}"
        );
        insta::assert_snapshot!(
            name,
            report(&script, "rich").err + &report(&script, "plain").err,
            &script
        );
    }
}
