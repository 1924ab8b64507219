//! The commands for a class: exercises, contests, and judging the course's assignment.

pub(crate) mod archive;
mod contest;
mod grade;
mod judge;
mod learn;
mod outlet;
mod printing;
mod report;
pub(crate) mod search;
mod sheet;
mod test;

use std::path::Path;

use rayon::{ThreadPool, ThreadPoolBuilder};

pub(crate) use learn::Signpost;

use crate::Options;
use crate::cli::console::{CliError, Console, Settings, Status, files};
use crate::diagnostic::wording::visible;
use crate::exercise::{Exercise, Unusable};

/// As much as a main thread has, so that a deeply nested script fares as it does under `rw test`.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum ClassroomCommand {
    /// Run the cases of an exercise, on a solution if they need one
    Test(test::TestArguments),
    /// Test a whole class's solutions to an exercise
    Grade(grade::GradeArguments),
    /// Learn to program, one lesson at a time
    Learn(learn::LearnArguments),
    /// Play one match of a contest between bots, or list the built-in contests
    Match(contest::MatchArguments),
    /// Play every pair of bots against each other, and rank them
    League(contest::LeagueArguments),
    /// Find what is wrong with your own program for the Robot Wars assignment
    Judge(judge::JudgeArguments),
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
        ClassroomCommand::Match(arguments) => contest::play(&arguments, settings, console),
        ClassroomCommand::League(arguments) => contest::league(&arguments, settings, console),
        ClassroomCommand::Judge(arguments) => judge::judge(&arguments, settings, console),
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

fn thread_pool() -> Result<ThreadPool, CliError> {
    let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    pool.map_err(|error| CliError::Message(format!("no thread can be started: {error}")))
}
