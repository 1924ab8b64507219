//! What `rw inspect` shows of each phase. After a change, run
//! `INSTA_UPDATE=always cargo test --test phases`, and read the difference in `snapshots/`.

#[path = "../common/mod.rs"]
mod common;

use std::fs;

use common::{files_under, folder_with, repo, run_in};

const PHASES: [&str; 3] = ["tokens", "tree", "bytecode"];

#[test]
fn each_script_beside_its_tokens_tree_and_bytecode() {
    let folder = repo("tests/phases/scripts");
    for path in files_under("tests/phases/scripts", "rw")
        .iter()
        .filter(|path| path.parent() == Some(&folder))
    {
        let name = path.file_name().unwrap().to_str().unwrap();
        let mut snapshot = format!("== source\n{}", fs::read_to_string(path).unwrap());
        for phase in PHASES {
            let ran = run_in(&folder, &["inspect", phase, name], "");
            assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{name}");
            snapshot += &format!("\n== {phase}\n{}", ran.out);
        }
        insta::assert_snapshot!(name.trim_end_matches(".rw"), snapshot);
    }
}

#[test]
fn a_script_with_an_error_has_only_tokens() {
    let folder = folder_with(&[("bad.rw", "Z mvoes east 2\n")]);
    let [tokens, tree, bytecode] =
        PHASES.map(|phase| run_in(folder.path(), &["inspect", phase, "bad.rw"], ""));
    assert!(
        tokens.status == 0 && tokens.out.contains("2..7  Name             `mvoes`"),
        "{tokens:?}"
    );
    for ran in [tree, bytecode] {
        assert!(
            ran.status == 1 && ran.out.is_empty() && ran.err.contains("unknown-verb"),
            "{ran:?}"
        );
    }
}

#[test]
fn nothing_is_run_and_a_scripts_text_stays_text() {
    for phase in PHASES {
        let ran =
            run_in(&repo(""), &["inspect", phase, "-"], "say \"\u{1B}[2J\", 1 / 0 # \u{202E}");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
        assert!(
            ran.out.contains("␛[2J") && !ran.out.contains(['\u{1B}', '\u{202E}']),
            "{}",
            ran.out
        );
    }
}

#[test]
fn an_empty_file_only_halts_and_a_missing_one_is_named() {
    let listings = PHASES.map(|phase| run_in(&repo(""), &["inspect", phase, "-"], "").out);
    assert_eq!(listings, ["", "", "  1 |\n          0..0  0000  Halt\n"]);
    let ran = run_in(&repo(""), &["inspect", "tree", "nowhere.rw"], "");
    assert!(ran.status == 2 && ran.err.contains("`nowhere.rw` can't be read"), "{ran:?}");
}
