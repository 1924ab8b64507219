//! Reading and writing values for the fast loop. Each gives `None` where the slow path must go on.

use std::hint::cold_path;
use std::mem;
use std::ops::{Index, IndexMut};

use super::Meter;
use crate::bytecode::{Register, Slot};
use crate::source::IS_PAGE;
use crate::value::{List, MAX_DEPTH, Shared, Value};

/// While no frame is larger, each is given this many registers, so that any byte names one and
/// needs no bounds check.
pub(super) const WINDOW: usize = 256;
/// Texts and lists longer than this must be paid for when they are compared or made.
const SHORT: usize = 16;

/// Assigns a clone. It is a macro, since the place can't be borrowed while the value is.
macro_rules! copy {
    ($place:expr, $value:expr) => {{
        use $crate::value::Value;
        use $crate::vm::registers::{cloned, store, store_list, store_number};
        let value: &Value = $value;
        if let &Value::Number(number) = value {
            store_number($place, number)
        } else {
            std::hint::cold_path();
            // Otherwise the compiler joins both tests in a table of jumps, which slows numbers.
            match std::hint::black_box(value) {
                Value::List(list) => {
                    let list = list.clone();
                    store_list($place, list)
                }
                Value::Text(text) => {
                    let text = text.clone();
                    store($place, Value::Text(text))
                }
                Value::Table(table) => {
                    let table = table.clone();
                    store($place, Value::Table(table))
                }
                other => {
                    let value = cloned(other);
                    store($place, value)
                }
            }
        }
    }};
}
pub(super) use copy;

/// What the current frame can reach. `IN_WINDOW` says that it has just [`WINDOW`] registers.
pub(super) struct Registers<'a, const IN_WINDOW: bool> {
    pub(super) own: &'a mut [Value],
    /// The top-level variables, from a procedure.
    pub(super) globals: &'a mut [Value],
    /// A result whose register holds another kind of value. Freeing that would put a call in the
    /// loop, so the loop's caller stores the number, and goes on.
    pub(super) unstored: Option<(Register, i64)>,
}

impl<const IN_WINDOW: bool> Index<Register> for Registers<'_, IN_WINDOW> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, register: Register) -> &Value {
        &self.own[Self::place_of(register)]
    }
}

impl<const IN_WINDOW: bool> IndexMut<Register> for Registers<'_, IN_WINDOW> {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut Value {
        &mut self.own[Self::place_of(register)]
    }
}

impl<'a, const IN_WINDOW: bool> Registers<'a, IN_WINDOW> {
    #[inline(always)]
    pub(super) fn of(stack: &'a mut [Value], base: usize, globals: usize) -> Self {
        let (below, own) = stack.split_at_mut(base);
        let own = if IN_WINDOW { &mut own[..WINDOW] } else { own };
        Self { own, globals: &mut below[..globals.min(base)], unstored: None }
    }

    #[inline(always)]
    fn place_of(register: Register) -> usize {
        if IN_WINDOW { register as usize % WINDOW } else { register as usize }
    }

    #[inline(always)]
    pub(super) fn number(&self, register: Register) -> Option<i64> {
        as_number(&self[register])
    }

    /// Gives `None` if it has left the number [`unstored`](Self::unstored).
    #[inline(always)]
    pub(super) fn set_number(&mut self, register: Register, number: i64) -> Option<()> {
        let Value::Number(old) = &mut self[register] else {
            cold_path();
            self.unstored = Some((register, number));
            return None;
        };
        *old = number;
        Some(())
    }

    /// The `N` registers from `first` on.
    #[inline(always)]
    pub(super) fn run<const N: usize>(&mut self, first: Register) -> Option<&mut [Value; N]> {
        self.own.get_mut(first as usize..)?.first_chunk_mut()
    }

    #[inline(always)]
    pub(super) fn variable(&self, slot: Slot) -> Option<&Value> {
        variable(self.own, self.globals, slot)
    }

