//! `rw run`.

use std::mem::ManuallyDrop;
use std::path::Path;

use super::arguments::RunFlags;
use super::replay::{self, Eavesdropper};
use super::stage;
use crate::analysis::Purpose;
use crate::cli::console::{CliError, Console, Settings, Status, files};
use crate::codegen::Mode;
use crate::debugger::Record;
use crate::replay::{Audience, Recording};
use crate::session::Silent;
use crate::{Options, Outcome, Session, Source};

pub(super) fn run(
    file: &Path,
    flags: &RunFlags,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let source = files::read_source(file)?;
    console.quiet = flags.quiet;
    let options = Options { runs_once: true, ..settings.options() };
    if let Some(target) = &flags.animation.html {
        return run_and_record(source, options, target, console);
    }
    // The process is about to end, so freeing the script's values one by one would be a waste.
    let mut session = ManuallyDrop::new(Session::new(options));
    let outcome = if !flags.animation.animate {
        session.run(source, console)?
    } else if session.prepare(source, Purpose::Script, Mode::Step, console) {
        stage::animate(&mut session, &flags.animation, settings, console)?
    } else {
        Outcome::Failed
    };
    Ok(outcome.into())
}

fn run_and_record(
    source: Source,
    options: Options,
    target: &Path,
    console: &mut Console,
) -> Result<Status, CliError> {
    replay::check_target(target)?;
    let mut host = Eavesdropper { console, answers: Vec::new() };
    // A closed pipe ends this run, but the replay is still wanted.
    let outcome = Session::new(options.clone()).run(source.clone(), &mut host);
    let input = (Record::showing_boards(host.console.quiet), host.answers);
    let (mut session, mut silent) = (Session::new(options), Silent::with_files_of(console));
    let recording = if matches!(outcome, Ok(Outcome::Interrupted)) {
        None
    } else if session.prepare(source.clone(), Purpose::Script, Mode::Step, &mut silent) {
        Recording::new(source.name(), &source, &mut session, input, Audience::Author)?
    } else {
        Some(Recording::refused(source.name(), &source, &silent.diagnostics, Audience::Author))
    };
    let is_stopped = recording.is_none();
    replay::write(target, recording, console)?;
    Ok(if is_stopped { Status::Interrupted } else { outcome?.into() })
}
