//! Counts steps, work and bytes, and notices Ctrl-C.
//!
//! Rounds and calls are steps. Work on lists, texts, boards and output is counted beside them, and
//! may come to [`WORK_PER_STEP`] units for each step allowed. So a little work in each round costs
//! nothing more, while the limit still bounds a run's time.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::bytecode::Address;
use crate::source::IS_PAGE;
use crate::value::{Budget, Memory, list_bytes};

pub(super) const WORK_PER_STEP: u64 = 32;
/// Work that even the lowest limit allows, so that it does not stop a short script with no loop.
const FREE_WORK: u64 = 10_000;
/// Ctrl-C is looked for after this much work.
const WORK_BETWEEN_POLLS: u64 = 1 << 16;
/// The most bytes that a script's values may hold. A school's tablet has less to spare.
const MAX_MEMORY: usize = if IS_PAGE { 64 << 20 } else { 256 << 20 };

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

/// A count of bytes that never refuses, for the fast loop. That makes only small values, and soon
/// comes back for fuel.
#[derive(Clone)]
pub(super) struct ByteCount(usize);

impl Memory for ByteCount {
    type Full = Infallible;

    #[inline(always)]
    fn allocate(&mut self, bytes: usize) -> Result<(), Infallible> {
        self.0 += bytes;
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct Meter {
    /// Steps that the fast loop may take before it comes back for more.
    pub(super) fuel: u64,
    /// In code for stepping, how many lines to run past before pausing at one.
    pub(crate) lines_to_pass: u64,
    /// The marker of the line that was last passed or paused at.
    pub(crate) latest_line: Address,
    /// Steps taken, and fuel.
    granted: u64,
    pub(super) max_steps: u64,
    pub(super) max_memory: usize,
    pub(super) work: u64,
    /// In a match, the effort that went on the other meters, so that the run's only ever grows.
    effort_elsewhere: u64,
    next_poll: u64,
    /// Bytes allocated since the values were last measured.
    pub(super) allocated: ByteCount,
    /// What they measured then.
    measured: usize,
    /// Bytes that may still be allocated, for a caller that runs many scripts side by side.
    pub(crate) spare: u64,
    interrupt: Arc<AtomicBool>,
}

impl Meter {
    /// `max_steps` of 0 is no limit.
    pub(crate) fn new(max_steps: u64, interrupt: Arc<AtomicBool>) -> Self {
        let max_steps = if max_steps == 0 { u64::MAX } else { max_steps };
        Self {
            fuel: 0,
            lines_to_pass: 0,
            latest_line: 0,
            granted: 0,
            max_steps,
            max_memory: MAX_MEMORY,
            work: 0,
            effort_elsewhere: 0,
            next_poll: 0,
            allocated: ByteCount(0),
            measured: 0,
            spare: u64::MAX,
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
    pub(crate) fn effort(&self) -> u64 {
        self.effort_elsewhere + self.steps() + self.work / WORK_PER_STEP
    }

    /// Swaps with the meter of the script that runs next. What a stepper counts carries over.
    pub(super) fn change_places(&mut self, other: &mut Self) {
        std::mem::swap(self, other);
        self.effort_elsewhere = 0;
        self.effort_elsewhere = other.effort() - self.effort();
        (self.lines_to_pass, self.latest_line) = (other.lines_to_pass, other.latest_line);
    }

    /// Takes steps, unless there is too little fuel.
    #[inline(always)]
    pub(super) fn burn(&mut self, steps: u32) -> Option<()> {
        self.fuel = self.fuel.checked_sub(steps.into())?;
        Some(())
    }

    /// Counts the line with this marker, unless the run must pause there.
    #[inline(always)]
    pub(super) fn pass_line(&mut self, marker: Address) -> Option<()> {
        self.latest_line = marker;
        self.lines_to_pass = self.lines_to_pass.checked_sub(1)?;
        Some(())
    }

    /// Makes sure of fuel for `cost` steps, and takes up to `wanted` if the limit allows.
    pub(super) fn refuel(&mut self, cost: u64, wanted: u64) -> Result<(), Limit> {
        self.poll()?;
        let taken = self.steps();
        self.granted = self.max_steps.min(taken + cost.max(wanted));
        self.fuel = self.granted - taken;
        if self.fuel < cost { Err(Limit::Steps) } else { Ok(()) }
    }

    pub(super) fn is_census_due(&self) -> bool {
        // Values are not measured again until a good part of the limit has been allocated.
        self.measured + self.allocated.0 > self.max_memory
            && self.allocated.0 >= self.max_memory / 16 * 3
    }

    /// Starts counting again from what the values were found to hold.
    pub(super) fn note_census(&mut self, bytes: usize) -> Result<(), Limit> {
        (self.measured, self.allocated) = (bytes, ByteCount(0));
        self.within_memory(bytes)
    }

    fn within_memory(&self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.max_memory { Err(Limit::Memory) } else { Ok(()) }
    }

    /// Refuses, before it is built, what would be too large all by itself.
    pub(super) fn has_room_for(&self, bytes: usize) -> Result<(), Limit> {
        if bytes as u64 > self.spare { Err(Limit::Memory) } else { self.within_memory(bytes) }
    }

    /// Pays for the work of writing `items` of a list that will then have `total`.
    pub(super) fn spend_on_list(&mut self, items: usize, total: usize) -> Result<(), Limit> {
        self.has_room_for(list_bytes(total))?;
        self.note_list(items);
        self.spend(0)
    }

    /// Counts that work without looking at the limits, which the next refuelling does.
    pub(super) fn note_list(&mut self, items: usize) {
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

impl Memory for Meter {
    type Full = Limit;

    /// A census can be taken only between instructions, and leaves a count within the limit. So a
    /// count of twice the limit means that this one instruction has made too much.
    fn allocate(&mut self, bytes: usize) -> Result<(), Limit> {
        self.allocated.0 += bytes;
        self.spare = self.spare.checked_sub(bytes as u64).ok_or(Limit::Memory)?;
        self.within_memory(self.allocated.0 / 2)
    }
}

impl Budget for Meter {
    type Exhausted = Limit;

    fn spend(&mut self, units: usize) -> Result<(), Limit> {
        self.work += units as u64;
        if self.work > self.next_poll { self.poll() } else { Ok(()) }
    }

    fn spend_on_text(&mut self, added: usize, total: usize) -> Result<(), Limit> {
        self.has_room_for(total)?;
        self.spend(1 + added / 8)
    }
}
