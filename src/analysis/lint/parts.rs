//! Parts with literal ends that run into each other, which changes what a cut takes.

use std::ops::RangeInclusive;

use crate::analysis::problems::Problems;
use crate::analysis::tree::{BoundExpr, LiteralAction, Node, NodeKind, Tree};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::Sentence;

/// Only this many parts are remembered, so that a long script is checked in linear time.
const MOST_PARTS: usize = 500;

struct LiteralPart {
    rows: RangeInclusive<i64>,
    columns: RangeInclusive<i64>,
    span: Span,
    /// How many blocks it is inside.
    depth: usize,
}

impl LiteralPart {
    /// The part that a `part` sentence lays, if its ends are literals.
    fn of(arguments: &[BoundExpr], span: Span, depth: usize) -> Option<Self> {
        let [row, column, last_row, last_column] =
            arguments.last_chunk()?.each_ref().map(BoundExpr::as_number);
        let between = |a: i64, b: i64| a.min(b)..=a.max(b);
        Some(Self {
            rows: between(row?, last_row?),
            columns: between(column?, last_column?),
            span,
            depth,
        })
    }

    /// The warning if it runs into one of the parts laid `earlier`.
    fn collision(&self, earlier: &[Self]) -> Option<Problem> {
        let problem = if let Some(other) = earlier.iter().rfind(|other| self.reaches(other, 0, 0)) {
            Problem::new(
                Code::PartsCollide,
                "this part overwrites some of another",
                self.span,
                "laid on top",
            )
            .label(other.span, "this part loses the cells that they share")
        } else {
            let other = earlier.iter().rfind(|other| self.touches_end_of(other))?;
            let message = "this part touches another end to end, so one cut takes both";
            Problem::new(Code::PartsCollide, message, self.span, "this part")
                .label(other.span, "runs straight into this one")
        };
        Some(problem.help("move one of them, to leave a cell between"))
    }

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

pub(super) fn lint(tree: &Tree, problems: &mut Problems) {
    PartSurvey { tree, parts: Vec::new(), problems }.nodes(&tree.nodes, 0);
}

struct PartSurvey<'a> {
    tree: &'a Tree,
    /// Those that are surely on the field at this point.
    parts: Vec<LiteralPart>,
    problems: &'a mut Problems,
}

impl PartSurvey<'_> {
    fn nodes(&mut self, nodes: &[Node], depth: usize) {
        for node in nodes {
            if self.may_remove_parts(&node.kind) {
                self.parts.clear();
            }
            if let NodeKind::Sentence(Sentence::Part { .. }, arguments) = &node.kind
                && let Some(part) = LiteralPart::of(arguments, node.span, depth)
            {
                self.lay(part);
            }
            if let NodeKind::Use(_, used) = &node.kind {
                self.nodes(used, depth);
            }
            for block in node.blocks() {
                self.nodes(&block.nodes, depth + 1);
                if block.end.is_some() {
                    self.parts.retain(|part| part.depth <= depth);
                }
            }
        }
    }

    fn lay(&mut self, part: LiteralPart) {
        if let Some(problem) = part.collision(&self.parts) {
            self.problems.warn(problem);
        }
        if self.parts.len() < MOST_PARTS {
            self.parts.push(part);
        }
    }

    /// Whether the parts above may be gone at or after such a statement.
    fn may_remove_parts(&self, kind: &NodeKind) -> bool {
        if let NodeKind::Actions(run) = kind {
            return self
                .tree
                .actions(run)
                .any(|(action, _)| matches!(action, LiteralAction::Cut { .. }));
        }
        matches!(
            kind,
            NodeKind::Sentence(Sentence::Field | Sentence::Cut, _)
                | NodeKind::Call(_)
                | NodeKind::Use(..)
                | NodeKind::Define(..)
                | NodeKind::Case(..)
                | NodeKind::Contest(..)
        )
    }
}
