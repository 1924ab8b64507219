//! The page's files, as a session's host.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use crate::diagnostic::Code;
use crate::session::Silent;
use crate::source::Flaw;
use crate::{Diagnostic, Event, Host, Options, Reporter, Session, Source};

#[derive(Clone, Deserialize)]
pub(super) struct TextFile {
    pub(super) name: String,
    pub(super) text: String,
}

impl TextFile {
    pub(super) fn source(&self) -> Source {
        Source::new(&self.name, &self.text)
    }
}

/// Texts by their names, for `use` to read. It prints nothing, and keeps the diagnostics.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Shelf {
    texts: HashMap<PathBuf, String>,
    /// The names of those that have been read.
    #[serde(skip)]
    pub(super) used: BTreeSet<PathBuf>,
    #[serde(skip)]
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Host for Shelf {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let name = self.identify(path);
        let text = self.texts.get(&name).ok_or(io::ErrorKind::NotFound)?;
        self.used.insert(name);
        Ok(text.as_bytes().into())
    }

    /// A browser tells the page only the name of a file that is opened, so folders don't count.
    fn identify(&mut self, path: &Path) -> PathBuf {
        path.components().next_back().as_ref().map_or(path, Component::as_ref).into()
    }
}

impl Reporter for Shelf {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

/// The text of a file that is being opened, or else a sentence that says why it is no script's.
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String, String> {
    let source = Source::from_bytes(name, bytes);
    let text = source.text().to_string();
    if source.flaw().is_none_or(|flaw| flaw == Flaw::Undecodable) && !text.contains(['\0', '�']) {
        return Ok(text);
    }
    let mut silent = Silent::default();
    let _ = Session::new(Options::default()).check(source, &mut silent);
    let is_refusal =
        |found: &&Diagnostic| matches!(found.kind(), Code::FileNotText | Code::FileTooLarge);
    match silent.diagnostics.iter().find(is_refusal) {
        Some(found) => Err(format!("{}; {}", found.message(), found.help().unwrap_or_default())),
        None => Ok(text),
    }
}
