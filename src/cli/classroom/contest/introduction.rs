//! What `rw match` says when it has no bots to play.

use std::path::Path;

use crate::cli::classroom::sheet::aligned;
use crate::cli::console::Settings;
use crate::cli::shell::CommandLine;
use crate::contest::{BUILT_IN, BuiltInContest, Contest};
use crate::diagnostic::wording::visible;

pub(super) fn all_contests() -> String {
    let heading = ["contest", "aim", "its bots, the weakest first"].map(String::from).into();
    let rows = BUILT_IN
        .iter()
        .map(|contest| vec![contest.name.into(), contest.summary.into(), ladder(contest)]);
    format!(
        "{}\nFor a contest's rules and a bot to start from: rw match gem-race\n\
         To watch a match: rw match gem-race starter seeker --animate\n",
        aligned([heading].into_iter().chain(rows))
    )
}

pub(super) fn one_contest(contest: &Contest, path: &Path, settings: &Settings) -> String {
    let outline = &contest.file.outline;
    let hints = outline.hints.iter().map(|hint| format!("Hint: {hint}"));
    let paragraphs = [vec![contest.block.name.clone()], outline.tasks.clone(), hints.collect()];
    let mut text = String::new();
    for paragraph in paragraphs.iter().filter(|lines| !lines.is_empty()) {
        text.extend(paragraph.join("\n").lines().map(|line| format!("{}\n", visible(line))));
        text.push('\n');
    }
    let mut bots = vec![path, Path::new("mine.rw")];
    match contest.built_in() {
        Some(own) => {
            text += &format!("Save this as mine.rw, and make it better:\n\n{}\n", own.starter);
            text += &format!("Its rivals, the weakest first: {}\n", ladder(own));
            bots.push(Path::new(own.ladder[0].0));
        }
        None => bots.extend((1..*contest.block.seats.start()).map(|_| Path::new("other.rw"))),
    }
    text + &format!("To play: {}\n", CommandLine::new("match", bots, settings))
}

fn ladder(contest: &BuiltInContest) -> String {
    contest.ladder.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
}
