//! Lists, which know how deep they nest.

use std::cell::Cell;
use std::collections::VecDeque;

use super::{Budget, Value};

/// How deep lists may nest. It bounds every walk over a value, and the stack that dropping one
/// takes.
pub(crate) const MAX_DEPTH: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct List {
    /// A deque, so that a list is a fast queue too.
    pub(crate) items: VecDeque<Value>,
    /// Never less than the true depth. It is more after a deep item has left.
    depth: Cell<usize>,
}

impl List {
    pub(crate) fn new(items: Vec<Value>) -> Self {
        let depth = 1 + items.iter().map(Value::depth).max().unwrap_or(0);
        Self { items: items.into(), depth: Cell::new(depth) }
    }

    pub(crate) fn depth(&self) -> usize {
        self.depth.get()
    }

    /// Notes that the list may now be this deep.
    pub(crate) fn deepen(&self, depth: usize) {
        self.depth.set(self.depth().max(depth));
    }
}

impl Value {
    /// Whether lists truly nest at most `allowed` deep in it. Corrects the depths that it looks at.
    pub(crate) fn fits<B: Budget>(
        &self,
        allowed: usize,
        budget: &mut B,
    ) -> Result<bool, B::Exhausted> {
        let list = match self {
            Self::List(list) => list,
            Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Text(_)
            | Self::Nothing
            | Self::Rounds(_) => return Ok(true),
        };
        if list.depth() <= allowed || allowed == 0 {
            return Ok(allowed > 0);
        }
        budget.spend(list.items.len())?;
        for item in &list.items {
            if !item.fits(allowed - 1, budget)? {
                return Ok(false);
            }
        }
        list.depth.set(1 + list.items.iter().map(Self::depth).max().unwrap_or(0));
        Ok(true)
    }
}
