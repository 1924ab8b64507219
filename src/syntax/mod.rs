//! Turns text into lines, each parsed by nom into a small [`ast`] with a span on every node.
//!
//! What a line is depends on that line alone, so parsing needs no names and a bad line spoils no
//! other. A block's opener, `else` and `end` are lines like any other, which analysis pairs up.
//!
//! The [`Reader`] hands out the lines. It has the [`lexer`] cut each into tokens, and
//! [`parse_line`] parse them. [`lossless`] keeps what a run has no use for, such as comments.

pub(crate) mod ast;
mod course;
mod error;
mod expected;
mod expression;
mod input;
mod later;
pub(crate) mod lexer;
pub(crate) mod lossless;
mod map;
mod position;
mod reader;
mod sentence;
mod statement;
pub(crate) mod token;

pub(crate) use error::ParseError;
pub(crate) use expected::Expected;
pub(crate) use map::{Drawing, is_cell};
pub(crate) use reader::{Line, Reader, ends_in_brace_of_block};
pub(crate) use statement::parse_line;

/// How deep blocks, brackets, prefix operators and lists may each nest.
pub(crate) const MAX_NESTING: usize = 100;

/// How many tokens one statement may have. That is room for a million pairs, and bounds the memory
/// that parsing takes.
const MAX_TOKENS: usize = 4_000_000;
