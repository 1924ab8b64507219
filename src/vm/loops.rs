//! The rounds of loops that the fast loop has left.

use super::{Vm, VmResult};
use crate::bytecode::{Address, Register};
use crate::diagnostic::Problem;
use crate::value::Value;

impl Vm<'_> {
    /// Starts a `for` with `down` or `by`. Gives whether it has any round.
    pub(super) fn first_step(&mut self, counter: Register, is_down: bool) -> Result<bool, Problem> {
        let (first, last, step) =
            (self.number(counter, 0)?, self.number(counter, 1)?, self.number(counter, 2)?);
        if step < 1 {
            return Err(self.bad_step(step, is_down));
        }
        self.set(counter + 2, Value::Number(if is_down { -step } else { step }));
        Ok(if is_down { first >= last } else { first <= last })
    }

    /// Gives the variable of a `for … in` its next value, if there is one.
    pub(super) fn next_item(&mut self, list: Register, cost: u32) -> VmResult<bool> {
        let place = self.number(list + 1, 0)?;
        let item = match self.get(list) {
            Value::List(list) => list.items.get(place as usize).cloned(),
            Value::Text(text) => {
                let c = text.character_at(place as usize);
                c.map(|c| Value::character(c, &mut self.state.meter)).transpose()?
            }
            // The loop keeps only the keys, so that its body can change the table in place.
            Value::Table(table) => {
                let keys = self.keys(&table.clone())?;
                self.set(list, keys);
                return self.next_item(list, cost);
            }
            other @ (Value::Number(_)
            | Value::Truth(_)
            | Value::Robot(_)
            | Value::Direction(_)
            | Value::Nothing
            | Value::Rounds(_)) => return Err(self.cannot_loop_over(other).into()),
        };
        let Some(item) = item else { return Ok(false) };
        self.take_steps(cost)?;
        self.set(list + 1, Value::Number(place + 1));
        self.set(list + 2, item);
        Ok(true)
    }

    pub(super) fn next_round(&mut self, rounds: Register, head: Address, cost: u32) -> VmResult {
        self.refuel(cost)?;
        self.detect_endless_loop(head as usize)?;
        self.take_steps(cost)?;
        if let &Value::Rounds(count) = self.get(rounds) {
            self.set(rounds, Value::Rounds(count + 1));
        }
        Ok(())
    }
}
