//! `rw match`: one match, with its narration and its result.

use std::path::PathBuf;

use super::{REFEREES_FAULT, built_in_bot, introduction, open_contest, report_check};
use crate::cli::classroom::printing::{print, show_run};
use crate::cli::classroom::sheet::aligned;
use crate::cli::console::{CliError, Console, Settings, Status, files};
use crate::cli::replay;
use crate::cli::shell::CommandLine;
use crate::cli::stage::Animation;
use crate::codegen::Mode;
use crate::contest::{Bot, Bout, Contest, Fixture, Halt, MatchResult, MatchRules};
use crate::diagnostic::wording::{counted, grouped, quoted, visible};
use crate::replay::Audience;
use crate::{Outcome, Reporter};

#[derive(clap::Args)]
pub(crate) struct MatchArguments {
    /// The contest: a file, or the name of a built-in one
    contest: Option<PathBuf>,
    /// The bots, in the order of their seats: files, or the names of built-in ones
    #[arg(value_name = "BOT")]
    bots: Vec<PathBuf>,
    /// Leave out the game's narration; what the bots say still prints
    #[arg(long, short)]
    quiet: bool,
    /// How to give the result; `json` prints it alone
    #[arg(long, default_value = "table")]
    format: MatchFormat,
    #[command(flatten)]
    animation: Animation,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum MatchFormat {
    /// To read
    Table,
    /// For a program
    Json,
}

pub(in crate::cli::classroom) fn play(
    arguments: &MatchArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let MatchArguments { animation, format, .. } = arguments;
    if animation.animate && *format == MatchFormat::Json {
        return Err(CliError::Message(
            "`--format json` prints only the result, so there is nothing to `--animate`".into(),
        ));
    }
    animation.html.as_deref().map(replay::check_target).transpose()?;
    let Some(path) = &arguments.contest else {
        print(console, &introduction::all_contests())?;
        return Ok(Status::Fine);
    };
    let Some(contest) = open_contest(path, console)? else { return Ok(Status::Failed) };
    if arguments.bots.is_empty() {
        print(console, &introduction::one_contest(&contest, path, settings))?;
        return Ok(Status::Fine);
    }
    let bots = open_bots(&arguments.bots, &contest)?;
    bots.iter().for_each(|bot| report_check(bot, console));
    let options = settings.options();
    let (fixture, rules) =
        (Fixture::new(options.seed), MatchRules::new(&options, settings.max_steps));
    let mode = if animation.animate || animation.html.is_some() { Mode::Turns } else { Mode::Run };
    let mut bout = Bout::new(&contest, &bots.iter().collect::<Vec<_>>(), &rules, mode);

    console.quiet = arguments.quiet;
    let session = bout.start(fixture);
    let shown = match format {
        MatchFormat::Table => show_run(session, animation, settings, console)?,
        MatchFormat::Json => None,
    };
    let result = match shown {
        Some(Outcome::Finished) => Some(bout.result(fixture)),
        Some(Outcome::Interrupted) => return Ok(Status::Interrupted),
        Some(Outcome::Failed) => None,
        // Nobody watched it to its end, so it is played quietly.
        None => match bout.play(fixture) {
            Ok(result) => Some(result),
            Err(Halt::RefereeFailed(error, _)) => {
                console.report(*error);
                None
            }
            Err(Halt::Interrupted) => return Ok(Status::Interrupted),
        },
    };
    let paths = [path].into_iter().chain(&arguments.bots).map(PathBuf::as_path);
    let again = CommandLine::new("match", paths, &settings.with_seed(fixture.seed));
    match &result {
        Some(result) => announce(result, &bots, (*format, &again), console)?,
        None => console.remark(&format!("{REFEREES_FAULT}\n  Replay it: {again}")),
    }
    if result.is_some() && *format == MatchFormat::Table {
        bout.oversights().iter().for_each(|note| console.remark(&format!("note: {note}")));
    }
    if let Some(target) = &animation.html {
        replay::write(target, bout.record(fixture, Audience::Author, arguments.quiet)?, console)?;
    }
    let is_clean = result.is_some_and(|result| result.errors().next().is_none());
    Ok(if is_clean { Status::Fine } else { Status::Failed })
}

/// A lone bot meets the weakest built-in one.
fn open_bots(paths: &[PathBuf], contest: &Contest) -> Result<Vec<Bot>, CliError> {
    let weakest = contest.built_in().filter(|_| paths.len() == 1).map(|own| own.ladder[0]);
    let (seats, count) = (&contest.block.seats, paths.len() + weakest.iter().len());
    if !seats.contains(&count) {
        let most = counted(seats.end(), "bot");
        let wanted = if seats.start() == seats.end() {
            most
        } else {
            format!("{} to {most}", seats.start())
        };
        let (name, verb) =
            (quoted(&visible(&contest.block.name)), if paths.len() == 1 { "is" } else { "are" });
        return Err(CliError::Message(format!(
            "{name} is for {wanted}, but there {verb} {}",
            paths.len()
        )));
    }
    let open = |path: &PathBuf| match built_in_bot(path, contest)? {
        Some(bot) => Ok(bot),
        None => Ok(contest.admit(&path.to_string_lossy(), Ok(files::read_bytes(path)?))),
    };
    paths
        .iter()
        .map(open)
        .chain(weakest.map(|(name, text)| Ok(contest.admit_text(name, text))))
        .collect()
}

fn announce(
    result: &MatchResult,
    bots: &[Bot],
    (format, again): (MatchFormat, &CommandLine),
    console: &mut Console,
) -> Result<(), CliError> {
    for (seat, error) in result.errors() {
        console.remark(&format!("\nSeat {}, `{}`, is out.", seat.seat, visible(&seat.bot)));
        // What its check found has been told already.
        if bots[seat.seat - 1].is_sound() {
            console.report(error.clone());
        }
    }
    if format == MatchFormat::Json {
        return Ok(print(console, &result.json())?);
    }
    let mut seats: Vec<_> = result.seats.iter().collect();
    seats.sort_by_key(|seat| seat.rank);
    let rows = seats.iter().map(|seat| {
        let out = seat.error.iter().map(|error| format!("out: {}", error.code()));
        let cells =
            [seat.rank.to_string(), seat.seat.to_string(), seat.bot.clone(), grouped(seat.score)];
        cells.into_iter().chain(out).collect()
    });
    let heading = ["rank", "seat", "bot", "score"].map(String::from).into();
    let table = aligned([heading].into_iter().chain(rows));
    let title = format!("{}, seed {}", visible(&result.contest), result.seed);
    Ok(print(
        console,
        &format!("\n{title}\n{table}\n{}\n  Replay it: {again}\n", result.summary()),
    )?)
}
