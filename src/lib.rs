//! The games of rw.

pub mod engine;
