//! The README's picture is the program's own output for the script above it.
//!
//! To draw it again: `REDRAW=1 cargo test --test docs picture`.

use std::{env, fs};

use crate::common::manual::example;
use crate::common::{folder_with, repo, run_in};

#[test]
fn the_picture_is_up_to_date() {
    let script = example("README.md", "file=hunt.rw");
    let ran = run_in(
        folder_with(&[("hunt.rw", &script)]).path(),
        &["--quiet", "--color=always", "hunt.rw"],
        "",
    );
    let picture = anstyle_svg::Term::new()
        .render_svg(&format!("$ rw --quiet hunt.rw\n{}", ran.err.trim_end()));
    if env::var_os("REDRAW").is_some() {
        fs::write(repo("docs/error.svg"), &picture).unwrap();
    }
    assert!(
        fs::read_to_string(repo("docs/error.svg")).unwrap() == picture,
        "the picture is stale: see {}",
        file!()
    );
}
