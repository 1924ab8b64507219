//! An exercise that has passed its check. Its files are read once, so every solution meets the same one.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::analysis::Purpose;
use crate::bytecode::{Case, Outline};
use crate::codegen::Mode;
use crate::console::{CliError, files};
use crate::diagnostic::wording::visible;
use crate::{Diagnostic, Event, Host, Options, Reporter, Session, Source};

pub(super) struct Exercise {
    pub(super) source: Source,
    pub(super) outline: Outline,
    disk: Disk,
}

/// What the check found on the disk, by the paths that it asked for.
#[derive(Default)]
struct Disk {
    contents: HashMap<PathBuf, Vec<u8>>,
    identities: HashMap<PathBuf, PathBuf>,
}

impl Exercise {
    /// Gives `None` if the exercise has an error, which has then been reported.
    pub(super) fn check(source: Source, reporter: &mut dyn Reporter) -> Result<Option<Self>, CliError> {
        let mut reader = FirstReading { disk: Disk::default(), reporter };
        let Some(script) =
            Session::new(Options::default()).compile_apart(source.clone(), Purpose::Check, Mode::Run, &mut reader)
        else {
            return Ok(None);
        };
        if script.outline.cases.is_empty() {
            return Err(CliError::Message(format!(
                "`{}` has no `case` to test; the exercise comes first, then the solution",
                visible(source.name())
            )));
        }
        Ok(Some(Self { source, outline: script.outline.clone(), disk: reader.disk }))
    }

    pub(super) fn cases(&self) -> &[Case] {
        &self.outline.cases
    }

    /// Whether `path` leads to the exercise, or to a file that it uses.
    pub(super) fn is_made_of(&self, path: &Path) -> bool {
        let identity = files::identify(path);
        self.disk.identities.values().any(|known| *known == identity)
    }

    /// A host that shows nothing, has no keyboard, and has no files but this exercise's.
    pub(super) fn quiet_host<F: FnMut(Diagnostic)>(&self, report: F) -> QuietHost<'_, F> {
        QuietHost { disk: &self.disk, report }
    }
}

struct FirstReading<'a> {
    disk: Disk,
    reporter: &'a mut dyn Reporter,
}

impl Host for FirstReading<'_> {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = files::read_used(path)?;
        self.disk.contents.insert(path.into(), bytes.clone());
        Ok(bytes)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.disk.identities.entry(path.into()).or_insert_with(|| files::identify(path)).clone()
    }
}

impl Reporter for FirstReading<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.reporter.report(diagnostic);
    }
}

pub(super) struct QuietHost<'a, F> {
    disk: &'a Disk,
    report: F,
}

impl<F> Host for QuietHost<'_, F> {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.disk.contents.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.disk.identities.get(path).cloned().unwrap_or_else(|| path.into())
    }
}

impl<F: FnMut(Diagnostic)> Reporter for QuietHost<'_, F> {
    fn report(&mut self, diagnostic: Diagnostic) {
        (self.report)(diagnostic);
    }
}
