//! What the check refuses in a line that parses.
//!
//! It changes nothing, so it also judges the edited lines that mending tries. Its list is closed:
//! anything more that can be seen without running must be a warning, or old scripts would break.

mod kinds;
mod literals;
mod names;
mod placement;

pub(super) use literals::literal_ends;
pub(super) use placement::{opens_block, whole_line};

use super::Compiler;
use crate::diagnostic::Problem;
use crate::source::Span;
use crate::syntax::ast::Statement;

impl Compiler<'_> {
    /// The first thing wrong with a statement, whose spans are in `text`.
    pub(super) fn check(&self, statement: &Statement, span: Span, text: &str) -> Result<(), Problem> {
        self.check_solution(statement, span)?;
        self.check_placement(statement, span, text)?;
        self.check_names(statement, span, text)?;
        literals::check(statement)
    }
}
