//! Reading users' files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::CliError;
use crate::diagnostic::Diagnostic;
use crate::source::MAX_SOURCE_BYTES;
use crate::{Source, session};

/// What diagnostics call standard input.
const STDIN_NAME: &str = "<stdin>";

/// The script at `path`, where `-` is standard input.
pub(crate) fn read_source(path: &Path) -> Result<Source, CliError> {
    Ok(source_of(path, &read_bytes(path)?))
}

/// The script whose bytes were read from `path`.
pub(crate) fn source_of(path: &Path, bytes: &[u8]) -> Source {
    Source::from_file(if path == "-" { Path::new(STDIN_NAME) } else { path }, bytes)
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, CliError> {
    let bytes = if path == "-" {
        read_up_to_limit(io::stdin())
    } else {
        File::open(path).and_then(read_up_to_limit)
    };
    bytes.map_err(|error| {
        CliError::Unreadable(Box::new(session::unreadable(&path.to_string_lossy(), &error)))
    })
}

/// The script at `path`, which must be an ordinary file. Ctrl-C could not stop a wait for a pipe.
pub(crate) fn read_ordinary_source(path: &Path) -> Result<Source, Box<Diagnostic>> {
    let bytes =
        read_used(path).map_err(|error| session::unreadable(&path.to_string_lossy(), &error))?;
    Ok(Source::from_file(path, &bytes))
}

/// The bytes of an ordinary file. A pipe or a device is refused, since it might never end.
pub(crate) fn read_used(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        found if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        found if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => read_up_to_limit(File::open(path)?),
    }
}

/// One byte more than the limit is enough for the check to refuse it.
fn read_up_to_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The one true path of a file, through any links.
pub(crate) fn identify(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}
