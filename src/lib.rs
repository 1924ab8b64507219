//! The language rw.

mod compile;
mod diagnostic;
pub mod engine;
mod event;
mod source;
mod syntax;
mod value;
mod words;
