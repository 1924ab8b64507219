//! The language rw.

mod diagnostic;
pub mod engine;
mod source;
mod syntax;
mod words;
