//! Gems: where they lie, and who carries them.

use super::{Grid, Position, Robot};

/// The two things that a robot can do with a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Handling {
    /// Picks one up from its own cell.
    Take,
    /// Puts one down there.
    Drop,
}

/// The gems of a game that has any. Only setting up adds to their total, and none is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Gems {
    piles: Grid<u32>,
    /// The sum of the piles.
    lying: u32,
    carried: [u32; Robot::COUNT],
}

impl Gems {
    /// `piles` is all 0.
    pub(super) fn new(piles: Grid<u32>) -> Self {
        Self { piles, lying: 0, carried: [0; Robot::COUNT] }
    }

    pub(super) fn at(&self, position: Position) -> u32 {
        self.piles.get(position).copied().unwrap_or(0)
    }

    pub(super) fn of(&self, robot: Robot) -> u32 {
        self.carried[robot.index()]
    }

    pub(super) fn lying(&self) -> u32 {
        self.lying
    }

    pub(super) fn total(&self) -> u32 {
        self.lying + self.carried.iter().sum::<u32>()
    }

    pub(super) fn put(&mut self, position: Position, count: u32) {
        self.piles.set(position, self.at(position) + count);
        self.lying += count;
    }

    pub(super) fn give(&mut self, robot: Robot, count: u32) {
        self.carried[robot.index()] += count;
    }

    /// The pile must not be empty.
    pub(super) fn take(&mut self, robot: Robot, position: Position) {
        self.piles.set(position, self.at(position) - 1);
        self.lying -= 1;
        self.give(robot, 1);
    }

    /// The robot must carry that many.
    pub(super) fn lay_down(&mut self, robot: Robot, position: Position, count: u32) {
        self.carried[robot.index()] -= count;
        self.put(position, count);
    }
}
