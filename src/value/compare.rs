//! Whether two values are equal.

use super::{Budget, Value};

impl Value {
    /// Values of different kinds are just unequal here. Only `=` itself refuses them.
    pub(crate) fn equals<B: Budget>(&self, other: &Self, budget: &mut B) -> Result<bool, B::Exhausted> {
        Ok(match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Truth(a), Self::Truth(b)) => a == b,
            (Self::Robot(a), Self::Robot(b)) => a == b,
            (Self::Direction(a), Self::Direction(b)) => a == b,
            (Self::Text(a), Self::Text(b)) if a.size() == b.size() => {
                budget.spend(a.as_str().len() / 16)?;
                a.as_str() == b.as_str()
            }
            (Self::List(a), Self::List(b)) if a.items.len() == b.items.len() => {
                for (a, b) in a.items.iter().zip(&b.items) {
                    budget.spend(2)?;
                    if !a.equals(b, budget)? {
                        return Ok(false);
                    }
                }
                true
            }
            _ => false,
        })
    }
}
