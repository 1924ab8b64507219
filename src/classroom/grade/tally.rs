//! The class's commonest errors.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::row::{FirstError, Row};

/// The submissions whose first errors have one code.
pub(super) struct Tally<'a> {
    pub(super) count: usize,
    /// That of the first of them.
    pub(super) example: &'a FirstError,
}

/// The commonest first; ties go by their codes.
pub(super) fn commonest(rows: &[Row]) -> Vec<Tally<'_>> {
    let mut by_code = BTreeMap::new();
    for error in rows.iter().flat_map(|row| &row.error) {
        by_code.entry(error.code).or_insert(Tally { count: 0, example: error }).count += 1;
    }
    let mut tallies: Vec<_> = by_code.into_values().collect();
    tallies.sort_by_key(|tally| Reverse(tally.count));
    tallies
}
