//! `:step`: a key runs a line, or takes one back.

use std::io;

use crossterm::event::KeyCode;

use super::run::Run;
use super::screen::ScreenEvent;
use crate::console::{Console, Settings, interrupt};
use crate::{Diagnostic, Session};

const KEYS: &str = "s step   o over   b back   c continue   q quit";

/// Steps through a session that was started for it, until the user leaves. Gives what it reported.
pub(crate) fn step(session: &mut Session, settings: &Settings, console: &mut Console) -> io::Result<Vec<Diagnostic>> {
    let mut run = Run::open(session, settings.palette(), console)?;
    loop {
        run.draw(KEYS)?;
        match run.screen().input()? {
            ScreenEvent::Key(KeyCode::Char('s' | ' ') | KeyCode::Enter | KeyCode::Right | KeyCode::Down) => {
                run.forward()?
            }
            ScreenEvent::Key(KeyCode::Char('b') | KeyCode::Backspace | KeyCode::Left | KeyCode::Up) => run.back()?,
            ScreenEvent::Key(KeyCode::Char('o')) => {
                let depth = run.session.call_depth();
                run.forward()?;
                run.hurry(|run| run.session.call_depth() > depth)?;
            }
            ScreenEvent::Key(KeyCode::Char('c')) => drop(run.hurry(|_| true)?),
            ScreenEvent::Key(KeyCode::Char('q') | KeyCode::Esc) | ScreenEvent::Interrupt | ScreenEvent::End => break,
            ScreenEvent::Key(_) | ScreenEvent::Resized => {}
        }
        // Ctrl-C in an `ask` has stopped the script, but must not stop a step back too.
        interrupt::clear();
    }
    Ok(run.close().diagnostics)
}
