//! `rw check`, and its `--fix`.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::status_of;
use crate::console::{CliError, Console, Silent, Status, files, interrupt};
use crate::diagnostic::apply_edits;
use crate::diagnostic::wording::{counted, visible};
use crate::{Diagnostic, Options, Session, Source};

/// A fix can bring the next mistake to light, so a file is gone over up to this many times.
const MOST_PASSES: usize = 10;

pub(super) fn check(paths: &[PathBuf], fix: bool, console: &mut Console) -> Status {
    let mut status = Status::Fine;
    for path in paths {
        let source = if fix { fix_file(path, console) } else { files::read_source(path) };
        let checked = source.map(|source| Session::new(Options::default()).check(source, console).into());
        status = status.max(status_of(checked, console));
        if interrupt::is_pressed() {
            return Status::Interrupted;
        }
    }
    status
}

/// Applies the sure fixes to a file, and gives it as it then is.
fn fix_file(path: &Path, console: &mut Console) -> Result<Source, CliError> {
    if path == "-" {
        return Err(CliError::Message("`--fix` changes files, so it can't take standard input".into()));
    }
    let bytes = files::read_bytes(path)?;
    let mut source = Source::from_bytes(path.to_string_lossy(), &bytes);
    let (name, mut count) = (visible(source.name()).into_owned(), 0);
    for _ in 0..MOST_PASSES {
        let fixable = with_fixes(&source);
        if fixable.is_empty() {
            break;
        }
        if source.flaw().is_some() {
            console
                .remark(&format!("{name} is left as it is: it has bytes that are not UTF-8, which fixing would lose."));
            break;
        }
        count += fixable.len();
        let edits = fixable.iter().flat_map(Diagnostic::fix).map(|edit| (edit.range(), edit.text()));
        source = Source::new(source.name(), &apply_edits(source.text(), edits));
    }
    if count > 0 && !interrupt::is_pressed() {
        files::write_atomically(path, &encoded_like(&bytes, source.text()))?;
        console.remark(&format!("Fixed {} in {name}.", counted(count, "mistake")));
    }
    Ok(source)
}

/// The diagnostics that have a fix in this file, and not in one that it uses.
fn with_fixes(source: &Source) -> Vec<Diagnostic> {
    let mut host = Silent::default();
    let _ = Session::new(Options::default()).check(source.clone(), &mut host);
    host.diagnostics.retain(|found| found.fix().first().is_some_and(|edit| edit.source().name() == source.name()));
    host.diagnostics
}

/// `text` in the encoding, and with the byte order mark, of `original`.
fn encoded_like(original: &[u8], text: &str) -> Vec<u8> {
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
