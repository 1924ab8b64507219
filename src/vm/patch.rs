//! The difference between two states at rest, for undo.

use std::mem;

use super::State;
use super::loop_detector::LoopDetector;
use crate::value::Value;

/// What some code may do to a global.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Write {
    /// Only `add … to` it.
    Append,
    Any,
}

pub(crate) struct StatePatch {
    /// The state to go to. Its stack holds only the globals that differ.
    state: State,
    /// Where each of those goes.
    indexes: Vec<usize>,
    /// Lists that have only grown, and how long each was. A second hold on one would make `add`
    /// copy it.
    lengths: Vec<(usize, usize)>,
}

impl StatePatch {
    /// About how much memory it keeps alive.
    pub(crate) fn bytes(&self) -> usize {
        self.state.bytes()
    }
}

impl State {
    /// The way back to this state, from any in which no other globals than these have changed.
    pub(crate) fn patch(&mut self, writes: impl IntoIterator<Item = (u32, Write)>) -> StatePatch {
        let stack = mem::take(&mut self.thread.stack);
        let mut patch =
            StatePatch { state: self.clone(), indexes: Vec::new(), lengths: Vec::new() };
        patch.state.thread.detector = LoopDetector::default();
        for (index, write) in writes {
            let index = index as usize;
            let Some(value) = stack[..self.thread.globals].get(index) else { continue };
            if let (Value::List(list), Write::Append) = (value, write) {
                patch.lengths.push((index, list.items.len()));
            } else {
                patch.indexes.push(index);
                patch.state.thread.stack.push(value.clone());
            }
        }
        self.thread.stack = stack;
        patch
    }

    /// Drops from `patch` the lists and texts that this state still has.
    pub(crate) fn trim(&self, patch: &mut StatePatch) {
        let address = |value: &Value| value.allocation().map(|allocation| allocation.address);
        let has_changed = |(index, old): &(usize, Value)| {
            address(old).is_none() || address(old) != address(&self.thread.stack[*index])
        };
        let values = mem::take(&mut patch.state.thread.stack);
        (patch.indexes, patch.state.thread.stack) =
            patch.indexes.iter().copied().zip(values).filter(has_changed).unzip();
    }

    /// The patch that would take back `patch`, if that were applied now.
    pub(crate) fn inverse(&mut self, patch: &StatePatch) -> StatePatch {
        let grown = patch.lengths.iter().map(|&(index, _)| index);
        let made = patch.state.thread.globals..self.thread.globals;
        let indexes = patch.indexes.iter().copied().chain(grown).chain(made);
        self.patch(indexes.map(|index| (index as u32, Write::Any)))
    }

    pub(crate) fn apply(&mut self, StatePatch { state, indexes, lengths }: StatePatch) {
        let mut stack = mem::replace(self, state).thread.stack;
        stack.resize(self.thread.globals, Value::Nothing);
        for (index, value) in indexes.into_iter().zip(self.thread.stack.drain(..)) {
            stack[index] = value;
        }
        for (index, length) in lengths {
            if let Value::List(list) = &mut stack[index]
                && list.items.len() > length
            {
                let Ok(()) = list.truncate(length, &mut self.meter.allocated);
            }
        }
        self.thread.stack = stack;
    }
}
