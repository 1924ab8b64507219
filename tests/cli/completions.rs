//! `rw completions`.

use crate::common::{folder_with, run_in};

fn script(shell: &str) -> String {
    run_in(folder_with(&[]).path(), &["completions", shell], "").out
}

/// Parts of clap's scripts are replaced, which a new release of it could silently undo.
#[test]
fn files_are_offered_beside_the_commands() {
    for (shell, expected) in [
        ("bash", "complete -F _rw_and_files "),
        ("zsh", "{_rw_commands; _files}"),
        ("fish", "__fish_rw_needs_command --force-files"),
    ] {
        let script = script(shell);
        assert!(script.contains(expected) && script.contains("max-steps"), "{shell}");
    }
}

/// With no reply, bash goes on to list files.
#[cfg(target_os = "linux")]
#[test]
fn bash_offers_options_only_after_a_dash() {
    let folder = folder_with(&[("rw.bash", &script("bash")), ("expert mode.rw", "")]);
    for (line, expected) in [
        ("rw run ", ""),
        ("rw check a.rw ", ""),
        ("rw inspect tree ", ""),
        ("rw inspect t", "tokens,tree"),
        ("rw run --q", "--quiet"),
        ("rw run a.rw --color n", "never"),
        ("rw exp", "explain,expert mode.rw"),
        ("rw -q exp", "explain,expert mode.rw"),
    ] {
        let complete = r#". ./rw.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _rw_and_files rw "${@: -1}" "${@: -2:1}"; IFS=,; printf %s "${COMPREPLY[*]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", complete, "bash"]).args(line.split(' ')).current_dir(&folder);
        assert_eq!(String::from_utf8(bash.output().unwrap().stdout).unwrap(), expected, "{line}");
    }
}
