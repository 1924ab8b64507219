//! Finding the files to grade.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::console::files;
use crate::exercise::Exercise;

pub(super) struct Submission {
    path: PathBuf,
    /// Why the search could not look here. It still gets a row, so that no learner goes missing
    /// unseen.
    obstacle: Option<io::Error>,
}

impl Submission {
    pub(super) fn name(&self) -> String {
        self.path.to_string_lossy().into()
    }

    pub(super) fn read(self) -> io::Result<Vec<u8>> {
        self.obstacle.map_or_else(|| files::read_used(&self.path), Err)
    }
}

/// The files among `paths` and the `.rw` files under its folders, sorted, without the exercise's
/// own.
pub(super) fn find(paths: &[PathBuf], exercise: &Exercise) -> Vec<Submission> {
    let mut found: Vec<_> = paths.iter().flat_map(|path| search(path)).collect();
    found.retain(|submission| !exercise.is_made_of(&files::identify(&submission.path)));
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found.dedup_by(|a, b| a.path == b.path);
    found
}

/// Links to folders are not followed from inside a folder: they may loop, or lead to the whole
/// disk.
fn search(root: &Path) -> impl Iterator<Item = Submission> {
    WalkDir::new(root).into_iter().filter_map(move |entry| match entry {
        Ok(entry) => {
            is_submission(&entry).then(|| Submission { path: entry.into_path(), obstacle: None })
        }
        Err(error) => Some(Submission {
            path: error.path().unwrap_or(root).into(),
            obstacle: error.into_io_error(),
        }),
    })
}

fn is_submission(entry: &DirEntry) -> bool {
    let is_script =
        entry.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rw"));
    (is_script || entry.depth() == 0) && !entry.path().is_dir()
}
