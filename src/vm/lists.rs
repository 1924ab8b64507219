//! Making, reading and changing lists.

use std::mem;

use super::registers::as_number;
use super::{Vm, VmResult};
use crate::bytecode::{Change, Register, Slot};
use crate::diagnostic::Problem;
use crate::value::{Budget, MAX_DEPTH, Value};

impl Vm<'_> {
    pub(super) fn new_list(&mut self, to: Register, first: Register, count: u32) -> VmResult {
        self.state.meter.spend_on_list(count as usize, count as usize)?;
        let list = Value::list(self.registers(first, count).to_vec(), &mut self.state.meter)?;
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
                    let c = text.character_at(place).unwrap_or_default();
                    Value::character(c, &mut self.state.meter)?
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

        // The list leaves its variable meanwhile, so that the other registers can be emptied.
        let mut list = mem::take(&mut self.state.thread.stack[root]);
        let changed = self.change_inside(&mut list, change, indexes, value);
        self.state.thread.stack[root] = list;
        changed
    }

    /// Makes a change whose path has been checked, and copies each shared list on the way.
    fn change_inside(
        &mut self,
        target: &mut Value,
        change: Change,
        indexes: &[Value],
        value: Value,
    ) -> VmResult {
        self.release_copies_of(target)?;
        let Value::List(list) = target else { unreachable!("the path leads through lists") };
        let (meter, length) = (&mut self.state.meter, list.items.len());
        if list.is_shared() {
            meter.spend_on_list(length, length)?;
            list.unshare(meter)?;
        }
        list.deepen(value.depth() + indexes.len() + usize::from(change == Change::Add));
        let Some((index, deeper)) = indexes.split_first() else {
            meter.spend_on_list(0, length + 1)?;
            return Ok(list.push(value, meter)?);
        };
        let place = as_number(index).unwrap_or_default() as usize;
        if change == Change::Remove && deeper.is_empty() {
            meter.spend(place.min(length - place) / 8)?;
            return Ok(list.remove(place, meter)?);
        }
        let item = list.item_mut(place).expect("the list is unshared, and has that place");
        if change == Change::Set && deeper.is_empty() {
            *item = value;
            return Ok(());
        }
        self.change_inside(item, change, deeper, value)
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
