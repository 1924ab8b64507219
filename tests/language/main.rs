//! The language and its two games, as a script sees them.

#[path = "../common/mod.rs"]
mod common;

mod characters;
mod endless;
mod fast_loop;
mod growth;
mod harness;
mod hostile;
mod last_use;
mod limits;
mod random;
mod scripts;
mod steps;
