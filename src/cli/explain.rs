//! `rw explain`.

use crate::cli::console::{CliError, Console, Status};
use crate::diagnostic::Explanation;

pub(super) fn explain(code: Option<&str>, console: &mut Console) -> Result<Status, CliError> {
    let text = match code {
        Some(code) => Explanation::text_for(code).map_err(CliError::Message)?,
        None => Explanation::index(),
    };
    console.print(&text)?;
    Ok(Status::Fine)
}
