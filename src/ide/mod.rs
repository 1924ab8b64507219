//! Help while a script is being written: completion, hints, hover, colours, indentation, and fixes.
//!
//! Everything here works on text that is half typed, and answers in types of its own. It knows
//! nothing of any terminal, editor or protocol.

mod complete;
mod course_input;
mod cursor;
mod fix;
mod highlight;
mod hint;
mod hover;
mod paths;
mod unfinished;
mod vocabulary;

pub(crate) use complete::{Completion, Completions, LONGEST_LINE, complete};
pub(crate) use course_input::{is_course_input, is_robot_count};
pub(crate) use fix::{Fixed, fix_all};
pub(crate) use highlight::{Highlight, highlight, highlight_script};
pub(crate) use hint::{Hint, hint};
pub(crate) use hover::hover;
pub(crate) use paths::{FileSystem, escaped};
pub(crate) use unfinished::{Awaited, Unfinished, is_closer};
pub(crate) use vocabulary::Vocabulary;

use crate::source::FileId;
use crate::syntax::lexer::lex;
use crate::syntax::{ParseError, parse_line};

/// Where the parser stops in a line, unless the line is whole.
pub(crate) fn parse_error(line: &str, may_echo: bool) -> Option<ParseError> {
    parse_line(line, FileId::default(), &lex(line), may_echo).err()
}
