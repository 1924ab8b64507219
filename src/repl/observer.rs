//! Stands between a session and the front end's host, and notes what the REPL's replies depend on.

use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::apply_edits;
use crate::{Diagnostic, Event, Host, Mark, Reporter, Severity, Source};

/// What the latest entry has said.
#[derive(Default)]
pub(super) struct Observed {
    /// The prompt of the latest `ask`, which the front end shows when it reads the answer.
    pub(super) prompt: String,
    pub(super) has_changed_game: bool,
    has_error: bool,
    /// The edits of its errors' sure fixes.
    edits: Vec<Mark>,
    /// What `:explain` explains by default. It outlasts its entry.
    pub(super) last_code: Option<&'static str>,
}

impl Observed {
    /// Forgets the entry before.
    pub(super) fn start_over(&mut self) {
        *self = Self { last_code: self.last_code, ..Self::default() };
    }

    /// The entry that has just failed with its sure fixes applied, if it has any.
    pub(super) fn mended(&self, entry: &Source) -> Option<String> {
        let own = self.edits.iter().filter(|edit| edit.source().name() == entry.name());
        let mended = apply_edits(entry.text(), own.map(|edit| (edit.range(), edit.text())));
        (mended != entry.text() && !mended.trim().is_empty()).then(|| mended.trim().into())
    }
}

pub(super) struct Observer<'a, H> {
    pub(super) observed: &'a mut Observed,
    pub(super) host: &'a mut H,
}

impl<H: Host> Host for Observer<'_, H> {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.observed.has_changed_game |= event.is_narration();
        let Event::Prompted(prompt) = event else { return self.host.hear(event) };
        self.observed.prompt = prompt.into();
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.host.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.host.identify(path)
    }
}

impl<H: Reporter> Reporter for Observer<'_, H> {
    fn report(&mut self, diagnostic: Diagnostic) {
        let is_error = diagnostic.severity() == Severity::Error;
        if is_error || !self.observed.has_error {
            self.observed.last_code = Some(diagnostic.code());
        }
        if is_error {
            self.observed.has_error = true;
            self.observed.edits.extend_from_slice(diagnostic.fix());
        }
        self.host.report(diagnostic);
    }
}
