//! Help while a script is being written: completion, hints, colours, fixes, finding and renaming
//! names, and formatting.
//!
//! Everything here works on text that is half typed, and answers in types of its own. It knows
//! nothing of any terminal, editor or protocol. What needs a script's names starts from a
//! [`Survey`].

mod colours;
mod complete;
mod course_input;
mod cursor;
mod fix;
mod format;
mod highlight;
mod hint;
mod hover;
mod outline;
mod paths;
mod references;
mod rename;
mod signature;
mod survey;
mod unfinished;
mod vocabulary;

pub(crate) use colours::{Colour, colours};
pub(crate) use complete::{Completion, Completions, LONGEST_LINE, complete};
pub(crate) use course_input::{is_course_input, is_robot_count};
pub(crate) use fix::{Fixed, fix_all};
pub(crate) use format::{Unformatted, format};
pub(crate) use highlight::{Highlight, highlight, highlight_script};
pub(crate) use hint::{Hint, hint};
pub(crate) use hover::{Meaning, hover};
pub(crate) use outline::{Landmark, LandmarkKind, outline};
pub(crate) use paths::FileSystem;
pub(crate) use references::{Project, references};
pub(crate) use rename::{RenameError, rename};
pub(crate) use signature::{CallForm, signature};
pub(crate) use survey::{BindingKind, Survey};
pub(crate) use unfinished::{Awaited, Unfinished, is_closer};
pub(crate) use vocabulary::Vocabulary;

use crate::source::FileId;
use crate::syntax::lexer::lex;
use crate::syntax::{ParseError, parse_line};

/// Where the parser stops in a line, unless the line is whole.
pub(crate) fn parse_error(line: &str, may_echo: bool) -> Option<ParseError> {
    parse_line(line, FileId::default(), &lex(line), may_echo).err()
}
