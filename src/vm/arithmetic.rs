//! Dividing, joining and comparing.

use std::cmp::Ordering;
use std::mem;
use std::rc::Rc;

use super::lists::{drop_stale_copies, own_list};
use super::memory::HEADER_BYTES;
use super::{Vm, VmResult};
use crate::bytecode::Register;
use crate::syntax::ast::Operator;
use crate::value::{Budget, Value};

/// `a / b`, rounded down.
#[inline(always)]
pub(super) fn divide(a: i64, b: i64) -> Option<i64> {
    if a >= 0 && b > 0 {
        return Some((a as u64 / b as u64) as i64);
    }
    let quotient = a.checked_div(b)?;
    Some(quotient - i64::from(a % b != 0 && (a < 0) != (b < 0)))
}

/// `a mod b`, which takes the sign of `b`.
#[inline(always)]
pub(super) fn remainder(a: i64, b: i64) -> Option<i64> {
    if a >= 0 && b > 0 {
        return Some((a as u64 % b as u64) as i64);
    }
    let remainder = (b != 0).then(|| a.wrapping_rem(b))?;
    Some(if remainder != 0 && (remainder < 0) != (b < 0) { remainder + b } else { remainder })
}

/// Halving is common, and a shift, which rounds down too, is far quicker than dividing.
#[inline(always)]
pub(super) fn divide_by_constant(a: i64, b: u32) -> Option<i64> {
    if b.is_power_of_two() { Some(a >> b.trailing_zeros()) } else { divide(a, b.into()) }
}

#[inline(always)]
pub(super) fn remainder_by_constant(a: i64, b: u32) -> Option<i64> {
    if b.is_power_of_two() { Some(a & i64::from(b - 1)) } else { remainder(a, b.into()) }
}

impl Vm<'_> {
    /// Joins two texts or two lists: in place, if the result replaces the first.
    pub(super) fn add(&mut self, to: Register, a: Register, b: Register) -> VmResult {
        let tail = self.get(b).clone();
        if !matches!(
            (self.get(a), &tail),
            (Value::Text(_), Value::Text(_)) | (Value::List(_), Value::List(_))
        ) {
            return Err(self.bad_arithmetic(Operator::Add, self.get(a), &tail).into());
        }
        let (thread, meter) = (&mut self.state.thread, &mut self.state.meter);
        let head = &mut thread.stack[thread.base + a as usize];
        let mut joined = if to == a { mem::take(head) } else { head.clone() };
        let stale = &mut thread.stack[thread.base + self.program.live_registers(thread.pc)..];
        match (&mut joined, &tail) {
            (Value::List(list), Value::List(tail)) => {
                meter.spend_on_list(tail.items.len(), list.items.len() + tail.items.len())?;
                let list = own_list(list, stale, meter)?;
                list.items.extend(tail.items.iter().cloned());
                list.deepen(tail.depth());
            }
            (Value::Text(text), Value::Text(tail)) => {
                let (length, added) = (text.as_str().len(), tail.as_str().len());
                drop_stale_copies(text, stale, length / 8);
                let copied = if Rc::strong_count(text) > 1 { HEADER_BYTES + length } else { 0 };
                meter.spend_on_text(copied + added, length + added)?;
                Rc::make_mut(text).append(tail);
            }
            _ => {}
        }
        self.set(to, joined);
        Ok(())
    }

    pub(super) fn equal(&mut self, a: Register, b: Register) -> VmResult<bool> {
        let (a, b) = (self.get(a).clone(), self.get(b).clone());
        if a.kind() != b.kind() {
            return Err(self.cannot_compare(&a, &b).into());
        }
        self.state.meter.spend(4)?;
        Ok(a.equals(&b, &mut self.state.meter)?)
    }

    /// Numbers never come here. UTF-8 sorts as its code points do.
    pub(super) fn order(&mut self, a: Register, b: Register) -> VmResult<Ordering> {
        let (a, b) = (self.get(a).clone(), self.get(b).clone());
        let (Value::Text(first), Value::Text(second)) = (&a, &b) else {
            return Err(self.cannot_compare(&a, &b).into());
        };
        self.state.meter.spend(4 + first.as_str().len().min(second.as_str().len()) / 16)?;
        Ok(first.as_str().cmp(second.as_str()))
    }
}
