//! Commands for the user to paste into a shell.

use std::fmt::{self, Display};
use std::path::Path;

use crate::Options;
use crate::cli::console::Settings;
use crate::diagnostic::wording::visible;

#[derive(Clone)]
pub(super) struct CommandLine(String);

impl CommandLine {
    /// The command that runs the script at `path`.
    pub(super) fn run(path: &Path) -> Self {
        Self("rw run".into()).path(path)
    }

    /// `rw`, a command and its paths, with the settings that decide how a run goes.
    pub(super) fn new<'a>(
        command: &str,
        paths: impl IntoIterator<Item = &'a Path>,
        settings: &Settings,
    ) -> Self {
        let mut line = paths.into_iter().fold(Self(format!("rw {command}")), Self::path);
        if let Some(seed) = settings.seed {
            line = line.option("--seed", seed);
        }
        if settings.max_steps != Options::default().max_steps {
            line = line.option("--max-steps", settings.max_steps);
        }
        line
    }

    pub(super) fn option(self, name: &str, value: impl Display) -> Self {
        self.word(name).word(&value.to_string())
    }

    fn path(self, path: &Path) -> Self {
        let name = path.to_string_lossy();
        let looks_like_option = name.starts_with('-') && name != "-";
        self.word(&if looks_like_option { format!("./{name}") } else { name.into() })
    }

    fn word(self, word: &str) -> Self {
        // Quoting fails only on a NUL, and none is left in visible text.
        Self(format!("{} {}", self.0, shlex::try_quote(&visible(word)).unwrap_or_default()))
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
