//! `rw inspect`.

use std::io;
use std::path::Path;

use super::console::{CliError, Console, Status, files};
use crate::inspect::{self, Phase, Printer};

#[derive(clap::ValueEnum, Clone, Copy)]
pub(super) enum PhaseName {
    /// The pieces that each line is cut into
    Tokens,
    /// The statements, with what each name means
    Tree,
    /// The instructions that are run
    Bytecode,
}

pub(super) fn inspect(
    phase: PhaseName,
    file: &Path,
    console: &mut Console,
) -> Result<Status, CliError> {
    let phase = match phase {
        PhaseName::Tokens => Phase::Tokens,
        PhaseName::Tree => Phase::Tree,
        PhaseName::Bytecode => Phase::Bytecode,
    };
    Ok(inspect::inspect(phase, files::read_source(file)?, console)?.into())
}

impl Printer for Console {
    fn print(&mut self, line: &str) -> io::Result<()> {
        Self::print(self, line)
    }
}
