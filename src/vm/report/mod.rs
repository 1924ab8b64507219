//! Errors at run time, each with its cause. Nothing here changes the run.

mod calls;
mod conditions;
mod expect;
mod game;
mod limits;
mod names;
mod values;

use super::Vm;
use crate::diagnostic::wording::quoted;
use crate::source::Span;

impl Vm<'_> {
    /// A piece of the script, in backticks.
    fn quote(&self, span: Span) -> String {
        quoted(self.sources.text(span))
    }
}
