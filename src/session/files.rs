//! The files that a session reads, which all come from its host.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Session;
use crate::analysis::{Analysis, Files, Purpose, analyze, unreadable_file};
use crate::diagnostic::{Code, Diagnostic, Problem, Reporter};
use crate::event::{Event, Host};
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

/// A host for a check or a run that the user is not shown. It keeps the diagnostics.
#[derive(Default)]
pub(crate) struct Silent<'a> {
    /// The host whose files it has, if any.
    files: Option<&'a mut dyn Host>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl<'a> Silent<'a> {
    pub(crate) fn with_files_of(host: &'a mut dyn Host) -> Self {
        Self { files: Some(host), diagnostics: Vec::new() }
    }
}

impl Host for Silent<'_> {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.as_mut().ok_or(io::ErrorKind::NotFound)?.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.files.as_mut().map_or_else(|| path.into(), |files| files.identify(path))
    }
}

impl Reporter for Silent<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

impl Session {
    /// A script's analysis and its problems, even if some of those are errors.
    pub(crate) fn survey(
        &mut self,
        source: Source,
        host: &mut dyn Host,
    ) -> (Analysis, Vec<Problem>) {
        let files = &mut HostFiles(host);
        analyze(source, Purpose::Check, &self.namespace, &mut self.sources, files)
    }
}

/// The diagnostic for a script whose file can't be read.
pub(crate) fn unreadable(path: &str, error: &io::Error) -> Diagnostic {
    about_file(path, |span| unreadable_file(path, error, span))
}

/// The diagnostic for a file that is past the limit on `what` it is meant to be.
pub(crate) fn too_large(path: &str, what: &str, most_bytes: usize) -> Diagnostic {
    let message =
        format!("this file is larger than the limit of {} MiB for {what}", most_bytes >> 20);
    about_file(path, |span| {
        Problem::new(Code::FileTooLarge, message, span, "too large")
            .help("let loops and procedures do the repeating")
    })
}

fn about_file(path: &str, problem: impl FnOnce(Span) -> Problem) -> Diagnostic {
    let mut sources = Sources::default();
    let file = sources.add(Arc::new(Source::new(path, "")));
    Diagnostic::new(problem(Span::new(file, 0..0)), &sources)
}