    #[inline(always)]
    pub(super) fn variable_mut(&mut self, slot: Slot) -> Option<&mut Value> {
        variable_mut(self.own, self.globals, slot)
    }

    /// Leaves a procedure's result where its caller will look.
    #[inline(always)]
    pub(super) fn move_to_first(&mut self, register: Register) {
        if let Some(number) = self.number(register) {
            store_number(&mut self[0], number);
        } else {
            cold_path();
            let value = mem::take(&mut self[register]);
            store(&mut self[0], value);
        }
    }

    /// Replaces an item of a list, or of one of its rows.
    #[inline(always)]
    pub(super) fn set_item(
        &mut self,
        list: Slot,
        row: Option<i64>,
        index: Register,
        value: Register,
    ) -> Option<()> {
        let index = self.number(index)?;
        if let Some(number) = self.number(value) {
            store_number(own_item(self.own_row(list, row)?, index, 0)?, number);
        } else {
            cold_path();
            let value = cloned(&self[value]);
            store(own_item(self.own_row(list, row)?, index, value.depth())?, value);
        }
        Some(())
    }

    #[inline(always)]
    fn own_row(&mut self, list: Slot, row: Option<i64>) -> Option<&mut Value> {
        let list = self.variable_mut(list)?;
        if let Some(row) = row { own_item(list, row, 0) } else { Some(list) }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, list: Slot, value: Register, meter: &mut Meter) -> Option<()> {
        if let Some(number) = self.number(value) {
            let list = deep_enough(self.variable_mut(list)?, 0)?;
            list.try_push(|| Value::Number(number), &mut meter.allocated)
        } else {
            cold_path();
            let value = cloned(&self[value]);
            let list = deep_enough(self.variable_mut(list)?, value.depth())?;
            list.try_push(|| value, &mut meter.allocated)
        }
    }

    /// Moves a run of temporaries into a new list.
    #[inline(always)]
    pub(super) fn new_list(
        &mut self,
        to: Register,
        first: Register,
        count: u32,
        meter: &mut Meter,
    ) -> Option<()> {
        short_list(self.own, to, first, count, meter).then_some(())
    }
}

#[inline(always)]
pub(super) fn as_number(value: &Value) -> Option<i64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

#[inline(always)]
pub(super) fn as_truth(value: &Value) -> Option<bool> {
    if let Value::Truth(truth) = value { Some(*truth) } else { None }
}

/// Inlined, the clone of every kind of value would crowd the loop.
#[inline(never)]
pub(super) fn cloned(value: &Value) -> Value {
    value.clone()
}

/// An assignment that keeps the code for freeing a list or a text out of the loop.
#[inline(always)]
pub(super) fn store(place: &mut Value, value: Value) {
    #[inline(never)]
    fn free<T>(shared: Shared<T>) {
        drop(shared);
    }

    // Reading all of an old truth waits for its one byte to reach memory. Only the page gains by
    // looking at its kind first.
    if IS_PAGE && !matches!(place, Value::List(_) | Value::Text(_) | Value::Table(_)) {
        return mem::forget(mem::replace(place, value));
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
    #[cold]
    #[inline(never)]
    fn replace_other(place: &mut Value, number: i64) {
        store(place, Value::Number(number));
    }

    if let Value::Number(old) = place {
        *old = number;
    } else {
        replace_other(place, number);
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

/// A negative index becomes a huge one, which no list has. It is compared before it is cut to the
/// page's 32 bits.
#[inline(always)]
fn place(list: &List, index: i64) -> Option<usize> {
    ((index as u64) < list.items.len() as u64).then_some(index as usize)
}

#[inline(always)]
pub(super) fn item(list: &Value, index: i64) -> Option<&Value> {
    if let Value::List(list) = list { list.items.get(place(list, index)?) } else { None }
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
    let list = deep_enough(list, depth)?;
    list.item_mut(place(list, index)?)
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
        cold_path();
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
