//! One lesson as the learner sees it, on one screen: its task, and its board or verdict.

use std::io;

use super::panel::Panel;
use crate::cli::classroom::options;
use crate::cli::classroom::printing::print;
use crate::cli::console::style::{Palette, Style};
use crate::cli::console::{Console, Settings, terminal};
use crate::course::{self, COURSE, Checked, Lesson, Standing};
use crate::diagnostic::wording::{self, counted, visible};
use crate::engine::Game;
use crate::exercise::low_board;
use crate::{Diagnostic, Form, Reporter, Severity, Source};

pub(super) struct Page {
    pub(super) lesson: &'static Lesson,
    pub(super) file: Source,
    /// A line above all the rest, unless it is empty.
    pub(super) notice: String,
    tasks: Vec<String>,
    example: Option<Game>,
    /// How many lessons are solved.
    pub(super) progress: usize,
    /// None while the file is still the starter.
    checked: Option<Checked>,
    /// What the failed run printed, with the answers that it was given.
    printed: Vec<String>,
    form: Form,
    palette: Palette,
}

impl Page {
    pub(super) fn new(
        lesson: &'static Lesson,
        file: Source,
        progress: usize,
        settings: &Settings,
    ) -> Self {
        Self {
            lesson,
            file,
            notice: String::new(),
            tasks: lesson.open().outline.tasks,
            example: lesson.example(&options(settings)),
            progress,
            checked: None,
            printed: Vec::new(),
            form: settings.form(),
            palette: settings.palette(),
        }
    }

    pub(super) fn take_result(&mut self, mut checked: Checked) -> io::Result<()> {
        if let Some(rerun) = checked.rerun.take().filter(|_| !checked.is_solved()) {
            self.printed = rerun.record(true)?.lines.iter().map(|it| it.text.to_string()).collect();
        }
        checked.diagnostics.sort_by_key(|found| found.severity() != Severity::Error);
        self.checked = Some(checked);
        Ok(())
    }

    pub(super) fn is_opening(&self) -> bool {
        self.checked.is_none()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.checked.as_ref().is_some_and(Checked::is_solved)
    }

    /// Whether its errors are drawn, and not left to another form.
    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.form, Form::Rich | Form::RichInColor)
    }

    /// What is wrong goes to standard error, as any diagnostic does.
    pub(super) fn print(&self, footer: Vec<String>, console: &mut Console) -> io::Result<()> {
        let (width, height) = terminal::size();
        let text =
            |lines: &[String]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        // The shell's prompt takes the last row.
        let [top, details, footer] = self.parts((width, height - 1), footer);
        print(console, &text(&top))?;
        match &self.checked {
            Some(checked) if !self.is_drawn() => {
                checked
                    .diagnostics
                    .iter()
                    .for_each(|found| console.report(found.hiding(course::is_shown, &self.file)));
                if !self.printed.is_empty() {
                    print(console, &format!("It printed:\n{}", text(&self.printed)))?;
                }
            }
            _ if details.is_empty() => {}
            _ => console.remark(&details.join("\n")),
        }
        print(console, &text(&footer))
    }

    /// The task with its board or verdict, the details of a failure, and the footer.
    pub(super) fn parts(&self, size: (usize, usize), footer: Vec<String>) -> [Vec<String>; 3] {
        let (width, height) = size;
        let mut head = wrapped(&self.notice, width);
        let place =
            format!("   ({}; {} of {} solved)", self.lesson.chapter, self.progress, COURSE.len());
        let title = self.palette.paint(Style::Strong, &title(self.lesson));
        head.push(title + &self.palette.paint(Style::Faint, &place));
        let mut task: Vec<String> = self.tasks.iter().flat_map(|it| indented(it, width)).collect();
        let summary = self.summary(width);
        let fixed = head.len() + summary.len() + footer.len() + 1;
        let mut details = self.details((width, height.saturating_sub(fixed + task.len())));
        // A task ends with what to do, so its start is what gives way.
        let excess = (fixed + task.len() + details.len()).saturating_sub(height);
        if excess > 0 && self.is_drawn() && !self.is_opening() && excess + 1 < task.len() {
            task.splice(..=excess, ["  …".to_string()]);
        }
        let mut spare = height.saturating_sub(fixed + task.len() + details.len());
        if spare > 0 && !details.is_empty() {
            details.push(String::new());
            spare -= 1;
        }
        head.extend((spare > 0).then(String::new));
        [[head, task, vec![String::new()], summary].concat(), details, footer]
    }

    fn summary(&self, width: usize) -> Vec<String> {
        let Some(checked) = &self.checked else {
            let board = self.example.iter().map(|game| low_board(game, self.form));
            return board.collect::<String>().lines().map(String::from).collect();
        };
        let verdict = match (&checked.standing, checked.passed.len()) {
            (Standing::Solved, _) => "Solved. Well done!".into(),
            (Standing::Failed(test), 0) => format!("Not yet. The test: {test}"),
            (Standing::Failed(test), passed) => {
                format!("Not yet. {} passed, but not this one: {test}", counted(passed, "test"))
            }
            (Standing::Refused, _) => match self.errors().count() {
                1 => "Not yet. Your script has a mistake, so it can't run:".into(),
                count => format!("Not yet. Your script has {count} mistakes. The first is:"),
            },
            (Standing::Interrupted, _) => "Stopped with Ctrl-C.".into(),
        };
        let lines = wrapped(&verdict, width).into_iter();
        lines.map(|line| self.palette.paint(Style::Strong, &line)).collect()
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let all = self.checked.iter().flat_map(|checked| &checked.diagnostics);
        all.filter(|found| found.severity() == Severity::Error)
    }

    fn details(&self, size: (usize, usize)) -> Vec<String> {
        let Some(checked) = self.checked.as_ref().filter(|_| self.is_drawn()) else {
            return vec![];
        };
        match (&checked.standing, self.errors().next()) {
            (Standing::Refused, Some(error)) => {
                let text = error.render(self.form);
                text.lines().filter(|line| !line.is_empty()).map(String::from).collect()
            }
            (Standing::Failed(_), error) => {
                let (file, printed, palette) = (&self.file, &self.printed[..], self.palette);
                Panel { file, starter: self.lesson.starter, checked, error, printed, palette }
                    .lines(size)
            }
            (Standing::Solved | Standing::Refused | Standing::Interrupted, _) => Vec::new(),
        }
    }
}

pub(super) fn title(lesson: &Lesson) -> String {
    format!("Lesson {}: {}", lesson.number(), lesson.title())
}

pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    wording::wrapped(&visible(&text.replace('\n', " ")), width).lines().map(String::from).collect()
}

pub(super) fn indented(text: &str, width: usize) -> Vec<String> {
    wrapped(text, width.saturating_sub(2)).iter().map(|line| format!("  {line}")).collect()
}
