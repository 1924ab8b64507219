//! `rw completions`: clap's scripts, with file names added where it leaves them out.
//!
//! clap knows nothing of `rw FILE`, and its script for bash offers options in place of any file.

use clap::CommandFactory;
use clap_complete::Shell;

use super::arguments::Arguments;

pub(super) fn script(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "rw", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    #[expect(clippy::wildcard_enum_match_arm, reason = "clap may add shells")]
    match shell {
        Shell::Bash => {
            include_str!("files.bash").to_owned() + &script.replace("-F _rw ", "-F _rw_and_files ")
        }
        Shell::Zsh => script.replace(":: :_rw_commands", ":: :{_rw_commands; _files}"),
        Shell::Fish => script + "complete -c rw -n __fish_rw_needs_command --force-files\n",
        _ => script,
    }
}
