//! The editor's open documents and folders, as a host. Unsaved text hides the file on the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{io, mem};

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidChangeWorkspaceFoldersParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, TextDocumentContentChangeEvent, TextDocumentPositionParams, Uri,
};
use serde_json::Value as Json;
use url::Url;
use walkdir::{DirEntry, WalkDir};

use super::positions::Locator;
use super::transport::{RpcError, RpcResult};
use crate::cli::console::files;
use crate::ide::{Project, Survey};
use crate::source::{Flaw, MAX_SOURCE_BYTES};
use crate::{Event, Host, Source};

/// How many files and folders are looked at in each of the editor's folders, which may be a home.
const MOST_ENTRIES: usize = 20_000;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

#[derive(Default)]
pub(super) struct Workspace {
    /// By the editor's own spelling of each one's address.
    documents: BTreeMap<String, Document>,
    folders: Vec<PathBuf>,
    /// The addresses of the documents whose diagnostics are out of date, closed ones too.
    due: BTreeSet<String>,
    /// The identities of the files that have been asked for since a check began.
    asked_for: BTreeSet<PathBuf>,
}

struct Document {
    path: PathBuf,
    identity: PathBuf,
    version: i32,
    text: String,
    /// Whether a change to it may have been lost, so that an edit could undo the user's work.
    is_in_doubt: bool,
    /// The identities of the files that its latest check asked for.
    uses: BTreeSet<PathBuf>,
}

impl Document {
    fn source(&self) -> Source {
        Source::from_file(&self.path, self.text.as_bytes())
    }
}

impl Workspace {
    pub(super) fn initialize(&mut self, params: &Json) {
        let folders = params["workspaceFolders"].as_array().into_iter().flatten();
        let addresses = folders.map(|folder| &folder["uri"]).chain([&params["rootUri"]]);
        self.folders = addresses.filter_map(|address| file_path(address.as_str()?)).collect();
    }

    pub(super) fn change_folders(
        &mut self,
        DidChangeWorkspaceFoldersParams { event }: DidChangeWorkspaceFoldersParams,
    ) -> RpcResult<()> {
        for removed in event.removed.iter().filter_map(|folder| file_path(&folder.uri.0)) {
            self.folders.retain(|folder| *folder != removed);
        }
        self.folders.extend(event.added.iter().filter_map(|folder| file_path(&folder.uri.0)));
        Ok(())
    }

    pub(super) fn open(&mut self, params: DidOpenTextDocumentParams) -> RpcResult<()> {
        let item = params.text_document;
        let path = file_path(&item.uri.0).unwrap_or_else(|| item.uri.0.as_str().into());
        let document = Document {
            identity: self.identify(&path),
            path,
            version: item.version,
            text: item.text,
            is_in_doubt: false,
            uses: BTreeSet::new(),
        };
        self.documents.insert(item.uri.0.clone(), document);
        self.recheck(&item.uri)
    }

    pub(super) fn change(&mut self, params: DidChangeTextDocumentParams) -> RpcResult<()> {
        let uri = params.text_document.text_document_identifier.uri;
        let document = self.documents.get_mut(&uri.0).ok_or_else(|| not_open(&uri))?;
        for change in params.content_changes {
            let TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(whole) =
                change
            else {
                return Err(RpcError::invalid_params("each change must bring the whole text"));
            };
            (document.text, document.is_in_doubt) = (whole.text, false);
        }
        document.version = params.text_document.version;
        self.recheck(&uri)
    }

    pub(super) fn close(&mut self, params: DidCloseTextDocumentParams) -> RpcResult<()> {
        self.recheck(&params.text_document.uri)?;
        self.documents.remove(&params.text_document.uri.0);
        Ok(())
    }

    pub(super) fn doubt_texts(&mut self) {
        self.documents.values_mut().for_each(|document| document.is_in_doubt = true);
    }

    /// Refuses to edit a document whose latest text may not have arrived.
    pub(super) fn ensure_current(&self, uri: &Uri) -> RpcResult<()> {
        if self.documents.get(&uri.0).is_some_and(|document| document.is_in_doubt) {
            let message = "rw could not read the latest change. Type in the file, and try again.";
            return Err(RpcError::refusal(message));
        }
        Ok(())
    }

