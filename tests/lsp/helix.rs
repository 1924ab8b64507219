//! Helix, set up by the lines in the manual.

use std::fs;
use std::process::Command;

use crate::common::folder_with;
use crate::common::manual::example;
use crate::terminal::Terminal;

#[test]
#[ignore = "needs `hx` and `rw` on the PATH, as `.ci/run` has them"]
fn helix_shows_a_mistake_and_formats() {
    let settings = example("docs/editors.md", "toml");
    let folder =
        folder_with(&[("helix/languages.toml", &settings), ("main.rw", "SAY twise(1+2)\n")]);
    let mut helix = Command::new("sh");
    helix.args(["-c", "stty rows 24 cols 80 && exec hx main.rw"]);
    helix.env("XDG_CONFIG_HOME", folder.path());
    let mut terminal = Terminal::start(helix, folder.path());
    terminal.sees("● 1");
    terminal.press(":format\r");
    terminal.sees("say twise(1 + 2)");
    terminal.press(":write-quit\r");
    assert_eq!(terminal.status(), 0);
    assert_eq!(fs::read_to_string(folder.path().join("main.rw")).unwrap(), "say twise(1 + 2)\n");
}
