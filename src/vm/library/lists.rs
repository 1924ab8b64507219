//! Summing, sorting and drawing from lists.

use std::cmp::Ordering;

use crate::bytecode::Register;
use crate::value::{Budget, List, Value};
use crate::vm::registers::as_number;
use crate::vm::{Vm, VmResult};

impl Vm<'_> {
    pub(in crate::vm) fn sum(&mut self, first: Register) -> VmResult<i64> {
        let list = self.list(first, 0)?;
        self.state.meter.spend(list.items.len() / 2)?;
        list.items.iter().enumerate().try_fold(0_i64, |sum, (place, item)| {
            let number = as_number(item).ok_or_else(|| self.cannot_sum(item, place))?;
            Ok(sum.checked_add(number).ok_or_else(|| self.overflow())?)
        })
    }

    pub(in crate::vm) fn sorted(&mut self, first: Register) -> VmResult<Value> {
        let list = self.list(first, 0)?;
        // No comparison takes longer than its lighter side, so the whole sort can be paid for
        // first.
        let weight = self.weight_in_order(&list)?;
        self.state
            .meter
            .spend(weight.saturating_mul(list.items.len().max(1).ilog2() as usize / 2))?;
        let mut items: Vec<Value> = list.items.iter().cloned().collect();
        items.sort_by(Value::order);
        self.make_list(items)
    }

    /// The item that stands to all the others in this `order`, or is equal to them.
    pub(in crate::vm) fn extreme(&mut self, first: Register, order: Ordering) -> VmResult<Value> {
        let list = self.list(first, 0)?;
        self.weight_in_order(&list)?;
        let best = list
            .items
            .iter()
            .reduce(|best, item| if item.order(best) == order { item } else { best });
        Ok(best.cloned().ok_or_else(|| self.needs_an_item())?)
    }

    /// The weight of all the items, if they have an order.
    fn weight_in_order(&mut self, list: &List) -> VmResult<usize> {
        let mut total = 0_usize;
        for (place, item) in list.items.iter().enumerate() {
            let weight =
                item.weight(&mut self.state.meter)?.filter(|_| item.kind() == list.items[0].kind());
            total = total.saturating_add(weight.ok_or_else(|| self.has_no_order(list, place))?);
        }
        Ok(total)
    }

    pub(in crate::vm) fn pick(&mut self, first: Register) -> VmResult<Value> {
        let list = self.list(first, 0)?;
        let last = list.items.len().checked_sub(1).ok_or_else(|| self.needs_an_item())?;
        Ok(list.items[self.state.thread.random.between(0, last as i64) as usize].clone())
    }

    /// Fisher and Yates's shuffle. The order of its draws is promised, as a seed's numbers are.
    pub(in crate::vm) fn shuffled(&mut self, first: Register) -> VmResult<Value> {
        let mut items: Vec<Value> = self.list(first, 0)?.items.iter().cloned().collect();
        self.state.meter.spend(4 * items.len())?;
        for place in (1..items.len()).rev() {
            items.swap(place, self.state.thread.random.between(0, place as i64) as usize);
        }
        self.make_list(items)
    }
}
