//! `rw learn`: the built-in course.

mod folder;
mod page;

use std::path::PathBuf;

use folder::Folder;
use page::Page;

use super::options;
use super::report::print;
use crate::cli::console::{CliError, Console, Settings, Status};
use crate::cli::shell::CommandLine;
use crate::course::{COURSE, Standing};
use crate::diagnostic::wording::counted;

#[derive(clap::Args)]
pub(crate) struct LearnArguments {
    /// Where your lessons are kept [default: here, or `rw-lessons` if this folder has other files]
    folder: Option<PathBuf>,
    /// Show the lesson's first hint, or hint N
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    hint: Option<usize>,
    /// Go to this lesson, not to the first unsolved one
    #[arg(long, value_name = "N")]
    lesson: Option<usize>,
    /// List the lessons, and which are solved
    #[arg(long, conflicts_with_all = ["hint", "lesson"])]
    list: bool,
}

pub(super) fn learn(
    arguments: &LearnArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    if let Some(number) = arguments.lesson.filter(|number| !(1..=COURSE.len()).contains(number)) {
        return Err(CliError::Message(format!(
            "there is no lesson {number}: they go from 1 to {}",
            COURSE.len()
        )));
    }
    let folder = Folder::new(arguments.folder.as_deref());
    let written = folder.fill()?;
    if written > 0 {
        print(
            console,
            &format!("Wrote {} into {}.\n\n", counted(written, "lesson"), folder.in_words()),
        )?;
    }
    if arguments.list {
        list(&folder, settings, console)
    } else {
        teach(&folder, arguments, settings, console)
    }
}

/// Shows the lesson that was asked for, or else the first unsolved one.
fn teach(
    folder: &Folder,
    arguments: &LearnArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let mut again = CommandLine::new("learn", arguments.folder.as_deref(), settings);
    if let Some(number) = arguments.lesson {
        again = again.option("--lesson", number);
    }
    for (number, lesson) in
        (1..).zip(COURSE).filter(|(number, _)| arguments.lesson.is_none_or(|n| n == *number))
    {
        let checked = folder.check(lesson, &options(settings), console)?;
        let status = match checked.standing {
            Standing::Interrupted => return Ok(Status::Interrupted),
            Standing::Solved if arguments.lesson.is_none() => continue,
            Standing::Solved => Status::Fine,
            Standing::Refused | Standing::Failed(..) => Status::Failed,
        };
        let page = Page { number, lesson, checked, folder, again, settings };
        if let Some(hint) = arguments.hint {
            return page.show_hint(hint, console).map(|()| Status::Fine);
        }
        if number > 1 && arguments.lesson.is_none() {
            print(
                console,
                &format!("You have solved {}. Well done!\n\n", counted(number - 1, "lesson")),
            )?;
        }
        page.show(console)?;
        return Ok(status);
    }
    print(console, &format!("You have solved all {} lessons. Well done!\n", COURSE.len()))?;
    print(console, "Now make a game of your own: type `rw` to try things out.\n")?;
    Ok(Status::Fine)
}

fn list(folder: &Folder, settings: &Settings, console: &mut Console) -> Result<Status, CliError> {
    for (number, lesson) in (1..).zip(COURSE) {
        let mark = match folder.check(lesson, &options(settings), console)?.standing {
            Standing::Interrupted => return Ok(Status::Interrupted),
            Standing::Solved => "solved",
            Standing::Refused | Standing::Failed(..) => "to do",
        };
        print(console, &format!("{number:>2}  {mark:6}  {}\n", lesson.title()))?;
    }
    Ok(Status::Fine)
}
