//! Writing a user's file whole or not at all, and only where that changes nothing but its text.

use std::fs::{self, File};
use std::io::{self, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::CliError;

/// More than any system follows in one path.
const MOST_LINKS: usize = 100;

/// An old file keeps its owner and permissions, and links still lead to it.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), CliError> {
    replace(path, bytes).map_err(|error| CliError::unwritable(path, error))
}

/// The true path of the file that writing to `path` would make, unless its folder is missing.
pub(crate) fn destination(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().or_else(|| {
        let target = Path::new(".").join(link_target(path));
        Some(fs::canonicalize(target.parent()?).ok()?.join(target.file_name()?))
    })
}

/// `text` in the encoding, and with the byte order mark, of `original`.
pub(crate) fn encoded_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let mut bytes = original[..mark].to_vec();
    if encoding == UTF_8 {
        bytes.extend(text.bytes());
    } else {
        bytes.extend(text.encode_utf16().flat_map(if encoding == UTF_16LE {
            u16::to_le_bytes
        } else {
            u16::to_be_bytes
        }));
    }
    bytes
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = writable_file(path)?;
    let target = link_target(path);
    // `Path` overlooks a final `/`, so `new/` would become a file.
    if !target.file_name().is_some_and(|name| {
        target.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
    }) {
        return Err(io::Error::other("it is the name of a folder"));
    }
    let mut file = AtomicWriteFile::open(target)?;
    if let Some(old) = old {
        check_replacement(&old, &file.metadata()?)?;
    }
    file.write_all(bytes)?;
    file.commit()
}

/// The file that is there now, if any. Fails unless the user may write it.
fn writable_file(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // Renaming asks only the folder's permission, so the file's own is asked for here.
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old)),
    }
}

/// Where a chain of links ends, even if no file is there yet. A loop is left somewhere inside.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Refuses what only writing in place could do, since a full disk would then leave half a file.
#[cfg(unix)]
fn check_replacement(old: &fs::Metadata, new: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;

    if old.nlink() > 1 {
        Err(io::Error::other("it has another name (a hard link), which would keep the old text"))
    } else if old.uid() != new.uid() {
        Err(io::Error::other("it belongs to another user, who would lose it; work on a copy"))
    } else {
        Ok(())
    }
}

#[cfg(not(unix))]
fn check_replacement(_: &fs::Metadata, _: &fs::Metadata) -> io::Result<()> {
    Ok(())
}
