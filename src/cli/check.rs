//! `rw check`, and its `--fix`.

use std::path::{Path, PathBuf};

use super::each_file;
use crate::cli::console::{
    CliError, Console, Status, encoded_like, files, interrupt, write_atomically,
};
use crate::diagnostic::wording::{counted, visible};
use crate::ide::{self, Fixed};
use crate::{Options, Session, Source};

pub(super) fn check(paths: &[PathBuf], fix: bool, console: &mut Console) -> Status {
    each_file(paths, console, |path, console| {
        let source = if fix { fix_file(path, console)? } else { files::read_source(path)? };
        Ok(Session::new(Options::default()).check(source, console).into())
    })
}

/// Applies the sure fixes to a file, and gives it as it then is.
fn fix_file(path: &Path, console: &mut Console) -> Result<Source, CliError> {
    if path == "-" {
        return Err(CliError::Message(
            "`--fix` changes files, so it can't take standard input".into(),
        ));
    }
    let bytes = files::read_bytes(path)?;
    let source = Source::from_file(path, &bytes);
    let name = visible(source.name()).into_owned();
    let Fixed { source: fixed, count } = ide::fix_all(source.clone(), console);
    if count > 0 && source.flaw().is_some() {
        console.remark(&format!(
            "{name} is left as it is: it has bytes that are not UTF-8, which fixing would lose."
        ));
        return Ok(source);
    }
    if count > 0 && !interrupt::is_pressed() {
        write_atomically(path, &encoded_like(&bytes, fixed.text()))?;
        console.remark(&format!("Fixed {} in {name}.", counted(count, "mistake")));
    }
    Ok(fixed)
}
