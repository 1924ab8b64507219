//! The tight loop: numbers, jumps, calls, and lists that nothing else shares.
//!
//! Each instruction either does all that it should or, at the first thing out of the ordinary,
//! nothing at all. Then the loop returns, and [`execute`](super::execute) takes that instruction.

use std::hint::cold_path;
use std::mem;
use std::rc::Rc;

use super::arithmetic::{divide, remainder};
use super::state::{Frame, MAX_CALLS};
use super::{Meter, Thread};
use crate::compile::instruction::{Instruction, Query, Slot, Use};
use crate::compile::program::Program;
use crate::value::{List, MAX_DEPTH, Value};
use crate::words::Word;

/// Texts and lists longer than this must be paid for when they are compared or made.
const SHORT: usize = 16;

pub(super) fn run(program: &Program, thread: &mut Thread, meter: &mut Meter) {
    let code = &program.code[..];
    let (mut pc, mut base, mut fuel) = (thread.pc, thread.base, meter.fuel);
    'frame: loop {
        let (below, registers) = thread.stack.split_at_mut(base);
        let globals = &mut below[..thread.globals.min(base)];

        /// What is in an `Option`, or else this instruction is not for the fast loop.
        macro_rules! or_leave {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => {
                        cold_path();
                        break 'frame;
                    }
                }
            };
        }
        macro_rules! require {
            ($condition:expr) => {
                or_leave!($condition.then_some(()))
            };
        }
        macro_rules! get {
            ($register:expr) => {
                or_leave!(registers.get($register as usize))
            };
        }
        macro_rules! number {
            ($register:expr) => {
                or_leave!(as_number(get!($register)))
            };
        }
        macro_rules! set {
            ($register:expr, $value:expr) => {{
                let value = $value;
                store(or_leave!(registers.get_mut($register as usize)), value)
            }};
        }
        macro_rules! set_number {
            ($register:expr, $number:expr) => {{
                let number = or_leave!($number);
                store(or_leave!(registers.get_mut($register as usize)), Value::Number(number))
            }};
        }
        macro_rules! copy {
            ($register:expr, $value:expr) => {
                match $value {
                    &Value::Number(number) => set_number!($register, Some(number)),
                    other => set!($register, other.clone()),
                }
            };
        }
        macro_rules! jump_if {
            ($condition:expr, $target:expr) => {
                if $condition {
                    // Keeps this a branch, which the processor predicts, and not a select.
                    pc = std::hint::black_box($target as usize);
                    continue;
                }
            };
        }
        macro_rules! take_steps {
            ($cost:expr) => {
                fuel = or_leave!(fuel.checked_sub($cost.into()))
            };
        }

        loop {
            match *or_leave!(code.get(pc)) {
                Instruction::Number { to, value } => set_number!(to, Some(value)),
                Instruction::Truth { to, value } => set!(to, Value::Truth(value)),
                Instruction::Constant { to, index } => set!(to, program.constants[index as usize].clone()),
                Instruction::Copy { to, from } => copy!(to, get!(from)),
                Instruction::GetGlobal { to, global } => copy!(to, or_leave!(globals.get(global.in_globals()))),
                Instruction::SetGlobal { global, from } => {
                    store(or_leave!(globals.get_mut(global.in_globals())), duplicate(get!(from)))
                }
                Instruction::Release { variable } => {
                    store(or_leave!(variable_mut(registers, globals, variable)), Value::Nothing)
                }

                Instruction::Add { to, a, b } => set_number!(to, number!(a).checked_add(number!(b))),
                Instruction::Subtract { to, a, b } => set_number!(to, number!(a).checked_sub(number!(b))),
                Instruction::Multiply { to, a, b } => set_number!(to, number!(a).checked_mul(number!(b))),
                Instruction::Divide { to, a, b } => set_number!(to, divide(number!(a), number!(b))),
                Instruction::Mod { to, a, b } => set_number!(to, remainder(number!(a), number!(b))),
                Instruction::AddNumber { to, a, b } => set_number!(to, number!(a).checked_add(b.into())),
                Instruction::SubtractNumber { to, a, b } => set_number!(to, number!(a).checked_sub(b.into())),
                Instruction::MultiplyNumber { to, a, b } => set_number!(to, number!(a).checked_mul(b.into())),
                Instruction::DivideNumber { to, a, b } => set_number!(to, divide(number!(a), b.into())),
                Instruction::ModNumber { to, a, b } => set_number!(to, remainder(number!(a), b.into())),
                Instruction::Negate { to, a } => set_number!(to, number!(a).checked_neg()),

                Instruction::Jump { target } => {
                    pc = target as usize;
                    continue;
                }
                Instruction::Branch { condition, when, target } => {
                    jump_if!(or_leave!(as_truth(get!(condition))) == when, target)
                }
                Instruction::BranchEqual { a, b, when, target } => {
                    jump_if!(or_leave!(quickly_equal(get!(a), get!(b))) == when, target)
                }
                Instruction::BranchLess { a, b, when, target } => jump_if!((number!(a) < number!(b)) == when, target),
                Instruction::BranchAtMost { a, b, when, target } => {
                    jump_if!((number!(a) <= number!(b)) == when, target)
                }
                Instruction::BranchEqualNumber { a, b, when, target } => {
                    jump_if!((number!(a) == i64::from(b)) == when, target)
                }
                Instruction::BranchLessNumber { a, b, when, target } => {
                    jump_if!((number!(a) < i64::from(b)) == when, target)
                }
                Instruction::BranchAtMostNumber { a, b, when, target } => {
                    jump_if!((number!(a) <= i64::from(b)) == when, target)
                }

                Instruction::NewList { to, first, count } => {
                    let items = or_leave!(registers.get_mut(first as usize..(first + count) as usize));
                    set!(to, or_leave!(short_list(items, meter)));
                }
                Instruction::Size { to, of } => {
                    set_number!(to, or_leave!(variable(registers, globals, of)).size().map(|size| size as i64))
                }
                Instruction::Item { to, list, index } => {
                    copy!(to, or_leave!(item(or_leave!(variable(registers, globals, list)), number!(index))))
                }
                Instruction::ItemAt { to, list, index } => {
                    copy!(to, or_leave!(item(or_leave!(variable(registers, globals, list)), index.into())))
                }
                Instruction::InnerItem { to, list, row, column } => {
                    let row = or_leave!(item(or_leave!(variable(registers, globals, list)), number!(row)));
                    copy!(to, or_leave!(item(row, number!(column))));
                }
                Instruction::SetItem { list, index, value } => {
                    let (index, value) = (number!(index), duplicate(get!(value)));
                    let list = or_leave!(variable_mut(registers, globals, list).and_then(own_list));
                    require!(value.depth() < list.depth());
                    store(or_leave!(list.items.get_mut(place(index))), value);
                }
                Instruction::SetInnerItem { list, row, column, value } => {
                    let (row, column, value) = (number!(row), number!(column), duplicate(get!(value)));
                    let list = or_leave!(variable_mut(registers, globals, list).and_then(own_list));
                    let row = or_leave!(list.items.get_mut(place(row)).and_then(own_list));
                    require!(value.depth() < row.depth());
                    store(or_leave!(row.items.get_mut(place(column))), value);
                }
                Instruction::Push { list, value } => {
                    let value = duplicate(get!(value));
                    let list = or_leave!(variable_mut(registers, globals, list).and_then(own_list));
                    require!(value.depth() < list.depth());
                    list.items.push_back(value);
                    meter.allocated += size_of::<Value>();
                }

                Instruction::CountFirst { counter, is_repeat, target } => {
                    let (first, last) = (number!(counter), number!(counter + 1));
                    require!(!is_repeat || last >= 0);
                    jump_if!(first > last, target);
                }
                Instruction::CountNext { counter, target, cost } => {
                    let Some([Value::Number(count), Value::Number(last)]) =
                        registers.get_mut(counter as usize..counter as usize + 2)
                    else {
                        break 'frame;
                    };
                    take_steps!(cost);
                    if count < last {
                        *count += 1;
                        pc = target as usize;
                        continue;
                    }
                }
                Instruction::EachNext { list, target, cost } => {
                    let Some([Value::List(list), Value::Number(place), variable]) =
                        registers.get_mut(list as usize..list as usize + 3)
                    else {
                        break 'frame;
                    };
                    if let Some(next) = list.items.get(*place as usize) {
                        take_steps!(cost);
                        store(variable, duplicate(next));
                        *place += 1;
                        pc = target as usize;
                        continue;
                    }
                }
                Instruction::FirstRound { rounds } => set!(rounds, Value::Rounds(1)),
                Instruction::NextRound { rounds, target, cost } => {
                    require!(!thread.watch.trigger.fires(pc, registers, globals));
                    let Value::Rounds(rounds) = or_leave!(registers.get_mut(rounds as usize)) else { break 'frame };
                    take_steps!(cost);
                    *rounds += 1;
                    pc = target as usize;
                    continue;
                }

                Instruction::Call { procedure, first, count, .. } => {
                    let procedure = or_leave!(program.procedures.get(procedure as usize));
                    require!(
                        procedure.arity == count
                            && thread.frames.len() < MAX_CALLS
                            && (first + procedure.frame_size) as usize <= registers.len()
                    );
                    take_steps!(procedure.cost);
                    thread.frames.push(Frame { return_to: pc as u32 + 1, base: base as u32 });
                    (pc, base) = (procedure.entry as usize, base + first as usize);
                    continue 'frame;
                }
                Instruction::Return { value } => {
                    copy!(0, get!(value));
                    let frame = or_leave!(thread.frames.pop());
                    (pc, base) = (frame.return_to as usize, frame.base as usize);
                    continue 'frame;
                }
                Instruction::ReturnNothing => {
                    let frame = *or_leave!(thread.frames.last());
                    require!(!matches!(
                        code[frame.return_to as usize - 1],
                        Instruction::Call { result: Use::Needed, .. }
                    ));
                    set!(0, Value::Nothing);
                    thread.frames.pop();
                    (pc, base) = (frame.return_to as usize, frame.base as usize);
                    continue 'frame;
                }

                Instruction::Query { query: Query::Word(word), to, first, .. } => match word {
                    Word::Abs => set_number!(to, number!(first).checked_abs()),
                    Word::Min => set_number!(to, Some(number!(first).min(number!(first + 1)))),
                    Word::Max => set_number!(to, Some(number!(first).max(number!(first + 1)))),
                    _ => break 'frame,
                },
                _ => break 'frame,
            }
            pc += 1;
        }
    }
    (thread.pc, thread.base, meter.fuel) = (pc, base, fuel);
}

