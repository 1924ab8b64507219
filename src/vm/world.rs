//! The game in progress: its start, its opening and its end, and what errors may ask about it.

use std::collections::VecDeque;

use super::actions::FailedAction;
use super::{Vm, VmResult};
use crate::diagnostic::Problem;
use crate::engine::{Arena, Field, Game, Position, Robot, Walk};
use crate::event::Event;
use crate::source::Span;
use crate::value::Budget;

#[derive(Clone, Default)]
pub(super) struct World {
    pub(super) game: Option<Game>,
    /// Whether its opening is no longer to be printed.
    pub(super) is_opened: bool,
    pub(super) strict_at: Option<Span>,
    pub(super) strict_cell_at: Option<Span>,
    pub(super) ended_at: Option<Span>,
    pub(super) actions: usize,
    pub(super) fails: usize,
    /// Whether it has been set up since it was last shown, which the REPL then does.
    pub(super) has_unseen_setup: bool,
    pub(super) history: History,
}

/// What explains an error, but has no bearing on what happens next.
#[derive(Clone, Default)]
pub(super) struct History {
    pub(super) started_at: Option<Span>,
    /// Where each robot was placed or, after that, destroyed.
    pub(super) robots: [Option<Span>; Robot::COUNT],
    /// The hp that each robot has lost to attacks, for a bar of its health.
    pub(super) wounds: [u64; Robot::COUNT],
    /// The latest moves that succeeded.
    pub(super) trail: VecDeque<Walk>,
    pub(super) first_cut_at: Option<Span>,
    pub(super) last_cut: Option<Position>,
    /// The last action, and why it failed, if it did.
    pub(super) last_failure: Option<(Span, FailedAction)>,
}

/// The work of printing a game whole.
pub(super) fn printing_work(game: &Game) -> usize {
    let (rows, columns) = game.size();
    let list = match game {
        Game::RobotWars(_) => 2 * Robot::COUNT,
        Game::Operashun(field) => {
            field.players().iter().map(|player| 32 + player.name.len() / 4).sum()
        }
    };
    rows * (columns + 4) / 2 + list
}

impl Vm<'_> {
    pub(super) fn game(&self) -> Result<&Game, Problem> {
        self.state.game().ok_or_else(|| self.no_such_game(None))
    }

    pub(super) fn arena(&self) -> Result<&Arena, Problem> {
        match self.state.game() {
            Some(Game::RobotWars(arena)) => Ok(arena),
            _ => Err(self.no_such_game(Some(true))),
        }
    }

    pub(super) fn field(&self) -> Result<&Field, Problem> {
        match self.state.game() {
            Some(Game::Operashun(field)) => Ok(field),
            _ => Err(self.no_such_game(Some(false))),
        }
    }

    pub(super) fn start_game(&mut self, game: Game) -> VmResult {
        // Paid for now, so that a script that reaches its end can always print its ending.
        self.state
            .meter
            .spend(printing_work(&game) * if matches!(game, Game::Operashun(_)) { 3 } else { 1 })?;
        self.end_game()?;
        self.note_new_game();
        let history = History { started_at: Some(self.span()), ..History::default() };
        self.state.world =
            World { game: Some(game), has_unseen_setup: true, history, ..World::default() };
        Ok(())
    }

    pub(super) fn open_game(&mut self) -> VmResult {
        let (span, world) = (self.span(), &mut self.state.world);
        if let Some(game) = world.game.as_ref().filter(|_| !world.is_opened) {
            (world.is_opened, world.has_unseen_setup) = (true, false);
            self.listener.on_event(Event::Opened(game), span)?;
        }
        Ok(())
    }

    /// Does nothing if there is no game, or it has ended.
    pub(super) fn end_game(&mut self) -> VmResult {
        self.open_game()?;
        let (span, world) = (self.span(), &mut self.state.world);
        if let Some(game) = world.game.as_mut().filter(|_| world.ended_at.is_none()) {
            (world.ended_at, world.has_unseen_setup) = (Some(span), false);
            self.listener.on_event(Event::Ended(game), span)?;
            if let Game::Operashun(field) = game {
                field.set_hidden(false);
            }
        }
        Ok(())
    }

    pub(super) fn show(&mut self) -> VmResult {
        let work = printing_work(self.game()?);
        self.state.clues.board_work += work as u64;
        self.state.meter.spend(work)?;
        if let Some(turn) = self.state.turn {
            return self.show_as_bot(turn);
        }
        let (span, world) = (self.span(), &mut self.state.world);
        (world.is_opened, world.has_unseen_setup) = (true, false);
        Ok(world
            .game
            .iter()
            .try_for_each(|game| self.listener.on_event(Event::Shown(game), span))?)
    }
}
