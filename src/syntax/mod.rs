//! Text to tokens to a tree, with nom.
//!
//! What a line is depends on that line alone, so each is parsed by itself and a bad line spoils
//! no other. A block's opener, `else` and `end` are statements too: the compiler pairs them up.

pub(crate) mod ast;
mod course;
mod error;
mod expected;
mod expression;
#[cfg(test)]
mod grammar;
mod input;
pub(crate) mod lexer;
mod map;
mod position;
mod reader;
mod sentence;
mod statement;
pub(crate) mod token;

pub(crate) use error::ParseError;
pub(crate) use expected::Expected;
pub(crate) use map::Drawing;
pub(crate) use reader::{Line, Reader};
pub(crate) use statement::parse_line;

/// How deep blocks, brackets, prefix operators and lists may each nest.
pub(crate) const MAX_NESTING: usize = 100;
