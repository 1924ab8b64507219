//! Moves, hits, shots, gems taken and dropped, and cuts.

use super::world::printing_work;
use super::{Vm, VmResult};
use crate::diagnostic::Problem;
use crate::engine::{
    Attack, Cut, CutResult, Direction, Game, Handling, Position, Robot, Strike, Transfer, Walk,
};
use crate::event::Event;
use crate::value::Budget;

/// How many moves are remembered, to draw a robot's path in an error.
const TRAIL_LENGTH: usize = 500;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Move(Robot, Direction, u64),
    Attack(Robot, Attack, Direction),
    Handle(Robot, Handling),
    Cut(Position),
}

/// An action that failed.
#[derive(Clone)]
pub(super) enum FailedAction {
    Move(Walk),
    Attack(Strike),
    Handle(Transfer),
    Cut(Cut),
}

impl Vm<'_> {
    /// Gives the warning, if the action is skipped with one.
    pub(super) fn literal_action(
        &mut self,
        action: Action,
        is_free: bool,
    ) -> VmResult<Option<Problem>> {
        if let Action::Cut(_) = action { self.field().map(drop) } else { self.arena().map(drop) }?;
        if self.state.game_has_ended() {
            self.state.meter.spend(if is_free { 0 } else { 8 })?;
            return self.skip();
        }
        self.act(action, is_free).map(|()| None)
    }

    /// Takes an action in a game of its kind that has not ended.
    pub(super) fn act(&mut self, action: Action, is_free: bool) -> VmResult {
        match action {
            Action::Move(robot, _, steps) => {
                self.check_robot(robot, "move")?;
                if steps == 0 {
                    return Ok(());
                }
            }
            Action::Attack(robot, attack, _) => {
                self.check_robot(robot, if attack == Attack::Hit { "hit" } else { "shoot" })?
            }
            Action::Handle(robot, Handling::Take) => self.check_robot(robot, "take a gem")?,
            Action::Handle(robot, Handling::Drop) => self.check_robot(robot, "drop a gem")?,
            Action::Cut(_) if self.field()?.parts_left() == 0 => return self.end_game(),
            Action::Cut(_) => {}
        }
        self.state.meter.check_interrupt()?;
        self.open_game()?;
        let (failure, drew_board) = self.play(action)?;
        if !is_free {
            let game = self.game()?;
            let (rows, columns) = game.size();
            let work = if drew_board {
                printing_work(game)
            } else if matches!(action, Action::Handle(..)) {
                8
            } else {
                2 * Robot::COUNT + rows.max(columns) / 2
            };
            self.state.clues.board_work += if drew_board { work as u64 } else { 0 };
            self.state.meter.spend(work)?;
        }

        let (span, world) = (self.span(), &mut self.state.world);
        world.actions += 1;
        world.fails += usize::from(failure.is_some());
        world.history.last_failure = failure.map(|failure| (span, failure));
        match (&world.history.last_failure, &world.game) {
            (Some((_, failure)), _) if world.strict_at.is_some() => {
                let failure = failure.clone();
                Err(self.action_failed(&failure).into())
            }
            (_, Some(Game::Operashun(field))) if field.parts_left() == 0 => self.end_game(),
            _ => Ok(()),
        }
    }

    fn check_robot(&self, robot: Robot, attempt: &str) -> Result<(), Problem> {
        self.check_orders(robot)?;
        self.arena()?.position(robot).map(drop).map_err(|error| self.arena_refused(error, attempt))
    }

    /// Has the engine do it, and tells the listener. Gives any failure, and whether a board is
    /// printed.
    fn play(&mut self, action: Action) -> VmResult<(Option<FailedAction>, bool)> {
        let (span, world) = (self.span(), &mut self.state.world);
        let history = &mut world.history;
        match (action, &mut world.game) {
            (Action::Move(robot, direction, steps), Some(Game::RobotWars(arena))) => {
                let Ok(walk) = arena.walk(robot, direction, steps) else {
                    return Ok((None, false));
                };
                self.listener.on_event(Event::Moved(&walk, arena), span)?;
                if walk.obstacle.is_none() {
                    if history.trail.len() == TRAIL_LENGTH {
                        history.trail.pop_front();
                    }
                    history.trail.push_back(walk);
                }
                Ok((walk.obstacle.map(|_| FailedAction::Move(walk)), true))
            }
            (Action::Attack(robot, attack, direction), Some(Game::RobotWars(arena))) => {
                let Ok(strike) = arena.attack(robot, attack, direction) else {
                    return Ok((None, false));
                };
                self.listener.on_event(Event::Attacked(&strike, arena), span)?;
                if let Some(damage) = strike.damage {
                    let wounds = &mut history.wounds[damage.target.index()];
                    *wounds = wounds.saturating_add(damage.before - damage.after);
                }
                let destroyed = strike.damage.filter(|damage| damage.after == 0);
                if let Some(damage) = destroyed {
                    history.robots[damage.target.index()] = Some(span);
                }
                Ok((
                    strike.damage.is_none().then_some(FailedAction::Attack(strike)),
                    destroyed.is_some(),
                ))
            }
            (Action::Handle(robot, handling), Some(Game::RobotWars(arena))) => {
                let Ok(transfer) = arena.handle(robot, handling) else { return Ok((None, false)) };
                self.listener.on_event(Event::Handled(&transfer, arena), span)?;
                Ok((transfer.carried.is_none().then_some(FailedAction::Handle(transfer)), false))
            }
            (Action::Cut(at), Some(Game::Operashun(field))) => {
                let cut = field.cut(at);
                self.listener.on_event(Event::Cut(&cut, field), span)?;
                history.first_cut_at.get_or_insert(span);
                history.last_cut = Some(at);
                let removed = if let CutResult::Removed { name, .. } = &cut.result {
                    Some(name.as_ref().map_or(0, |name| name.len()))
                } else {
                    None
                };
                // A long name is long output, which even a free action pays for.
                self.state.meter.spend(
                    (removed.unwrap_or(0) + field.players()[cut.player - 1].name.len()) / 64 * 16,
                )?;
                Ok((removed.is_none().then_some(FailedAction::Cut(cut)), removed.is_some()))
            }
            _ => Ok((None, false)),
        }
    }
}
