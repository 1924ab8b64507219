//! `rw explain`.

use crate::cli::console::{CliError, Console, Status};
use crate::diagnostic::Explanation;

pub(super) fn explain(code: Option<&str>, console: &mut Console) -> Result<Status, CliError> {
    console.print(
        &code
            .map_or_else(|| Ok(Explanation::index()), Explanation::text_for)
            .map_err(CliError::Message)?,
    )?;
    Ok(Status::Fine)
}
