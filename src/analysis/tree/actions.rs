//! The compact form of actions whose arguments are all literals.
//!
//! A course input may hold a million of them, but only a few hundred differ. So the tree keeps each
//! different one once, in a table, and a line that repeats it takes eight bytes.

use crate::engine::{Attack, Direction, Handling, Robot};
use crate::source::{FileId, Span};
use crate::syntax::ast::{Expr, ExprKind, Sentence};

#[derive(Clone, Copy, Debug)]
pub(crate) enum LiteralAction {
    Move { robot: Robot, direction: Direction, steps: u64 },
    Attack { robot: Robot, attack: Attack, direction: Direction },
    Handle { robot: Robot, handling: Handling },
    Cut { row: i32, column: i32 },
}

impl LiteralAction {
    /// The action that a sentence is, if its arguments are literals that fit.
    pub(in crate::analysis) fn of(sentence: Sentence, arguments: &[Expr]) -> Option<Self> {
        if let (Sentence::Handle(handling), &ExprKind::Robot(robot)) =
            (sentence, &arguments.first()?.kind)
        {
            return Some(Self::Handle { robot, handling });
        }
        match (sentence, &arguments.first()?.kind, &arguments.get(1)?.kind) {
            (Sentence::Move, &ExprKind::Robot(robot), &ExprKind::Direction(direction)) => {
                Some(Self::Move {
                    robot,
                    direction,
                    steps: arguments[2].as_number()?.try_into().ok()?,
                })
            }
            (
                Sentence::Attack(attack),
                &ExprKind::Robot(robot),
                &ExprKind::Direction(direction),
            ) => Some(Self::Attack { robot, attack, direction }),
            (Sentence::Cut, &ExprKind::Number(row), &ExprKind::Number(column)) => {
                Some(Self::Cut { row: row.try_into().ok()?, column: column.try_into().ok()? })
            }
            _ => None,
        }
    }
}

/// An action's index in the table.
#[derive(Clone, Copy)]
pub(in crate::analysis) struct ActionId(u32);

/// Actions on neighbouring lines of one file.
pub(crate) struct ActionRun {
    pub(super) file: FileId,
    /// Each action, and the offset at which it starts.
    pub(super) lines: Vec<(ActionId, u32)>,
}

/// Each action with the length of its text.
#[derive(Default)]
pub(super) struct ActionTable(Vec<(LiteralAction, u32)>);

impl ActionTable {
    pub(super) fn add(&mut self, action: LiteralAction, span: Span) -> ActionId {
        self.0.push((action, span.end - span.start));
        ActionId(self.0.len() as u32 - 1)
    }

    /// The action `id`, and its span on a line where it starts at `start`.
    pub(super) fn get(&self, id: ActionId, file: FileId, start: u32) -> (LiteralAction, Span) {
        let (action, length) = self.0[id.0 as usize];
        (action, Span { file, start, end: start + length })
    }

    pub(super) fn expand(
        &self,
        run: &ActionRun,
    ) -> impl ExactSizeIterator<Item = (LiteralAction, Span)> {
        run.lines.iter().map(|&(id, start)| self.get(id, run.file, start))
    }
}
