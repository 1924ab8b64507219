//! One lesson, as the learner sees it.

use std::io;

use super::folder::{Folder, shown};
use crate::Reporter;
use crate::cli::classroom::options;
use crate::cli::classroom::report::{self, print};
use crate::cli::console::{CliError, Console, Settings};
use crate::cli::shell::CommandLine;
use crate::course::{COURSE, Checked, Lesson, Standing};
use crate::diagnostic::wording::{counted, visible};
use crate::engine::Game;
use crate::exercise::boards;

pub(super) struct Page<'a> {
    pub(super) number: usize,
    pub(super) lesson: &'a Lesson,
    pub(super) checked: Checked,
    pub(super) folder: &'a Folder,
    /// The command that comes back to this lesson.
    pub(super) again: CommandLine,
    pub(super) settings: &'a Settings,
}

impl Page<'_> {
    /// The task, its board, how the learner's file does, and what to do next.
    pub(super) fn show(&self, console: &mut Console) -> io::Result<()> {
        let task: String =
            self.checked.exercise.outline.tasks.iter().map(|text| indented(text)).collect();
        print(console, &format!("{}\n\n{task}\n", self.heading()))?;
        let example = self.checked.exercise.example(&options(self.settings));
        if let Some(game) = &example {
            print(console, &boards(&[("The board:", game)], console.form))?;
        }
        let file = shown(&self.folder.solution(self.lesson));
        print(console, &format!("Checking your file, {file}:\n\n"))?;
        self.show_result(example.as_ref(), console)?;
        if self.checked.is_solved() {
            return print(console, "\nSolved. Well done!\n");
        }
        print(
            console,
            &format!("Not solved yet. Open {file} in a text editor, change it and save it.\n"),
        )?;
        print(console, &format!("  Check again:   {}\n", self.again))?;
        print(console, &format!("  Get a hint:    {}\n", self.again.clone().option("--hint", 1)))?;
        if let Standing::Failed(index, failure) = &self.checked.standing {
            let paths = [self.folder.exercise(self.lesson), self.folder.solution(self.lesson)];
            let test = CommandLine::new("test", paths.iter().map(AsRef::as_ref), self.settings);
            let replay = report::replay_command(
                &test,
                &self.checked.exercise.cases()[*index],
                failure.round,
            );
            print(console, &format!("  Watch it run:  {replay} --animate\n"))?;
        }
        Ok(())
    }

    fn show_result(&self, example: Option<&Game>, console: &mut Console) -> io::Result<()> {
        self.checked.diagnostics.iter().for_each(|diagnostic| console.report(diagnostic.clone()));
        let cases = self.checked.exercise.cases();
        let passed = self.checked.passed();
        print(console, &passed.iter().map(report::passed_line).collect::<String>())?;
        if let Standing::Failed(index, failure) = &self.checked.standing {
            report::announce(&cases[*index], failure, console)?;
            // The example's board is on the page already.
            if failure.game_at_start.as_ref() != example {
                report::print_boards(failure, console)?;
            }
        }
        Ok(())
    }

    /// The hint with this number, counted from 1.
    pub(super) fn show_hint(&self, number: usize, console: &mut Console) -> Result<(), CliError> {
        let hints = &self.checked.exercise.outline.hints;
        let Some(hint) = number.checked_sub(1).and_then(|index| hints.get(index)) else {
            let count = counted(hints.len(), "hint");
            return Err(CliError::Message(format!(
                "there is no hint {number}: lesson {} has {count}",
                self.number
            )));
        };
        print(
            console,
            &format!("{}\n\nHint {number} of {}:\n{}", self.heading(), hints.len(), indented(hint)),
        )?;
        if number < hints.len() {
            print(
                console,
                &format!("\nThe next hint: {}\n", self.again.clone().option("--hint", number + 1)),
            )?;
        }
        Ok(())
    }

    fn heading(&self) -> String {
        format!("Lesson {} of {}: {}", self.number, COURSE.len(), self.lesson.title())
    }
}

fn indented(text: &str) -> String {
    text.split('\n').map(|line| format!("  {}\n", visible(line))).collect()
}
