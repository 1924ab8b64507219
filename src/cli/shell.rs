//! Commands for the user to paste into a shell.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

use crate::cli::console::Settings;
use crate::diagnostic::wording::visible;

#[derive(Clone)]
pub(super) struct CommandLine(String);

impl CommandLine {
    /// The command that runs the script at `path`.
    pub(super) fn run(path: &Path) -> Self {
        Self::of("rw run", [path])
    }

    /// `start` is given as it is to be typed.
    pub(super) fn of<'a>(start: &str, paths: impl IntoIterator<Item = &'a Path>) -> Self {
        paths.into_iter().fold(Self(start.into()), Self::path)
    }

    /// `rw`, a command and its paths, with the settings that decide how a run goes.
    pub(super) fn new<'a>(
        command: &str,
        paths: impl IntoIterator<Item = &'a Path>,
        settings: &Settings,
    ) -> Self {
        let mut line = Self::of(&format!("rw {command}"), paths);
        if let Some(seed) = settings.seed {
            line = line.option("--seed", seed);
        }
        if let Some(steps) = settings.max_steps {
            line = line.option("--max-steps", steps);
        }
        line
    }

    pub(super) fn option(self, name: &str, value: impl Display) -> Self {
        self.word(name).word(&*visible(&value.to_string()))
    }

    fn path(self, path: &Path) -> Self {
        let looks_like_option = path.to_string_lossy().starts_with('-') && path != "-";
        self.word(Path::new(if looks_like_option { "." } else { "" }).join(path))
    }

    fn word(self, word: impl AsRef<OsStr>) -> Self {
        Self(format!("{} {}", self.0, quoted(word.as_ref())))
    }
}

/// A word as a shell reads it. A path that can't be shown as it is gets spelt out for `printf`.
fn quoted(word: &OsStr) -> String {
    let shown = word.to_str().filter(|text| visible(text) == *text);
    if let Some(quoted) = shown.and_then(|text| shlex::try_quote(text).ok()) {
        return quoted.into();
    }
    let spelt = word.as_encoded_bytes().iter().map(|&byte| {
        let is_plain = byte.is_ascii_alphanumeric() || b"./_ ".contains(&byte);
        if is_plain { char::from(byte).into() } else { format!("\\{byte:03o}") }
    });
    format!("\"$(printf '{}')\"", spelt.collect::<String>())
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
