//! A case's result, in words for the learner.

use std::io;

use super::printing::print;
use crate::Reporter;
use crate::bytecode::Case;
use crate::cli::console::Console;
use crate::cli::shell::CommandLine;
use crate::exercise::{Failure, boards, case_title, round_title};

pub(super) fn passed_line(case: &Case) -> String {
    format!("pass  {}\n", case_title(case))
}

pub(super) fn passed_round_line(case: &Case, round: u64) -> String {
    format!("pass  {}\n", round_title(case, round))
}

pub(super) fn failed_line(case: &Case, failure: &Failure) -> String {
    format!("FAIL  {}\n", failure.title(case))
}

/// Prints the failed case's line, then reports what its round had to say.
pub(super) fn announce(case: &Case, failure: &Failure, console: &mut Console) -> io::Result<()> {
    print(console, &format!("{}\n", failed_line(case, failure)))?;
    for diagnostic in failure.warnings.iter().chain([&failure.error]) {
        console.report(diagnostic.clone());
    }
    Ok(())
}

pub(super) fn print_boards(failure: &Failure, console: &mut Console) -> io::Result<()> {
    let games =
        [("At the start:", &failure.game_at_start), ("At the failure:", &failure.game_at_failure)];
    let games: Vec<_> =
        games.into_iter().filter_map(|(heading, game)| Some((heading, game.as_ref()?))).collect();
    print(console, &boards(&games, console.form))
}

/// `test` is the command that runs every case.
pub(super) fn replay_command(test: &CommandLine, case: &Case, round: u64) -> CommandLine {
    test.clone().option("--case", &case.name).option("--round", round)
}
