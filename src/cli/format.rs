//! `rw fmt`.

use std::path::{Path, PathBuf};

use super::each_file;
use crate::cli::console::{
    CliError, Console, Status, encoded_like, files, interrupt, write_atomically,
};
use crate::diagnostic::wording::visible;
use crate::ide::{self, Unformatted};
use crate::source::MAX_SOURCE_BYTES;
use crate::{Options, Session, Source};

pub(super) fn format(paths: &[PathBuf], only_checks: bool, console: &mut Console) -> Status {
    each_file(paths, console, |path, console| format_file(path, only_checks, console))
}

fn format_file(path: &Path, only_checks: bool, console: &mut Console) -> Result<Status, CliError> {
    let bytes = files::read_bytes(path)?;
    let source = files::source_of(path, &bytes);
    let name = visible(source.name()).into_owned();
    let formatted = ide::format(&source, console).map(|text| encoded_like(&bytes, &text));
    // In UTF-16 a text takes more bytes than the formatter counted.
    let formatted = formatted.and_then(|new| {
        if new.len() <= MAX_SOURCE_BYTES { Ok(new) } else { Err(Unformatted::TooLarge) }
    });
    if path == "-" && !only_checks && bytes.len() <= MAX_SOURCE_BYTES {
        // An editor may put this output in place of its text, so even a bad script comes back.
        console.print_file(formatted.as_ref().unwrap_or(&bytes))?;
    }
    match formatted {
        Err(reason) => Ok(leave_alone(source, reason, console)),
        Ok(new) if new == bytes => Ok(Status::Fine),
        Ok(_) if only_checks => {
            console.print(&format!("{name} is not formatted.\n"))?;
            Ok(Status::Failed)
        }
        Ok(_) if path == "-" || interrupt::is_pressed() => Ok(Status::Fine),
        Ok(new) => {
            write_atomically(path, &new)?;
            console.remark(&format!("Formatted {name}."));
            Ok(Status::Fine)
        }
    }
}

fn leave_alone(source: Source, reason: Unformatted, console: &mut Console) -> Status {
    let remark = format!("{} is left as it is: {reason}.", visible(source.name()));
    if reason != Unformatted::CourseInput {
        let _ = Session::new(Options::default()).check(source, console);
    }
    console.remark(&remark);
    if reason == Unformatted::CourseInput { Status::Fine } else { Status::Failed }
}
