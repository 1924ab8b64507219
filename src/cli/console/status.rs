//! How a command ends.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::paths::shown;
use crate::{Diagnostic, Outcome};

/// The exit status. Of two, the later in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine = 0,
    /// An error in a script, or a failed case.
    Failed = 1,
    /// Wrong usage, or a file that can't be read or written.
    Unable = 2,
    Interrupted = 130,
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Finished => Self::Fine,
            Outcome::Failed => Self::Failed,
            Outcome::Interrupted => Self::Interrupted,
        }
    }
}

/// What keeps a command from going on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CliError {
    /// Standard output, or input, failed.
    #[error("reading input or writing output failed: {0}")]
    Stream(#[from] io::Error),
    /// A script's file can't be read.
    #[error(transparent)]
    Unreadable(#[from] Box<Diagnostic>),
    /// Wrong usage, or a file that can't be written, in a sentence.
    #[error("{0}")]
    Message(String),
}

impl CliError {
    pub(crate) fn unwritable(path: &Path, why: impl Display) -> Self {
        Self::Message(format!("{} can't be written: {why}", shown(path)))
    }
}
