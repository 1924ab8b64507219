//! The class's commonest errors.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{FirstError, Grade};

/// The submissions whose first errors have one code.
pub(crate) struct Tally<'a> {
    pub(crate) count: usize,
    /// That of the first of them.
    pub(crate) example: &'a FirstError,
}

/// The commonest first; ties go by their codes.
pub(crate) fn commonest<'a>(grades: &[&'a Grade]) -> Vec<Tally<'a>> {
    let mut by_code = BTreeMap::new();
    for error in grades.iter().flat_map(|grade| &grade.error) {
        by_code.entry(error.code).or_insert(Tally { count: 0, example: error }).count += 1;
    }
    let mut tallies: Vec<_> = by_code.into_values().collect();
    tallies.sort_by_key(|tally| Reverse(tally.count));
    tallies
}
