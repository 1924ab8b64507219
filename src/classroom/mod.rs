//! Exercises: `rw test`, `rw grade` and `rw learn`.

use crate::console::{Console, Settings, Status, Trouble};

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

pub(crate) fn run(command: Command, _: &Settings, _: &mut Console) -> Result<Status, Trouble> {
    match command {}
}
