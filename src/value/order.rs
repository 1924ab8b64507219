//! The order of values that hold no table, and their hashes. Such values can be sorted, and be
//! keys.
//!
//! None of this is metered. The caller first pays for a value's [`weight`](Value::weight).

use std::cmp::Ordering;
use std::hash::Hasher;

use super::{Budget, List, Value};

/// A key this light is looked up without paying: a text of so many bytes, or a list of so many
/// items.
const LIGHT_BYTES: usize = 64;
const LIGHT_ITEMS: usize = 4;

impl Value {
    /// The work of looking at all of it once, which this spends. `None` if it holds a table.
    pub(crate) fn weight<B: Budget>(&self, budget: &mut B) -> Result<Option<usize>, B::Exhausted> {
        let own = match self {
            Self::Table(_) => return Ok(None),
            Self::Text(text) => 1 + text.as_str().len() / 16,
            Self::List(_)
            | Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Nothing
            | Self::Rounds(_) => 1,
        };
        budget.spend(own)?;
        let Self::List(list) = self else { return Ok(Some(own)) };
        let mut total = own;
        for item in &list.items {
            let Some(weight) = item.weight(budget)? else { return Ok(None) };
            total = total.saturating_add(weight);
        }
        Ok(Some(total))
    }

    /// Whether it is a key whose weight is too small to count.
    #[inline(always)]
    pub(crate) fn is_light_key(&self) -> bool {
        match self {
            Self::Number(_) | Self::Truth(_) | Self::Robot(_) | Self::Direction(_) => true,
            Self::Text(text) => text.as_str().len() <= LIGHT_BYTES,
            Self::List(list) => is_light(list),
            Self::Table(_) | Self::Nothing | Self::Rounds(_) => false,
        }
    }

    /// Values of different kinds go by their kinds.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.cmp(b),
            (Self::Truth(a), Self::Truth(b)) => a.cmp(b),
            // UTF-8 sorts as its code points do.
            (Self::Text(a), Self::Text(b)) => a.as_str().cmp(b.as_str()),
            (Self::Robot(a), Self::Robot(b)) => a.index().cmp(&b.index()),
            (Self::Direction(a), Self::Direction(b)) => (*a as u8).cmp(&(*b as u8)),
            (Self::List(a), Self::List(b)) => {
                let mut orders = a.items.iter().zip(&b.items).map(|(a, b)| a.order(b));
                orders
                    .find(|order| order.is_ne())
                    .unwrap_or_else(|| a.items.len().cmp(&b.items.len()))
            }
            _ => self.kind().cmp(&other.kind()),
        }
    }

    #[inline(always)]
    pub(crate) fn is_same_key(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a.as_str() == b.as_str(),
            (Self::Nothing, _) => false,
            _ => self.order(other).is_eq(),
        }
    }

    #[inline(always)]
    pub(super) fn hash_key(&self, hasher: &mut impl Hasher) {
        match self {
            Self::Number(number) => hasher.write_i64(*number),
            Self::Truth(truth) => hasher.write_u8(u8::from(*truth)),
            Self::Robot(robot) => hasher.write_usize(robot.index()),
            Self::Direction(direction) => hasher.write_u8(*direction as u8),
            Self::Text(text) => hasher.write(text.as_str().as_bytes()),
            Self::List(list) => hash_items(list, hasher),
            Self::Table(_) | Self::Nothing | Self::Rounds(_) => {}
        }
    }
}

// Lists are dealt with out of line, so that the tests of a number or a text can be inlined.
#[inline(never)]
fn is_light(list: &List) -> bool {
    list.items.len() <= LIGHT_ITEMS
        && list.items.iter().all(|item| item.depth() == 0 && item.is_light_key())
}

#[inline(never)]
fn hash_items(list: &List, hasher: &mut impl Hasher) {
    // Without the kinds and the size, many different lists would write the same.
    hasher.write_usize(list.items.len());
    for item in &list.items {
        hasher.write_u8(item.kind() as u8);
        item.hash_key(hasher);
    }
}
