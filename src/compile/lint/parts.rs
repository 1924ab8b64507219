//! Written-out parts that run into each other, which changes what a cut takes.

use std::ops::RangeInclusive;

use crate::compile::Compiler;
use crate::compile::check::literal_ends;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{Sentence, Statement};

/// Only this many parts are remembered, so that a long script is checked in linear time.
const MOST_PARTS: usize = 500;

pub(super) struct LiteralPart {
    rows: RangeInclusive<i64>,
    columns: RangeInclusive<i64>,
    span: Span,
    /// How many blocks were open.
    depth: usize,
}

impl LiteralPart {
    fn is_horizontal(&self) -> bool {
        self.rows.start() == self.rows.end()
    }

    /// Whether it comes within these many rows and columns of `other`.
    fn reaches(&self, other: &Self, rows: i64, columns: i64) -> bool {
        let near = |a: &RangeInclusive<i64>, b: &RangeInclusive<i64>, gap: i64| {
            *a.start() <= b.end() + gap && *b.start() <= a.end() + gap
        };
        near(&self.rows, &other.rows, rows) && near(&self.columns, &other.columns, columns)
    }

    fn touches_end_of(&self, other: &Self) -> bool {
        let along = i64::from(self.is_horizontal());
        self.is_horizontal() == other.is_horizontal() && self.reaches(other, 1 - along, along)
    }
}

impl Compiler<'_> {
    pub(super) fn colliding_part(&mut self, statement: &Statement, span: Span) -> Option<Problem> {
        let (parts, depth) = (&mut self.lints.parts, self.blocks.len());
        let values = match statement {
            Statement::Sentence(Sentence::Part { .. }, values) => values,
            Statement::End | Statement::Else | Statement::ElseIf(_) => {
                parts.retain(|part| part.depth < depth);
                return None;
            }
            // After these, the parts above may be gone.
            Statement::Sentence(Sentence::Field | Sentence::Cut, _)
            | Statement::Call(_)
            | Statement::Use(_)
            | Statement::Define(..)
            | Statement::Case { .. } => {
                parts.clear();
                return None;
            }
            _ => return None,
        };
        let [row, column, last_row, last_column] = literal_ends(values)?;
        let part = LiteralPart {
            rows: row.min(last_row)..=row.max(last_row),
            columns: column.min(last_column)..=column.max(last_column),
            span,
            depth,
        };
        let problem = if let Some(other) = parts.iter().rfind(|other| part.reaches(other, 0, 0)) {
            Some(
                Problem::new(Code::PartsCollide, "this part overwrites some of another", span, "laid on top")
                    .label(other.span, "this part loses the cells that they share"),
            )
        } else {
            let other = parts.iter().rfind(|other| part.touches_end_of(other));
            other.map(|other| {
                Problem::new(
                    Code::PartsCollide,
                    "this part touches another end to end, so one cut takes both",
                    span,
                    "this part",
                )
                .label(other.span, "runs straight into this one")
            })
        };
        if parts.len() < MOST_PARTS {
            parts.push(part);
        }
        problem.map(|problem| problem.help("move one of them, to leave a cell between"))
    }
}
