//! **rw** is a small scripting language for beginners that plays two grid games, Robot Wars and
//! Operashun. This library is the whole language, without a terminal or a file system.
//!
//! A [`Session`] checks and runs a [`Source`]. It tells a [`Host`] each [`Event`], which a
//! [`Narrator`] can put into words, and hands each [`Diagnostic`] to a [`Reporter`]. The games'
//! rules can also be used by themselves, from [`engine`].
//!
//! ```
#![doc = include_str!("../examples/embed.rs")]
//! ```

// `.clippy.toml` bans printing, files and clocks everywhere but in `cli`.
#![warn(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
// A new kind of value, statement or instruction must fail to compile wherever it needs handling.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

// The pipeline, and what it stands on. `docs/architecture.md` is the map.
mod analysis;
mod arguments;
mod board;
mod builtins;
mod bytecode;
mod codegen;
mod diagnostic;
pub mod engine;
mod event;
mod narrate;
mod session;
mod source;
mod syntax;
mod value;
mod vectors;
mod vm;
mod words;

// What a front end builds on. These need no terminal, but they are not promised, so they are not
// public, and only a build with both front ends calls all of them.
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod contest;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod course;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod debugger;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod exercise;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod gradebook;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod ide;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod inspect;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod judge;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod repl;
#[cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]
mod replay;

#[cfg(feature = "cli")]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;

#[cfg(feature = "web")]
mod web;

#[cfg(all(any(test, fuzzing), feature = "cli"))]
#[doc(hidden)]
#[path = "../tests/fuzz/mod.rs"]
pub mod fuzz;

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod unit_tests;

pub use diagnostic::{Diagnostic, Form, Mark, Reporter, Severity};
pub use event::{Event, Host};
pub use narrate::Narrator;
pub use session::{Options, Outcome, Session};
pub use source::Source;

/// What the page calls. It is public only for WebAssembly to export.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use web::Workbench;

/// The `rw` program. It is public only for `main` to call.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
