//! Warnings for legal lines that are almost surely wrong. A false alarm is worse than a miss.

mod line;
mod parts;
mod procedures;

use super::{Compiler, MAX_PROBLEMS};
use crate::diagnostic::Problem;
use crate::source::Span;
use crate::syntax::Reader;
use crate::syntax::ast::Statement;

/// What the warnings remember of the lines above.
#[derive(Default)]
pub(super) struct Lints {
    pub(super) warnings: usize,
    parts: Vec<parts::LiteralPart>,
    procedures: procedures::Survey,
}

impl Lints {
    pub(super) fn has_started_game(&self) -> bool {
        self.procedures.starts_game
    }
}

impl Compiler<'_> {
    /// Looks at a good statement, just before it is lowered.
    pub(super) fn lint(&mut self, statement: &Statement, span: Span, reader: &Reader<'_>) {
        let found = [
            self.unreachable(statement, span),
            self.colliding_part(statement, span),
            self.suspicious_line(statement, span, reader),
        ];
        for problem in found.into_iter().flatten() {
            self.warn(problem);
        }
        self.survey(statement, span);
    }

    fn warn(&mut self, problem: Problem) {
        if self.lints.warnings < MAX_PROBLEMS {
            self.lints.warnings += 1;
            self.problems.push(problem.warning());
        }
    }
}