#[inline(always)]
fn as_number(value: &Value) -> Option<i64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

#[inline(always)]
fn as_truth(value: &Value) -> Option<bool> {
    if let Value::Truth(truth) = value { Some(*truth) } else { None }
}

#[inline(always)]
fn duplicate(value: &Value) -> Value {
    if let Value::Number(number) = value { Value::Number(*number) } else { value.clone() }
}

/// An assignment that keeps the code for freeing a list or a text out of the loop.
#[inline(always)]
fn store(place: &mut Value, value: Value) {
    #[inline(never)]
    fn free(place: &mut Value) {
        *place = Value::Nothing;
    }

    if matches!(place, Value::Text(_) | Value::List(_)) {
        cold_path();
        free(place);
    }
    mem::forget(mem::replace(place, value));
}

#[inline(always)]
pub(super) fn variable<'a>(registers: &'a [Value], globals: &'a [Value], slot: Slot) -> Option<&'a Value> {
    registers.get(slot.in_frame()).or_else(|| globals.get(slot.in_globals()))
}

#[inline(always)]
fn variable_mut<'a>(registers: &'a mut [Value], globals: &'a mut [Value], slot: Slot) -> Option<&'a mut Value> {
    registers.get_mut(slot.in_frame()).or_else(|| globals.get_mut(slot.in_globals()))
}

