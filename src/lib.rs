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

// `clippy.toml` bans printing, files and clocks. Only the modules below that say so may use them.
#![warn(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
// The core has parts, such as stepping and cases, that only the program reaches.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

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
mod vm;
mod words;

#[cfg(feature = "cli")]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod classroom;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod console;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod repl;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod stage;

/// The `rw` program. It is public only for `main` to call.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use diagnostic::{Diagnostic, Form, Mark, Reporter, Severity};
pub use event::{Event, Host};
pub use narrate::Narrator;
pub use session::{Options, Outcome, Session};
pub use source::Source;
