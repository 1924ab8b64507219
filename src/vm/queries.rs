//! Questions, properties, and built-in values and procedures.

use super::memory::HEADER_BYTES;
use super::{Vm, VmResult};
use crate::compile::instruction::{Query, Register};
use crate::diagnostic::wording::counted;
use crate::diagnostic::{Code, Problem};
use crate::engine::{Direction, Obstacle, Position, Robot};
use crate::syntax::ast::Question;
use crate::value::{Budget, Value, ValueKind};
use crate::words::Word;

impl Vm<'_> {
    /// The number in the register `index` places after `first`, which is the operand at `index`.
    pub(super) fn number(&self, first: Register, index: u32) -> Result<i64, Problem> {
        match self.get(first + index) {
            Value::Number(number) => Ok(*number),
            other => Err(self.wrong_kind(ValueKind::Number, other, index)),
        }
    }

    pub(super) fn robot(&self, first: Register, index: u32) -> Result<Robot, Problem> {
        match self.get(first + index) {
            Value::Robot(robot) => Ok(*robot),
            other => Err(self.wrong_kind(ValueKind::Robot, other, index)),
        }
    }

    pub(super) fn direction(&self, first: Register, index: u32) -> Result<Direction, Problem> {
        match self.get(first + index) {
            Value::Direction(direction) => Ok(*direction),
            other => Err(self.wrong_kind(ValueKind::Direction, other, index)),
        }
    }

    pub(super) fn text(&self, first: Register, index: u32) -> Result<&str, Problem> {
        match self.get(first + index) {
            Value::Text(text) => Ok(text.as_str()),
            other => Err(self.wrong_kind(ValueKind::Text, other, index)),
        }
    }

    pub(super) fn position(&self, first: Register, index: u32) -> Result<Position, Problem> {
        Ok(Position::new(self.number(first, index)?, self.number(first, index + 1)?))
    }

    pub(super) fn query(&mut self, query: Query, first: Register) -> VmResult<Value> {
        match query {
            Query::Question(Question::In) => self.contains(first).map(Value::Truth),
            Query::Question(question) => self.robot_question(question, first).map(Value::Truth),
            Query::Word(word) => self.built_in(word, first),
        }
    }

    fn contains(&mut self, first: Register) -> VmResult<bool> {
        let (item, container) = (self.get(first).clone(), self.get(first + 1).clone());
        let Value::List(list) = &container else { return Err(self.wrong_kind(ValueKind::List, &container, 1).into()) };
        for other in &list.items {
            self.state.meter.spend(1)?;
            if item.equals(other, &mut self.state.meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn robot_question(&mut self, question: Question, first: Register) -> VmResult<bool> {
        let robot = self.robot(first, 0)?;
        let arena = self.arena()?;
        arena.hp(robot).map_err(|error| self.arena_refused(error, "be asked about"))?;
        let place = arena.position(robot).ok();
        let (direction, reach) = match question {
            Question::IsAlive | Question::In => return Ok(place.is_some()),
            Question::IsAt => return Ok(place == Some(self.position(first, 1)?)),
            Question::CanMove => (self.direction(first, 1)?, 1),
            Question::CanAttack(attack) => (self.direction(first, 1)?, arena.reach(attack)),
        };
        let Some(from) = place else { return Ok(false) };
        let (reached, obstacle) = arena.trace(from, direction, reach);
        self.state.meter.spend((from.row.abs_diff(reached.row) + from.column.abs_diff(reached.column)) as usize)?;
        Ok(if question == Question::CanMove {
            obstacle.is_none()
        } else {
            matches!(obstacle, Some(Obstacle::Robot(_)))
        })
    }

    fn built_in(&mut self, word: Word, first: Register) -> VmResult<Value> {
        let count = |count: usize| Value::Number(count as i64);
        Ok(match word {
            Word::Hp | Word::Row | Word::Column => Value::Number(self.robot_property(word, self.robot(first, 0)?)?),
            Word::Left => Value::Direction(self.direction(first, 0)?.turned(3)),
            Word::Right => Value::Direction(self.direction(first, 0)?.turned(1)),
            Word::Opposite => Value::Direction(self.direction(first, 0)?.turned(2)),
            Word::Score => Value::Number(self.score(self.number(first, 0)?)?),
            Word::Rows => count(self.game()?.size().0),
            Word::Columns => count(self.game()?.size().1),
            Word::Robots => self.paid_list(self.arena()?.robots().map(|(robot, _)| Value::Robot(robot)).collect()),
            Word::Directions => self.paid_list(Direction::ALL.map(Value::Direction).into()),
            Word::PartsLeft => count(self.field()?.parts_left()),
            Word::Turn => count(self.field()?.turn()),
            Word::Actions => self.game().map(|_| count(self.state.world.actions))?,
            Word::Fails => self.game().map(|_| count(self.state.world.fails))?,
            Word::Said => self.said()?,
            Word::Show => self.show().map(|()| Value::Nothing)?,
            Word::Cell => {
                self.game()?.symbol(self.position(first, 0)?).map_or_else(|| Value::text(""), Value::character)
            }
            Word::Random => Value::Number(self.random(self.number(first, 0)?, self.number(first, 1)?)?),
            Word::Text => {
                let (value, mut text) = (self.get(first).clone(), String::new());
                self.state.meter.spend_on_text(HEADER_BYTES, 0)?;
                value.print(&mut text, &mut self.state.meter)?;
                Value::text(text)
            }
            Word::Ask | Word::AskNumber | Word::AskNumbers => self.ask(word, first)?,
            // The fast loop leaves `abs`, `min` and `max` only to fail.
            Word::Abs => return Err(self.number(first, 0).map_or_else(|problem| problem, |_| self.overflow()).into()),
            _ => return Err(self.position(first, 0).map_or_else(|problem| problem, |_| self.overflow()).into()),
        })
    }

    pub(super) fn paid_list(&mut self, items: Vec<Value>) -> Value {
        self.state.meter.note_list(items.len());
        Value::list(items)
    }

    fn robot_property(&self, word: Word, robot: Robot) -> Result<i64, Problem> {
        let arena = self.arena()?;
        let answer = match word {
            Word::Hp => arena.hp(robot).map(|hp| hp as i64),
            Word::Row => arena.position(robot).map(|position| position.row),
            _ => arena.position(robot).map(|position| position.column),
        };
        answer.map_err(|error| self.arena_refused(error, &format!("have a {}", word.text()).replace("a hp", "any hp")))
    }

    fn score(&self, number: i64) -> Result<i64, Problem> {
        let players = self.field()?.players();
        let player = usize::try_from(number).ok().and_then(|number| players.get(number.checked_sub(1)?));
        player.map(|player| player.score as i64).ok_or_else(|| {
            let problem = Problem::new(
                Code::OutOfRange,
                format!("there is no player {number}"),
                self.operand_span(0),
                format!("this is {number}"),
            );
            problem.help(format!("players count from 1, and this game has {}", counted(players.len(), "player")))
        })
    }

    fn random(&mut self, low: i64, high: i64) -> Result<i64, Problem> {
        if low > high {
            let problem = Problem::new(
                Code::OutOfRange,
                format!("there is no number from {low} up to {high}"),
                self.operand_span(0),
                format!("this is {low}"),
            );
            return Err(problem
                .label(self.operand_span(1), format!("this is {high}"))
                .help("`random` takes the lower number first"));
        }
        Ok(self.state.thread.random.between(low, high))
    }
}
