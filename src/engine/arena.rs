//! The rules of Robot Wars.

use super::{Damage, Direction, Grid, Obstacle, Position, Robot, SizeError, Strike, Walk};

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

    /// `.`, `#` or a robot's letter.
    pub fn symbol(self) -> char {
        char::from(self.0)
    }

    fn of(robot: Robot) -> Self {
        Self(robot.letter() as u8)
    }
}

/// The two ways to attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attack {
    /// Reaches the next cell.
    Hit,
    /// Reaches the first robot in range.
    Shoot,
}

/// A number in the rules that a game can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The hp that a hit takes: 200 at first.
    HitDamage,
    /// The hp that a shot takes: 100 at first.
    ShootDamage,
    /// The cells that a shot reaches: 5 at first.
    ShootRange,
}

/// Why an arena refused. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The robot has never been on this arena.
    #[error("robot {0} was never placed")]
    Unplaced(Robot),
    /// The robot has run out of hp.
    #[error("robot {0} was destroyed")]
    Destroyed(Robot),
    /// The robot is on the arena already.
    #[error("robot {0} is already on the board")]
    AlreadyPlaced(Robot),
    /// The position is not a cell of this arena.
    #[error("{0} is off the board")]
    OffTheBoard(Position),
    /// A robot or a wall is on the cell.
    #[error("the cell at {0} is taken")]
    Taken(Position),
    /// Hp and rules are at least 1.
    #[error("the number must be at least 1")]
    Zero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    Unplaced,
    Alive { position: Position, hp: u64 },
    Destroyed,
}

/// A game of Robot Wars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    robots: [Presence; Robot::COUNT],
    /// Indexed by [`Rule`].
    rules: [u64; 3],
    grid: Grid<Tile>,
}

impl Arena {
    /// The hp of a robot that is given no other.
    pub const DEFAULT_HP: u64 = 1000;

