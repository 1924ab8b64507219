//! Counts steps, work and bytes, and notices Ctrl-C.
//!
//! Rounds and calls are steps. Work on lists, texts, boards and output is counted beside them, and
//! may come to [`WORK_PER_STEP`] units for each step allowed. So a little work in each round costs
//! nothing more, while the limit still bounds a run's time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::memory::list_bytes;
use crate::value::Budget;

pub(super) const WORK_PER_STEP: u64 = 32;
/// Work that even the lowest limit allows, so that it does not stop a short script with no loop.
const FREE_WORK: u64 = 10_000;
/// Ctrl-C is looked for after this much work.
const WORK_BETWEEN_POLLS: u64 = 1 << 16;
/// The most bytes that a script's values may hold.
pub(super) const MAX_MEMORY: usize = 256 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Steps,
    Memory,
    Interrupted,
}

/// About how many steps the VM may take before it yields, so that a front end can look at its keys.
///
/// Work counts too, as it does for the step limit. A slice may run over by a few thousand steps, or
/// by one instruction's work. How a run is sliced changes nothing in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice(pub(crate) u64);

impl Slice {
    pub(crate) const UNLIMITED: Self = Self(u64::MAX);

    /// Takes off one turn of the VM's loop, which may have cost no step. Gives whether that was the
    /// last.
    pub(super) fn spend(&mut self, effort: u64) -> bool {
        self.0 = self.0.saturating_sub(effort.max(1));
        self.0 == 0
    }
}

#[derive(Clone)]
pub(crate) struct Meter {
    /// Steps that the fast loop may take before it comes back for more.
    pub(super) fuel: u64,
    /// Steps taken, and fuel.
    granted: u64,
    pub(super) max_steps: u64,
    pub(super) work: u64,
    next_poll: u64,
    /// Bytes allocated since the values were last measured.
    pub(super) allocated: usize,
    /// What they measured then.
    pub(super) measured: usize,
    interrupt: Arc<AtomicBool>,
}

impl Meter {
    /// `max_steps` of 0 is no limit.
    pub(crate) fn new(max_steps: u64, interrupt: Arc<AtomicBool>) -> Self {
        let max_steps = if max_steps == 0 { u64::MAX } else { max_steps };
        Self {
            fuel: 0,
            granted: 0,
            max_steps,
            work: 0,
            next_poll: 0,
            allocated: 0,
            measured: 0,
            interrupt,
        }
    }

    /// Gives a new REPL entry all its steps. The memory that earlier ones hold still counts.
    pub(super) fn restart(&mut self) {
        (self.fuel, self.granted, self.work, self.next_poll) = (0, 0, 0, 0);
    }

    pub(super) fn steps(&self) -> u64 {
        self.granted - self.fuel
    }

    /// Steps and work together, in steps.
    pub(super) fn effort(&self) -> u64 {
        self.steps() + self.work / WORK_PER_STEP
    }

    /// Makes sure of fuel for `cost` steps, and takes up to `wanted` if the limit allows.
    pub(super) fn refuel(&mut self, cost: u64, wanted: u64) -> Result<(), Limit> {
        self.poll()?;
        let taken = self.steps();
        self.granted = self.max_steps.min(taken + cost.max(wanted));
        self.fuel = self.granted - taken;
        if self.fuel < cost { Err(Limit::Steps) } else { Ok(()) }
    }

    /// Pays for `items` new items of a list that will then have `total`.
    pub(super) fn spend_on_list(&mut self, items: usize, total: usize) -> Result<(), Limit> {
        if list_bytes(total) > MAX_MEMORY {
            return Err(Limit::Memory);
        }
        self.note_list(items);
        self.spend(0)
    }

    /// Counts a list without looking at the limits, which the next refuelling does.
    pub(super) fn note_list(&mut self, items: usize) {
        self.allocated += list_bytes(items);
        self.work += 6 + items as u64;
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Limit> {
        let max_work = self.max_steps.saturating_mul(WORK_PER_STEP).saturating_add(FREE_WORK);
        self.next_poll = max_work.min(self.work + WORK_BETWEEN_POLLS);
        self.check_interrupt()?;
        if self.work > max_work { Err(Limit::Steps) } else { Ok(()) }
    }

    pub(super) fn check_interrupt(&self) -> Result<(), Limit> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Limit::Interrupted) } else { Ok(()) }
    }
}

impl Budget for Meter {
    type Exhausted = Limit;

    fn spend(&mut self, units: usize) -> Result<(), Limit> {
        self.work += units as u64;
        if self.work > self.next_poll { self.poll() } else { Ok(()) }
    }

    fn spend_on_text(&mut self, added: usize, total: usize) -> Result<(), Limit> {
        if total > MAX_MEMORY {
            return Err(Limit::Memory);
        }
        self.allocated += added;
        self.spend(1 + added / 8)
    }
}
