//! `rw league`: every pair of a class's bots, on every core.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;

use super::{REFEREES_FAULT, built_in_bot, open_contest, report_check};
use crate::Reporter;
use crate::cli::classroom::archive::FileReader;
use crate::cli::classroom::outlet::{Outlet, OutletArguments, Results};
use crate::cli::classroom::search::{FileSearch, warn_of_unused};
use crate::cli::classroom::sheet::{Sheet, SheetCell, aligned, text};
use crate::cli::classroom::{options, thread_pool};
use crate::cli::console::paths::shown;
use crate::cli::console::{
    CliError, Console, Settings, Status, destination, interrupt, write_atomically,
};
use crate::cli::replay;
use crate::cli::shell::CommandLine;
use crate::contest::{Bot, Contest, League, MatchRules, Mishap, Placing};
use crate::diagnostic::wording::{counted, grouped, quoted, visible};

/// The matches grow with the square of this.
const MOST_BOTS: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct LeagueArguments {
    /// The contest: a file, or the name of a built-in one
    contest: PathBuf,
    /// The bots: files, folders and zips to search for `.rw` files, or the names of built-in ones
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// On how many worlds each pair meets, from both seats
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000))]
    rounds: u64,
    #[command(flatten)]
    outlet: OutletArguments,
    /// Also write a web page with the standings, who beat whom, and replays of the top pairs
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(in crate::cli::classroom) fn league(
    arguments: &LeagueArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let outlet =
        Outlet::choose(&arguments.outlet, arguments.paths.iter().chain([&arguments.contest]))?;
    if let Some(target) = &arguments.html {
        replay::check_target(target)?;
        if arguments.outlet.output.as_deref().and_then(destination) == destination(target) {
            return Err(CliError::Message(format!(
                "`--output` and `--html` both name {}; give each a file of its own",
                shown(target)
            )));
        }
    }
    let Some(contest) = open_contest(&arguments.contest, console)? else {
        return Ok(Status::Failed);
    };
    if !contest.block.seats.contains(&2) {
        let (name, fewest) = (quoted(&visible(&contest.block.name)), contest.block.seats.start());
        return Err(CliError::Message(format!(
            "a league is played in pairs, but {name} needs {fewest} bots or more"
        )));
    }
    let bots = find_bots(arguments, &contest, console)?;
    let options = options(settings);
    let rules = MatchRules::new(&options, settings.max_steps);
    let league = League::new(&contest, &bots, (options.seed, arguments.rounds), rules);

    let progress = ProgressBar::new(league.matches()).with_finish(ProgressFinish::AndClear);
    // One at a time, so that a slow bot's shifts still spread over the cores.
    let shifts = (0..league.shifts()).into_par_iter().with_max_len(1);
    let halt = thread_pool()?.install(|| {
        shifts.find_map_first(|shift| league.play(shift).map(|matches| progress.inc(matches)).err())
    });
    drop(progress);
    let replay_command = |Mishap { bots: pair, seed, .. }: &Mishap| {
        let paths =
            [&*arguments.contest].into_iter().chain(pair.map(|bot| Path::new(&bots[bot].name)));
        format!("  Replay it: {}", CommandLine::new("match", paths, &settings.with_seed(*seed)))
    };
    if interrupt::is_pressed() {
        console.remark("Stopped with Ctrl-C, so there are no results.");
        return Ok(Status::Interrupted);
    }
    if let Some(mishap) = halt.flatten() {
        console.report(mishap.error.clone());
        console.remark(&format!("{REFEREES_FAULT}\n{}", replay_command(&mishap)));
        return Ok(Status::Failed);
    }
    for (index, bot) in bots.iter().enumerate() {
        let Some(mishap) = league.mishap(index) else { continue };
        if bot.is_sound() {
            console.remark(&format!("`{}` was put out, first by this:", visible(&bot.name)));
            console.report(mishap.error.clone());
            console.remark(&format!("{}\n", replay_command(&mishap)));
        } else {
            console.remark(&format!("`{}` is out of every match:", visible(&bot.name)));
            report_check(bot, console);
        }
    }
    outlet.write(&league, console)?;
    if let Some(target) = &arguments.html {
        let Some(page) = league.html()? else { return Ok(Status::Interrupted) };
        write_atomically(target, page.as_bytes())?;
        console.remark(&format!("Wrote the league's page to {}.", shown(target)));
    }
    Ok(Status::Fine)
}

/// Those that are files, by their paths, and then the built-in ones.
fn find_bots(
    arguments: &LeagueArguments,
    contest: &Contest,
    console: &mut Console,
) -> Result<Vec<Bot>, CliError> {
    let (mut paths, mut built_in): (Vec<PathBuf>, Vec<Bot>) = (Vec::new(), Vec::new());
    for path in &arguments.paths {
        match if path.is_dir() { None } else { built_in_bot(path, contest)? } {
            Some(bot) if built_in.iter().any(|known| known.name == bot.name) => {}
            Some(bot) => built_in.push(bot),
            None => paths.push(path.clone()),
        }
    }
    let own = [None, arguments.outlet.output.as_ref(), arguments.html.as_ref()];
    let found = FileSearch::new(vec![&contest.file], own, false).run(&paths)?;
    let (files, others): (Vec<_>, Vec<_>) = found.iter().partition(|file| file.is_submission());
    let lines = others.iter().map(|other| ("skipped", other.name(), other.why_passed_over()));
    warn_of_unused(lines, "not entered", console);
    let count = files.len() + built_in.len();
    if !(2..=MOST_BOTS).contains(&count) {
        let (most, found) = (grouped(MOST_BOTS), counted(count, "bot"));
        return Err(CliError::Message(format!(
            "a league takes from 2 to {most} bots, but the search found {found}"
        )));
    }
    let mut reader = FileReader::default();
    let files = files.iter().take_while(|_| !interrupt::is_pressed());
    Ok(files
        .map(|file| contest.admit(&file.name(), file.read(&mut reader)))
        .chain(built_in)
        .collect())
}

impl Results for League<'_> {
    fn description(&self) -> String {
        format!("the standings of {}", counted(self.bots.len(), "bot"))
    }

    fn table(&self) -> String {
        let row = |placing: Placing<'_>| {
            [placing.rank.to_string(), placing.bot.into()]
                .into_iter()
                .chain(placing.numbers().map(grouped))
                .collect()
        };
        let rows = [Placing::COLUMNS.map(String::from).into()]
            .into_iter()
            .chain(self.standings().into_iter().map(row));
        let (name, matches) = (visible(&self.contest.block.name), grouped(self.matches()));
        format!("{name}: {matches} matches, from seed {}\n{}", self.seed, aligned(rows))
    }

    fn json(&self) -> String {
        League::json(self)
    }

    fn sheets(&self) -> Vec<Sheet> {
        let row = |placing: Placing<'_>| {
            let first = [SheetCell::Number(placing.rank as u64), text(placing.bot)];
            first.into_iter().chain(placing.numbers().map(SheetCell::Number)).collect()
        };
        let rows = self.standings().into_iter().map(row).collect();
        vec![Sheet { name: "Standings", heading: Placing::COLUMNS.map(String::from).into(), rows }]
    }
}
