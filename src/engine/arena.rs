//! The rules of Robot Wars.

use super::gems::Gems;
use super::{
    Damage, Direction, Grid, Handling, Obstacle, Position, Robot, SizeError, Strike, Tile,
    Transfer, Walk,
};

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
    /// A robot or a wall is on the cell, or gems are where a wall should go.
    #[error("the cell at {0} is taken")]
    Taken(Position),
    /// Hp and rules are at least 1.
    #[error("the number must be at least 1")]
    Zero,
    /// The game would hold more than 1,000,000,000 gems.
    #[error("a game holds at most 1,000,000,000 gems")]
    TooManyGems,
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
    /// `None` until there is a gem, so that a game without any pays nothing for them.
    gems: Option<Box<Gems>>,
}

impl Arena {
    /// The hp of a robot that is given no other.
    pub const DEFAULT_HP: u64 = 1000;
    /// The most gems that a game holds, carried ones included.
    pub(crate) const MAX_GEMS: u64 = 1_000_000_000;

    /// An empty arena.
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let grid = Grid::new(rows, columns, Tile::EMPTY)?;
        Ok(Self {
            robots: [Presence::Unplaced; Robot::COUNT],
            rules: [200, 100, 5],
            grid,
            gems: None,
        })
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

    /// Puts a robot that is not on the board on a free cell.
    pub fn place(&mut self, robot: Robot, position: Position, hp: u64) -> Result<(), ArenaError> {
        if self.position(robot).is_ok() {
            return Err(ArenaError::AlreadyPlaced(robot));
        }
        if !self.tile(position)?.is_free() {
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

    /// Builds a wall on a cell without a robot or gems.
    pub fn build_wall(&mut self, position: Position) -> Result<(), ArenaError> {
        if !matches!(self.tile(position)?, Tile::EMPTY | Tile::WALL) {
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
            self.vacate(from);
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
                Some(tile) if tile.is_free() => continue,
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
        let spilled = if after == 0 { self.gems_of(target)? } else { 0 };
        self.robots[target.index()] = if after == 0 {
            self.gems.iter_mut().for_each(|gems| gems.lay_down(target, position, spilled as u32));
            self.vacate(position);
            Presence::Destroyed
        } else {
            Presence::Alive { position, hp: after }
        };
        Ok(Damage { target, before, after, spilled })
    }

    /// Redraws a cell that has no robot: as its gems, or as empty.
    fn vacate(&mut self, position: Position) {
        self.grid.set(position, self.ground(position));
    }

    /// What a robot's cell would show without it.
    pub(crate) fn ground(&self, position: Position) -> Tile {
        Tile::of_gems(self.gems_at(position))
    }

    fn tile(&self, position: Position) -> Result<Tile, ArenaError> {
        self.grid.get(position).copied().ok_or(ArenaError::OffTheBoard(position))
    }
}

impl Arena {
    /// The gems on a cell, even under a robot. Off the board there are none.
    pub fn gems_at(&self, position: Position) -> u64 {
        self.gems.as_ref().map_or(0, |gems| gems.at(position).into())
    }

    /// The gems on all cells, so not the carried ones.
    pub fn gems_left(&self) -> u64 {
        self.gems.as_ref().map_or(0, |gems| gems.lying().into())
    }

    /// The gems that a robot carries, which is none once it is destroyed.
    pub fn gems_of(&self, robot: Robot) -> Result<u64, ArenaError> {
        self.hp(robot)?;
        Ok(self.gems.as_ref().map_or(0, |gems| gems.of(robot).into()))
    }

    /// Adds gems to a cell without a wall.
    pub fn put_gems(&mut self, position: Position, count: u64) -> Result<(), ArenaError> {
        let tile = self.tile(position)?;
        if tile == Tile::WALL {
            return Err(ArenaError::Taken(position));
        }
        self.make_gems(count, |gems, count| gems.put(position, count))?;
        if tile.is_free() {
            self.vacate(position);
        }
        Ok(())
    }

    /// Gives a living robot gems to carry.
    pub fn give_gems(&mut self, robot: Robot, count: u64) -> Result<(), ArenaError> {
        self.position(robot)?;
        self.make_gems(count, |gems, count| gems.give(robot, count))
    }

    /// Whether a robot has a gem to take, or to drop. A destroyed one has neither.
    pub(crate) fn can_handle(&self, robot: Robot, handling: Handling) -> bool {
        self.position(robot).is_ok_and(|position| match handling {
            Handling::Take => self.gems_at(position) > 0,
            Handling::Drop => self.gems_of(robot) != Ok(0),
        })
    }

    /// Takes a gem from the robot's own cell, or drops one there.
    pub fn handle(&mut self, robot: Robot, handling: Handling) -> Result<Transfer, ArenaError> {
        let (at, is_possible) = (self.position(robot)?, self.can_handle(robot, handling));
        let carried = self.gems.as_mut().filter(|_| is_possible).map(|gems| {
            match handling {
                Handling::Take => gems.take(robot, at),
                Handling::Drop => gems.lay_down(robot, at, 1),
            }
            gems.of(robot).into()
        });
        Ok(Transfer { robot, at, handling, carried })
    }

    pub(crate) fn has_gems(&self) -> bool {
        self.gems.is_some()
    }

    fn make_gems(
        &mut self,
        count: u64,
        add: impl FnOnce(&mut Gems, u32),
    ) -> Result<(), ArenaError> {
        let total = self.gems.as_ref().map_or(0, |gems| gems.total().into());
        if count > Self::MAX_GEMS - total {
            return Err(ArenaError::TooManyGems);
        }
        if count > 0 {
            let gems = self.gems.get_or_insert_with(|| Box::new(Gems::new(self.grid.same_size(0))));
            add(gems, count as u32);
        }
        Ok(())
    }
}

fn at_least_one(amount: u64) -> Result<u64, ArenaError> {
    if amount == 0 { Err(ArenaError::Zero) } else { Ok(amount) }
}
