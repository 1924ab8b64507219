//! One cell of an arena, as the board shows it.

use super::Robot;

/// One cell of an arena.
// It is stored as the byte that it prints as, since printing is most of a battle's cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    /// A cell with nothing on it.
    pub const EMPTY: Self = Self(b'.');
    /// A wall.
    pub const WALL: Self = Self(b'#');

    /// The robot that stands here.
    pub fn robot(self) -> Option<Robot> {
        Robot::new(self.symbol())
    }

    /// `.`, `#` or a robot's letter. A pile of gems is `*`, `2` to `9`, or `+` for more.
    pub fn symbol(self) -> char {
        char::from(self.0)
    }

    /// Whether a robot could stand here. Gems are in nobody's way.
    pub(crate) fn is_free(self) -> bool {
        self != Self::WALL && self.robot().is_none()
    }

    pub(super) fn of(robot: Robot) -> Self {
        Self(robot.letter() as u8)
    }

    /// A free cell with this many gems on it.
    pub(super) fn of_gems(count: u64) -> Self {
        Self(b".*23456789+"[count.min(10) as usize])
    }
}
