//! The built-ins for texts and lists. None changes the value that it is given.
//!
//! Each works out the size of its result first, so that one past the memory limit is never built.

mod lists;
mod sequences;
mod texts;
