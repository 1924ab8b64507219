//! `rw learn`: the built-in course.

mod folder;
mod page;
mod panel;
mod signpost;
mod watch;
mod wish;

pub(super) use folder::EXERCISES;
use folder::Folder;
use page::{Page, indented};
pub(crate) use signpost::Signpost;
pub(crate) use wish::LearnArguments;

use super::options;
use super::printing::print;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console, Settings, Status, interrupt, terminal};
use crate::cli::shell::CommandLine;
use crate::cli::stage;
use crate::course::{COURSE, Lesson};
use crate::diagnostic::wording::counted;

/// A learner's course, and how they asked to see it.
struct Tutor<'a> {
    folder: Folder,
    settings: &'a Settings,
    /// The command that comes back to where they are.
    again: CommandLine,
    /// For each lesson of the course.
    solved: Vec<bool>,
}

pub(super) fn learn(
    arguments: &LearnArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let (wish, chosen) = arguments.understood()?;
    let folder = Folder::new(wish.folder.as_deref());
    let written = if wish.list { 0 } else { folder.fill()? };
    let notice = match written {
        0 => String::new(),
        _ => format!("Wrote {} into {}.", counted(written, "lesson"), folder.in_words()),
    };
    let mut again = CommandLine::new("learn", wish.folder.as_deref(), settings);
    if let Some(index) = chosen {
        again = again.option("--lesson", COURSE[index].number());
    }
    let mut tutor = Tutor { folder, settings, again, solved: Vec::new() };
    tutor.solved = COURSE.iter().map(|lesson| tutor.is_solved(lesson)).collect();
    if interrupt::is_pressed() {
        return Ok(Status::Interrupted);
    }

    if wish.list {
        print(console, &tutor.list())?;
        return Ok(Status::Fine);
    }
    let Some(index) = chosen.or(tutor.unsolved_from(0)) else {
        print(console, &farewell())?;
        return Ok(Status::Fine);
    };
    if let Some(number) = wish.hint {
        print(console, &tutor.hint(&COURSE[index], number)?)?;
        return Ok(Status::Fine);
    }
    if wish.watch {
        return watch::watch(tutor, index, notice, console);
    }
    if wish.run {
        tutor.run(&COURSE[index], console)?;
    }
    let mut page = tutor.page(index, wish.run)?;
    let has_just_arrived = chosen.is_none() && index > 0 && page.is_opening();
    page.notice = if has_just_arrived && written == 0 { praise(index - 1) } else { notice };
    tutor.show(&page, console)
}

impl Tutor<'_> {
    /// A file that can't be read is unsolved, and its own page says why.
    fn is_solved(&self, lesson: &Lesson) -> bool {
        self.folder.read(lesson).is_ok_and(|file| {
            !lesson.is_untouched(&file) && lesson.check(&file, &options(self.settings)).is_solved()
        })
    }

    fn progress(&self) -> usize {
        self.solved.iter().filter(|&&is_solved| is_solved).count()
    }

    /// The first unsolved lesson from this one on, or else the first of all.
    fn unsolved_from(&self, start: usize) -> Option<usize> {
        (start..COURSE.len()).chain(0..start).find(|&index| !self.solved[index])
    }

    /// A file that is still the starter is checked only on demand.
    fn page(&self, index: usize, is_demanded: bool) -> Result<Page, CliError> {
        let (lesson, options) = (&COURSE[index], options(self.settings));
        let mut page = Page::new(lesson, self.folder.read(lesson)?, self.progress(), self.settings);
        if is_demanded || !lesson.is_untouched(&page.file) {
            page.take_result(lesson.check(&page.file, &options))?;
        }
        Ok(page)
    }

    /// Prints a page, with the commands that lead on from it.
    fn show(&self, page: &Page, console: &mut Console) -> Result<Status, CliError> {
        if interrupt::is_pressed() {
            return Ok(Status::Interrupted);
        }
        let (again, file) = (&self.again, shown(&self.folder.solution(page.lesson)));
        let footer = if page.is_solved() {
            Vec::new()
        } else if page.is_opening() {
            vec![
                format!("Change {file} in a text editor, and save it."),
                format!("  Check it:      {again}   (add --watch to check at every save)"),
                format!("  Watch it run:  {again} --run"),
                format!("  Get a hint:    {again} --hint"),
            ]
        } else {
            vec![
                format!("Change your file, save it, and check it again:  {again}"),
                "Add --hint to get a hint, or --run to watch it run.".into(),
            ]
        };
        page.print(footer, console)?;
        Ok(if page.is_solved() { Status::Fine } else { Status::Failed })
    }

    /// Plays the learner's script, unless it has a mistake that keeps it from running.
    fn run(&self, lesson: &Lesson, console: &mut Console) -> Result<(), CliError> {
        let checked = lesson.check(&self.folder.read(lesson)?, &options(self.settings));
        let Some(mut rerun) = checked.rerun else { return Ok(()) };
        if terminal::can_redraw() {
            return Ok(stage::replay(&mut rerun.session, self.settings, console)?);
        }
        print(console, &format!("The test: {}\n", rerun.title))?;
        let record = rerun.record(false)?;
        let lines: String = record.lines.iter().map(|line| format!("{}\n", line.text)).collect();
        Ok(print(console, &format!("{lines}\n"))?)
    }

    /// The hint with this number, counted from 1.
    fn hint(&self, lesson: &Lesson, number: usize) -> Result<String, CliError> {
        let hints = lesson.open().outline.hints;
        let Some(hint) = number.checked_sub(1).and_then(|index| hints.get(index)) else {
            let (lesson, count) = (lesson.number(), counted(hints.len(), "hint"));
            let message = format!("there is no hint {number}: lesson {lesson} has {count}");
            return Err(CliError::Message(message));
        };
        let mut lines = vec![page::title(lesson), String::new()];
        lines.push(format!("Hint {number} of {}:", hints.len()));
        lines.extend(indented(hint, terminal::size().0));
        if number < hints.len() {
            lines.push(format!(
                "\nThe next hint: {}",
                self.again.clone().option("--hint", number + 1)
            ));
        }
        Ok(lines.join("\n") + "\n")
    }

    fn list(&self) -> String {
        let (mut text, mut chapter) = (String::new(), "");
        for (lesson, &is_solved) in COURSE.iter().zip(&self.solved) {
            if std::mem::replace(&mut chapter, lesson.chapter) != lesson.chapter {
                text += &format!("\n{chapter}\n");
            }
            let mark = if is_solved { "solved" } else { "to do" };
            text += &format!("  {:3}  {mark:6}  {}\n", lesson.number(), lesson.title());
        }
        text.split_off(1)
    }
}

fn praise(index: usize) -> String {
    format!("You have solved lesson {}. Well done!", COURSE[index].number())
}

fn farewell() -> String {
    format!(
        "You have solved all {} lessons. Well done!\nOne rival is left, at the top of the \
         ladder:\n  rw league gem-race YOUR-BOT.rw raider\nOr make a game of your own: type \
         `rw` to try things out.\n",
        COURSE.len()
    )
}
