//! The terminal, taken over whole and given back as it was found.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::cli::console::interrupt;
use crate::cli::console::terminal::{hold, release, size};

/// A wait for a key is cut into pieces this long, to notice a signal in between.
const GLANCE: Duration = Duration::from_millis(50);

/// What dropping a [`Screen`] sends: show the cursor, wrap lines, and leave the alternate screen.
const UNDO_CODES: &str = "\x1b[?25h\x1b[?7h\x1b[?1049l";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScreenEvent {
    Key(KeyCode),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
    Resized,
}

pub(crate) struct Screen {
    shown: Vec<String>,
    /// What was typed while the script was busy.
    typed_ahead: VecDeque<ScreenEvent>,
}

impl Screen {
    pub(crate) fn open() -> io::Result<Self> {
        hold(UNDO_CODES);
        terminal::enable_raw_mode().inspect_err(|_| release())?;
        let screen = Self { shown: Vec::new(), typed_ahead: VecDeque::new() };
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    /// Replaces what is shown, in one write so that it does not flicker.
    pub(crate) fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut frame = Vec::new();
        for (line, row) in lines.iter().zip(0..) {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            frame.extend(line.bytes());
        }
        self.shown = lines;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame).and_then(|()| stdout.flush())
    }

    /// Changes the bottom line. The rest is drawn again too, in case the window has changed size.
    pub(super) fn draw_bottom(&mut self, line: String) -> io::Result<()> {
        let mut lines = std::mem::take(&mut self.shown);
        lines.pop();
        lines.resize(size().1 - 1, String::new());
        lines.push(line);
        self.draw(lines)
    }

    pub(super) fn input(&mut self) -> io::Result<ScreenEvent> {
        loop {
            if let Some(input) = self.input_within(GLANCE)? {
                return Ok(input);
            }
        }
    }

    pub(crate) fn input_within(&mut self, time: Duration) -> io::Result<Option<ScreenEvent>> {
        self.typed_ahead.pop_front().map_or_else(|| fresh_input(time), |input| Ok(Some(input)))
    }

    /// Waits for something other than a key, with Ctrl-C a signal again so that it can end the
    /// wait.
    pub(crate) fn with_signals<T>(&self, wait: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        terminal::disable_raw_mode()?;
        let result = wait();
        terminal::enable_raw_mode().and(result)
    }

    /// Whether Ctrl-C has been pressed. Other keys are kept for later.
    pub(super) fn is_interrupted(&mut self) -> io::Result<bool> {
        while let Some(input) = fresh_input(Duration::ZERO)? {
            if input == ScreenEvent::Interrupt {
                self.typed_ahead.clear();
                return Ok(true);
            }
            self.typed_ahead.push_back(input);
        }
        Ok(false)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If these fail, the terminal has gone, and there is nothing left to restore.
        execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        )
        .ok();
        terminal::disable_raw_mode().ok();
        release();
    }
}

fn fresh_input(time: Duration) -> io::Result<Option<ScreenEvent>> {
    let start = Instant::now();
    while !interrupt::is_pressed() {
        if event::poll(time.saturating_sub(start.elapsed()).min(GLANCE))? {
            if let Some(input) = meaning(&event::read()?) {
                return Ok(Some(input));
            }
        } else if start.elapsed() >= time {
            return Ok(None);
        }
    }
    Ok(Some(ScreenEvent::Interrupt))
}

fn meaning(event: &event::Event) -> Option<ScreenEvent> {
    let Some(key) = event.as_key_press_event() else {
        return matches!(event, event::Event::Resize(..)).then_some(ScreenEvent::Resized);
    };
    match (key.modifiers == KeyModifiers::CONTROL, key.code) {
        (true, KeyCode::Char('c')) => Some(ScreenEvent::Interrupt),
        (true, KeyCode::Char('d')) => Some(ScreenEvent::End),
        (true, KeyCode::Char('j')) => Some(ScreenEvent::Key(KeyCode::Enter)),
        (true, KeyCode::Char('h')) => Some(ScreenEvent::Key(KeyCode::Backspace)),
        (true, _) => None,
        (false, code) => Some(ScreenEvent::Key(code)),
    }
}
