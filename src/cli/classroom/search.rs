//! Listing all that lies under the paths. Nothing is dropped but what systems hide.

use std::io;
use std::path::{self, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::archive::{self, FilePlace, FileReader};
use super::learn::EXERCISES;
use crate::Source;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console, files, interrupt};
use crate::course::COURSE;
use crate::diagnostic::wording::{counted, visible};
use crate::exercise::{Exercise, has_case};
use crate::gradebook::{Handed, HandedKind, script_stem, zip_stem};
use crate::source::MAX_SOURCE_BYTES;

pub(super) const NOT_A_SCRIPT: &str = "its name does not end in `.rw`";

pub(crate) struct FoundFile {
    /// In a zip, the zip's path and then the entry's name. It is never opened or written.
    pub(super) path: PathBuf,
    /// The path's parts from its PATH down, as [`Handed`] has them.
    pub(super) parts: Vec<String>,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// With its size.
    Script(FilePlace, u64),
    /// A folder or a zip that can't be opened. It gets a row, so that no learner goes missing.
    Closed(io::Error),
    /// A folder or a zip, which is kept only if nothing is in it.
    Folder,
    /// With why it is passed over.
    Other(&'static str),
    /// A learner's copy of an exercise.
    Copy,
    /// The teacher's own: an exercise, or what an earlier grading wrote.
    Ours,
}

impl FoundFile {
    pub(super) fn name(&self) -> String {
        self.path.to_string_lossy().into()
    }

    pub(super) fn is_closed(&self) -> bool {
        matches!(self.content, Content::Closed(_))
    }

    /// Whether it gets a row when each file is taken by itself.
    pub(super) fn is_submission(&self) -> bool {
        matches!(self.content, Content::Script(..) | Content::Closed(_))
    }

    pub(super) fn why_passed_over(&self) -> String {
        match &self.content {
            Content::Script(..) => "a later upload replaces it".into(),
            Content::Closed(error) => error.to_string(),
            Content::Other(reason) => reason.to_string(),
            Content::Copy => "it is a copy of the exercise, not an answer to it".into(),
            Content::Folder | Content::Ours => "it has no files in it".into(),
        }
    }

    pub(crate) fn handed(&self) -> Handed {
        let kind = match self.content {
            Content::Script(..) => HandedKind::Script,
            Content::Closed(_) => HandedKind::Closed,
            Content::Folder => HandedKind::Empty,
            Content::Other(_) | Content::Copy | Content::Ours => HandedKind::Other,
        };
        Handed { parts: self.parts.clone(), kind }
    }

    /// How many bytes a check of it would go through.
    pub(super) fn size(&self) -> u64 {
        match self.content {
            Content::Script(_, size) if size <= MAX_SOURCE_BYTES as u64 => size,
            Content::Script(..)
            | Content::Closed(_)
            | Content::Folder
            | Content::Other(_)
            | Content::Copy
            | Content::Ours => 0,
        }
    }

    pub(crate) fn read(&self, reader: &mut FileReader) -> io::Result<Vec<u8>> {
        match &self.content {
            // The check refuses it by its length alone, and untouched zeros take no memory.
            Content::Script(_, size) if *size > MAX_SOURCE_BYTES as u64 => {
                Ok(vec![0; MAX_SOURCE_BYTES + 1])
            }
            Content::Script(place, _) => reader.read(place),
            Content::Closed(error) => Err(io::Error::new(error.kind(), error.to_string())),
            Content::Folder | Content::Other(_) | Content::Copy | Content::Ours => {
                Err(io::ErrorKind::InvalidInput.into())
            }
        }
    }
}

/// Names in one warning all that is left out, each with its kind, its path and the reason.
pub(super) fn warn_of_unused<'a>(
    items: impl Iterator<Item = (&'a str, String, String)>,
    not_used: &str,
    console: &mut Console,
) {
    let line = |(kind, name, reason): (&str, String, String)| {
        format!("\n  {kind:10}  {}: {}", visible(&name), visible(&reason))
    };
    let lines: Vec<String> = items.map(line).collect();
    if !lines.is_empty() {
        let (count, verb) =
            (counted(lines.len(), "item"), if lines.len() == 1 { "was" } else { "were" });
        console.remark(&format!("warning: {count} {verb} {not_used}{}", lines.concat()));
    }
}

/// Whether a file or a folder is one that a system adds and hides.
pub(super) fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && !matches!(name, "." | "..")) || name == "__MACOSX"
}

pub(crate) struct FileSearch<'a> {
    exercises: Vec<&'a Exercise>,
    is_gradebook: bool,
    /// The true paths of the exercises' folder, the output and the folder for feedback.
    own: [Option<PathBuf>; 3],
    found: Vec<FoundFile>,
}

impl<'a> FileSearch<'a> {
    pub(crate) fn new(
        exercises: Vec<&'a Exercise>,
        own: [Option<&PathBuf>; 3],
        is_gradebook: bool,
    ) -> Self {
        let own = own.map(|path| path.map(|path| files::identify(path)));
        Self { exercises, is_gradebook, own, found: Vec::new() }
    }

