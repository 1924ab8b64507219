//! `rw lsp`, driven over its real streams as an editor would.

#[path = "../common/mod.rs"]
mod common;

mod assistance;
mod bad_input;
mod client;
mod diagnostics;
mod editing;
mod navigation;
