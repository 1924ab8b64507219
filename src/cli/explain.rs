//! `rw explain`.

use crate::console::{Console, Status, Trouble};
use crate::diagnostic::Lesson;

pub(super) fn explain(code: Option<&str>, console: &mut Console) -> Result<Status, Trouble> {
    console.print(&code.map_or_else(|| Ok(Lesson::index()), Lesson::text_for).map_err(Trouble::Message)?)?;
    Ok(Status::Fine)
}
