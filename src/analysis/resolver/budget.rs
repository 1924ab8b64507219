//! The limit on how large a script's tree may grow.
//!
//! The limit on a file's size is not enough: one byte of source can take 64 in the tree, and a
//! script may use many files.

use crate::analysis::Purpose;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::Drawing;
use crate::syntax::ast::{ExprKind, Statement};

/// A part is a statement, a name or a value. With its share of the tables, it takes about 64 bytes.
const MOST_PARTS: usize = 17_000_000;
/// A solution has less, so that a grader has room for its code and its neighbours too.
const MOST_PARTS_OF_A_SOLUTION: usize = 12_000_000;
/// What the tables take for each name that is made.
const PARTS_OF_A_NAME: usize = 10;

/// What an arena takes beside its cells.
const PARTS_OF_A_MAP: usize = 20;
/// What recovery may remember of a bad line.
const PARTS_OF_A_BAD_LINE: usize = 16;
const BYTES_OF_A_PART: usize = 64;

/// How many parts the tree has so far.
pub(in crate::analysis) struct TreeBudget {
    parts: usize,
    is_solution: bool,
}

impl TreeBudget {
    pub(super) fn new(purpose: Purpose) -> Self {
        Self { parts: 0, is_solution: purpose == Purpose::Solution }
    }

    pub(super) fn add_statement(&mut self, statement: &Statement) {
        let names = if let Statement::Define(_, parameters) = statement {
            parameters.len()
        } else {
            usize::from(matches!(
                statement,
                Statement::Let(..)
                    | Statement::ForRange(..)
                    | Statement::ForEach(..)
                    | Statement::Case { .. }
            ))
        };
        self.parts += 1 + PARTS_OF_A_NAME * names;

        self.parts += usize::from(statement.changed_place().is_some());
        statement.walk(&mut |expr| {
            self.parts += parts_of(&expr.kind);
            // An operator adds nothing to the tree, but as much as a part to the code.
            if self.is_solution
                && let ExprKind::Arithmetic(_, operations) = &expr.kind
            {
                self.parts += operations.len();
            }
        });
    }

    /// For a procedure's own name, which is made before any line is read.
    pub(super) fn add_procedure(&mut self) {
        self.parts += PARTS_OF_A_NAME;
    }

    pub(super) fn add_map(&mut self, Drawing { arena, .. }: &Drawing) {
        let (rows, columns) = arena.grid().size();
        self.parts += PARTS_OF_A_MAP + rows * columns / BYTES_OF_A_PART;
    }

    pub(super) fn add_bad_line(&mut self) {
        self.parts += PARTS_OF_A_BAD_LINE;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.parts > if self.is_solution { MOST_PARTS_OF_A_SOLUTION } else { MOST_PARTS }
    }

    /// Whether there is room to read the script again beside this tree.
    pub(in crate::analysis) fn is_barely_touched(&self) -> bool {
        self.parts < MOST_PARTS / 4
    }
}

/// A text keeps its characters apart, and a list or a table may become a constant.
fn parts_of(expr: &ExprKind) -> usize {
    1 + usize::from(matches!(expr, ExprKind::Text(_)))
        + 2 * usize::from(matches!(expr, ExprKind::List(_)))
        + 5 * usize::from(matches!(expr, ExprKind::Table(_)))
}

/// For the line at which the budget ran out.
pub(super) fn too_large(line: Span) -> Problem {
    let message = "this script has too many statements, names and values to be checked";
    Problem::new(Code::FileTooLarge, message, line, "the limit is reached here")
        .help("let loops and procedures do the repeating")
}
