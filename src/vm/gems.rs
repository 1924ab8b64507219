//! Setting gems up, and asking about them. Taking and dropping are among the actions.

use super::{Vm, VmResult};
use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::engine::{Arena, ArenaError};
use crate::value::Budget;

impl Vm<'_> {
    pub(super) fn put_gems(&mut self, first: Register) -> VmResult {
        let (count, cell) = (self.number(first, 0)? as u64, self.position(first, 1)?);
        self.add_gems(|arena| arena.put_gems(cell, count))
    }

    pub(super) fn give_gems(&mut self, first: Register) -> VmResult {
        let (count, robot) = (self.number(first, 0)? as u64, self.robot(first, 1)?);
        self.add_gems(|arena| arena.give_gems(robot, count))
    }

    pub(super) fn gems_of(&self, robot: Register) -> Result<u64, Problem> {
        let robot = self.robot(robot, 0)?;
        self.arena()?.gems_of(robot).map_err(|error| self.arena_refused(error, "carry gems"))
    }

    fn add_gems(&mut self, add: impl FnOnce(&mut Arena) -> Result<(), ArenaError>) -> VmResult {
        let had_gems = self.arena()?.has_gems();
        self.change_arena("be given gems", add)?;
        // A game's first gem makes a pile for each cell.
        let (arena, (rows, columns)) = (self.arena()?, self.game()?.size());
        let work = if arena.has_gems() && !had_gems { rows * columns / 4 } else { 0 };
        Ok(self.state.meter.spend(work)?)
    }
}
