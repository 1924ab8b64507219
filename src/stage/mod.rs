//! The running line beside the board, redrawn in place.

use crate::console::{Console, Settings, Trouble};
use crate::{Outcome, Session};

#[derive(clap::Args)]
pub(crate) struct Animation {
    /// Redraw the board in place, beside the line being run
    #[arg(long)]
    pub(crate) animate: bool,
}

/// Runs a session that was started for stepping to its end.
pub(crate) fn animate(_: &mut Session, _: &Animation, _: &Settings, _: &mut Console) -> Result<Outcome, Trouble> {
    Err(Trouble::Message("animation is not built yet".into()))
}
