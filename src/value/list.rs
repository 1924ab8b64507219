//! Lists, which know how deep they nest.

use std::cell::Cell;
use std::collections::VecDeque;

use super::shared::{Contents, Duplicate, HEADER_BYTES, Memory, Shared};
use super::{Budget, Value};

/// How deep lists and tables may nest. It bounds every walk over a value, and the stack that
/// dropping one takes.
pub(crate) const MAX_DEPTH: usize = 100;

/// About what a list of this many items takes.
pub(crate) fn list_bytes(items: usize) -> usize {
    items.saturating_mul(size_of::<Value>()).saturating_add(HEADER_BYTES)
}

#[derive(Debug)]
pub(crate) struct List {
    /// A deque, so that a list is a fast queue too.
    pub(crate) items: VecDeque<Value>,
    /// Never less than the true depth. It is more after a deep item has left.
    depth: Cell<usize>,
}

impl List {
    pub(super) fn new(items: Vec<Value>) -> Self {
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

impl Shared<List> {
    /// Copies the list if it is shared, so that its items can be replaced.
    pub(crate) fn unshare<M: Memory>(&mut self, memory: &mut M) -> Result<(), M::Full> {
        self.change(0, memory, |_| {})
    }

    /// The caller sees to the depth.
    pub(crate) fn push<M: Memory>(&mut self, item: Value, memory: &mut M) -> Result<(), M::Full> {
        self.change(size_of::<Value>(), memory, |list| list.items.push_back(item))
    }

    /// The caller sees to the depth.
    pub(crate) fn insert<M: Memory>(
        &mut self,
        place: usize,
        item: Value,
        memory: &mut M,
    ) -> Result<(), M::Full> {
        self.change(size_of::<Value>(), memory, |list| list.items.insert(place, item))
    }

    pub(crate) fn append<M: Memory>(&mut self, tail: &List, memory: &mut M) -> Result<(), M::Full> {
        self.change(tail.items.len() * size_of::<Value>(), memory, |list| {
            list.items.extend(tail.items.iter().cloned());
            list.deepen(tail.depth());
        })
    }

    pub(crate) fn prepend<M: Memory>(
        &mut self,
        head: &List,
        memory: &mut M,
    ) -> Result<(), M::Full> {
        self.change(head.items.len() * size_of::<Value>(), memory, |list| {
            head.items.iter().rev().for_each(|item| list.items.push_front(item.clone()));
            list.deepen(head.depth());
        })
    }

    pub(crate) fn truncate<M: Memory>(
        &mut self,
        length: usize,
        memory: &mut M,
    ) -> Result<(), M::Full> {
        self.change(0, memory, |List { items, .. }| {
            items.truncate(length);
            items.shrink_to(2 * length);
        })
    }

    pub(crate) fn remove<M: Memory>(
        &mut self,
        place: usize,
        memory: &mut M,
    ) -> Result<(), M::Full> {
        self.change(0, memory, |List { items, .. }| {
            items.remove(place);
            // Spare room is not measured, so an emptied list must not keep it.
            if items.capacity() > 3 * items.len() + 8 {
                items.shrink_to(2 * items.len());
            }
        })
    }
}

impl Contents for List {
    fn bytes(&self) -> usize {
        list_bytes(self.items.len())
    }
}

impl Duplicate for List {
    fn duplicate(&self, room: usize) -> Self {
        let mut items = Vec::with_capacity(self.items.len() + room / size_of::<Value>());
        let (front, back) = self.items.as_slices();
        items.extend_from_slice(front);
        items.extend_from_slice(back);
        Self { items: items.into(), depth: self.depth.clone() }
    }
}

impl Value {
    /// Whether it truly nests at most `allowed` deep. Corrects the depths that it looks at.
    pub(crate) fn fits<B: Budget>(
        &self,
        allowed: usize,
        budget: &mut B,
    ) -> Result<bool, B::Exhausted> {
        match self {
            Self::List(list) => all_fit(list.items.iter(), &list.depth, allowed, budget),
            Self::Table(table) => all_fit(table.contents(), &table.depth, allowed, budget),
            Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Text(_)
            | Self::Nothing
            | Self::Rounds(_) => Ok(true),
        }
    }
}

/// The same, for what holds these `values` and is noted to be of this `depth`.
fn all_fit<'a, B: Budget>(
    values: impl Iterator<Item = &'a Value> + Clone,
    depth: &Cell<usize>,
    allowed: usize,
    budget: &mut B,
) -> Result<bool, B::Exhausted> {
    if depth.get() <= allowed || allowed == 0 {
        return Ok(allowed > 0);
    }
    budget.spend(values.clone().count())?;
    for value in values.clone() {
        if !value.fits(allowed - 1, budget)? {
            return Ok(false);
        }
    }
    depth.set(1 + values.map(Value::depth).max().unwrap_or(0));
    Ok(true)
}
