//! The rules of the two games.
//!
//! An action returns its outcome as data. Nothing here knows about scripts or printing.
//!
//! ```
//! use rwlang::engine::{Arena, Direction, Position, Robot};
//!
//! let z = Robot::new('Z').unwrap();
//! let mut arena = Arena::new(1, 3)?;
//! arena.place(z, Position::new(0, 0), 1000)?;
//! assert_eq!(arena.walk(z, Direction::East, 2)?.obstacle, None);
//! assert_eq!(arena.position(z)?, Position::new(0, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod field;
mod gems;
mod geometry;
mod grid;
mod outcome;
mod robot;
mod tile;

pub use arena::{Arena, ArenaError, Attack, Rule};
pub use field::{Field, FieldError, Player, Tissue};
pub use gems::Handling;
pub use geometry::{Direction, Position};
pub(crate) use grid::MAX_SIDE;
pub use grid::{Grid, SizeError};
pub use outcome::{Cut, CutResult, Damage, Obstacle, Strike, Transfer, Walk};
pub use robot::Robot;
pub use tile::Tile;

/// Either game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// A game of Robot Wars.
    RobotWars(Box<Arena>),
    /// A game of Operashun.
    Operashun(Box<Field>),
}

impl Game {
    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::RobotWars(arena) => arena.grid().size(),
            Self::Operashun(field) => field.grid().size(),
        }
    }

    /// The character that the board shows at `position`, or `None` off the board.
    pub fn symbol(&self, position: Position) -> Option<char> {
        match self {
            Self::RobotWars(arena) => arena.grid().get(position).map(|tile| tile.symbol()),
            Self::Operashun(field) => {
                field.grid().get(position).map(|&tissue| field.symbol(tissue))
            }
        }
    }
}
