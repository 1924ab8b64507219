//! Commands and options.

use crate::common::{Ran, folder_with, run_in, rw};

const BATTLE: &str = "arena 1 by 2\nrobot Z at 0 0\nZ moves east 1\nsay \"done\"\n";

fn run(script: &str, arguments: &[&str]) -> Ran {
    run_in(folder_with(&[("a.rw", script), ("plain", script)]).path(), arguments, script)
}

#[test]
fn every_way_to_name_a_script_runs_it() {
    let expected = run(BATTLE, &["run", "a.rw"]);
    assert!(expected.out.ends_with(". Z \ndone\n=== Game Ended ===\n"), "{expected:?}");
    for arguments in [
        &["a.rw"][..],
        &["./plain"],
        &["run", "plain"],
        &["run", "-"],
        &["-"],
        &[],
        &["--seed", "1", "a.rw"],
    ] {
        assert_eq!(run(BATTLE, arguments), expected, "{arguments:?}");
    }
}

#[test]
fn a_bare_word_is_never_a_file() {
    let ran = run(BATTLE, &["plain"]);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
}

#[test]
fn a_bare_word_that_names_a_file_is_pointed_to_run() {
    let folder = folder_with(&[("plain", ""), ("my game", ""), ("maze.rw", "")]);
    for (arguments, command) in [
        (&["plain"][..], "`rw run plain`"),
        (&["--seed", "1", "plain", "-q"], "`rw run plain`"),
        (&["maze"], "`rw run maze.rw`"),
        (&["my game"], "`rw run 'my game'`"),
    ] {
        let ran = run_in(folder.path(), arguments, "");
        assert!(ran.status == 2 && ran.err.contains(command), "{ran:?}");
    }
    assert!(!run_in(folder.path(), &["chekc"], "").err.contains("rw run"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_printed_command_works_whatever_the_file_is_called() {
    use std::os::unix::ffi::OsStrExt;

    for name in [&b"caf\xE9"[..], b"a\x1b[2J%s\n-", b"it's $HOME"] {
        let (folder, name) = (folder_with(&[]), std::ffi::OsStr::from_bytes(name));
        std::fs::write(folder.path().join(name), "say 6 * 7").unwrap();
        let tip = String::from_utf8(rw().arg(name).current_dir(&folder).output().unwrap().stderr);
        let tip = tip.unwrap();
        let command = tip.split('`').nth(1).unwrap().replacen("rw", "\"$0\"", 1);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &command, env!("CARGO_BIN_EXE_rw")]).current_dir(&folder);
        assert_eq!(shell.output().unwrap().stdout, b"42\n", "{tip}");
    }
}

#[test]
fn quiet_keeps_only_what_the_script_prints() {
    for arguments in [
        &["run", "--quiet", "a.rw"][..],
        &["--quiet", "a.rw"],
        &["a.rw", "-q"],
        &["--quiet"],
        &["-q", "run", "a.rw"],
    ] {
        assert_eq!(
            run(&format!("{BATTLE}show"), arguments).out,
            "done\nRobot Z HP=1000\n. Z \n",
            "{arguments:?}"
        );
    }
}

#[test]
fn check_runs_nothing_and_goes_through_every_file() {
    assert_eq!(
        run(BATTLE, &["check", "a.rw"]),
        Ran { status: 0, out: String::new(), err: String::new() }
    );
    let ran = run("say (", &["check", "--errors", "short", "a.rw", "missing.rw", "plain"]);
    assert_eq!((ran.status, ran.err.lines().count()), (2, 3), "{ran:?}");
}

#[test]
fn a_failed_check_runs_nothing_and_an_error_leaves_out_the_ending() {
    let ran = run("say 1\nsay (", &["a.rw"]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    let ran = run(&format!("{BATTLE}say 1 / 0"), &["a.rw"]);
    assert!(ran.status == 1 && ran.out.ends_with("done\n"), "{ran:?}");
}

#[test]
fn a_picked_seed_is_named_and_repeats_the_run() {
    let script = "say random(1, 1000000000)\nexpect false";
    let first = run(script, &["a.rw", "--errors", "short"]);
    let seed = first.err.split("--seed ").nth(1).unwrap().split('`').next().unwrap();
    let again = run(script, &["a.rw", "--seed", seed]);
    assert_eq!(again.out, first.out);
    assert!(
        !again.err.contains("--seed") && !run("expect false", &["a.rw"]).err.contains("--seed")
    );
}

#[test]
fn colour_in_a_pipe_comes_only_when_asked_for() {
    let script = format!("{BATTLE}expect false");
    let (plain, coloured) = (run(&script, &["a.rw"]), run(&script, &["a.rw", "--color", "always"]));
    assert!(!plain.out.contains('\x1b') && !plain.err.contains('\x1b'));
    assert!(coloured.out.contains('\x1b') && coloured.err.contains('\x1b'));
}

#[test]
fn output_help_and_usage_errors_all_follow_the_same_colour_settings() {
    let folder = folder_with(&[("a.rw", BATTLE), ("bad.rw", "say (")]);
    for (force, options, is_coloured) in [
        ("0", &[][..], false),
        ("", &[], false),
        ("1", &[], true),
        ("1", &["--color", "never"], false),
        ("0", &["--color=always"], true),
    ] {
        for command in [&["a.rw"][..], &["bad.rw"], &["--help"], &["run", "-h"], &["bogus"]] {
            for arguments in [[options, command].concat(), [command, options].concat()] {
                let mut rw = rw();
                rw.args(&arguments).env("CLICOLOR_FORCE", force).current_dir(&folder);
                let output = rw.output().unwrap();
                let printed = [output.stdout, output.stderr].concat();
                assert_eq!(printed.contains(&0x1b), is_coloured, "{force:?} {arguments:?}");
            }
        }
    }
}

#[test]
fn results_and_diagnostics_come_in_the_order_they_happened() {
    let folder =
        folder_with(&[("a.rw", "arena 1 by 1\n!\nsay \"before\"\nwall at 0 0\nsay \"after\"\n")]);
    let (reader, writer) = std::io::pipe().unwrap();
    let status = rw()
        .args(["-q", "a.rw", "--errors", "short"])
        .current_dir(&folder)
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .status();
    assert!(status.unwrap().success());
    let both = std::io::read_to_string(reader).unwrap();
    let starts: Vec<&str> = both.lines().map(|line| &line[..5]).collect();
    assert_eq!(starts, ["befor", "a.rw:", "after"]);
}
