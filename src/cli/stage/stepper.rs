//! `:step`: a key runs a line, or takes one back.

use std::io;

use crossterm::event::KeyCode;

use super::drive::Stage;
use super::screen::ScreenEvent;
use crate::cli::console::{Console, Settings, interrupt};
use crate::debugger::Motion;
use crate::{Diagnostic, Session};

const KEYS: &str = "s step   o over   b back   c continue   q quit";

/// Steps through a session that was started for it, until the user leaves. Gives what it reported.
pub(crate) fn step(
    session: &mut Session,
    settings: &Settings,
    console: &mut Console,
) -> io::Result<Vec<Diagnostic>> {
    let mut stage = Stage::open(session, settings.palette(), console)?;
    loop {
        stage.draw(KEYS)?;
        let motion = match stage.screen.input()? {
            ScreenEvent::Key(
                KeyCode::Char('s' | ' ') | KeyCode::Enter | KeyCode::Right | KeyCode::Down,
            ) => Motion::Step,
            ScreenEvent::Key(
                KeyCode::Char('b') | KeyCode::Backspace | KeyCode::Left | KeyCode::Up,
            ) => Motion::Back,
            ScreenEvent::Key(KeyCode::Char('o')) => Motion::Over,
            ScreenEvent::Key(KeyCode::Char('c')) => Motion::ToEnd,
            ScreenEvent::Key(KeyCode::Char('q') | KeyCode::Esc)
            | ScreenEvent::Interrupt
            | ScreenEvent::End => break,
            ScreenEvent::Key(_) | ScreenEvent::Resized => continue,
        };
        stage.go(motion)?;
        // Ctrl-C in an `ask` has stopped the script, but must not stop a step back too.
        interrupt::clear();
    }
    Ok(stage.close().diagnostics)
}
