//! The file of earlier entries. Where it can't be read or written, the REPL does without.

use std::borrow::Cow;
use std::fs;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustyline::history::{FileHistory, History};

use crate::cli::console::write_atomically;

pub(super) struct HistoryFile(PathBuf);

impl HistoryFile {
    pub(super) fn find() -> Option<Self> {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        let folder = platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("rw");
        fs::create_dir_all(&folder).ok()?;
        let path = folder.join("history");
        // Reading a pipe or a device might never end.
        (path.is_file() || !path.exists()).then_some(Self(path))
    }

    pub(super) fn load(&self, history: &mut FileHistory) {
        self.repair();
        history.load(&self.0).ok();
    }

    pub(super) fn append(&self, history: &mut FileHistory) {
        if history.append(&self.0).is_err() {
            self.repair();
            history.append(&self.0).ok();
        }
    }

    /// rustyline gives up on the whole file at a byte that is not UTF-8, so any such is replaced.
    fn repair(&self) {
        if let Ok(bytes) = fs::read(&self.0)
            && let Cow::Owned(text) = String::from_utf8_lossy(&bytes)
        {
            write_atomically(&self.0, text.as_bytes()).ok();
        }
    }
}
