//! The built-ins that take a list or a text alike.

use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::value::{Budget, Contents, List, Shared, Text, Value, ValueKind};
use crate::vm::{Vm, VmResult};

enum Sequence {
    List(Shared<List>),
    Text(Shared<Text>),
}

impl Vm<'_> {
    fn sequence(&self, first: Register) -> Result<Sequence, Problem> {
        let value = self.get(first);
        if let Value::Text(text) = value {
            return Ok(Sequence::Text(text.clone()));
        }
        let Value::List(list) = value else { return Err(self.not_a_sequence(value)) };
        Ok(Sequence::List(list.clone()))
    }

    pub(in crate::vm) fn slice(&mut self, first: Register) -> VmResult<Value> {
        let (sequence, size) = (self.sequence(first)?, self.get(first).size().unwrap_or(0) as i64);
        let (start, last) = (self.number(first, 1)?, self.number(first, 2)?);
        if !(0..=size).contains(&start) || !(start - 1..size).contains(&last) {
            return Err(self.bad_slice(self.get(first), start, last).into());
        }
        let (start, end) = (start as usize, (last + 1) as usize);
        match sequence {
            Sequence::List(list) => self.make_list(list.items.range(start..end).cloned().collect()),
            Sequence::Text(text) => self.make_text(text.slice(start, end).into()),
        }
    }

    pub(in crate::vm) fn find(&mut self, first: Register) -> VmResult<usize> {
        self.sequence(first)?;
        let (whole, part) = (self.get(first).clone(), self.get(first + 1).clone());
        Ok(self.search(&whole, &part, 1)?.ok_or_else(|| self.not_found(&whole, &part))?)
    }

    /// The first place of `part`, which is this operand, in a list or a text.
    pub(in crate::vm) fn search(
        &mut self,
        whole: &Value,
        part: &Value,
        operand: u32,
    ) -> VmResult<Option<usize>> {
        let meter = &mut self.state.meter;
        if let Value::List(list) = whole {
            for (place, item) in list.items.iter().enumerate() {
                meter.spend(1)?;
                if part.equals(item, meter)? {
                    return Ok(Some(place));
                }
            }
            return Ok(None);
        }
        let (Value::Text(whole), Value::Text(part)) = (whole, part) else {
            return Err(self.wrong_kind(ValueKind::Text, part, operand).into());
        };
        let (whole, part) = (whole.as_str(), part.as_str());
        let found = whole.find(part);
        meter.spend((found.unwrap_or(whole.len()) + part.len()) / 8)?;
        Ok(found.map(|offset| whole[..offset].chars().count()))
    }

    pub(in crate::vm) fn repeated(&mut self, first: Register) -> VmResult<Value> {
        let (sequence, count) = (self.sequence(first)?, self.number(first, 1)?);
        if count < 0 {
            return Err(self.negative_count(1, count).into());
        }
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        match sequence {
            Sequence::List(list) => {
                let length = list.items.len().saturating_mul(count);
                self.state.meter.has_room_for(length.saturating_mul(size_of::<Value>()))?;
                self.make_list(list.items.iter().cycle().take(length).cloned().collect())
            }
            Sequence::Text(text) => {
                self.state.meter.has_room_for(text.as_str().len().saturating_mul(count))?;
                self.make_text(text.as_str().repeat(count))
            }
        }
    }

    pub(in crate::vm) fn reversed(&mut self, first: Register) -> VmResult<Value> {
        match self.sequence(first)? {
            Sequence::List(list) => self.make_list(list.items.iter().rev().cloned().collect()),
            Sequence::Text(text) => {
                self.state.meter.spend(text.bytes() / 4)?;
                self.make_text(text.as_str().chars().rev().collect())
            }
        }
    }
}
