//! Making tables, and using them from the fast loop.

use super::registers::{as_number, store, store_number, variable, variable_mut};
use super::{Meter, Vm, VmResult};
use crate::bytecode::{Register, Slot};
use crate::value::{Budget, Table, Value};

/// The work of adding an entry, or of copying one.
pub(super) const ENTRY_WORK: usize = 4;

impl Vm<'_> {
    pub(super) fn new_table(&mut self, to: Register, first: Register, count: u32) -> VmResult {
        let pairs = self.registers(first, count).to_vec();
        for (operand, key) in pairs.iter().enumerate().step_by(2) {
            self.check_key(key, operand)?;
        }
        self.state.meter.spend(ENTRY_WORK * (2 + pairs.len() / 2))?;
        let table = Value::table(&pairs, &mut self.state.meter)?;
        self.check_depth(&table, 0)?;
        self.set(to, table);
        Ok(())
    }

    /// Pays for looking up `key`, which is this operand, and refuses one that holds a table.
    pub(super) fn check_key(&mut self, key: &Value, operand: usize) -> VmResult {
        match key.weight(&mut self.state.meter)? {
            Some(_) => Ok(()),
            None => Err(self.bad_key(key, operand).into()),
        }
    }

    pub(super) fn keys(&mut self, table: &Table) -> VmResult<Value> {
        self.make_list(table.pairs().map(|(key, _)| key.clone()).collect())
    }

    pub(super) fn values(&mut self, table: &Table) -> VmResult<Value> {
        self.make_list(table.pairs().map(|(_, value)| value.clone()).collect())
    }
}

/// Works out `$body` with a copy of a light key, or else gives `None`. Each kind of key gets the
/// body compiled apart, so that a number never leaves the processor's registers.
macro_rules! with_light_key {
    ($key:ident = $value:expr => $body:expr) => {
        match $value {
            &Value::Number(number) => {
                let $key = Value::Number(number);
                $body
            }
            light @ Value::Text(text) if light.is_light_key() => {
                let $key = Value::Text(text.clone());
                $body
            }
            light if light.is_light_key() => {
                let $key = light.clone();
                $body
            }
            _ => None,
        }
    };
}

// Like the fast loop, each of these does all of its instruction, or else none and gives `None`.
// They are kept out of line, where they cost lists nothing.

/// `key in table`, for the two registers from `first`.
#[inline(never)]
pub(super) fn has_key(registers: &mut [Value], first: Register, to: Register) -> Option<bool> {
    let [key, held] = registers.get_mut(first as usize..first as usize + 2)? else { return None };
    let Value::Table(table) = held else { return None };
    let is_there = with_light_key!(key = &*key => Some(table.get(&key).is_some()))?;
    // Left there, this hold on the table would send its next change to the slow path.
    if to == first {
        store(held, Value::Nothing);
    }
    store(&mut registers[to as usize], Value::Truth(is_there));
    Some(is_there)
}

#[inline(never)]
pub(super) fn remove_key(
    registers: &mut [Value],
    globals: &mut [Value],
    table: Slot,
    key: Register,
) -> Option<()> {
    with_light_key!(key = registers.get(key as usize)? => {
        let Value::Table(table) = variable_mut(registers, globals, table)? else { return None };
        table.try_remove(&key)
    })
}

#[inline(never)]
#[expect(clippy::wildcard_enum_match_arm, reason = "only a number has a quicker way")]
pub(super) fn get_item(
    registers: &mut [Value],
    globals: &[Value],
    table: Slot,
    [key, to]: [Register; 2],
) -> Option<()> {
    let Value::Table(table) = variable(registers, globals, table)? else { return None };
    match with_light_key!(key = registers.get(key as usize)? => table.get(&key))? {
        &Value::Number(number) => store_number(&mut registers[to as usize], number),
        other => {
            let value = other.clone();
            store(&mut registers[to as usize], value);
        }
    }
    Some(())
}

#[inline(never)]
pub(super) fn set_item(
    registers: &mut [Value],
    globals: &mut [Value],
    table: Slot,
    [key, value]: [Register; 2],
    meter: &mut Meter,
) -> Option<()> {
    with_light_key!(key = registers.get(key as usize)? => {
        let value = &registers[value as usize];
        let value = as_number(value).map_or_else(|| value.clone(), Value::Number);
        let target = variable_mut(registers, globals, table)?;
        let stays_as_deep = key.depth().max(value.depth()) < target.depth();
        let Value::Table(table) = target else { return None };
        stays_as_deep.then_some(())?;
        table.try_insert(&key, value, &mut meter.allocated)
    })
}
