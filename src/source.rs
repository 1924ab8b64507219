//! Source files, spans in them, and their line index.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// Whether this is the build for the page, which has lower limits.
pub(crate) const IS_PAGE: bool = cfg!(all(feature = "web", target_family = "wasm"));

/// The largest source file, in bytes.
pub(crate) const MAX_SOURCE_BYTES: usize = if IS_PAGE { 4 << 20 } else { 32 << 20 };

/// The text of a script, with the name that diagnostics call it by.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    /// Where its file is, if `name` can't say so because the path is not UTF-8.
    path: Option<PathBuf>,
    text: String,
    flaw: Option<Flaw>,
    line_starts: OnceLock<Vec<u32>>,
}

/// Why a source's text is not all that its file held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The file was past the limit, so the text is left empty.
    TooLarge,
    /// Some bytes were not text, and became U+FFFD.
    Undecodable,
}

impl Source {
    /// A source from text. Its `use` lines look for files beside the path `name`.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self::from_bytes(name, text.as_bytes())
    }

    /// A source from a file's bytes: UTF-8, or UTF-16 with a byte order mark.
    ///
    /// Too many bytes, or bytes that are not text, are reported when the source is checked.
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        let (text, flaw) = if bytes.len() > MAX_SOURCE_BYTES {
            (String::new(), Some(Flaw::TooLarge))
        } else {
            let (text, _, undecodable) = encoding_rs::UTF_8.decode(bytes);
            (text.into_owned(), undecodable.then_some(Flaw::Undecodable))
        };
        Self { name: name.into(), path: None, text, flaw, line_starts: OnceLock::new() }
    }

    /// A source from the bytes of the file at `path`.
    pub(crate) fn from_file(path: &Path, bytes: &[u8]) -> Self {
        let exact = path.to_str().is_none().then(|| path.into());
        Self { path: exact, ..Self::from_bytes(path.to_string_lossy(), bytes) }
    }

    /// The same file with another text.
    pub(crate) fn with_text(&self, text: &str) -> Self {
        Self::from_file(self.path(), text.as_bytes())
    }

    /// The path that its `use` lines start from.
    pub(crate) fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new(&self.name))
    }

    /// The path of a file that it names, as in a `use`.
    pub(crate) fn path_beside(&self, written: &str) -> PathBuf {
        self.path().with_file_name("").join(written)
    }

    /// The name that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn flaw(&self) -> Option<Flaw> {
        self.flaw
    }

    /// The line end that it uses first.
    pub(crate) fn line_break(&self) -> &str {
        let end = line_end(&self.text, 0);
        if end < self.text.len() { &self.text[end..after_line_end(&self.text, end)] } else { "\n" }
    }

    /// The line, counted from 0, that holds the byte at `offset`.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset) - 1
    }

    /// The bytes of a line, counted from 0, without its line end.
    pub(crate) fn line_range(&self, line: usize) -> Range<usize> {
        let start = self.line_starts().get(line).map_or(self.text.len(), |&start| start as usize);
        start..line_end(&self.text, start)
    }

    /// The text from the start of a line, counted from 0, to the end of the file.
    pub(crate) fn text_from_line(&self, line: usize) -> &str {
        &self.text[self.line_starts()[line] as usize..]
    }

    /// The line and column of the byte at `offset`, both in characters from 1.
    pub(crate) fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let line = self.line_at(offset);
        let start = self.line_starts()[line] as usize;
        (line + 1, self.text[start..offset].chars().count() + 1)
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let mut starts = vec![0];
            let mut end = line_end(&self.text, 0);
            while end < self.text.len() {
                let start = after_line_end(&self.text, end);
                starts.push(start as u32);
                end = line_end(&self.text, start);
            }
            starts
        })
    }
}

/// Where the line that holds `offset` ends: at an LF, a CR, or the end of the text.
pub(crate) fn line_end(text: &str, offset: usize) -> usize {
    let rest = &text.as_bytes()[offset..];
    // Lines are short, and asking the processor for a wider search would slow every start-up.
    offset + memchr::arch::all::memchr::Two::new(b'\n', b'\r').find(rest).unwrap_or(rest.len())
}

/// Where the line that holds `offset` starts.
pub(crate) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// Where the next line starts, given where this one ends.
pub(crate) fn after_line_end(text: &str, end: usize) -> usize {
    let width = if text[end..].starts_with("\r\n") { 2 } else { 1 };
    text.len().min(end + width)
}

/// Which of a session's [`Sources`] is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FileId(u32);

impl FileId {
    pub(crate) const FIRST: Self = Self(0);

    /// Its place in [`Sources::iter`].
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A range of bytes in one source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub(crate) file: FileId,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`.
    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub(crate) fn contains(self, inner: Self) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }
}

/// Every source that a session has read, so that any span can be shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources(Vec<Arc<Source>>);

impl Sources {
    pub(crate) fn add(&mut self, source: Arc<Source>) -> FileId {
        self.0.push(source);
        FileId(self.0.len() as u32 - 1)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Source> {
        self.0.iter().map(Arc::as_ref)
    }

    pub(crate) fn get(&self, file: FileId) -> &Arc<Source> {
        &self.0[file.index()]
    }

    /// From the start of `span` to its line's comment or end: for a procedure's name, its header.
    pub(crate) fn rest_of_line(&self, span: Span) -> &str {
        let (text, start) = (self.get(span.file).text(), span.start as usize);
        text[start..line_end(text, start)].split('#').next().unwrap_or_default().trim()
    }

    pub(crate) fn text(&self, span: Span) -> &str {
        &self.get(span.file).text[span.range()]
    }
}
