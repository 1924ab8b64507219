//! An instruction's operands as the kinds that it needs, or else the error for a wrong kind.

use super::Vm;
use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::engine::{Direction, Position, Robot};
use crate::value::{List, Shared, Table, Text, Value, ValueKind};

impl Vm<'_> {
    /// The number in the register `index` places after `first`, which is the operand at `index`.
    pub(super) fn number(&self, first: Register, index: u32) -> Result<i64, Problem> {
        let value = self.get(first + index);
        let Value::Number(number) = value else {
            return Err(self.wrong_kind(ValueKind::Number, value, index));
        };
        Ok(*number)
    }

    pub(super) fn robot(&self, first: Register, index: u32) -> Result<Robot, Problem> {
        let value = self.get(first + index);
        let Value::Robot(robot) = value else {
            return Err(self.wrong_kind(ValueKind::Robot, value, index));
        };
        Ok(*robot)
    }

    pub(super) fn direction(&self, first: Register, index: u32) -> Result<Direction, Problem> {
        let value = self.get(first + index);
        let Value::Direction(direction) = value else {
            return Err(self.wrong_kind(ValueKind::Direction, value, index));
        };
        Ok(*direction)
    }

    pub(super) fn text(&self, first: Register, index: u32) -> Result<&str, Problem> {
        let value = self.get(first + index);
        let Value::Text(text) = value else {
            return Err(self.wrong_kind(ValueKind::Text, value, index));
        };
        Ok(text.as_str())
    }

    /// A text that can be held while the VM changes.
    pub(super) fn shared_text(&self, first: Register, index: u32) -> Result<Shared<Text>, Problem> {
        let value = self.get(first + index);
        let Value::Text(text) = value else {
            return Err(self.wrong_kind(ValueKind::Text, value, index));
        };
        Ok(text.clone())
    }

    pub(super) fn list(&self, first: Register, index: u32) -> Result<Shared<List>, Problem> {
        let value = self.get(first + index);
        let Value::List(list) = value else {
            return Err(self.wrong_kind(ValueKind::List, value, index));
        };
        Ok(list.clone())
    }

    pub(super) fn table(&self, first: Register, index: u32) -> Result<Shared<Table>, Problem> {
        let value = self.get(first + index);
        let Value::Table(table) = value else {
            return Err(self.wrong_kind(ValueKind::Table, value, index));
        };
        Ok(table.clone())
    }

    pub(super) fn position(&self, first: Register, index: u32) -> Result<Position, Problem> {
        Ok(Position::new(self.number(first, index)?, self.number(first, index + 1)?))
    }
}
