//! The problems found so far, and the limit on how many there can be.

use std::ops::{Deref, DerefMut};

use crate::diagnostic::{Code, Problem};

/// Past this many errors the rest of a script goes unread, and past this many warnings no more
/// are given, to bound the memory that they take.
const MAX_PROBLEMS: usize = 200_000;

/// In the order in which they were found, so that recovery can refer to one by its index.
#[derive(Default)]
pub(super) struct Problems {
    list: Vec<Problem>,
    lint_warnings: usize,
}

impl Problems {
    /// Adds a lint's finding, as a warning.
    pub(super) fn warn(&mut self, problem: Problem) {
        if self.lint_warnings < MAX_PROBLEMS {
            self.lint_warnings += 1;
            self.list.push(problem.warning());
        }
    }

    pub(super) fn has_error(&self) -> bool {
        self.list.iter().any(Problem::is_error)
    }

    pub(super) fn is_full(&self) -> bool {
        self.list.len() >= MAX_PROBLEMS + self.lint_warnings
    }

    /// In the order of the source. That a line never runs is the first thing to know about it.
    pub(super) fn into_sorted(mut self) -> Vec<Problem> {
        self.list.sort_by_key(|problem| {
            (problem.span().file, problem.span().start, problem.code != Code::UnreachableLine)
        });
        self.list
    }
}

impl Deref for Problems {
    type Target = Vec<Problem>;

    fn deref(&self) -> &Vec<Problem> {
        &self.list
    }
}

impl DerefMut for Problems {
    fn deref_mut(&mut self) -> &mut Vec<Problem> {
        &mut self.list
    }
}
