//! What came of an action. A failed action is an outcome, not an error.

use std::sync::Arc;

use super::{Attack, Direction, Handling, Position, Robot};

/// What stopped a robot or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The edge of the arena.
    Edge,
    /// A wall.
    Wall,
    /// Another robot.
    Robot(Robot),
}

/// A move that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// Who moved.
    pub robot: Robot,
    /// Where it began.
    pub from: Position,
    /// Which way it went.
    pub direction: Direction,
    /// How far it was told to go.
    pub steps: u64,
    /// Where the path ended: at the goal, or on the obstacle.
    pub reached: Position,
    /// What made the move fail, leaving the robot where it began.
    pub obstacle: Option<Obstacle>,
}

/// A hit or a shot that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strike {
    /// Who attacked.
    pub robot: Robot,
    /// Where it stood.
    pub from: Position,
    /// Whether it hit or shot.
    pub attack: Attack,
    /// Which way it aimed.
    pub direction: Direction,
    /// Where the attack ended: on a target, a wall, off the edge, or at the end of its range.
    pub reached: Position,
    /// What it did, or `None` for a miss.
    pub damage: Option<Damage>,
}

/// What an attack did to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// Who was struck.
    pub target: Robot,
    /// Its hp before.
    pub before: u64,
    /// Its hp after. At 0 it is destroyed.
    pub after: u64,
    /// The gems that fell on its cell, if it was destroyed.
    pub spilled: u64,
}

/// A taking or a dropping of a gem that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// Who tried.
    pub robot: Robot,
    /// Where it stood.
    pub at: Position,
    /// Whether it took or dropped.
    pub handling: Handling,
    /// How many it carries now, or `None` if there was no gem to take or drop.
    pub carried: Option<u64>,
}

/// A cut that was tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// Who cut, counted from 1.
    pub player: usize,
    /// The cell that was aimed at.
    pub at: Position,
    /// What came of it.
    pub result: CutResult,
}

/// What a cut found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CutResult {
    /// A part came out.
    #[non_exhaustive]
    Removed {
        /// The name at the cell that was aimed at.
        name: Option<Arc<str>>,
        /// Its north or west end.
        first: Position,
        /// Its south or east end.
        last: Position,
        /// One for each cell.
        points: u64,
    },
    /// There was no part at the cell.
    Nothing,
    /// The cell is off the field.
    Outside,
}