    pub(super) fn recheck_all(&mut self) {
        self.due.extend(self.documents.keys().cloned());
    }

    /// Makes a document's diagnostics due, and those of each one that uses it.
    fn recheck(&mut self, uri: &Uri) -> RpcResult<()> {
        let changed = self.documents.get(&uri.0).ok_or_else(|| not_open(uri))?;
        let users = self.documents.iter().filter(|(_, it)| it.uses.contains(&changed.identity));
        self.due.extend(users.map(|(address, _)| address).chain([&uri.0]).cloned());
        Ok(())
    }

    /// The next document whose diagnostics are due, with its version and survey if it is open.
    pub(super) fn next_due(&mut self) -> Option<(Uri, Option<(i32, Survey)>)> {
        let address = self.due.pop_first()?;
        self.asked_for.clear();
        let source = self.documents.get(&address).map(Document::source);
        let survey = source.map(|source| Survey::of(source, self));
        let version = self.documents.get_mut(&address).map(|document| {
            document.uses = mem::take(&mut self.asked_for);
            document.version
        });
        Some((address.into(), version.zip(survey)))
    }

    pub(super) fn source(&self, uri: &Uri) -> RpcResult<Source> {
        let source = self.documents.get(&uri.0).ok_or_else(|| not_open(uri))?.source();
        if source.flaw() == Some(Flaw::TooLarge) {
            let limit = MAX_SOURCE_BYTES >> 20;
            let message = format!("This file is larger than the limit of {limit} MiB.");
            return Err(RpcError::refusal(message));
        }
        Ok(source)
    }

    pub(super) fn survey(&mut self, uri: &Uri) -> RpcResult<Survey> {
        Ok(Survey::of(self.source(uri)?, self))
    }

    /// A document's survey, and the offset of a position in it.
    pub(super) fn survey_at(
        &mut self,
        place: &TextDocumentPositionParams,
    ) -> RpcResult<(Survey, usize)> {
        let survey = self.survey(&place.text_document.uri)?;
        let offset = self.locator(survey.source()).offset(place.position)?;
        Ok((survey, offset))
    }

    pub(super) fn locator<'a>(&self, source: &'a Source) -> Locator<'a> {
        let open = self.open_at(source.path());
        Locator::new(source, open.is_some_and(|(_, it)| it.text.starts_with(BYTE_ORDER_MARK)))
    }

    pub(super) fn uri(&self, source: &Source) -> Uri {
        let open = self.open_at(source.path()).map(|(address, _)| address.clone());
        let on_disk = || Url::from_file_path(identity(source.path())).ok().map(String::from);
        open.or_else(on_disk).unwrap_or_else(|| source.name().into()).into()
    }

    fn open_at(&self, path: &Path) -> Option<(&String, &Document)> {
        self.documents.iter().find(|(_, document)| document.path == path).or_else(|| {
            let identity = identity(path);
            self.documents.iter().find(|(_, document)| document.identity == identity)
        })
    }
}

impl Host for Workspace {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.asked_for.insert(identity(path));
        let open = self.open_at(path).map(|(_, document)| document.text.clone().into());
        open.map_or_else(|| files::read_used(path), Ok)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        identity(path)
    }
}

impl Project for Workspace {
    fn paths_around(&self, source: &Source) -> Vec<PathBuf> {
        let beside = source.path().parent().map(|folder| WalkDir::new(folder).max_depth(1));
        let walks = beside.into_iter().chain(self.folders.iter().map(WalkDir::new));
        let entries =
            walks.flat_map(|walk| walk.into_iter().filter_entry(is_searched).take(MOST_ENTRIES));
        let paths = entries.flatten().map(DirEntry::into_path);
        let scripts =
            paths.filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("rw")));
        self.documents.values().map(|document| document.path.clone()).chain(scripts).collect()
    }
}

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules" || name == "target")
}

/// The one true path of a file, even if it has never been saved.
fn identity(path: &Path) -> PathBuf {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.exists() => files::identify(folder).join(name),
        _ => files::identify(path),
    }
}

fn file_path(address: &str) -> Option<PathBuf> {
    Url::parse(address).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

fn not_open(uri: &Uri) -> RpcError {
    RpcError::invalid_params(format!("`{uri}` is not open"))
}
