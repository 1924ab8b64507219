//! Exercises: `rw test`, `rw grade` and `rw learn`.

mod attempt;
mod board;
mod exercise;
mod grade;
mod learn;
mod report;
mod shell;
mod test;
mod verdict;

use crate::Options;
use crate::console::{CliError, Console, Settings, Status};

#[derive(clap::Subcommand)]
pub(crate) enum ClassroomCommand {
    /// Run the cases of an exercise, on a solution if they need one
    Test(test::TestArguments),
    /// Test a whole class's solutions to an exercise
    Grade(grade::GradeArguments),
    /// Learn to program, one lesson at a time
    Learn(learn::LearnArguments),
}

pub(crate) fn run(command: ClassroomCommand, settings: &Settings, console: &mut Console) -> Result<Status, CliError> {
    match command {
        ClassroomCommand::Test(arguments) => test::test(&arguments, settings, console),
        ClassroomCommand::Grade(arguments) => grade::grade(&arguments, settings, console),
        ClassroomCommand::Learn(arguments) => learn::learn(&arguments, settings, console),
    }
}

/// Marks must come out the same on every run, so no seed is ever picked by chance.
fn options(settings: &Settings) -> Options {
    Options { seed: settings.seed.unwrap_or(0), names_seed: false, ..settings.options() }
}
