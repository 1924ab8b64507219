//! Runs a script through the library, with input and files, and sums up what it did.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rwlang::{Diagnostic, Event, Host, Narrator, Options, Reporter, Session, Severity, Source};

/// A host that prints as a terminal would: a line that is typed shows after its prompt.
#[derive(Default)]
pub(crate) struct Terminal {
    pub(crate) narrates: bool,
    pub(crate) input: VecDeque<String>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    narrator: Narrator,
    printed: Vec<u8>,
}

impl Terminal {
    pub(crate) fn run(&mut self, source: Source, options: Options) {
        let _ = Session::new(options).run(source, self).unwrap();
    }

    pub(crate) fn out(&self) -> &str {
        str::from_utf8(&self.printed).unwrap()
    }
}

impl Host for Terminal {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        if self.narrates || !event.is_narration() {
            self.narrator.narrate(event, &mut self.printed);
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        Ok(self.input.pop_front().inspect(|line| self.printed.extend(format!("{line}\n").bytes())))
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.into())
    }
}

impl Reporter for Terminal {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

/// What a script says, or the code of its first error. `max_steps` of 0 is no limit.
pub(crate) fn result_within(max_steps: u64, script: &str) -> Result<String, &'static str> {
    let mut options = Options::default();
    options.max_steps = max_steps;
    let mut terminal = Terminal::default();
    terminal.run(Source::new("script.rw", script), options);
    match terminal.diagnostics.iter().find(|diagnostic| diagnostic.severity() == Severity::Error) {
        Some(error) => Err(error.code()),
        None => Ok(terminal.out().trim_end().to_string()),
    }
}

/// The same, under the default limit.
pub(crate) fn result(script: &str) -> Result<String, &'static str> {
    result_within(Options::default().max_steps, script)
}

pub(crate) fn says(text: impl ToString) -> Result<String, &'static str> {
    Ok(text.to_string())
}
