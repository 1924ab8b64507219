//! `--html FILE`: a run is made as usual, and then once more, quietly, to record it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::console::paths::shown;
use super::console::{CliError, Console, destination, write_atomically};
use crate::replay::{Recording, Shell};
use crate::{Diagnostic, Event, Host, Reporter};

/// The console, and a note of the answers that were typed at it, for the second run.
pub(super) struct Eavesdropper<'a> {
    pub(super) console: &'a mut Console,
    pub(super) answers: Vec<String>,
}

impl Host for Eavesdropper<'_> {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.console.hear(event)
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.console.read_line().inspect(|line| self.answers.extend(line.clone()))
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.console.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.console.identify(path)
    }
}

impl Reporter for Eavesdropper<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.console.report(diagnostic);
    }
}

/// Refuses a target that holds someone's work, as after `rw run --html one.rw two.rw`.
pub(super) fn check_target(target: &Path) -> Result<(), CliError> {
    let is_script = target.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("rw"));
    let problem = if target == "-" {
        "is standard output, which the run itself prints to"
    } else if is_script {
        "is the name of a script"
    } else if !may_replace(target) {
        "is there already, and is not a page that rw wrote"
    } else if destination(target).is_none() {
        "is in a folder that does not exist"
    } else {
        return Ok(());
    };
    Err(CliError::Message(format!(
        "{} {problem}; name another file for the replay, as in `--html replay.html`",
        shown(target)
    )))
}

/// Whether nothing is there, an empty file, or a page of rw's own.
pub(super) fn may_replace(path: &Path) -> bool {
    let Ok(found) = fs::metadata(path) else { return true };
    let mut start = [0; Shell::START.len()];
    found.is_file()
        && (found.len() == 0
            || File::open(path)
                .and_then(|mut file| file.read_exact(&mut start))
                .is_ok_and(|()| start == Shell::START.as_bytes()))
}

/// `recording` is `None` after Ctrl-C.
pub(super) fn write(
    target: &Path,
    recording: Option<Recording>,
    console: &mut Console,
) -> Result<(), CliError> {
    let Some(recording) = recording else {
        console.remark("No replay was written, since the run was stopped.");
        return Ok(());
    };
    write_atomically(target, recording.html().as_bytes())?;
    console.remark(&format!("Wrote the replay to {}.", shown(target)));
    Ok(())
}
