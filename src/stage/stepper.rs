//! `:step`: a key runs a line, or takes one back.

use std::io;

use crossterm::event::KeyCode;

use super::run::Run;
use super::screen::Input;
use crate::console::{Console, Settings, interrupt};
use crate::{Diagnostic, Session};

const KEYS: &str = "s step   o over   b back   c continue   q quit";

/// Steps through a session that was started for it, until the user leaves. Gives what it reported.
pub(crate) fn step(session: &mut Session, settings: &Settings, console: &mut Console) -> io::Result<Vec<Diagnostic>> {
    let mut run = Run::open(session, settings.palette(), console)?;
    loop {
        run.draw(KEYS)?;
        match run.screen().input()? {
            Input::Key(KeyCode::Char('s' | ' ') | KeyCode::Enter | KeyCode::Right | KeyCode::Down) => run.forward()?,
            Input::Key(KeyCode::Char('b') | KeyCode::Backspace | KeyCode::Left | KeyCode::Up) => run.back()?,
            Input::Key(KeyCode::Char('o')) => {
                let depth = run.session.call_depth();
                run.forward()?;
                run.hurry(|run| run.session.call_depth() > depth)?;
            }
            Input::Key(KeyCode::Char('c')) => drop(run.hurry(|_| true)?),
            Input::Key(KeyCode::Char('q') | KeyCode::Esc) | Input::Interrupt | Input::End => break,
            Input::Key(_) | Input::Resized => {}
        }
        // Ctrl-C in an `ask` has stopped the script, but must not stop a step back too.
        interrupt::clear();
    }
    Ok(run.close().diagnostics)
}
