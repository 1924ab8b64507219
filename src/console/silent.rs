//! A host for a check or a run that the user is not shown.

use std::io;
use std::path::{Path, PathBuf};

use super::files;
use crate::{Diagnostic, Event, Host, Reporter};

/// It has files, but no input or output, and keeps the diagnostics.
#[derive(Default)]
pub(crate) struct Silent {
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Host for Silent {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        files::read_used(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        files::identify(path)
    }
}

impl Reporter for Silent {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}
