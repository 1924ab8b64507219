//! The files that a session reads, which all come from its host.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::analysis::{Files, unreadable_file};
use crate::diagnostic::Diagnostic;
use crate::event::Host;
use crate::source::{Source, Sources, Span};

/// The part of a host that analysis needs.
pub(super) struct HostFiles<'a>(pub(super) &'a mut dyn Host);

impl Files for HostFiles<'_> {
    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.0.identify(path)
    }
}

/// The diagnostic for a script whose file can't be read.
pub(crate) fn unreadable(path: &str, error: &io::Error) -> Diagnostic {
    let mut sources = Sources::default();
    let file = sources.add(Arc::new(Source::new(path, "")));
    Diagnostic::new(unreadable_file(path, error, Span::new(file, 0..0)), &sources)
}
