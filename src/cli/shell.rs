//! Commands for the user to paste into a shell.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

use crate::cli::console::Settings;
use crate::diagnostic::wording::{is_hidden, visible};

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
        let quoted = if cfg!(windows) { quoted_for_windows } else { quoted_for_unix };
        Self(format!("{} {}", self.0, quoted(word.as_ref())))
    }
}

/// A word as a shell reads it. A path that can't be shown as it is gets spelt out for `printf`.
fn quoted_for_unix(word: &OsStr) -> String {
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

/// A word as both cmd.exe and PowerShell read it. They share no way to escape a character, so one
/// that either would act on, even in quotes, becomes `?`, which rw lets stand for any.
pub(crate) fn quoted_for_windows(word: &OsStr) -> String {
    let stand_in = |c| if "\"%$`!“”„".contains(c) || is_hidden(c) { '?' } else { c };
    let word: String = word.to_string_lossy().chars().map(stand_in).collect();
    let is_plain = |c: char| c.is_alphanumeric() || "_./\\:?".contains(c);
    let is_bare = word.starts_with("--") || word.starts_with(is_plain);
    if is_bare && word.chars().all(|c| is_plain(c) || c == '-') {
        return word;
    }
    // Backslashes just before a quote must be doubled.
    format!("\"{word}{}\"", &word[word.trim_end_matches('\\').len()..])
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
