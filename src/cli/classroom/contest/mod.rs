//! `rw match` and `rw league`, and how they find a contest and its bots.

mod introduction;
mod league;
mod single;

use std::path::Path;

pub(super) use league::{LeagueArguments, league};
pub(super) use single::{MatchArguments, play};

use crate::cli::console::{CliError, Console, files};
use crate::contest::{BUILT_IN, Bot, BuiltInContest, Contest};
use crate::diagnostic::wording::{listed, quoted, visible};
use crate::exercise::Exercise;
use crate::{Reporter, Source};

const REFEREES_FAULT: &str = "There is no result: the fault is in the contest, not in a bot.";

/// A name that is no file may be a built-in one. A folder of that name does not hide it.
fn built_in_name(path: &Path) -> Option<&str> {
    path.to_str().filter(|_| !path.exists() || path.is_dir())
}

/// Whether a path that leads nowhere was likely meant as a built-in name.
fn is_bare_word(path: &Path) -> bool {
    !path.exists() && !path.to_string_lossy().contains(['.', '/', '\\']) && path != "-"
}

/// Gives `None` if it has an error, which has then been reported.
fn open_contest(path: &Path, console: &mut Console) -> Result<Option<Contest>, CliError> {
    let name = quoted(&visible(&path.to_string_lossy()));
    let source = match built_in_name(path).and_then(BuiltInContest::named) {
        Some(contest) => Source::new(contest.name, contest.referee),
        None if is_bare_word(path) => {
            let names = listed(BUILT_IN.iter().map(|contest| quoted(contest.name)), "or");
            return Err(CliError::Message(format!(
                "there is no contest {name}; name a file, or choose {names}"
            )));
        }
        None => files::read_source(path)?,
    };
    let Some(file) = Exercise::read(source, console) else {
        console.remark(REFEREES_FAULT);
        return Ok(None);
    };
    let advice = format!("{name} has no `contest` block; the contest comes first, then the bots");
    Contest::of(file).map(Some).ok_or(CliError::Message(advice))
}

fn built_in_bot(path: &Path, contest: &Contest) -> Result<Option<Bot>, CliError> {
    let name = path.to_string_lossy();
    match BuiltInContest::bot(contest.built_in(), &name).filter(|_| built_in_name(path).is_some()) {
        None if is_bare_word(path) => {
            let ladder = contest.built_in().map_or(&[][..], |own| own.ladder);
            let names = listed(ladder.iter().map(|(name, _)| quoted(name)), "or");
            let choice =
                if ladder.is_empty() { String::new() } else { format!(", or choose {names}") };
            Err(CliError::Message(format!(
                "there is no bot {}; name a file{choice}",
                quoted(&visible(&name))
            )))
        }
        text => Ok(text.map(|text| contest.admit_text(&name, text))),
    }
}

fn report_check(bot: &Bot, console: &mut Console) {
    bot.diagnostics.iter().for_each(|found| console.report(found.clone()));
}