/// A negative index becomes a huge one, which no list has.
#[inline(always)]
fn place(index: i64) -> usize {
    usize::try_from(index as u64).unwrap_or(usize::MAX)
}

#[inline(always)]
fn item(list: &Value, index: i64) -> Option<&Value> {
    if let Value::List(list) = list { list.items.get(place(index)) } else { None }
}

#[inline(always)]
fn own_list(value: &mut Value) -> Option<&mut List> {
    if let Value::List(list) = value { Rc::get_mut(list) } else { None }
}

#[inline(always)]
fn quickly_equal(a: &Value, b: &Value) -> Option<bool> {
    if let (Value::Number(a), Value::Number(b)) = (a, b) {
        return Some(a == b);
    }
    Some(match (a, b) {
        (Value::Truth(a), Value::Truth(b)) => a == b,
        (Value::Robot(a), Value::Robot(b)) => a == b,
        (Value::Direction(a), Value::Direction(b)) => a == b,
        (Value::Text(a), Value::Text(b)) if a.size() <= SHORT => a.as_str() == b.as_str(),
        _ => return None,
    })
}

/// Moves temporaries into a new list.
#[inline(never)]
fn short_list(items: &mut [Value], meter: &mut Meter) -> Option<Value> {
    if items.len() > SHORT || items.iter().any(|item| item.depth() >= MAX_DEPTH) {
        return None;
    }
    meter.note_list(items.len());
    Some(Value::list(items.iter_mut().map(mem::take)))
}