    /// All that was found, sorted by path.
    pub(crate) fn run(mut self, paths: &[PathBuf]) -> Result<Vec<FoundFile>, CliError> {
        for root in paths {
            let first = self.found.len();
            self.walk(root);
            // Among several paths, a zip is one learner's. Otherwise it is a whole class.
            if let Some(FoundFile { content: Content::Closed(error), path, .. }) =
                self.found[first..].last()
                && path == root
                && (self.is_gradebook || (paths.len() == 1 && is_zip(root)))
            {
                let cause = if error.kind() == io::ErrorKind::NotFound {
                    "there is no such file or folder".into()
                } else {
                    error.to_string()
                };
                return Err(CliError::Message(format!("{} can't be read: {cause}", shown(root))));
            }
        }
        let mut found = self.found;
        found.sort_by(|a, b| a.path.cmp(&b.path));
        found.dedup_by(|later, earlier| {
            let is_filled =
                matches!(earlier.content, Content::Folder) && later.path.starts_with(&earlier.path);
            if is_filled {
                std::mem::swap(later, earlier);
            }
            is_filled || is_repeat(later, earlier)
        });
        found.retain(|one| !matches!(one.content, Content::Ours));
        if self.is_gradebook {
            set_aside_copies(&mut found, &self.exercises);
        }
        Ok(found)
    }

    /// Links to folders are not followed from inside a folder: they may loop, or lead to the whole
    /// disk.
    fn walk(&mut self, root: &Path) {
        let whole = path::absolute(root).ok().filter(|whole| whole.file_name().is_some());
        let whole = whole.unwrap_or_else(|| files::identify(root));
        // A file that is named by itself may still be known by its folder.
        let top =
            if root.is_dir() || is_zip(root) { &whole } else { whole.parent().unwrap_or(&whole) };
        let origin = top.parent().unwrap_or(top);
        let parts_of = |path: &Path| -> Vec<String> {
            let below = whole.strip_prefix(origin).unwrap_or(&whole).iter();
            let below = below.chain(path.strip_prefix(root).unwrap_or(path));
            let mut parts: Vec<String> = [origin.as_os_str()]
                .into_iter()
                .chain(below)
                .map(|part| part.to_string_lossy().into())
                .collect();
            parts.resize(parts.len().max(2), String::new());
            parts
        };
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy())
        };
        let mut entries = WalkDir::new(root).into_iter().filter_entry(is_shown);
        while let Some(entry) = entries.next().filter(|_| !interrupt::is_pressed()) {
            let (path, content) = match entry {
                Ok(entry) => {
                    let content = self.content_of(&entry);
                    if entry.file_type().is_dir() && matches!(content, Content::Other(_)) {
                        entries.skip_current_dir();
                    }
                    (entry.into_path(), content)
                }
                Err(error) => {
                    let path = error.path().unwrap_or(root).into();
                    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    (path, Content::Closed(cause))
                }
            };
            let found = FoundFile { parts: parts_of(&path), path, content };
            if matches!(found.content, Content::Folder) && is_zip(&found.path) {
                archive::list(found, &mut self.found);
            } else {
                self.found.push(found);
            }
        }
    }

    fn content_of(&self, entry: &DirEntry) -> Content {
        let (path, is_root) = (entry.path(), entry.depth() == 0);
        let identity = files::identify(path);
        let [exercises, output, feedback] = self.own.each_ref().map(Option::as_deref);
        let is_page = identity.parent() == feedback
            && path.extension().is_some_and(|ending| ending == "html");
        let is_exercise = self.exercises.iter().any(|one| one.is_made_of(&identity));
        let metadata = path.metadata();
        if is_exercise || is_page || [output, feedback].contains(&Some(&identity)) {
            Content::Ours
        } else if metadata.as_ref().is_ok_and(|found| found.is_dir()) {
            match entry.path_is_symlink() {
                _ if is_root => Content::Folder,
                true => Content::Other("it is a link to a folder; name it as a PATH to grade it"),
                false if exercises == Some(&identity) => Content::Other("it holds the exercises"),
                false => Content::Folder,
            }
        } else if is_zip(path) {
            Content::Folder
        } else if is_root || script_stem(&entry.file_name().to_string_lossy()).is_some() {
            Content::Script(FilePlace::on_disk(path), metadata.map_or(0, |found| found.len()))
        } else {
            Content::Other(NOT_A_SCRIPT)
        }
    }
}

fn is_zip(path: &Path) -> bool {
    zip_stem(&path.to_string_lossy()).is_some() && !path.is_dir()
}

/// Whether two paths led to the same thing.
fn is_repeat(a: &FoundFile, b: &FoundFile) -> bool {
    match (&a.content, &b.content) {
        (Content::Script(a, _), Content::Script(b, _)) => a == b,
        (Content::Script(..), _) | (_, Content::Script(..)) => false,
        _ => a.path == b.path,
    }
}

/// A learner's lesson folder holds each exercise under the same name as the answer to it, perhaps
/// as an earlier release wrote it.
fn set_aside_copies(found: &mut [FoundFile], exercises: &[&Exercise]) {
    let mut reader = FileReader::default();
    for one in found {
        let texts = exercises.iter().map(|exercise| exercise.source.text());
        let texts = texts.chain(COURSE.iter().map(|lesson| lesson.exercise));
        let mut alike = texts.filter(|text| text.len() as u64 == one.size());
        let is_same =
            alike.any(|text| one.read(&mut reader).is_ok_and(|bytes| bytes == text.as_bytes()));
        let is_of_a_lesson = one.path.parent().is_some_and(|folder| folder.ends_with(EXERCISES))
            && one.read(&mut reader).is_ok_and(|bytes| has_case(&Source::from_bytes("", &bytes)));
        if is_same || is_of_a_lesson {
            one.content = Content::Copy;
        }
    }
}
