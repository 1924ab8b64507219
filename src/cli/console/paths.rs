//! Paths as a message shows them, and as they are typed where no shell sees them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::diagnostic::wording::visible;
use crate::ide::FileSystem;

/// A path in backticks, safe for a terminal.
pub(crate) fn shown(path: &Path) -> String {
    format!("`{}`", visible(&path.to_string_lossy()))
}

pub(crate) fn expand_home(path: &str) -> PathBuf {
    path.strip_prefix("~/")
        .and_then(|rest| Some(env::home_dir()?.join(rest.trim_start_matches('/'))))
        .unwrap_or_else(|| path.into())
}

/// The files, as they are seen from the folder `base`.
pub(crate) fn file_system(base: &Path) -> FileSystem {
    let home = env::home_dir().and_then(|home| home.into_os_string().into_string().ok());
    FileSystem { base: base.into(), list, home }
}

/// A name that is not UTF-8 can't be typed, so it is left out.
fn list(base: &Path, folder: &str) -> Vec<String> {
    let name = |entry: fs::DirEntry| {
        Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
    };
    let entries = fs::read_dir(Path::new(".").join(base).join(expand_home(folder)));
    entries.into_iter().flatten().flatten().filter_map(name).collect()
}
