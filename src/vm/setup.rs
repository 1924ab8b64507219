//! Game sentences with their values in registers: set-up here, actions passed on.

use super::actions::Action;
use super::{Vm, VmResult};
use crate::arguments::{ArgumentKind, slanted_part};
use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::engine::{Arena, ArenaError, Field, FieldError, Game};
use crate::syntax::Drawing;
use crate::syntax::ast::Sentence;
use crate::value::{Budget, Memory, Value};

impl Vm<'_> {
    /// Gives the warning, if the sentence is skipped with one.
    pub(super) fn sentence(
        &mut self,
        sentence: Sentence,
        first: Register,
        count: u32,
    ) -> VmResult<Option<Problem>> {
        self.state.meter.spend(8)?;
        self.check_game(sentence)?;
        if self.state.game_has_ended()
            && !matches!(sentence, Sentence::Arena | Sentence::Field | Sentence::EndGame)
        {
            return self.skip();
        }
        self.check_arguments(sentence, first, count)?;
        self.carry_out(sentence, first, count)?;
        let changes_board = !sentence.is_action()
            && !matches!(
                sentence,
                Sentence::Strict | Sentence::StrictCell | Sentence::Rule(_) | Sentence::EndGame
            );
        self.state.world.has_unseen_setup |= changes_board;
        Ok(None)
    }

    pub(super) fn check_arguments(
        &self,
        sentence: Sentence,
        first: Register,
        count: u32,
    ) -> Result<(), Problem> {
        self.registers(first, count).iter().enumerate().try_for_each(|(index, value)| {
            ArgumentKind::of(sentence, index, count as usize)
                .check(value, self.operand_span(index))
                .map_err(|problem| self.bad_argument(problem, sentence, (first, count), index))
        })
    }

    /// Refuses a sentence whose game is not the one being played.
    fn check_game(&self, sentence: Sentence) -> Result<(), Problem> {
        match sentence {
            Sentence::Arena
            | Sentence::Field
            | Sentence::SeatPlays
            | Sentence::SeatActs
            | Sentence::SeatScores => Ok(()),
            Sentence::Strict | Sentence::StrictCell | Sentence::EndGame => self.game().map(drop),
            Sentence::Part { .. } | Sentence::Players | Sentence::HideParts | Sentence::Cut => {
                self.field().map(drop)
            }
            Sentence::PlaceRobot
            | Sentence::SetHp
            | Sentence::Wall
            | Sentence::Rule(_)
            | Sentence::Move
            | Sentence::PutGems
            | Sentence::GiveGems
            | Sentence::Handle(_)
            | Sentence::Attack(_) => self.arena().map(drop),
        }
    }

    /// For a sentence whose game and arguments have been checked.
    fn carry_out(&mut self, sentence: Sentence, first: Register, count: u32) -> VmResult {
        let amount = |index: u32| self.number(first, index).map(|number| number as u64);
        match sentence {
            Sentence::Move => self.act(
                Action::Move(self.robot(first, 0)?, self.direction(first, 1)?, amount(2)?),
                false,
            ),
            Sentence::Attack(attack) => self.act(
                Action::Attack(self.robot(first, 0)?, attack, self.direction(first, 1)?),
                false,
            ),
            Sentence::Handle(handling) => {
                self.act(Action::Handle(self.robot(first, 0)?, handling), false)
            }
            Sentence::PutGems => self.put_gems(first),
            Sentence::GiveGems => self.give_gems(first),
            Sentence::SeatPlays | Sentence::SeatActs | Sentence::SeatScores => {
                unreachable!("`seat_sentence` takes these")
            }
            Sentence::Cut => self.act(Action::Cut(self.position(first, 0)?), false),
            Sentence::Arena => {
                let arena = Arena::new(amount(0)? as usize, amount(1)? as usize);
                arena
                    .into_iter()
                    .try_for_each(|arena| self.start_game(Game::RobotWars(arena.into())))
            }
            Sentence::Field => {
                let field = Field::new(amount(0)? as usize, amount(1)? as usize);
                field
                    .into_iter()
                    .try_for_each(|field| self.start_game(Game::Operashun(field.into())))
            }
            Sentence::PlaceRobot => {
                let (robot, cell) = (self.robot(first, 0)?, self.position(first, 1)?);
                let hp = if count == 4 { amount(3)? } else { Arena::DEFAULT_HP };
                self.change_arena("be placed", |arena| arena.place(robot, cell, hp))?;
                self.state.world.history.robots[robot.index()] = Some(self.span());
                self.state.world.history.wounds[robot.index()] = 0;
                Ok(())
            }
            Sentence::SetHp => {
                let (robot, hp) = (self.robot(first, 0)?, amount(1)?);
                self.change_arena("be given hp", |arena| arena.set_hp(robot, hp))
            }
            Sentence::Wall => {
                let cell = self.position(first, 0)?;
                self.change_arena("", |arena| arena.build_wall(cell))
            }
            Sentence::Rule(rule) => {
                let amount = amount(0)?;
                self.change_arena("", |arena| arena.set_rule(rule, amount))
            }
            Sentence::Part { named } => self.add_part(named, first, count),
            Sentence::Players => {
                let names = self.player_names(first, count)?;
                self.change_field(|field| field.set_players(names))
            }
            Sentence::HideParts => self.change_field(|field| {
                field.set_hidden(true);
                Ok(())
            }),
            Sentence::Strict => {
                self.state.world.strict_at = Some(self.span());
                Ok(())
            }
            Sentence::StrictCell => {
                self.state.world.strict_cell_at = Some(self.span());
                Ok(())
            }
            Sentence::EndGame => self.end_game(),
        }
    }

    /// For a sentence after the game's end: a warning once a line, or under `rule strict` an error.
    pub(super) fn skip(&mut self) -> VmResult<Option<Problem>> {
        if self.state.world.strict_at.is_some() {
            return Err(self.game_over().into());
        }
        Ok(self.state.warned.insert(self.span()).then(|| self.game_over().warning()))
    }

    pub(super) fn start_drawn(&mut self, drawing: &Drawing) -> VmResult {
        self.start_game(Game::RobotWars(Box::new(drawing.arena.clone())))?;
        for &(robot, span) in &drawing.robots {
            self.state.world.history.robots[robot.index()] = Some(span);
        }
        Ok(())
    }

    /// `attempt` completes "robot B can't …", for a change to a robot.
    pub(super) fn change_arena(
        &mut self,
        attempt: &str,
        change: impl FnOnce(&mut Arena) -> Result<(), ArenaError>,
    ) -> VmResult {
        let Some(Game::RobotWars(arena)) = &mut self.state.world.game else { return Ok(()) };
        Ok(change(arena).map_err(|error| self.arena_refused(error, attempt))?)
    }

    fn add_part(&mut self, named: bool, first: Register, count: u32) -> VmResult {
        let name = if named { self.text(first, 0)?.to_string() } else { String::new() };
        let (from, to) = (self.position(first, count - 4)?, self.position(first, count - 2)?);
        self.state.meter.spend_on_text(name.len(), 0)?;
        self.state.meter.allocate(name.len())?;
        self.state.meter.spend(8 * from.distance(to) as usize)?;
        if from.row != to.row && from.column != to.column {
            let spans = &self.program.operand_spans(self.state.thread.pc)[usize::from(named)..];
            return Err(slanted_part([from.row, from.column, to.row, to.column], spans).into());
        }
        self.change_field(|field| field.add_part(&name, from, to))
    }

    fn change_field(
        &mut self,
        change: impl FnOnce(&mut Field) -> Result<(), FieldError>,
    ) -> VmResult {
        let Some(Game::Operashun(field)) = &mut self.state.world.game else { return Ok(()) };
        Ok(change(field).map_err(|error| self.field_refused(error))?)
    }

    fn player_names(&mut self, first: Register, count: u32) -> VmResult<Vec<String>> {
        let names: Vec<Value> = match self.registers(first, count) {
            [Value::Number(count)] => vec![Value::Nothing; *count as usize],
            [Value::List(names)] => names.items.iter().cloned().collect(),
            names => names.to_vec(),
        };
        let mut total = 0;
        let mut copy = |name: &Value| {
            let name = if let Value::Text(name) = name { name.as_str() } else { "" };
            total += name.len();
            self.state.meter.spend_on_text(64 + 2 * name.len(), total)?;
            self.state.meter.allocate(name.len()).map(|()| name.to_string())
        };
        Ok(names.iter().map(&mut copy).collect::<Result<_, _>>()?)
    }
}
