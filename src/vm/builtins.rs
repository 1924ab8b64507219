//! What each row of the table of [built-ins](crate::builtins) does.

use std::cmp::Ordering;

use super::input::Wanted;
use super::{Vm, VmResult};
use crate::builtins::Builtin;
use crate::bytecode::Register;
use crate::diagnostic::wording::counted;
use crate::diagnostic::{Code, Problem};
use crate::engine::{Direction, Game, Position};
use crate::value::{Budget, HEADER_BYTES, Value};

/// What a built-in comes to.
pub(super) enum Called {
    /// Its result, which is [`Value::Nothing`] if it has none.
    Gave(Value),
    /// Its result is a line of input, once there is one.
    Asks(Wanted),
}

impl Vm<'_> {
    /// Runs `builtin`, whose arguments start at `first`.
    pub(super) fn call_builtin(&mut self, builtin: Builtin, first: Register) -> VmResult<Called> {
        let count = |count: usize| Value::Number(count as i64);
        Ok(Called::Gave(match builtin {
            Builtin::Hp => Value::Number(self.hp(first)?),
            Builtin::Row => Value::Number(self.whereabouts(first, "have a row")?.row),
            Builtin::Column => Value::Number(self.whereabouts(first, "have a column")?.column),
            Builtin::Left => Value::Direction(self.direction(first, 0)?.turned(3)),
            Builtin::Right => Value::Direction(self.direction(first, 0)?.turned(1)),
            Builtin::Opposite => Value::Direction(self.direction(first, 0)?.turned(2)),
            Builtin::Size => {
                count(self.get(first).size().ok_or_else(|| self.has_no_size(self.get(first)))?)
            }
            Builtin::Score => Value::Number(self.score(first)?),
            Builtin::Gems => Value::Number(self.gems_of(first)? as i64),
            Builtin::Keys => self.keys(&*self.table(first, 0)?)?,
            Builtin::Values => self.values(&*self.table(first, 0)?)?,
            Builtin::Lines => self.solution_fact(|facts| Value::Number(facts.lines as i64))?,
            Builtin::Features => self.solution_fact(|facts| facts.features.clone())?,
            Builtin::Rows => count(self.game()?.size().0),
            Builtin::Columns => count(self.game()?.size().1),
            Builtin::Robots => self.make_list(
                self.arena()?.robots().map(|(robot, _)| Value::Robot(robot)).collect(),
            )?,
            Builtin::Directions => self.make_list(Direction::ALL.map(Value::Direction).into())?,
            Builtin::PartsLeft => count(self.field()?.parts_left()),
            Builtin::Turn => count(self.field()?.turn()),
            Builtin::Actions => self.game().map(|_| count(self.state.world.actions))?,
            Builtin::Fails => self.game().map(|_| count(self.state.world.fails))?,
            Builtin::Said => self.said()?,
            Builtin::GemsLeft => Value::Number(self.arena()?.gems_left() as i64),
            Builtin::Me => self.me()?,
            Builtin::Team => self.team()?,
            Builtin::Enemies => self.enemies()?,
            Builtin::Seats => count(self.seat_count()?),
            Builtin::Wait => self.wait()?,
            Builtin::GemsAt => {
                Value::Number(self.arena()?.gems_at(self.position(first, 0)?) as i64)
            }
            Builtin::Show => self.show().map(|()| Value::Nothing)?,
            Builtin::Cell => match self.game()?.symbol(self.position(first, 0)?) {
                Some(symbol) => Value::character(symbol, &mut self.state.meter)?,
                None if self.state.world.strict_cell_at.is_some() => {
                    return Err(self.cell_off_board(first)?.into());
                }
                None => Value::text("", &mut self.state.meter)?,
            },
            Builtin::Random => {
                Value::Number(self.random(self.number(first, 0)?, self.number(first, 1)?)?)
            }
            Builtin::Text => {
                let (value, mut text) = (self.get(first).clone(), String::new());
                self.state.meter.spend_on_text(HEADER_BYTES, 0)?;
                value.print(&mut text, &mut self.state.meter)?;
                Value::text(text, &mut self.state.meter)?
            }
            Builtin::Ask => return Ok(Called::Asks(Wanted::Text)),
            Builtin::AskNumber => return Ok(Called::Asks(Wanted::Number)),
            Builtin::AskNumbers => return Ok(Called::Asks(self.wanted_numbers(first)?)),
            Builtin::Abs => {
                Value::Number(self.number(first, 0)?.checked_abs().ok_or_else(|| self.overflow())?)
            }
            Builtin::Min => Value::Number(self.number(first, 0)?.min(self.number(first, 1)?)),
            Builtin::Max => Value::Number(self.number(first, 0)?.max(self.number(first, 1)?)),

            Builtin::Split => self.split(first, None)?,
            Builtin::SplitAt => self.split(first, Some(self.separator(first, 1)?))?,
            Builtin::Join => self.join(first)?,
            Builtin::Lower => self.map_text(first, str::to_lowercase)?,
            Builtin::Upper => self.map_text(first, str::to_uppercase)?,
            Builtin::Trim => self.map_text(first, |text| text.trim().into())?,
            Builtin::Replace => self.replace(first)?,
            Builtin::Number => Value::Number(
                self.number_in_text(first)?.map_err(|refusal| self.no_number(first, &refusal))?,
            ),
            Builtin::IsNumber => Value::Truth(self.number_in_text(first)?.is_ok()),
            Builtin::Direction => Value::Direction(self.direction_in_text(first)?),
            Builtin::Code => Value::Number(u32::from(self.only_character(first)?).into()),
            Builtin::Character => {
                Value::character(self.character_of(first)?, &mut self.state.meter)?
            }

            Builtin::Slice => self.slice(first)?,
            Builtin::Find => count(self.find(first)?),
            Builtin::Repeated => self.repeated(first)?,
            Builtin::Reversed => self.reversed(first)?,
            Builtin::Sum => Value::Number(self.sum(first)?),
            Builtin::Sorted => self.sorted(first)?,
            Builtin::Least => self.extreme(first, Ordering::Less)?,
            Builtin::Greatest => self.extreme(first, Ordering::Greater)?,
            Builtin::Pick => self.pick(first)?,
            Builtin::Shuffled => self.shuffled(first)?,
        }))
    }

    pub(super) fn make_list(&mut self, items: Vec<Value>) -> VmResult<Value> {
        self.state.meter.note_list(items.len());
        Ok(Value::list(items, &mut self.state.meter)?)
    }

    fn hp(&self, robot: Register) -> Result<i64, Problem> {
        let robot = self.robot(robot, 0)?;
        let hp =
            self.arena()?.hp(robot).map_err(|error| self.arena_refused(error, "have any hp"))?;
        Ok(hp as i64)
    }

    fn whereabouts(&self, robot: Register, attempt: &str) -> Result<Position, Problem> {
        let robot = self.robot(robot, 0)?;
        self.arena()?.position(robot).map_err(|error| self.arena_refused(error, attempt))
    }

    fn score(&self, first: Register) -> Result<i64, Problem> {
        if !self.state.seats.is_empty() && !matches!(self.state.game(), Some(Game::Operashun(_))) {
            return Ok(self.state.seats[self.seat_at(first)?].score);
        }
        let number = self.number(first, 0)?;
        let players = self.field()?.players();
        let player =
            usize::try_from(number).ok().and_then(|number| players.get(number.checked_sub(1)?));
        player.map(|player| player.score as i64).ok_or_else(|| {
            let problem = Problem::new(
                Code::OutOfRange,
                format!("there is no player {number}"),
                self.operand_span(0),
                format!("this is {number}"),
            );
            problem.help(format!(
                "players count from 1, and this game has {}",
                counted(players.len(), "player")
            ))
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
