//! Zips, which are read where they lie and never unpacked to disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use super::search::{Content, FoundFile, NOT_A_SCRIPT, is_litter};
use crate::cli::console::files;
use crate::diagnostic::wording::{grouped, quoted};
use crate::gradebook::{script_stem, zip_stem};
use crate::source::MAX_SOURCE_BYTES;

const MOST_ENTRIES: usize = 100_000;
const DEEPEST: usize = 3;
/// What the scripts and zips in a zip on disk may come to, and those in a zip inside it. So one
/// pupil's upload can't use up the class's room.
const MOST_BYTES: [u64; 2] = [2 << 30, 256 << 20];
/// A listing keeps each path several times over, so a path's bytes count as this many.
const PATH_WEIGHT: u64 = 16;

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

type Archive = ZipArchive<Box<dyn Seekable>>;

/// Where a file is: on disk, or in a zip that is, with the number of its entry in each zip.
#[derive(Clone, PartialEq)]
pub(super) struct FilePlace {
    path: PathBuf,
    trail: Vec<usize>,
}

impl FilePlace {
    pub(super) fn on_disk(path: &Path) -> Self {
        Self { path: path.into(), trail: Vec::new() }
    }

    fn entry(&self, index: usize) -> Self {
        Self { path: self.path.clone(), trail: [&self.trail[..], &[index]].concat() }
    }
}

/// Reads files, and keeps open the zips that the last was in. So it is quick in the order of paths.
#[derive(Default)]
pub(crate) struct FileReader {
    open: Vec<(FilePlace, Archive)>,
}

impl FileReader {
    pub(super) fn read(&mut self, place: &FilePlace) -> io::Result<Vec<u8>> {
        let Some((&index, trail)) = place.trail.split_last() else {
            return files::read_used(&place.path);
        };
        let zip = FilePlace { path: place.path.clone(), trail: trail.into() };
        let mut entry = self.archive(&zip)?.by_index(index).map_err(in_words)?;
        // A size that understates is damage, and must not slip past the limits.
        let (size, mut bytes) = (entry.size(), Vec::new());
        match (&mut entry).take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(io::Error::other("it is damaged inside its zip")),
        }
    }

    fn archive(&mut self, zip: &FilePlace) -> io::Result<&mut Archive> {
        let depth = zip.trail.len();
        if self.open.get(depth).is_none_or(|(place, _)| place != zip) {
            let reader: Box<dyn Seekable> = if depth > 0 {
                Box::new(Cursor::new(self.read(zip)?))
            } else if fs::metadata(&zip.path)?.is_file() {
                Box::new(BufReader::new(File::open(&zip.path)?))
            } else {
                return Err(io::Error::other("it is not an ordinary file"));
            };
            self.open.truncate(depth);
            self.open.push((zip.clone(), ZipArchive::new(reader).map_err(in_words)?));
        }
        Ok(&mut self.open[depth].1)
    }
}

/// Adds a zip on disk to the list, and all that is in it.
pub(super) fn list(zip: FoundFile, found: &mut Vec<FoundFile>) {
    let (place, mut room) = (FilePlace::on_disk(&zip.path), MOST_BYTES[0]);
    ZipListing { reader: FileReader::default(), found }.add(zip, &place, &mut room);
}

struct ZipListing<'a> {
    reader: FileReader,
    found: &'a mut Vec<FoundFile>,
}

impl ZipListing<'_> {
    /// Takes what the zip unpacks to off `room`.
    fn add(&mut self, mut zip: FoundFile, place: &FilePlace, room: &mut u64) {
        let mut share = MOST_BYTES[place.trail.len().min(1)].min(*room);
        *room -= share;
        match self.entries(&zip, place, &mut share) {
            Err(error) => zip.content = Content::Closed(error),
            Ok(entries) => {
                for (entry, inner) in entries {
                    match inner {
                        Some(inner) => self.add(entry, &inner, &mut share),
                        None => self.found.push(entry),
                    }
                }
            }
        }
        *room += share;
        self.found.push(zip);
    }

    /// Each with its place if it is a zip too. A zip that is refused costs no room.
    fn entries(
        &mut self,
        zip: &FoundFile,
        place: &FilePlace,
        room: &mut u64,
    ) -> io::Result<Vec<(FoundFile, Option<FilePlace>)>> {
        let refuse = |why: String| Err(io::Error::other(why));
        if place.trail.len() >= DEEPEST {
            return refuse(format!("it is a zip inside {DEEPEST} others, which is too deep"));
        }
        let archive = self.reader.archive(place)?;
        if archive.len() > MOST_ENTRIES {
            return refuse(format!("the zip has more than {} entries", grouped(MOST_ENTRIES)));
        }
        if archive.has_duplicate_names() {
            return refuse("the zip has two files of one name; unpack it, and keep both".into());
        }
        let (mut entries, mut cost) = (Vec::new(), 0);
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(in_words)?;
            let (name, size) = (entry.name().map_err(in_words)?, entry.size());
            // Some Windows programs write `\` between folders.
            let parts: Vec<&str> =
                name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
            let shown = parts.iter().position(|part| is_litter(part)).unwrap_or(parts.len());
            let Some(last) = parts[..shown].last() else { continue };
            let fits = size <= MAX_SOURCE_BYTES as u64;
            let (content, inner) = if entry.is_dir() || shown < parts.len() {
                (Content::Folder, None)
            } else if entry.is_symlink() {
                (Content::Other("it is a link, not a file"), None)
            } else if script_stem(last).or(zip_stem(last)).is_none() {
                (Content::Other(NOT_A_SCRIPT), None)
            } else if entry.encrypted() {
                return refuse(format!(
                    "the zip is encrypted, so {} needs a password",
                    quoted(last)
                ));
            } else if zip_stem(last).is_none() {
                (Content::Script(place.entry(index), size), None)
            } else if fits {
                (Content::Folder, Some(place.entry(index)))
            } else {
                let why = format!("a zip in a zip may take up to {} MiB", MAX_SOURCE_BYTES >> 20);
                (Content::Closed(io::Error::other(why)), None)
            };
            let mut path = zip.path.clone().into_os_string();
            path.push(format!("/{}", parts[..shown].join("/")));
            let is_read = fits && (inner.is_some() || matches!(content, Content::Script(..)));
            cost += PATH_WEIGHT * (path.len() + 8 * (zip.parts.len() + shown)) as u64
                + if is_read { size } else { 0 };
            if cost > *room {
                return refuse(format!(
                    "the zip unpacks to more than {} MiB",
                    grouped(*room >> 20)
                ));
            }
            let below = parts[..shown].iter().map(|part| part.to_string());
            let parts = zip.parts.iter().cloned().chain(below).collect();
            entries.push((FoundFile { path: path.into(), parts, content }, inner));
        }
        *room -= cost;
        Ok(entries)
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "to a teacher the rest are all damage")]
fn in_words(error: ZipError) -> io::Error {
    io::Error::other(match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "the zip is packed in a way that rw can't read; unpack it first"
        }
        _ => "it is damaged, or is not a zip",
    })
}
