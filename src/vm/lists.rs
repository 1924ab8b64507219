//! Making lists, and reading and changing the items of lists and tables.

use std::mem;

use super::registers::as_number;
use super::tables::ENTRY_WORK;
use super::{Vm, VmResult};
use crate::bytecode::{Change, Register, Slot};
use crate::diagnostic::Problem;
use crate::value::{Budget, MAX_DEPTH, Shared, Table, Value};

impl Vm<'_> {
    pub(super) fn new_list(&mut self, to: Register, first: Register, count: u32) -> VmResult {
        self.state.meter.spend_on_list(count as usize, count as usize)?;
        let list = Value::list(self.registers(first, count).to_vec(), &mut self.state.meter)?;
        self.check_depth(&list, 0)?;
        self.set(to, list);
        Ok(())
    }

    /// Refuses a value that would be too deep inside `levels` lists or tables.
    pub(super) fn check_depth(&mut self, value: &Value, levels: usize) -> VmResult {
        if value.fits(MAX_DEPTH.saturating_sub(levels), &mut self.state.meter)? {
            Ok(())
        } else {
            Err(self.nested_too_deep().into())
        }
    }

    pub(super) fn read_item(&mut self, to: Register, list: Slot, indexes: &[Value]) -> VmResult {
        let mut value = self.state.thread.stack[self.locate(list)?].clone();
        for (level, index) in indexes.iter().enumerate() {
            value = self.item_in(&value, index, level)?;
        }
        self.set(to, value);
        Ok(())
    }

    /// The item that `index`, which is the subscript at `level`, picks from `container`.
    fn item_in(&mut self, container: &Value, index: &Value, level: usize) -> VmResult<Value> {
        Ok(match container {
            Value::List(list) => list.items[self.place_in(container, index, level)?].clone(),
            Value::Text(text) => {
                let c = text.character_at(self.place_in(container, index, level)?);
                Value::character(c.unwrap_or_default(), &mut self.state.meter)?
            }
            Value::Table(table) => {
                self.check_key(index, level + 1)?;
                table.get(index).ok_or_else(|| self.missing_key(table, index, level))?.clone()
            }
            Value::Number(_)
            | Value::Truth(_)
            | Value::Robot(_)
            | Value::Direction(_)
            | Value::Nothing
            | Value::Rounds(_) => {
                return Err(self.bad_place(container, index, level).into());
            }
        })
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
            Change::Add | Change::Insert => indexes.remove(0),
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
        self.check_path(self.state.thread.stack[root].clone(), change, indexes)?;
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
        if let Value::Table(table) = target {
            return self.change_in_table(table, change, indexes, value);
        }
        let Value::List(list) = target else {
            unreachable!("the path leads through lists and tables")
        };
        let (meter, length) = (&mut self.state.meter, list.items.len());
        if list.is_shared() {
            meter.spend_on_list(length, length)?;
            list.unshare(meter)?;
        }
        list.deepen(depth_after(change, indexes, &value));
        let Some((index, deeper)) = indexes.split_first() else {
            meter.spend_on_list(0, length + 1)?;
            return Ok(list.push(value, meter)?);
        };
        let place = as_number(index).unwrap_or_default() as usize;
        if matches!(change, Change::Remove | Change::Insert) && deeper.is_empty() {
            meter.spend(place.min(length - place) / 8)?;
            return Ok(if change == Change::Remove {
                list.remove(place, meter)
            } else {
                list.insert(place, value, meter)
            }?);
        }
        let item = list.item_mut(place).expect("the list is unshared, and has that place");
        if change == Change::Set && deeper.is_empty() {
            *item = value;
            return Ok(());
        }
        self.change_inside(item, change, deeper, value)
    }

    fn change_in_table(
        &mut self,
        table: &mut Shared<Table>,
        change: Change,
        keys: &[Value],
        value: Value,
    ) -> VmResult {
        let (meter, [key, deeper @ ..]) = (&mut self.state.meter, keys) else {
            unreachable!("only a list is added to")
        };
        meter.spend(ENTRY_WORK * if table.is_shared() { 1 + table.size() } else { 1 })?;
        table.unshare(meter)?;
        table.deepen(depth_after(change, keys, &value));
        match (change, deeper) {
            (Change::Set, []) => Ok(table.insert(key, value, meter)?),
            (Change::Remove, []) => Ok(table.remove(key, meter).map(drop)?),
            _ => {
                let item = table.value_mut(key).expect("the table is unshared, and has that key");
                self.change_inside(item, change, deeper, value)
            }
        }
    }

    /// Checks a whole path before any of it is changed.
    fn check_path(&mut self, mut target: Value, change: Change, indexes: &[Value]) -> VmResult {
        for (level, index) in indexes.iter().enumerate() {
            let is_last = level + 1 == indexes.len();
            target = match (&target, change) {
                (Value::Table(_), Change::Set) if is_last => {
                    self.check_key(index, level + 1)?;
                    return self.check_depth(index, indexes.len());
                }
                (Value::List(list), Change::Insert) if is_last => {
                    let fits = as_number(index)
                        .is_some_and(|place| (0..=list.items.len() as i64).contains(&place));
                    return if fits {
                        Ok(())
                    } else {
                        Err(self.bad_insertion(&target, index, level).into())
                    };
                }
                (Value::List(_) | Value::Table(_), _) if !(is_last && change == Change::Insert) => {
                    self.item_in(&target, index, level)?
                }
                _ => return Err(self.cannot_change(&target, change, level).into()),
            };
        }
        if change == Change::Add && !matches!(target, Value::List(_)) {
            return Err(self.cannot_change(&target, change, indexes.len()).into());
        }
        Ok(())
    }
}

/// At least how deep a list or a table is after a change by this path. The last key may be new.
fn depth_after(change: Change, indexes: &[Value], value: &Value) -> usize {
    let inside = value.depth().max(indexes.last().map_or(0, Value::depth));
    inside + indexes.len() + usize::from(change == Change::Add)
}
