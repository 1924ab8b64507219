//! Making, reading and changing lists.

use std::rc::Rc;

use super::meter::Limit;
use super::registers::as_number;
use super::{Meter, Vm, VmResult};
use crate::bytecode::{Change, Register, Slot};
use crate::diagnostic::Problem;
use crate::value::{Budget, List, MAX_DEPTH, Value};

/// Empties registers that are out of use, in case it is only they that share `value`.
///
/// Doing this now spares every return and block end from clearing up after itself. It gives up
/// after `worth` registers, where a copy would be as cheap.
pub(super) fn drop_stale_copies<T>(value: &Rc<T>, stale: &mut [Value], worth: usize) {
    for register in stale.iter_mut().take(worth + 8) {
        if Rc::strong_count(value) == 1 {
            return;
        }
        *register = Value::Nothing;
    }
}

/// A list that may be changed: this one, or a copy if it is shared.
pub(super) fn own_list<'a>(
    list: &'a mut Rc<List>,
    stale: &mut [Value],
    meter: &mut Meter,
) -> Result<&'a mut List, Limit> {
    let length = list.items.len();
    drop_stale_copies(list, stale, length);
    if Rc::strong_count(list) > 1 {
        meter.spend_on_list(length, length)?;
    }
    Ok(Rc::make_mut(list))
}

fn change_item(
    list: &mut List,
    change: Change,
    place: usize,
    value: Value,
    meter: &mut Meter,
) -> Result<(), Limit> {
    match change {
        Change::Set => list.items[place] = value,
        Change::Add => {
            meter.spend_on_list(0, place + 1)?;
            list.items.push_back(value);
        }
        Change::Remove => {
            meter.spend(place.min(list.items.len() - place) / 8)?;
            list.items.remove(place);
        }
    }
    Ok(())
}

impl Vm<'_> {
    pub(super) fn new_list(&mut self, to: Register, first: Register, count: u32) -> VmResult {
        self.state.meter.spend_on_list(count as usize, count as usize)?;
        let list = Value::list(self.registers(first, count).iter().cloned());
        self.check_depth(&list, 0)?;
        self.set(to, list);
        Ok(())
    }

    /// Refuses a value that would be too deep inside `levels` lists.
    fn check_depth(&mut self, value: &Value, levels: usize) -> VmResult {
        if value.fits(MAX_DEPTH.saturating_sub(levels), &mut self.state.meter)? {
            Ok(())
        } else {
            Err(self.nested_too_deep().into())
        }
    }

    pub(super) fn read_item(&mut self, to: Register, list: Slot, indexes: &[Value]) -> VmResult {
        let mut value = self.state.thread.stack[self.locate(list)?].clone();
        for (level, index) in indexes.iter().enumerate() {
            let place = self.place_in(&value, index, level)?;
            value = match &value {
                Value::Text(text) => {
                    let (c, passed) = text.character_at(place).unwrap_or_default();
                    self.state.meter.spend(passed / 2)?;
                    Value::character(c)
                }
                Value::List(list) => list.items[place].clone(),
                Value::Number(_)
                | Value::Truth(_)
                | Value::Robot(_)
                | Value::Direction(_)
                | Value::Nothing
                | Value::Rounds(_) => unreachable!("only a value with a size has places"),
            };
        }
        self.set(to, value);
        Ok(())
    }

    /// Checks that `index`, which is the subscript at `level`, is a place in `container`.
    fn place_in(&self, container: &Value, index: &Value, level: usize) -> Result<usize, Problem> {
        let place = match (container.size(), index) {
            (Some(size), &Value::Number(place)) => {
                usize::try_from(place).ok().filter(|&place| place < size)
            }
            _ => None,
        };
        place.ok_or_else(|| self.bad_place(container, index, level))
    }

    pub(super) fn change_by_run(
        &mut self,
        change: Change,
        list: Slot,
        first: Register,
        count: u32,
    ) -> VmResult {
        let mut indexes = self.registers(first, count).to_vec();
        let value = match change {
            Change::Set => indexes.pop().unwrap_or_default(),
            Change::Add => indexes.remove(0),
            Change::Remove => Value::Nothing,
        };
        self.change(change, list, &indexes, value)
    }

    pub(super) fn change(
        &mut self,
        change: Change,
        list: Slot,
        indexes: &[Value],
        value: Value,
    ) -> VmResult {
        let root = self.locate(list)?;
        self.check_path(&self.state.thread.stack[root], change, indexes)?;
        if change == Change::Remove {
            self.note_removal(root, indexes);
        }
        let levels = indexes.len() + usize::from(change == Change::Add);
        self.check_depth(&value, levels)?;

        let (thread, meter) = (&mut self.state.thread, &mut self.state.meter);
        let (live, stale) =
            thread.stack.split_at_mut(thread.base + self.program.live_registers(thread.pc));
        let mut target = &mut live[root];
        for level in 0..levels {
            let Value::List(list) = target else { break };
            let list = own_list(list, stale, meter)?;
            list.deepen(value.depth() + levels - level);
            let place = indexes
                .get(level)
                .and_then(as_number)
                .map_or(list.items.len(), |place| place as usize);
            if level + 1 == levels {
                return Ok(change_item(list, change, place, value, meter)?);
            }
            target = &mut list.items[place];
        }
        Ok(())
    }

    /// Checks a whole path before any of it is changed.
    fn check_path(
        &self,
        mut target: &Value,
        change: Change,
        indexes: &[Value],
    ) -> Result<(), Problem> {
        for (level, index) in indexes.iter().enumerate() {
            let Value::List(list) = target else {
                return Err(self.cannot_change(target, change, level));
            };
            target = &list.items[self.place_in(target, index, level)?];
        }
        if change == Change::Add && !matches!(target, Value::List(_)) {
            return Err(self.cannot_change(target, change, indexes.len()));
        }
        Ok(())
    }
}
