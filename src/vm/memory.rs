//! The memory limit. Bytes are counted as they are allocated, and every so often the live values
//! are measured. Counting in the allocator would mix in the REPL's history and other threads.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::meter::{Limit, MAX_MEMORY};
use super::{Vm, VmResult};
use crate::engine::Game;
use crate::value::{Budget, Value};

/// Values are not measured again until this much has been allocated.
const BYTES_BETWEEN_WALKS: usize = 48 << 20;
/// About what a list or a text takes beside its contents.
pub(super) const HEADER_BYTES: usize = 80;

pub(super) fn list_bytes(items: usize) -> usize {
    HEADER_BYTES + items * size_of::<Value>()
}

#[derive(Default)]
struct Census {
    bytes: usize,
    visits: usize,
    /// The addresses of shared values that have been counted.
    seen: HashSet<usize>,
}

impl Census {
    fn count<'a>(&mut self, values: impl ExactSizeIterator<Item = &'a Value>) {
        self.bytes += list_bytes(values.len());
        self.visits += 8 + values.len() / 2;
        for value in values {
            match value {
                Value::Text(text) if self.is_new(text) => {
                    self.bytes += HEADER_BYTES + text.as_str().len()
                }
                Value::List(list) if self.is_new(list) => self.count(list.items.iter()),
                // Counted already, or no larger than its register.
                Value::Text(_) | Value::List(_) => {}
                Value::Number(_)
                | Value::Truth(_)
                | Value::Robot(_)
                | Value::Direction(_)
                | Value::Nothing
                | Value::Rounds(_) => {}
            }
        }
    }

    fn is_new<T>(&mut self, shared: &Rc<T>) -> bool {
        self.visits += 4;
        Rc::strong_count(shared) == 1 || self.seen.insert(Rc::as_ptr(shared).addr())
    }
}

impl super::State {
    /// About how much memory a copy of it keeps alive.
    pub(crate) fn bytes(&self) -> usize {
        let mut census = Census::default();
        census.count(self.thread.stack.iter());
        let board = self.game().map_or(0, |game| {
            let name_bytes =
                if matches!(game, Game::Operashun(_)) { size_of::<Arc<str>>() } else { 0 };
            game.size().0 * game.size().1 * (1 + name_bytes)
        });
        census.bytes + board
    }
}

impl Vm<'_> {
    pub(super) fn check_memory(&mut self) -> VmResult {
        let meter = &self.state.meter;
        if meter.allocated < BYTES_BETWEEN_WALKS || meter.measured + meter.allocated <= MAX_MEMORY {
            return Ok(());
        }
        let thread = &mut self.state.thread;
        let live = thread.base + self.program.live_registers(thread.pc);
        thread.stack[live..].fill(Value::Nothing);

        let mut census = Census::default();
        census.count(thread.stack.iter());
        if let Some(case_run) = &self.state.case_run {
            census.count(case_run.waiting.stack.iter());
            census.count([&case_run.said].into_iter());
        }
        if let Some(Game::Operashun(field)) = self.state.game() {
            let names = field.part_names().filter(|name| {
                name.len() > HEADER_BYTES && census.seen.insert(Arc::as_ptr(name).addr())
            });
            census.bytes += names.map(|name| name.len()).sum::<usize>();
        }
        let meter = &mut self.state.meter;
        (meter.measured, meter.allocated) = (census.bytes, 0);
        if census.bytes > MAX_MEMORY {
            return Err(Limit::Memory.into());
        }
        Ok(meter.spend(census.visits / 4)?)
    }
}
