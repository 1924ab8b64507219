//! The `rw` program as a shell sees it: its arguments, streams, files and exit statuses.

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod completions;
mod faults;
mod files;
mod format;
#[cfg(target_os = "linux")]
mod hogs;
mod huge;
mod replay;
mod writing;
