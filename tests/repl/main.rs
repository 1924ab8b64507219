//! The REPL, the stage and `rw learn --watch`, driven through the real program on a pipe and on a
//! pseudo-terminal.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod pipe;
mod saving;

#[cfg(unix)]
mod animation;
#[cfg(unix)]
mod blocks;
#[cfg(unix)]
mod dumb;
#[cfg(unix)]
mod editing;
#[cfg(unix)]
mod learning;
#[cfg(unix)]
mod offers;
#[cfg(unix)]
mod paths;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod stepping;
#[cfg(unix)]
mod terminal;

/// Runs `rw repl` on a pipe, in a folder that holds these files.
fn piped(files: &[(&str, &str)], entries: &str) -> common::Ran {
    common::run_in(common::folder_with(files).path(), &["repl", "--errors", "short"], entries)
}
