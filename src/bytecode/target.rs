//! What a loop's condition waits for, so that an error can tell how the loop missed it.

use super::Slot;
use crate::engine::{Position, Robot};
use crate::source::Span;
use crate::syntax::ast::{Comparison, Operator};

pub(crate) enum Target {
    Number(Stride),
    /// A robot is to stand on a cell.
    Cell(Robot, Position),
}

/// A counter that every round changes once, by `counter = counter OPERATOR amount`, and that the
/// condition compares with `limit`. No other line of the loop changes any of the three, though a
/// procedure that it calls might.
pub(crate) struct Stride {
    pub(crate) counter: Slot,
    /// The counter's name in the condition.
    pub(crate) name: Span,
    /// The statement that changes it.
    pub(crate) change: Span,
    /// `+`, `-` or `*`.
    pub(crate) operator: Operator,
    pub(crate) amount: Operand,
    /// How the counter stands to the limit when the loop is to end.
    pub(crate) ends_when: Comparison,
    pub(crate) limit: Operand,
    pub(crate) limit_span: Span,
    /// Whether the loop is written with `until`, and not `while`.
    pub(crate) is_until: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Operand {
    Literal(i64),
    Variable(Slot),
}
