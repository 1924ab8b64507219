//! Completing the name of a file.

use std::path::{Path, PathBuf, is_separator};

use super::{Completion, Completions, Vocabulary};
use crate::diagnostic::wording::escaped;

/// What completion needs to know of a front end's files.
pub(crate) struct FileSystem {
    /// The folder that paths start from.
    pub(crate) base: PathBuf,
    /// The names in a folder as seen from `base`, where a folder's ends in `/`.
    pub(crate) list: fn(&Path, &str) -> Vec<String>,
    /// The folder that `~/` stands for.
    pub(crate) home: Option<String>,
}

impl FileSystem {
    pub(super) fn paths_starting_with(&self, typed: &str) -> Vec<Completion> {
        if typed == "~" {
            return vec![Completion::new("~/", "")];
        }
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |end| end + 1));
        let fits = |name: &String| {
            let is_hidden = name.starts_with('.') && start.is_empty();
            name.starts_with(start) && !is_hidden && !name.contains(char::is_control)
        };
        let completion = |name: String| {
            // A folder that is called `~` is not the home folder.
            let folder = if folder.is_empty() && name == "~/" { "./" } else { folder };
            Completion { replacement: format!("{folder}{name}"), label: name }
        };
        (self.list)(&self.base, folder).into_iter().filter(fits).map(completion).collect()
    }
}

/// The completions of a `use` line, where `typed` follows the opening quote.
pub(super) fn complete_in_text(typed: &str, vocabulary: &Vocabulary) -> Completions {
    let mut path = unescaped(typed);
    // A script knows no `~`, so the home folder is written out.
    if let Some(rest) = path.strip_prefix("~/")
        && let Some(home) = vocabulary.files.as_ref().and_then(|files| files.home.as_ref())
    {
        path = format!("{}/{rest}", home.trim_end_matches('/'));
    }
    let mut choices = vocabulary.paths_starting_with(&path);
    for Completion { replacement, .. } in &mut choices {
        *replacement = escaped(replacement) + if replacement.ends_with('/') { "" } else { "\"" };
    }
    Completions { are_paths: true, ..Completions::new(typed, choices) }
}

/// The path that a half-written text stands for.
fn unescaped(written: &str) -> String {
    let mut chars = written.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}
