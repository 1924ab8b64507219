//! Game sentences with their values in registers: set-up here, actions passed on.

use super::actions::Action;
use super::{Vm, VmResult};
use crate::arguments::{ArgumentKind, slanted_part};
use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::engine::{Arena, ArenaError, Field, FieldError, Game};
use crate::syntax::Drawing;
use crate::syntax::ast::Sentence;
use crate::value::{Budget, Value};

impl Vm<'_> {
    /// Gives the warning, if the sentence is skipped with one.
    pub(super) fn sentence(&mut self, sentence: Sentence, first: Register, count: u32) -> VmResult<Option<Problem>> {
        self.state.meter.spend(8)?;
        match sentence {
            Sentence::Arena | Sentence::Field => {}
            Sentence::EndGame => {
                self.game()?;
                return self.end_game().map(|()| None);
            }
            _ => {
                self.check_game(sentence)?;
                if self.state.game_has_ended() {
                    return self.skip();
                }
            }
        }
        for (index, value) in self.registers(first, count).iter().enumerate() {
            ArgumentKind::of(sentence, index, count as usize).check(value, self.operand_span(index))?;
        }
        match sentence {
            Sentence::Move => self.act(
                Action::Move(self.robot(first, 0)?, self.direction(first, 1)?, self.number(first, 2)? as u64),
                false,
            )?,
            Sentence::Attack(attack) => {
                self.act(Action::Attack(self.robot(first, 0)?, attack, self.direction(first, 1)?), false)?
            }
            Sentence::Cut => self.act(Action::Cut(self.position(first, 0)?), false)?,
            Sentence::Arena | Sentence::Field => {
                self.start_empty(sentence, self.number(first, 0)? as usize, self.number(first, 1)? as usize)?
            }
            Sentence::Strict => self.state.world.strict_at = Some(self.span()),
            Sentence::Part { .. } | Sentence::Players | Sentence::HideParts => {
                self.set_up_field(sentence, first, count)?
            }
            _ => self.set_up_arena(sentence, first, count)?,
        }
        self.state.world.has_unseen_setup |=
            !sentence.is_action() && !matches!(sentence, Sentence::Strict | Sentence::Rule(_));
        Ok(None)
    }

    fn check_game(&self, sentence: Sentence) -> Result<(), Problem> {
        match sentence {
            Sentence::Strict => self.game().map(drop),
            Sentence::Part { .. } | Sentence::Players | Sentence::HideParts | Sentence::Cut => self.field().map(drop),
            _ => self.arena().map(drop),
        }
    }

    /// For a sentence after the game's end: a warning once a line, or under `rule strict` an error.
    pub(super) fn skip(&mut self) -> VmResult<Option<Problem>> {
        if self.state.world.strict_at.is_some() {
            return Err(self.game_over().into());
        }
        Ok(self.state.warned.insert(self.span()).then(|| self.game_over().warning()))
    }

    fn start_empty(&mut self, sentence: Sentence, rows: usize, columns: usize) -> VmResult {
        let game = match sentence {
            Sentence::Arena => Arena::new(rows, columns).map(|arena| Game::RobotWars(Box::new(arena))),
            _ => Field::new(rows, columns).map(|field| Game::Operashun(Box::new(field))),
        };
        // The size has been checked.
        game.into_iter().try_for_each(|game| self.start_game(game))
    }

    pub(super) fn start_drawn(&mut self, drawing: &Drawing) -> VmResult {
        self.start_game(Game::RobotWars(Box::new(drawing.arena.clone())))?;
        for &(robot, span) in &drawing.robots {
            self.state.world.history.robots[robot.index()] = Some(span);
        }
        Ok(())
    }

    fn set_up_arena(&mut self, sentence: Sentence, first: Register, count: u32) -> VmResult {
        let last = self.number(first, count - 1)? as u64;
        match sentence {
            Sentence::PlaceRobot => {
                let (robot, cell) = (self.robot(first, 0)?, self.position(first, 1)?);
                self.change_arena(|arena| arena.place(robot, cell, if count == 4 { last } else { Arena::DEFAULT_HP }))?;
                self.state.world.history.robots[robot.index()] = Some(self.span());
                Ok(())
            }
            Sentence::SetHp => {
                let robot = self.robot(first, 0)?;
                self.change_arena(|arena| arena.set_hp(robot, last))
            }
            Sentence::Rule(rule) => self.change_arena(|arena| arena.set_rule(rule, last)),
            _ => {
                let cell = self.position(first, 0)?;
                self.change_arena(|arena| arena.build_wall(cell))
            }
        }
    }

    fn change_arena(&mut self, change: impl FnOnce(&mut Arena) -> Result<(), ArenaError>) -> VmResult {
        let Some(Game::RobotWars(arena)) = &mut self.state.world.game else { return Ok(()) };
        Ok(change(arena).map_err(|error| self.arena_refused(error, "be given hp"))?)
    }

    fn set_up_field(&mut self, sentence: Sentence, first: Register, count: u32) -> VmResult {
        let done = match sentence {
            Sentence::Part { named } => {
                let name = if named { self.text(first, 0)?.to_string() } else { String::new() };
                let (from, to) = (self.position(first, count - 4)?, self.position(first, count - 2)?);
                self.state.meter.spend_on_text(name.len(), 0)?;
                self.state.meter.spend(8 * (from.row.abs_diff(to.row) + from.column.abs_diff(to.column)) as usize)?;
                let added = self.change_field(|field| field.add_part(&name, from, to));
                if added == Err(FieldError::Slanted) {
                    let spans = &self.program.operand_spans(self.state.thread.pc)[usize::from(named)..];
                    return Err(slanted_part([from.row, from.column, to.row, to.column], spans).into());
                }
                added
            }
            Sentence::Players => {
                let names = self.player_names(first, count)?;
                self.change_field(|field| field.set_players(names))
            }
            _ => self.change_field(|field| {
                field.set_hidden(true);
                Ok(())
            }),
        };
        Ok(done.map_err(|error| self.field_refused(error))?)
    }

    fn change_field(&mut self, change: impl FnOnce(&mut Field) -> Result<(), FieldError>) -> Result<(), FieldError> {
        if let Some(Game::Operashun(field)) = &mut self.state.world.game { change(field) } else { Ok(()) }
    }

    fn player_names(&mut self, first: Register, count: u32) -> VmResult<Vec<String>> {
        let names: Vec<Value> = match self.registers(first, count) {
            [Value::Number(count)] => vec![Value::text(""); *count as usize],
            [Value::List(names)] => names.items.iter().cloned().collect(),
            names => names.to_vec(),
        };
        let mut total = 0;
        let mut copy = |name: &Value| {
            let name = if let Value::Text(name) = name { name.as_str() } else { "" };
            total += name.len();
            self.state.meter.spend_on_text(64 + 2 * name.len(), total).map(|()| name.to_string())
        };
        Ok(names.iter().map(&mut copy).collect::<Result<_, _>>()?)
    }
}
