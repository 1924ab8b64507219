//! The questions that a condition asks: `in`, `can` and `is`.

use super::{Vm, VmResult};
use crate::bytecode::Register;
use crate::engine::Obstacle;
use crate::syntax::ast::Question;
use crate::value::{Budget, Value, ValueKind};

impl Vm<'_> {
    /// The answer to `question`, whose operands start at `first`.
    pub(super) fn answer(&mut self, question: Question, first: Register) -> VmResult<bool> {
        if question == Question::In {
            self.contains(first)
        } else {
            self.robot_question(question, first)
        }
    }

    fn contains(&mut self, first: Register) -> VmResult<bool> {
        let (item, container) = (self.get(first).clone(), self.get(first + 1).clone());
        if let Value::Table(table) = &container {
            self.check_key(&item, 0)?;
            Ok(table.get(&item).is_some())
        } else if matches!(container, Value::List(_) | Value::Text(_)) {
            Ok(self.search(&container, &item, 0)?.is_some())
        } else {
            Err(self.wrong_kind(ValueKind::List, &container, 1).into())
        }
    }

    fn robot_question(&mut self, question: Question, first: Register) -> VmResult<bool> {
        let robot = self.robot(first, 0)?;
        let arena = self.arena()?;
        arena.hp(robot).map_err(|error| self.arena_refused(error, "be asked about"))?;
        let place = arena.position(robot).ok();
        let (direction, reach) = match question {
            Question::IsAlive | Question::In => return Ok(place.is_some()),
            Question::IsAt => return Ok(place == Some(self.position(first, 1)?)),
            Question::CanHandle(handling) => return Ok(arena.can_handle(robot, handling)),
            Question::CanMove => (self.direction(first, 1)?, 1),
            Question::CanAttack(attack) => (self.direction(first, 1)?, arena.reach(attack)),
        };
        let Some(from) = place else { return Ok(false) };
        let (reached, obstacle) = arena.trace(from, direction, reach);
        self.state.meter.spend(from.distance(reached) as usize)?;
        Ok(if question == Question::CanMove {
            obstacle.is_none()
        } else {
            matches!(obstacle, Some(Obstacle::Robot(_)))
        })
    }
}
