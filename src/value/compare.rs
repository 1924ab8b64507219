//! Whether two values are equal.

use super::{Budget, List, Table, Text, Value};

impl Value {
    /// Values of different kinds are just unequal here. Only `=` itself refuses them.
    pub(crate) fn equals<B: Budget>(
        &self,
        other: &Self,
        budget: &mut B,
    ) -> Result<bool, B::Exhausted> {
        // Each kind has an arm of its own, so that a new one can't be left unequal to itself.
        Ok(match self {
            Self::Number(a) => matches!(other, Self::Number(b) if a == b),
            Self::Truth(a) => matches!(other, Self::Truth(b) if a == b),
            Self::Robot(a) => matches!(other, Self::Robot(b) if a == b),
            Self::Direction(a) => matches!(other, Self::Direction(b) if a == b),
            Self::Text(a) => matches!(other, Self::Text(b) if texts_equal(a, b, budget)?),
            Self::List(a) => matches!(other, Self::List(b) if lists_equal(a, b, budget)?),
            Self::Table(a) => matches!(other, Self::Table(b) if tables_equal(a, b, budget)?),
            Self::Nothing | Self::Rounds(_) => false,
        })
    }
}

fn texts_equal<B: Budget>(a: &Text, b: &Text, budget: &mut B) -> Result<bool, B::Exhausted> {
    if a.size() != b.size() {
        return Ok(false);
    }
    budget.spend(a.as_str().len() / 16)?;
    Ok(a.as_str() == b.as_str())
}

fn lists_equal<B: Budget>(a: &List, b: &List, budget: &mut B) -> Result<bool, B::Exhausted> {
    if a.items.len() != b.items.len() {
        return Ok(false);
    }
    for (a, b) in a.items.iter().zip(&b.items) {
        budget.spend(2)?;
        if !a.equals(b, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The order of their keys does not matter.
fn tables_equal<B: Budget>(a: &Table, b: &Table, budget: &mut B) -> Result<bool, B::Exhausted> {
    if a.size() != b.size() {
        return Ok(false);
    }
    for (key, ours) in a.pairs() {
        budget.spend(4)?;
        key.weight(budget)?;
        if !matches!(b.get(key), Some(theirs) if ours.equals(theirs, budget)?) {
            return Ok(false);
        }
    }
    Ok(true)
}
