//! Arithmetic, joining and comparing.

use std::cmp::Ordering;

use super::{Vm, VmResult};
use crate::bytecode::Register;
use crate::source::IS_PAGE;
use crate::syntax::ast::Operator;
use crate::value::{Budget, HEADER_BYTES, Value};

// WebAssembly has no flag for overflow, so the page tests for it in ways that cost less than the
// compiler's.

#[inline(always)]
pub(super) fn add(a: i64, b: i64) -> Option<i64> {
    let sum = a.wrapping_add(b);
    let has_sign_of_a_term = (a ^ sum) & (b ^ sum) >= 0;
    if IS_PAGE { has_sign_of_a_term.then_some(sum) } else { a.checked_add(b) }
}

#[inline(always)]
pub(super) fn subtract_constant(a: i64, b: u32) -> Option<i64> {
    let difference = a.wrapping_sub(b.into());
    if IS_PAGE { (difference <= a).then_some(difference) } else { a.checked_sub(b.into()) }
}

#[inline(always)]
pub(super) fn multiply(a: i64, b: i64) -> Option<i64> {
    let are_small = i32::try_from(a).is_ok() && i32::try_from(b).is_ok();
    if IS_PAGE && are_small { Some(a.wrapping_mul(b)) } else { a.checked_mul(b) }
}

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
    if b == 2 { Some(a >> 1) } else { divide(a, b.into()) }
}

#[inline(always)]
pub(super) fn remainder_by_constant(a: i64, b: u32) -> Option<i64> {
    if b == 2 { Some(a & 1) } else { remainder(a, b.into()) }
}

/// Any operator on two numbers, where speed does not matter.
pub(super) fn operate(operator: Operator, a: i64, b: i64) -> Option<i64> {
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => divide(a, b),
        Operator::Mod => remainder(a, b),
    }
}

impl Vm<'_> {
    /// Joins two texts or two lists: in place, if nothing will read the first again.
    pub(super) fn add(&mut self, to: Register, a: Register, b: Register) -> VmResult {
        let (mut head, mut tail) = (self.get(a).clone(), self.get(b).clone());
        // A list can grow at its front too, which is less work if that side is much the shorter.
        let prefers_front = match (&head, &tail) {
            (Value::List(head), Value::List(tail)) => tail.items.len() > 2 * head.items.len(),
            (Value::Text(_), Value::Text(_)) => false,
            _ => return Err(self.bad_arithmetic(Operator::Add, &head, &tail).into()),
        };
        self.release_operand(a, to, &head)?;
        if prefers_front {
            self.release_operand(b, to, &tail)?;
        }
        let meter = &mut self.state.meter;
        match (&mut head, &mut tail) {
            (Value::List(front), Value::List(list)) if prefers_front && !list.is_shared() => {
                meter.spend_on_list(front.items.len(), front.items.len() + list.items.len())?;
                list.prepend(front, meter)?;
                head = tail;
            }
            (Value::List(list), Value::List(tail)) => {
                let (length, added) = (list.items.len(), tail.items.len());
                meter.spend_on_list(added, length + added)?;
                if list.is_shared() {
                    meter.spend_on_list(length, length)?;
                }
                list.append(tail, meter)?;
            }
            (Value::Text(text), Value::Text(tail)) => {
                let (length, added) = (text.as_str().len(), tail.as_str().len());
                let copied = if text.is_shared() { HEADER_BYTES + length } else { 0 };
                meter.spend_on_text(copied + added, length + added)?;
                text.append(tail, meter)?;
            }
            _ => {}
        }
        self.set(to, head);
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
