//! Reading and writing values for the fast loop. Each gives `None` where the slow path must go on.

use std::hint::cold_path;
use std::mem;

use super::Meter;
use crate::bytecode::{Register, Slot};
use crate::value::{List, MAX_DEPTH, Shared, Value};

/// Texts and lists longer than this must be paid for when they are compared or made.
const SHORT: usize = 16;

#[inline(always)]
pub(super) fn as_number(value: &Value) -> Option<i64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

#[inline(always)]
pub(super) fn as_truth(value: &Value) -> Option<bool> {
    if let Value::Truth(truth) = value { Some(*truth) } else { None }
}

/// An assignment that keeps the code for freeing a list or a text out of the loop.
#[inline(always)]
pub(super) fn store(place: &mut Value, value: Value) {
    #[inline(never)]
    fn free<T>(shared: Shared<T>) {
        drop(shared);
    }

    match mem::replace(place, value) {
        Value::List(list) => free(list),
        Value::Text(text) => free(text),
        Value::Table(table) => free(table),
        plain @ (Value::Number(_)
        | Value::Truth(_)
        | Value::Robot(_)
        | Value::Direction(_)
        | Value::Nothing
        | Value::Rounds(_)) => mem::forget(plain),
    }
}

/// Most often a number replaces a number, and then only the number itself is written.
#[inline(always)]
pub(super) fn store_number(place: &mut Value, number: i64) {
    if let Value::Number(old) = place {
        *old = number;
    } else {
        cold_path();
        store(place, Value::Number(number));
    }
}

/// The same for a list that replaces a list, as the variable of a loop over a grid does.
#[inline(always)]
pub(super) fn store_list(place: &mut Value, list: Shared<List>) {
    if let Value::List(old) = place {
        *old = list;
    } else {
        store(place, Value::List(list));
    }
}

#[inline(always)]
pub(super) fn variable<'a>(
    registers: &'a [Value],
    globals: &'a [Value],
    slot: Slot,
) -> Option<&'a Value> {
    if slot.in_frame() < registers.len() {
        Some(&registers[slot.in_frame()])
    } else {
        globals.get(slot.in_globals())
    }
}

#[inline(always)]
pub(super) fn variable_mut<'a>(
    registers: &'a mut [Value],
    globals: &'a mut [Value],
    slot: Slot,
) -> Option<&'a mut Value> {
    if slot.in_frame() < registers.len() {
        Some(&mut registers[slot.in_frame()])
    } else {
        globals.get_mut(slot.in_globals())
    }
}

/// A negative index becomes a huge one, which no list has.
#[inline(always)]
fn place(index: i64) -> usize {
    usize::try_from(index as u64).unwrap_or(usize::MAX)
}

#[inline(always)]
pub(super) fn item(list: &Value, index: i64) -> Option<&Value> {
    if let Value::List(list) = list { list.items.get(place(index)) } else { None }
}

/// A list that an item of this `depth` makes no deeper.
#[inline(always)]
pub(super) fn deep_enough(value: &mut Value, depth: usize) -> Option<&mut Shared<List>> {
    let Value::List(list) = value else { return None };
    (depth == 0 || depth < list.depth()).then_some(list)
}

/// The same list's item, if nothing shares the list.
#[inline(always)]
pub(super) fn own_item(list: &mut Value, index: i64, depth: usize) -> Option<&mut Value> {
    deep_enough(list, depth)?.item_mut(place(index))
}

#[inline(always)]
pub(super) fn quickly_equal(a: &Value, b: &Value) -> Option<bool> {
    #[inline(never)]
    fn others_equal(a: &Value, b: &Value) -> Option<bool> {
        Some(match (a, b) {
            (Value::Truth(a), Value::Truth(b)) => a == b,
            (Value::Robot(a), Value::Robot(b)) => a == b,
            (Value::Direction(a), Value::Direction(b)) => a == b,
            (Value::Text(a), Value::Text(b)) if a.size() <= SHORT => a.as_str() == b.as_str(),
            _ => return None,
        })
    }

    if let (Value::Number(a), Value::Number(b)) = (a, b) {
        Some(a == b)
    } else {
        others_equal(a, b)
    }
}

/// Moves a run of temporaries into a new list. Gives whether it did.
#[inline(never)]
pub(super) fn short_list(
    registers: &mut [Value],
    to: Register,
    first: Register,
    count: u32,
    meter: &mut Meter,
) -> bool {
    let items = &mut registers[first as usize..][..count as usize];
    if items.len() > SHORT || items.iter().any(|item| item.depth() >= MAX_DEPTH) {
        return false;
    }
    meter.note_list(items.len());
    let Ok(list) = Value::list(items.iter_mut().map(mem::take).collect(), &mut meter.allocated);
    registers[to as usize] = list;
    true
}
