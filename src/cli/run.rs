//! `rw run`.

use std::path::Path;

use super::arguments::RunFlags;
use super::stage;
use crate::analysis::Purpose;
use crate::cli::console::{CliError, Console, Settings, Status, files};
use crate::codegen::Mode;
use crate::{Options, Outcome, Session};

pub(super) fn run(
    file: &Path,
    flags: &RunFlags,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let source = files::read_source(file)?;
    console.quiet = flags.quiet;
    let mut session = Session::new(Options { runs_once: true, ..settings.options() });
    let outcome = if !flags.animation.animate {
        session.run(source, console)?
    } else if session.prepare(source, Purpose::Script, Mode::Step, console) {
        stage::animate(&mut session, &flags.animation, settings, console)?
    } else {
        Outcome::Failed
    };
    Ok(outcome.into())
}
