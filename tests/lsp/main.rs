//! `rw lsp`, driven over its real streams as an editor would.

#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
#[allow(dead_code)]
#[path = "../repl/terminal.rs"]
mod terminal;

mod assistance;
mod bad_input;
mod client;
mod diagnostics;
mod editing;
#[cfg(unix)]
mod helix;
mod navigation;
