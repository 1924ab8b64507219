//! The REPL.

use std::path::Path;

use crate::console::{Console, Settings, Status, Trouble};

pub(crate) fn run(_: Option<&Path>, _: &Settings, _: &mut Console) -> Result<Status, Trouble> {
    Err(Trouble::Message("the REPL is not built yet".into()))
}
