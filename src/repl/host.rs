//! The REPL as a session's host: the console, with the REPL's own input and a memory for errors.

use std::io;
use std::path::{Path, PathBuf};

use super::input::LineReader;
use crate::console::Console;
use crate::diagnostic::apply_edits;
use crate::{Diagnostic, Event, Host, Mark, Reporter, Severity, Source};

pub(super) struct ReplHost<'a> {
    pub(super) input: LineReader,
    pub(super) console: &'a mut Console,
    /// The prompt of the `ask` that is about to read.
    prompt: String,
    /// Whether the running entry has told of a change to the game.
    pub(super) has_heard_game: bool,
    /// The edits of its errors' sure fixes.
    edits: Vec<Mark>,
    has_error: bool,
    /// What `:explain` explains by default.
    pub(super) last_code: Option<&'static str>,
}

impl<'a> ReplHost<'a> {
    pub(super) fn new(input: LineReader, console: &'a mut Console) -> Self {
        Self {
            input,
            console,
            prompt: String::new(),
            has_heard_game: false,
            edits: Vec::new(),
            has_error: false,
            last_code: None,
        }
    }

    /// Forgets the entry before.
    pub(super) fn start_listening(&mut self) {
        (self.has_heard_game, self.has_error) = (false, false);
        self.edits.clear();
    }

    /// The entry that has just failed with its sure fixes applied, if it has any.
    pub(super) fn mended(&self, entry: &Source) -> Option<String> {
        let own = self.edits.iter().filter(|edit| edit.source().name() == entry.name());
        let mended = apply_edits(entry.text(), own.map(|edit| (edit.range(), edit.text())));
        (mended != entry.text() && !mended.trim().is_empty()).then(|| mended.trim().into())
    }
}

impl Host for ReplHost<'_> {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.has_heard_game |= event.is_narration();
        match event {
            Event::Prompted(prompt) => self.prompt = prompt.into(),
            _ => self.console.hear(event)?,
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.input.answer(&self.prompt, self.console)
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.console.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.console.identify(path)
    }
}

impl Reporter for ReplHost<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        let is_error = diagnostic.severity() == Severity::Error;
        if is_error || !self.has_error {
            self.last_code = Some(diagnostic.code());
        }
        if is_error {
            self.has_error = true;
            self.edits.extend_from_slice(diagnostic.fix());
        }
        self.console.report(diagnostic);
    }
}