    /// An empty arena.
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let grid = Grid::new(rows, columns, Tile::EMPTY)?;
        Ok(Self { robots: [Presence::Unplaced; Robot::COUNT], rules: [200, 100, 5], grid })
    }

    /// The board.
    pub fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    /// The living robots with their hp, in alphabetical order.
    pub fn robots(&self) -> impl Iterator<Item = (Robot, u64)> {
        Robot::all().zip(&self.robots).filter_map(|(robot, status)| match status {
            Presence::Alive { hp, .. } => Some((robot, *hp)),
            Presence::Unplaced | Presence::Destroyed => None,
        })
    }

    /// A robot's hp, which is 0 once it is destroyed.
    pub fn hp(&self, robot: Robot) -> Result<u64, ArenaError> {
        match self.robots[robot.index()] {
            Presence::Unplaced => Err(ArenaError::Unplaced(robot)),
            Presence::Alive { hp, .. } => Ok(hp),
            Presence::Destroyed => Ok(0),
        }
    }

    /// Where a living robot stands.
    pub fn position(&self, robot: Robot) -> Result<Position, ArenaError> {
        match self.robots[robot.index()] {
            Presence::Unplaced => Err(ArenaError::Unplaced(robot)),
            Presence::Alive { position, .. } => Ok(position),
            Presence::Destroyed => Err(ArenaError::Destroyed(robot)),
        }
    }

    /// The present value of a rule.
    pub fn rule(&self, rule: Rule) -> u64 {
        self.rules[rule as usize]
    }

    /// Changes a rule for this game.
    pub fn set_rule(&mut self, rule: Rule, amount: u64) -> Result<(), ArenaError> {
        self.rules[rule as usize] = at_least_one(amount)?;
        Ok(())
    }

    /// Puts a robot that is not on the board on an empty cell.
    pub fn place(&mut self, robot: Robot, position: Position, hp: u64) -> Result<(), ArenaError> {
        if self.position(robot).is_ok() {
            return Err(ArenaError::AlreadyPlaced(robot));
        }
        if self.tile(position)? != Tile::EMPTY {
            return Err(ArenaError::Taken(position));
        }
        self.robots[robot.index()] = Presence::Alive { position, hp: at_least_one(hp)? };
        self.grid.set(position, Tile::of(robot));
        Ok(())
    }

    /// Sets a living robot's hp.
    pub fn set_hp(&mut self, robot: Robot, hp: u64) -> Result<(), ArenaError> {
        let position = self.position(robot)?;
        self.robots[robot.index()] = Presence::Alive { position, hp: at_least_one(hp)? };
        Ok(())
    }

    /// Builds a wall on a cell without a robot.
    pub fn build_wall(&mut self, position: Position) -> Result<(), ArenaError> {
        if self.tile(position)?.robot().is_some() {
            return Err(ArenaError::Taken(position));
        }
        self.grid.set(position, Tile::WALL);
        Ok(())
    }

    /// Moves a robot, unless anything is on its path.
    pub fn walk(
        &mut self,
        robot: Robot,
        direction: Direction,
        steps: u64,
    ) -> Result<Walk, ArenaError> {
        let from = self.position(robot)?;
        let (reached, obstacle) = self.trace(from, direction, steps);
        if obstacle.is_none() {
            self.grid.set(from, Tile::EMPTY);
            self.grid.set(reached, Tile::of(robot));
            self.robots[robot.index()] = Presence::Alive { position: reached, hp: self.hp(robot)? };
        }
        Ok(Walk { robot, from, direction, steps, reached, obstacle })
    }

    /// Hits or shoots. A target that reaches 0 hp leaves the board.
    pub fn attack(
        &mut self,
        robot: Robot,
        attack: Attack,
        direction: Direction,
    ) -> Result<Strike, ArenaError> {
        let from = self.position(robot)?;
        let (reached, obstacle) = self.trace(from, direction, self.reach(attack));
        let damage = match obstacle {
            Some(Obstacle::Robot(target)) => Some(self.wound(target, reached, attack)?),
            _ => None,
        };
        Ok(Strike { robot, from, attack, direction, reached, damage })
    }

    /// How many cells an attack reaches.
    pub fn reach(&self, attack: Attack) -> u64 {
        match attack {
            Attack::Hit => 1,
            Attack::Shoot => self.rule(Rule::ShootRange),
        }
    }

    /// Follows a line for up to `steps` cells. Gives where it ends, and what it met there.
    pub fn trace(
        &self,
        from: Position,
        direction: Direction,
        steps: u64,
    ) -> (Position, Option<Obstacle>) {
        let mut position = from;
        for _ in 0..steps {
            position = position.towards(direction, 1);
            let obstacle = match self.grid.get(position) {
                Some(&Tile::EMPTY) => continue,
                Some(tile) => tile.robot().map_or(Obstacle::Wall, Obstacle::Robot),
                None => Obstacle::Edge,
            };
            return (position, Some(obstacle));
        }
        (position, None)
    }

    fn wound(
        &mut self,
        target: Robot,
        position: Position,
        attack: Attack,
    ) -> Result<Damage, ArenaError> {
        let before = self.hp(target)?;
        let after = before.saturating_sub(self.rule(match attack {
            Attack::Hit => Rule::HitDamage,
            Attack::Shoot => Rule::ShootDamage,
        }));
        self.robots[target.index()] = if after == 0 {
            self.grid.set(position, Tile::EMPTY);
            Presence::Destroyed
        } else {
            Presence::Alive { position, hp: after }
        };
        Ok(Damage { target, before, after })
    }

    fn tile(&self, position: Position) -> Result<Tile, ArenaError> {
        self.grid.get(position).copied().ok_or(ArenaError::OffTheBoard(position))
    }
}

fn at_least_one(amount: u64) -> Result<u64, ArenaError> {
    if amount == 0 { Err(ArenaError::Zero) } else { Ok(amount) }
}
