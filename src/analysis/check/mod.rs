//! What the check refuses in a line that parses.
//!
//! It changes nothing, so it also judges the edited lines that mending tries. Its list is closed:
//! anything more that can be seen without running must be a warning, or old scripts would break.

mod kinds;
mod literals;
mod names;
mod placement;

pub(super) use names::NO_TIMED_WAIT;
pub(super) use placement::whole_line;

use super::recovery::Recovery;
use super::scope::Scope;
use crate::diagnostic::Problem;
use crate::source::{Sources, Span};
use crate::syntax::ast::Statement;

/// A view of the script at one line.
#[derive(Clone, Copy)]
pub(super) struct Checker<'a> {
    pub(super) scope: &'a Scope,
    pub(super) sources: &'a Sources,
    pub(super) recovery: &'a Recovery,
    /// Whether the line is an edited copy that mending is trying, whose spans are in no file.
    pub(super) is_trial: bool,
}

impl Checker<'_> {
    /// The first thing wrong with a statement, whose spans are in `text`.
    pub(super) fn check(
        &self,
        statement: &Statement,
        span: Span,
        text: &str,
    ) -> Result<(), Problem> {
        self.check_solution(statement, span)?;
        self.check_placement(statement, span, text)?;
        self.check_names(statement, span, text)?;
        literals::check(statement)
    }
}
