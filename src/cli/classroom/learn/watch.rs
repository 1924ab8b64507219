//! `rw learn --watch`: checks at every save, and moves on by itself.

use std::io::{self, IsTerminal};
use std::time::{Duration, SystemTime};
use std::{mem, thread};

use crossterm::event::KeyCode;

use super::page::{Page, wrapped};
use super::{Tutor, farewell, praise};
use crate::cli::console::paths::shown;
use crate::cli::console::style::Style;
use crate::cli::console::{CliError, Console, Status, files, interrupt, terminal};
use crate::cli::stage::screen::{Screen, ScreenEvent};
use crate::course::COURSE;

/// The file is read this often. Its time alone would miss a quick edit on a memory stick, and a
/// school's network drive sends no notice.
const GLANCE: Duration = Duration::from_millis(100);
const KEYS: &str = "h hint   r run   s start again   n next   p previous   Enter check   q quit";

/// A file's bytes, and when it was saved.
type FileState = (Vec<u8>, Option<SystemTime>);

struct Watch<'a> {
    tutor: Tutor<'a>,
    index: usize,
    /// The file as it was last checked, and as it was at the last glance.
    checked: Option<FileState>,
    glimpsed: Option<FileState>,
    /// For the next page.
    notice: String,
    /// How often a hint has been asked for in this lesson.
    hints_asked: usize,
}

/// What the learner wants, after a while on one page.
enum Intent {
    /// To see a lesson afresh.
    Look,
    /// To check the file, even if it is the starter.
    Check,
    Run,
    Quit(Status),
}

pub(super) fn watch(
    tutor: Tutor<'_>,
    index: usize,
    notice: String,
    console: &mut Console,
) -> Result<Status, CliError> {
    let mut watch = Watch { tutor, index, checked: None, glimpsed: None, notice, hints_asked: 0 };
    let (mut screen, mut is_demanded) = (None, false);
    loop {
        let page = match &screen {
            Some(screen) => Screen::with_signals(screen, || Ok(watch.next_page(is_demanded)))?,
            None => watch.next_page(is_demanded),
        };
        let Some(page) = page? else { break };
        let intent = if !(page.is_drawn() && terminal::can_redraw() && io::stdin().is_terminal()) {
            watch.print_and_wait(&page, console)?
        } else {
            let mut open = screen.take().map_or_else(Screen::open, Ok)?;
            let intent = watch.draw_and_wait(page, &mut open)?;
            screen = Some(open);
            intent
        };
        is_demanded = matches!(intent, Intent::Check | Intent::Run);
        match intent {
            Intent::Look | Intent::Check => {}
            Intent::Run => {
                screen = None;
                watch.tutor.run(&COURSE[watch.index], console)?;
            }
            Intent::Quit(status) => return Ok(status),
        }
    }
    drop(screen);
    console.print(&farewell())?;
    Ok(Status::Fine)
}

impl Watch<'_> {
    /// Checks the file, and moves on if that has just solved its lesson. Gives `None` when none is
    /// left.
    fn next_page(&mut self, mut is_demanded: bool) -> Result<Option<Page>, CliError> {
        loop {
            self.checked = self.read();
            self.glimpsed.clone_from(&self.checked);
            let mut page = self.tutor.page(self.index, mem::take(&mut is_demanded))?;
            let was_solved = mem::replace(&mut self.tutor.solved[self.index], page.is_solved());
            if was_solved || !page.is_solved() {
                (page.notice, page.progress) = (mem::take(&mut self.notice), self.tutor.progress());
                return Ok(Some(page));
            }
            self.notice = praise(self.index);
            let Some(next) = self.tutor.unsolved_from(self.index) else { return Ok(None) };
            self.go_to(next);
        }
    }

    fn go_to(&mut self, index: usize) {
        (self.index, self.hints_asked) = (index, 0);
    }

    fn read(&self) -> Option<FileState> {
        let path = self.tutor.folder.solution(&COURSE[self.index]);
        Some((files::read_used(&path).ok()?, path.metadata().ok()?.modified().ok()))
    }

    /// An editor may empty or remove a file as it saves, so a change must last for two glances.
    fn has_changed(&mut self) -> bool {
        let now = self.read();
        let earlier = mem::replace(&mut self.glimpsed, now);
        self.glimpsed.is_some() && self.glimpsed == earlier && self.glimpsed != self.checked
    }

    fn instruction(&self) -> String {
        let file = shown(&self.tutor.folder.solution(&COURSE[self.index]));
        format!("Edit {file}. Each save is checked.")
    }

    /// For a pipe, a dumb terminal or a screen reader, where there are no keys.
    fn print_and_wait(&mut self, page: &Page, console: &mut Console) -> io::Result<Intent> {
        page.print(vec![self.instruction() + " Ctrl-C stops.", String::new()], console)?;
        console.finish_report();
        console.flush()?;
        while !interrupt::is_pressed() {
            thread::sleep(GLANCE);
            if self.has_changed() {
                return Ok(Intent::Check);
            }
        }
        Ok(Intent::Quit(Status::Interrupted))
    }

    fn draw_and_wait(&mut self, mut page: Page, screen: &mut Screen) -> Result<Intent, CliError> {
        loop {
            screen.draw(self.lines(&page))?;
            let event = loop {
                match screen.input_within(GLANCE)? {
                    Some(event) => break event,
                    None if self.has_changed() => return Ok(Intent::Check),
                    None => {}
                }
            };
            let key = match event {
                ScreenEvent::Key(KeyCode::Char(key)) => key.to_ascii_lowercase(),
                ScreenEvent::Key(KeyCode::Enter) => return Ok(Intent::Check),
                ScreenEvent::Interrupt => return Ok(Intent::Quit(Status::Interrupted)),
                ScreenEvent::End => 'q',
                ScreenEvent::Key(_) | ScreenEvent::Resized => continue,
            };
            match key {
                'h' => self.hints_asked += 1,
                'r' => return Ok(Intent::Run),
                'q' => return Ok(Intent::Quit(Status::Fine)),
                'n' | 'p' => {
                    let step = if key == 'n' { 1 } else { COURSE.len() - 1 };
                    self.go_to((self.index + step) % COURSE.len());
                    return Ok(Intent::Look);
                }
                's' if page.lesson.is_untouched(&page.file) => {
                    page.notice = "This file is already as it was at the start.".into();
                }
                's' => {
                    self.notice = match self.tutor.folder.start_again(page.lesson) {
                        Ok(copy) => format!("Started again. Your work is in {}.", shown(&copy)),
                        Err(error) => error.to_string(),
                    };
                    return Ok(Intent::Look);
                }
                _ => {}
            }
        }
    }

    /// Exactly as many as the screen has. A hint stays in view until the next, or the next lesson.
    fn lines(&self, page: &Page) -> Vec<String> {
        let ((width, height), palette) = (terminal::size(), self.tutor.settings.palette());
        let hints = page.lesson.open().outline.hints;
        let hint = self.hints_asked.checked_sub(1).map(|asked| asked % hints.len());
        let hint = hint.map(|it| format!("Hint {} of {}: {}", it + 1, hints.len(), hints[it]));
        let mut footer = wrapped(&hint.unwrap_or_default(), width);
        footer.extend(wrapped(&self.instruction(), width));
        footer.push(palette.paint(Style::Faint, KEYS));
        let [top, details, footer] = page.parts((width, height), footer);
        let mut lines = [top, details].concat();
        lines.resize(height.saturating_sub(footer.len()), String::new());
        lines.extend(footer);
        lines
    }
}
