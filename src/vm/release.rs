//! Spares a copy by emptying the dead registers that share a list or a text.
//!
//! Nothing is emptied when it dies, which keeps returns, block ends and the fast loop free of
//! clearing up. Only when a shared value is about to change does the VM look for the other holders,
//! and ask [`Liveness`](crate::bytecode::Liveness) about each. It gives up where a copy would be as
//! cheap.

use std::ops::ControlFlow;

use super::arithmetic::operate;
use super::registers::as_number;
use super::{Meter, Vm, VmResult};
use crate::bytecode::{
    Fate, FutureIndex, IndexStart, ItemStore, Outlook, Point, Register, Storage,
};
use crate::value::{Allocation, Budget, Value};

/// How many registers are looked at first, on each side of the top of the stack and at its foot.
const FIRST_REACH: usize = 16;
/// How many are worth looking at even for the smallest value.
const LEAST_REACH: usize = 64;
/// How many holders beyond the first reach are remembered.
const MOST_FAR_HOLDERS: usize = 32;
/// How many frames are asked about a global that is not known to hold the value.
const FEW_FRAMES: usize = 8;
/// A value of this many bytes is worth looking for inside other lists too.
const LARGE_BYTES: usize = 512;

fn is_shared(value: &Value) -> bool {
    value.allocation().is_some_and(|allocation| allocation.is_shared)
}

/// Empties `place`, but for what a preview may yet show.
fn empty(place: &mut Value, is_shown: bool, meter: &mut Meter) -> VmResult {
    *place = if is_shown { place.abridged(meter)? } else { Value::Nothing };
    Ok(())
}

