//! A course input as data, and the output that it must give.

use std::fmt::{self, Display};

use crate::engine::{Arena, Attack, Direction, Game, Position, Robot, Strike, Walk};
use crate::{Event, Narrator};

/// The largest map that the assignment allows.
pub(super) const MOST_ROWS: i64 = 20;
pub(super) const MOST_COLUMNS: i64 = 30;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Battle {
    pub(super) rows: i64,
    pub(super) columns: i64,
    pub(super) fighters: Vec<Fighter>,
    pub(super) orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fighter {
    pub(super) robot: Robot,
    pub(super) at: Position,
    pub(super) hp: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Order {
    pub(super) robot: Robot,
    pub(super) deed: Deed,
    pub(super) direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    /// By this many steps.
    Move(u64),
    Attack(Attack),
}

/// A part of a battle that prints something.
#[derive(Clone, Copy)]
pub(super) enum Happening {
    Opening,
    Moved(Walk),
    Attacked(Strike),
    Ending,
}

/// What the opening prints, then each order, then the ending.
pub(super) struct Transcript(pub(super) Vec<(Happening, String)>);

impl Order {
    /// Gives `None` if its robot is not alive, or it moves by no steps.
    pub(super) fn carry_out(self, arena: &mut Arena) -> Option<Happening> {
        let Self { robot, direction, .. } = self;
        match self.deed {
            Deed::Move(0) => None,
            Deed::Move(steps) => arena.walk(robot, direction, steps).ok().map(Happening::Moved),
            Deed::Attack(attack) => {
                arena.attack(robot, attack, direction).ok().map(Happening::Attacked)
            }
        }
    }
}

impl Battle {
    /// One that starts as this arena stands.
    pub(super) fn on(arena: &Arena, orders: Vec<Order>) -> Self {
        let fighter = |(robot, hp)| Some(Fighter { robot, at: arena.position(robot).ok()?, hp });
        let (rows, columns) = arena.grid().size();
        let fighters = arena.robots().filter_map(fighter).collect();
        Self { rows: rows as i64, columns: columns as i64, fighters, orders }
    }

    /// The arena after this many orders. Gives `None` if an assumption is broken on the way.
    pub(super) fn arena_after(&self, orders: usize) -> Option<Arena> {
        let fits = self.rows <= MOST_ROWS && self.columns <= MOST_COLUMNS;
        let arena = Arena::new(self.rows as usize, self.columns as usize);
        let mut arena = arena.ok().filter(|_| fits && !self.fighters.is_empty())?;
        for &Fighter { robot, at, hp } in &self.fighters {
            arena.place(robot, at, hp).ok()?;
        }
        for order in &self.orders[..orders] {
            order.carry_out(&mut arena)?;
        }
        Some(arena)
    }

    /// The same battle with only this many of its orders.
    pub(super) fn ending_after(&self, orders: usize) -> Self {
        Self { orders: self.orders[..orders].to_vec(), ..self.clone() }
    }

    /// What is left of it after this many orders.
    pub(super) fn starting_after(&self, orders: usize) -> Option<Self> {
        Some(Self::on(&self.arena_after(orders)?, self.orders[orders..].to_vec()))
    }

    /// Gives `None` if it breaks one of the assignment's assumptions. No program sees such a one.
    pub(super) fn transcript(&self) -> Option<Transcript> {
        let (mut arena, mut narrator) = (self.arena_after(0)?, Narrator::default());
        let mut parts = Vec::with_capacity(self.orders.len() + 2);
        let mut tell = |happening: Happening, arena: &Arena| {
            let mut text = Vec::new();
            let game = || Game::RobotWars(arena.clone().into());
            match &happening {
                Happening::Opening => narrator.narrate(Event::Opened(&game()), &mut text),
                Happening::Moved(walk) => narrator.narrate(Event::Moved(walk, arena), &mut text),
                Happening::Attacked(strike) => {
                    narrator.narrate(Event::Attacked(strike, arena), &mut text)
                }
                Happening::Ending => narrator.narrate(Event::Ended(&game()), &mut text),
            }
            parts.push((happening, String::from_utf8(text).unwrap_or_default()));
        };
        tell(Happening::Opening, &arena);
        for order in &self.orders {
            tell(order.carry_out(&mut arena)?, &arena);
        }
        tell(Happening::Ending, &arena);
        Some(Transcript(parts))
    }

    /// The same battle after a quarter turn clockwise.
    pub(super) fn turned(&self) -> Self {
        let mut turned = Self { rows: self.columns, columns: self.rows, ..self.clone() };
        for Fighter { at, .. } in &mut turned.fighters {
            *at = Position::new(at.column, self.rows - 1 - at.row);
        }
        for Order { direction, .. } in &mut turned.orders {
            *direction = direction.turned(1);
        }
        turned
    }

    /// The same battle with two letters exchanged, either of which may be unused.
    pub(super) fn with_swapped(&self, one: Robot, other: Robot) -> Self {
        let mut swapped = self.clone();
        let fighters = swapped.fighters.iter_mut().map(|fighter| &mut fighter.robot);
        for robot in fighters.chain(swapped.orders.iter_mut().map(|order| &mut order.robot)) {
            if [one, other].contains(robot) {
                *robot = if *robot == one { other } else { one };
            }
        }
        swapped
    }

    /// The line of the input that has the order at this place, counted from 1.
    pub(super) fn line_of(&self, order: usize) -> usize {
        self.fighters.len() + self.rows as usize + 3 + order
    }
}

impl Transcript {
    pub(super) fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// Each line, with the place of its part and its own place in that.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, usize, &str)> {
        self.0.iter().enumerate().flat_map(|(part, (_, text))| {
            text.lines().enumerate().map(move |(place, line)| (part, place, line))
        })
    }
}

impl Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { robot, direction, .. } = self;
        match self.deed {
            Deed::Move(steps) => write!(f, "{robot} moves {direction} {steps}"),
            Deed::Attack(Attack::Hit) => write!(f, "{robot} hits {direction}"),
            Deed::Attack(Attack::Shoot) => write!(f, "{robot} shoots {direction}"),
        }
    }
}

/// The input, laid out as the course's own are.
impl Display for Battle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fighters = self.fighters.clone();
        fighters.sort_by_key(|fighter| fighter.robot.letter());
        writeln!(f, "{}", fighters.len())?;
        let mut map = vec![".".repeat(self.columns as usize); self.rows as usize];
        for Fighter { robot, at, hp } in fighters {
            writeln!(f, "{robot} {hp}")?;
            let column = at.column as usize;
            map[at.row as usize].replace_range(column..=column, &robot.to_string());
        }
        writeln!(f, "{} {}\n{}", self.rows, self.columns, map.join("\n"))?;
        self.orders.iter().try_for_each(|order| writeln!(f, "{order}"))?;
        writeln!(f, "!")
    }
}
