//! Places and directions on a board.

use std::fmt;

/// A row and a column, counted from 0. It may lie off any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Counted from the north.
    pub row: i64,
    /// Counted from the west.
    pub column: i64,
}

impl Position {
    /// The position at `row` and `column`.
    pub const fn new(row: i64, column: i64) -> Self {
        Self { row, column }
    }

    /// The position `steps` cells away.
    #[must_use]
    pub fn towards(self, direction: Direction, steps: i64) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::North => Self::new(row.saturating_sub(steps), column),
            Direction::East => Self::new(row, column.saturating_add(steps)),
            Direction::South => Self::new(row.saturating_add(steps), column),
            Direction::West => Self::new(row, column.saturating_sub(steps)),
        }
    }

    /// How many steps away `other` is, along rows and columns.
    pub(crate) fn distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}

/// A point of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up, towards row 0.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left, towards column 0.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction after some quarter turns clockwise.
    #[must_use]
    pub fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarters)) % 4]
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
