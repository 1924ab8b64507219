//! `rw test`: every case of an exercise, or one round with its narration.

use std::path::PathBuf;

use super::printing::{print, show_run};
use super::{open_exercise, options, report};
use crate::bytecode::Case;
use crate::cli::console::{CliError, Console, Settings, Status, files};
use crate::cli::replay;
use crate::cli::shell::CommandLine;
use crate::cli::stage::Animation;
use crate::codegen::Mode;
use crate::diagnostic::wording::{counted, quoted, visible};
use crate::exercise::{Attempt, Exercise, Verdict};
use crate::replay::Recording;
use crate::{Outcome, Reporter, Source};

#[derive(clap::Args)]
pub(crate) struct TestArguments {
    /// The exercise, or any script with cases
    file: PathBuf,
    /// The script that its cases run; `-` is standard input
    solution: Option<PathBuf>,
    /// Replay one round of this case, with its narration
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    /// The round to replay
    #[arg(long, value_name = "N", requires = "case", default_value_t = 1)]
    round: u64,
    #[command(flatten)]
    animation: Animation,
}

pub(super) fn test(
    arguments: &TestArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let stepping = arguments.animation.animate;
    let target = arguments.animation.html.as_deref();
    if (stepping || target.is_some()) && arguments.case.is_none() {
        let option = if stepping { "--animate" } else { "--html" };
        return Err(CliError::Message(format!(
            "`{option}` shows one round, so name its case with `--case NAME`"
        )));
    }
    target.map(replay::check_target).transpose()?;
    let Some(exercise) = open_exercise(&arguments.file, console)? else {
        if arguments.solution.is_some() {
            console.remark("No case was run: the fault is in the exercise, not in the solution.");
        }
        return Ok(Status::Failed);
    };
    let chosen = arguments.case.as_ref().map(|name| exercise.find_case(name, arguments.round));
    let chosen = chosen.transpose().map_err(CliError::Message)?;
    let solution = read_solution(arguments, &exercise, console)?;
    if let Some((target, case)) = target.zip(chosen) {
        let round = (case, arguments.round);
        let recording = Recording::of_round(&exercise, solution.clone(), round, options(settings))?;
        replay::write(target, recording, console)?;
    }
    let report = |diagnostic| console.report(diagnostic);
    let attempt = match stepping {
        true => Attempt::to_watch(&exercise, solution, options(settings), report),
        false => Attempt::new(&exercise, solution, options(settings), Mode::Run, report),
    };
    let Some(mut attempt) = attempt else {
        console.remark("No case was run: mend the solution first.");
        return Ok(Status::Failed);
    };
    match chosen {
        Some(case) => show_round(&mut attempt, case, arguments, settings, console),
        None => {
            let paths =
                [&arguments.file].into_iter().chain(&arguments.solution).map(PathBuf::as_path);
            let command = CommandLine::new("test", paths, settings);
            run_cases(&mut attempt, exercise.cases(), &command, console)
        }
    }
}

fn read_solution(
    arguments: &TestArguments,
    exercise: &Exercise,
    console: &mut Console,
) -> Result<Option<Source>, CliError> {
    let name = visible(exercise.source.name());
    match &arguments.solution {
        None if exercise.outline.needs_solution => Err(CliError::Message(format!(
            "`{name}` tests a solution, so name one: `rw test EXERCISE SOLUTION`"
        ))),
        None => Ok(None),
        Some(path) if path == "-" && arguments.file == *path => Err(CliError::Message(
            "standard input can hold the exercise or the solution, but not both".into(),
        )),
        Some(path) => {
            if !exercise.outline.needs_solution {
                console.remark(&format!(
                    "No case in `{name}` has `run solution`, so the solution is only checked."
                ));
            }
            files::read_source(path).map(Some)
        }
    }
}

fn run_cases(
    attempt: &mut Attempt<'_>,
    cases: &[Case],
    command: &CommandLine,
    console: &mut Console,
) -> Result<Status, CliError> {
    let (mut passed, mut points) = (0, 0);
    for case in cases {
        match attempt.judge(case) {
            Verdict::Passed => {
                (passed, points) = (passed + 1, points + case.points);
                print(console, &report::passed_line(case))?;
            }
            Verdict::Failed(failure) => {
                report::announce(case, &failure, console)?;
                report::print_boards(&failure, console)?;
                let again = report::replay_command(command, case, failure.round);
                print(console, &format!("  Replay it: {again}\n\n"))?;
            }
            Verdict::Interrupted => {
                console.remark(&format!(
                    "Stopped with Ctrl-C, in the case {}.",
                    visible(&quoted(&case.name))
                ));
                return Ok(Status::Interrupted);
            }
        }
    }
    let mut summary = format!("{passed} of {} passed", counted(cases.len(), "case"));
    if cases.iter().any(|case| case.points != 1) {
        let most: u64 = cases.iter().map(|case| case.points).sum();
        summary += &format!(", for {points} of {}", counted(most, "point"));
    }
    print(console, &format!("{summary}.\n"))?;
    Ok(if passed == cases.len() { Status::Fine } else { Status::Failed })
}

fn show_round(
    attempt: &mut Attempt<'_>,
    case: &Case,
    TestArguments { round, animation, .. }: &TestArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let session = attempt.start_round(case, *round);
    if let Some(Outcome::Interrupted) = show_run(session, animation, settings, console)? {
        return Ok(Status::Interrupted);
    }
    // A round always goes the same way, so a quiet run gives its verdict even if nobody watched to
    // the end.
    let (line, status) = match attempt.judge_rounds(case, *round..=*round) {
        Verdict::Passed => (report::passed_round_line(case, *round), Status::Fine),
        Verdict::Failed(failure) => (report::failed_line(case, &failure), Status::Failed),
        Verdict::Interrupted => return Ok(Status::Interrupted),
    };
    print(console, &line)?;
    Ok(status)
}
