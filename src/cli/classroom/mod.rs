//! Exercises: `rw test`, `rw grade` and `rw learn`.

mod archive;
mod grade;
mod learn;
mod outlet;
mod report;
mod search;
mod sheet;
mod test;

use std::path::Path;

use crate::Options;
use crate::cli::console::{CliError, Console, Settings, Status, files};
use crate::diagnostic::wording::visible;
use crate::exercise::{Exercise, Unusable};

#[derive(clap::Subcommand)]
pub(crate) enum ClassroomCommand {
    /// Run the cases of an exercise, on a solution if they need one
    Test(test::TestArguments),
    /// Test a whole class's solutions to an exercise
    Grade(grade::GradeArguments),
    /// Learn to program, one lesson at a time
    Learn(learn::LearnArguments),
}

pub(crate) fn run(
    command: ClassroomCommand,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    match command {
        ClassroomCommand::Test(arguments) => test::test(&arguments, settings, console),
        ClassroomCommand::Grade(arguments) => grade::grade(&arguments, settings, console),
        ClassroomCommand::Learn(arguments) => learn::learn(&arguments, settings, console),
    }
}

/// The exercise at `path`, or `None` if it has an error, which has then been reported.
fn open_exercise(path: &Path, console: &mut Console) -> Result<Option<Exercise>, CliError> {
    let source = files::read_source(path)?;
    let name = visible(source.name()).into_owned();
    match Exercise::check(source, console) {
        Ok(exercise) => Ok(Some(exercise)),
        Err(Unusable::HasErrors) => Ok(None),
        Err(Unusable::HasNoCases) => Err(CliError::Message(format!(
            "`{name}` has no `case` to test; the exercise comes first, then the solution"
        ))),
    }
}

/// Marks must come out the same on every run, so no seed is ever picked by chance.
fn options(settings: &Settings) -> Options {
    Options { seed: settings.seed.unwrap_or(0), names_seed: false, ..settings.options() }
}
