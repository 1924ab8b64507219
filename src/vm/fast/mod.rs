//! The tight loop: numbers, jumps, calls, and lists and tables that nothing else shares.
//!
//! Each instruction either does all that it should or, at the first thing out of the ordinary,
//! nothing at all. Then the loop returns, and [`execute`](super::execute) takes that instruction.

use std::hint::cold_path;
use std::mem;

use super::arithmetic::{divide, divide_by_constant, multiply, remainder, remainder_by_constant};
use super::registers::{
    as_number, as_truth, deep_enough, item, own_item, quickly_equal, short_list, store, store_list,
    store_number, variable, variable_mut,
};
use super::state::{Frame, MAX_CALLS};
use super::{Meter, Thread, tables};
use crate::builtins::Builtin;
use crate::bytecode::{Change, Instruction, Program, Query, ResultUse};
use crate::source::IS_PAGE;
use crate::syntax::ast::Question;
use crate::value::Value;

// Inlined, it would share the processor's registers with the slow path.
#[inline(never)]
#[expect(clippy::wildcard_enum_match_arm, reason = "whatever is not listed goes to the slow path")]
pub(super) fn run(program: &Program, thread: &mut Thread, meter: &mut Meter) {
    let code = &program.code[..];
    let mut ahead = code[thread.pc..].iter();
    let (mut globals, mut registers) = split(&mut thread.stack, thread.base, thread.globals);
    loop {
        // A macro can name the loop's label only if it is defined inside the loop.
        'fast: loop {
            /// What is in an `Option`, or else this instruction is not for the fast loop.
            macro_rules! or_leave {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => {
                            cold_path();
                            break 'fast;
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
            macro_rules! get_mut {
                ($register:expr) => {
                    or_leave!(registers.get_mut($register as usize))
                };
            }
            macro_rules! number {
                ($register:expr) => {
                    or_leave!(as_number(get!($register)))
                };
            }
            macro_rules! set_number {
                ($register:expr, $number:expr) => {{
                    let number = or_leave!($number);
                    store_number(get_mut!($register), number)
                }};
            }
            macro_rules! copy {
                ($place:expr, $value:expr) => {
                    match $value {
                        &Value::Number(number) => store_number($place, number),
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
                            let value = other.clone();
                            store($place, value)
                        }
                    }
                };
            }
            macro_rules! set_item {
                ($list:expr, $index:expr, $value:expr) => {{
                    let (index, depth) = (number!($index), get!($value).depth());
                    copy!(or_leave!(own_item($list, index, depth)), get!($value))
                }};
            }
            macro_rules! jump {
                ($target:expr) => {
                    ahead = code[$target as usize..].iter()
                };
            }
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        jump!($target)
                    }
                };
            }
            macro_rules! take_steps {
                ($cost:expr) => {
                    meter.fuel = or_leave!(meter.fuel.checked_sub($cost.into()))
                };
            }
            macro_rules! enter_frame {
                ($address:expr, $base:expr) => {{
                    thread.base = $base as usize;
                    (globals, registers) = split(&mut thread.stack, thread.base, thread.globals);
                    jump!($address)
                }};
            }

            macro_rules! pass_line {
                () => {{
                    meter.after_latest_line = ahead.len();
                    meter.lines_to_pass = or_leave!(meter.lines_to_pass.checked_sub(1));
                }};
            }

            let mut instruction = or_leave!(ahead.next());
            // The page steps every run, and a test costs less than a turn through the match.
            if IS_PAGE && matches!(instruction, Instruction::Line) {
                pass_line!();
                instruction = or_leave!(ahead.next());
            }
            match *instruction {
                Instruction::Number { to, value } => set_number!(to, Some(value)),
                Instruction::Truth { to, value } => store(get_mut!(to), Value::Truth(value)),
                Instruction::Constant { to, index } => {
                    store(get_mut!(to), program.constants[index as usize].clone())
                }
                Instruction::Copy { to, from } => copy!(get_mut!(to), get!(from)),
                Instruction::GetGlobal { to, global } => {
                    copy!(get_mut!(to), or_leave!(globals.get(global.in_globals())))
                }
                Instruction::SetGlobal { global, from } => {
                    copy!(or_leave!(globals.get_mut(global.in_globals())), get!(from))
                }

                Instruction::Add { to, a, b } => {
                    set_number!(to, number!(a).checked_add(number!(b)))
                }
                Instruction::Subtract { to, a, b } => {
                    set_number!(to, number!(a).checked_sub(number!(b)))
                }
                Instruction::Multiply { to, a, b } => {
                    set_number!(to, multiply(number!(a), number!(b)))
                }
                Instruction::Divide { to, a, b } => set_number!(to, divide(number!(a), number!(b))),
                Instruction::Mod { to, a, b } => set_number!(to, remainder(number!(a), number!(b))),
                Instruction::AddNumber { to, a, b } => {
                    set_number!(to, number!(a).checked_add(b.into()))
                }
                Instruction::SubtractNumber { to, a, b } => {
                    set_number!(to, number!(a).checked_sub(b.into()))
                }
                Instruction::MultiplyNumber { to, a, b } => {
                    set_number!(to, multiply(number!(a), b.into()))
                }
                Instruction::DivideNumber { to, a, b } => {
                    set_number!(to, divide_by_constant(number!(a), b))
                }
                Instruction::ModNumber { to, a, b } => {
                    set_number!(to, remainder_by_constant(number!(a), b))
                }
                Instruction::Negate { to, a } => set_number!(to, number!(a).checked_neg()),

                Instruction::Jump { target } => jump!(target),
                Instruction::Branch { condition, when, target } => {
                    jump_if!(or_leave!(as_truth(get!(condition))) == when, target)
                }
                Instruction::BranchEqual { a, b, when, target } => {
                    jump_if!(or_leave!(quickly_equal(get!(a), get!(b))) == when, target)
                }
                Instruction::BranchLess { a, b, when, target } => {
                    jump_if!((number!(a) < number!(b)) == when, target)
                }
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
                    require!(short_list(registers, to, first, count, meter))
                }
                Instruction::Size { to, of } => {
                    set_number!(
                        to,
                        or_leave!(variable(registers, globals, of)).size().map(|size| size as i64)
                    )
                }
                Instruction::Item { to, list, index } => {
                    let list = or_leave!(variable(registers, globals, list));
                    copy!(get_mut!(to), or_leave!(item(list, number!(index))));
                }
                Instruction::ItemAt { to, list, index } => {
                    let list = or_leave!(variable(registers, globals, list));
                    copy!(get_mut!(to), or_leave!(item(list, index.into())));
                }
                Instruction::InnerItem { to, list, row, column } => {
                    let row = or_leave!(item(
                        or_leave!(variable(registers, globals, list)),
                        number!(row)
                    ));
                    copy!(get_mut!(to), or_leave!(item(row, number!(column))));
                }
                Instruction::SetItem { list, index, value } => {
                    set_item!(or_leave!(variable_mut(registers, globals, list)), index, value)
                }
                Instruction::SetInnerItem { list, row, column, value } => {
                    let row = number!(row);
                    set_item!(
                        or_leave!(own_item(
                            or_leave!(variable_mut(registers, globals, list)),
                            row,
                            0
                        )),
                        column,
                        value
                    );
                }
                Instruction::Push { list, value } => {
                    macro_rules! push {
                        ($value:expr, $depth:expr) => {{
                            let (depth, value) = ($depth, $value);
                            let list = or_leave!(variable_mut(registers, globals, list));
                            let list = or_leave!(deep_enough(list, depth));
                            or_leave!(list.try_push(value, &mut meter.allocated))
                        }};
                    }
                    match get!(value) {
                        &Value::Number(number) => push!(Value::Number(number), 0),
                        other => push!(other.clone(), other.depth()),
                    }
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
                        break;
                    };
                    take_steps!(cost);
                    if count < last {
                        *count += 1;
                        jump!(target);
                    }
                }
                Instruction::StepNext { counter, target, cost } => {
                    let Some([Value::Number(count), Value::Number(last), Value::Number(step)]) =
                        registers.get_mut(counter as usize..counter as usize + 3)
                    else {
                        break;
                    };
                    take_steps!(cost);
                    if count.abs_diff(*last) >= step.unsigned_abs() {
                        *count += *step;
                        jump!(target);
                    }
                }
                Instruction::EachNext { list, target, cost } => {
                    let Some([Value::List(list), Value::Number(place), variable]) =
                        registers.get_mut(list as usize..list as usize + 3)
                    else {
                        break;
                    };
                    if let Some(next) = list.items.get(*place as usize) {
                        take_steps!(cost);
                        copy!(variable, next);
                        *place += 1;
                        jump!(target);
                    }
                }
                Instruction::FirstRound { rounds } => store(get_mut!(rounds), Value::Rounds(1)),
                Instruction::NextRound { rounds, target, cost } => {
                    require!(!thread.detector.trigger.fires(
                        code.len() - ahead.len() - 1,
                        registers,
                        globals
                    ));
                    let Value::Rounds(rounds) = get_mut!(rounds) else { break };
                    take_steps!(cost);
                    *rounds += 1;
                    jump!(target);
                }

                Instruction::Call { procedure, first, count, .. } => {
                    let procedure = or_leave!(program.procedures.get(procedure as usize));
                    require!(procedure.arity == count && thread.frames.len() < MAX_CALLS);
                    require!((first + procedure.frame_size) as usize <= registers.len());
                    take_steps!(procedure.cost);
                    thread.frames.push(Frame {
                        return_to: (code.len() - ahead.len()) as u32,
                        base: thread.base as u32,
                    });
                    enter_frame!(procedure.entry, thread.base + first as usize);
                }
                Instruction::Return { value } => {
                    match get_mut!(value) {
                        &mut Value::Number(number) => store_number(get_mut!(0), number),
                        other => {
                            let value = mem::take(other);
                            store(get_mut!(0), value);
                        }
                    }
                    let frame = or_leave!(thread.frames.pop());
                    enter_frame!(frame.return_to, frame.base);
                }
                Instruction::ReturnNothing => {
                    let frame = *or_leave!(thread.frames.last());
                    require!(!matches!(
                        code[frame.return_to as usize - 1],
                        Instruction::Call { result: ResultUse::Needed, .. }
                    ));
                    store(get_mut!(0), Value::Nothing);
                    thread.frames.pop();
                    enter_frame!(frame.return_to, frame.base);
                }

                Instruction::Query { query, to, first, .. } => match query {
                    Query::Builtin(Builtin::Abs) => set_number!(to, number!(first).checked_abs()),
                    Query::Builtin(Builtin::Min) => {
                        set_number!(to, Some(number!(first).min(number!(first + 1))))
                    }
                    Query::Builtin(Builtin::Max) => {
                        set_number!(to, Some(number!(first).max(number!(first + 1))))
                    }
                    Query::Question(Question::In) => {
                        let is_there = or_leave!(tables::has_key(registers, first, to));
                        // Taking the branch here keeps it close to what decides it, for the
                        // processor to foresee.
                        if let Some(&Instruction::Branch { condition, when, target }) =
                            ahead.as_slice().first()
                            && condition == to
                        {
                            ahead.next();
                            jump_if!(is_there == when, target);
                        }
                    }
                    _ => break,
                },
                Instruction::Line => pass_line!(),
                Instruction::Change { change: Change::Remove, list, first, count: 1 } => {
                    or_leave!(tables::remove_key(registers, globals, list, first))
                }
                _ => break,
            }
        }
        thread.pc = code.len() - ahead.len() - 1;
        // An item of a list was not there, but a table may have it.
        let done = match code[thread.pc] {
            Instruction::Item { to, list, index } => {
                tables::get_item(registers, globals, list, [index, to])
            }
            Instruction::SetItem { list, index, value } => {
                tables::set_item(registers, globals, list, [index, value], meter)
            }
            _ => None,
        };
        if done.is_none() {
            return;
        }
    }
}

/// The top-level variables that a procedure can reach, and the registers from the frame at `base`
/// on.
#[inline(always)]
fn split(stack: &mut [Value], base: usize, globals: usize) -> (&mut [Value], &mut [Value]) {
    let (below, registers) = stack.split_at_mut(base);
    (&mut below[..globals.min(base)], registers)
}
