//! Printing that goes on after a closed pipe, since the exit status must still tell of any failure.

use std::io;

use crate::cli::console::{CliError, Console, Settings};
use crate::cli::stage::{self, Animation};
use crate::{Outcome, Session};

/// Prints text that is known to be harmless.
pub(super) fn print(console: &mut Console, text: &str) -> io::Result<()> {
    match console.print(text) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

/// Narrates or animates a run. Gives `None` if the pipe closed before its end.
pub(super) fn show_run(
    session: &mut Session,
    animation: &Animation,
    settings: &Settings,
    console: &mut Console,
) -> Result<Option<Outcome>, CliError> {
    let shown = if animation.animate {
        stage::animate(session, animation, settings, console)
    } else {
        session.finish(console).map_err(CliError::from)
    };
    match shown {
        Err(CliError::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(None),
        shown => shown.map(Some),
    }
}
