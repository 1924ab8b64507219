//! Tests of parts that are not public. `src/lib.rs` compiles them into the library's own test
//! program.
//!
//! Most need no terminal, and run in a build without the `cli` feature too.
#![allow(clippy::disallowed_methods, reason = "the tests read the project's scripts")]

#[cfg(feature = "cli")]
mod assistant;
mod builtins;
mod completion;
mod course;
mod debugger;
mod explanations;
#[cfg(feature = "cli")]
mod fit;
mod format;
#[cfg(feature = "cli")]
mod fuzz;
mod grammar;
mod hints;
mod host;
mod hover;
mod judge;
mod lexer;
mod liveness;
mod lossless;
mod outline;
mod pausing;
mod rename;
mod repl;
#[cfg(feature = "cli")]
mod shell;
mod signature;
mod symbols;
mod undo;