impl Vm<'_> {
    /// Leaves `value`, a clone of an operand, the only holder of its contents if this is their last
    /// use. `to` is about to be set.
    pub(super) fn release_operand(
        &mut self,
        operand: Register,
        to: Register,
        value: &Value,
    ) -> VmResult {
        if operand == to {
            self.set(to, Value::Nothing);
        } else {
            let index = self.state.thread.base + operand as usize;
            let Some((Outlook { fate: Fate::Dead, is_shown }, _)) =
                self.outlook(index, &mut { FEW_FRAMES })
            else {
                return Ok(());
            };
            self.empty_register(index, is_shown)?;
        }
        self.release_copies_of(value)
    }

    /// Tries to leave `value`, which is out of the stack, the only holder of its contents.
    pub(super) fn release_copies_of(&mut self, value: &Value) -> VmResult {
        let Some(wanted) = value.allocation().filter(|wanted| wanted.is_shared) else {
            return Ok(());
        };
        let worth = LEAST_REACH.max(wanted.bytes / size_of::<Value>());
        // The search widens, so that a holder nearby is found quickly however large the stack is.
        let mut reach = FIRST_REACH;
        while self.release_within(reach, value, &wanted)?.is_continue()
            && reach < worth.min(self.state.thread.stack.len())
        {
            reach *= 4;
        }
        // A copy would have paid for a wide search. Without one, the search pays for itself.
        if reach > LEAST_REACH && !is_shared(value) {
            self.state.meter.spend(reach / 4)?;
        }
        Ok(())
    }

    /// Breaks off once `value` is unshared, or has a holder that is live.
    fn release_within(
        &mut self,
        reach: usize,
        value: &Value,
        wanted: &Allocation,
    ) -> VmResult<ControlFlow<()>> {
        let thread = &mut self.state.thread;
        let top = thread.base + self.program.live_registers(thread.pc);
        thread.stack[top..].iter_mut().take(reach).for_each(|stale| *stale = Value::Nothing);

        // The likeliest holders are in the nearest frames, those of last time, and the globals.
        let nearest = top.saturating_sub(reach);
        let far = thread.far_holders.clone();
        let far = far.iter().copied().filter(|&index| index < nearest);
        let holders =
            (nearest..top).rev().chain(far).chain(0..thread.globals.min(nearest).min(reach));
        let mut questions = 2 * reach;
        for index in holders.clone() {
            if !is_shared(value) {
                break;
            }
            let held = self.state.thread.stack[index].allocation();
            if held.is_some_and(|held| held.address == wanted.address)
                && let Some((Outlook { fate, is_shown }, _)) = self.outlook(index, &mut questions)
            {
                let Fate::Dead = fate else { return Ok(ControlFlow::Break(())) };
                self.empty_register(index, is_shown)?;
            }
        }
        if is_shared(value) && wanted.bytes >= LARGE_BYTES {
            self.release_containers(value, holders)?;
        }
        Ok(if is_shared(value) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    /// Empties dead lists, and then the dead items of live ones, as `value` may be inside one.
    fn release_containers(
        &mut self,
        value: &Value,
        holders: impl Iterator<Item = usize>,
    ) -> VmResult {
        let mut stores = Vec::new();
        for index in holders {
            if self.state.thread.stack[index].depth() == 0 {
                continue;
            }
            let Some((Outlook { fate, is_shown }, base)) = self.outlook(index, &mut { FEW_FRAMES })
            else {
                continue;
            };
            match fate {
                Fate::Dead => self.empty_register(index, is_shown)?,
                // These wait, since a list that a dead one shares can't be changed.
                Fate::ItemDead(store) => stores.push((index, base, store, is_shown)),
                Fate::Live | Fate::UpToCaller => {}
            }
            if !is_shared(value) {
                return Ok(());
            }
        }
        for (index, base, store, is_shown) in stores {
            let Some(places) = self.dead_item(&store, base) else { continue };
            let list = &mut self.state.thread.stack[index];
            let item = places.iter().try_fold(list, |container, index| match (container, index) {
                (Value::List(list), &Value::Number(place)) => {
                    list.item_mut(usize::try_from(place).ok()?)
                }
                (Value::Table(table), key) => table.value_mut(key),
                _ => None,
            });
            if let Some(item) = item.filter(|item| item.allocation().is_some()) {
                // A read of a wrong place would show the whole list.
                empty(item, is_shown || !store.paths_read.is_empty(), &mut self.state.meter)?;
                self.remember_holder(index);
            }
        }
        Ok(())
    }

    /// Empties the dead variables of the calls that are waiting, before an instruction starts.
    pub(super) fn release_waiting_frames(&mut self) -> VmResult {
        for index in 0..self.state.thread.base {
            if self.state.thread.stack[index].allocation().is_some()
                && let Some((Outlook { fate: Fate::Dead, is_shown }, _)) =
                    self.outlook_when(false, index, &mut { FEW_FRAMES })
            {
                self.empty_register(index, is_shown)?;
            }
        }
        Ok(())
    }

    fn empty_register(&mut self, index: usize, is_shown: bool) -> VmResult {
        self.remember_holder(index);
        empty(&mut self.state.thread.stack[index], is_shown, &mut self.state.meter)
    }

    fn remember_holder(&mut self, index: usize) {
        let thread = &mut self.state.thread;
        let top = thread.base + self.program.live_registers(thread.pc);
        if index + FIRST_REACH < top && !thread.far_holders.contains(&index) {
            thread.far_holders.truncate(MOST_FAR_HOLDERS - 1);
            thread.far_holders.insert(0, index);
        }
    }

    /// What becomes of this index of the stack, and the base of the frame that decides it. Each
    /// frame that is asked uses up one of the `questions`.
    fn outlook(&mut self, index: usize, questions: &mut usize) -> Option<(Outlook, usize)> {
        self.outlook_when(true, index, questions)
    }

    /// The same, given whether the current instruction has read its operands.
    fn outlook_when(
        &mut self,
        has_read: bool,
        index: usize,
        questions: &mut usize,
    ) -> Option<(Outlook, usize)> {
        let (thread, meter) = (&self.state.thread, &self.state.meter);
        let (owner, is_global) = (thread.depth_of(index), thread.is_global(index));
        let innermost = if is_global { thread.depth() } else { owner };
        for depth in (owner..=innermost).rev() {
            *questions = questions.checked_sub(1)?;
            let (address, base) = thread.frame_at(depth)?;
            let point = Point { address, has_read: has_read || depth < thread.depth() };
            let storage = Storage {
                register: (depth == owner).then(|| (index - base) as Register),
                global: is_global.then_some(index as Register),
            };
            let outlook = self.state.liveness.outlook(self.program, point, storage, meter.effort());
            if !matches!(outlook.fate, Fate::UpToCaller) {
                return Some((outlook, base));
            }
        }
        None
    }

    /// The path to the item that `store` will replace in the frame at `base`, unless it is read
    /// first.
    fn dead_item(&self, store: &ItemStore, base: usize) -> Option<Vec<Value>> {
        let thread = &self.state.thread;
        let place = |FutureIndex { start, steps }: &FutureIndex| {
            let start = match *start {
                IndexStart::Number(number) => Value::Number(number),
                IndexStart::Register(register) => {
                    let index = base + register as usize;
                    let may_change = index < thread.globals && store.follows_call;
                    Some(&thread.stack[index])
                        .filter(|key| key.is_light_key() && !may_change)?
                        .clone()
                }
            };
            steps.iter().try_fold(start, |a, &(operator, b)| {
                operate(operator, as_number(&a)?, b.into()).map(Value::Number)
            })
        };
        let places: Vec<Value> = store.path.iter().map(place).collect::<Option<_>>()?;
        let is_apart = |path: &Vec<FutureIndex>| {
            let mut pairs = path.iter().zip(&places);
            pairs.any(|(index, stored)| place(index).is_some_and(|read| !read.is_same_key(stored)))
        };
        store.paths_read.iter().all(is_apart).then_some(places)
    }
}
