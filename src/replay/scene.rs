//! A game as data to draw. It holds nothing that the players may not see.

use serde::Serialize;

use crate::Session;
use crate::diagnostic::wording::{clipped, grouped, visible};
use crate::engine::{Arena, Field, Game, Position, Robot};

/// A larger field has no room for its parts' names.
const MOST_NAMED_CELLS: usize = 2500;
const LONGEST_NAME: usize = 40;
/// Changes that lie closer than this are one stretch, which is shorter to write.
const LEAST_GAP: usize = 8;

/// A row and a column.
pub(super) type RowColumn = [i64; 2];

pub(super) fn point(position: Position) -> RowColumn {
    [position.row, position.column]
}

#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct Scene {
    rows: usize,
    columns: usize,
    /// Whether `cells` changes the scene before, and not an empty board.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    follows: bool,
    /// Stretches of the board's symbols, each with the index of its first cell, row by row.
    cells: Vec<(usize, String)>,
    #[serde(flatten)]
    cast: Cast,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatView>,
}

#[derive(Clone, PartialEq, Serialize)]
struct SeatView {
    name: String,
    score: String,
    robots: String,
    out: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Cast {
    Robots { robots: Vec<RobotView> },
    Operashun { players: Vec<PlayerView>, turn: Option<usize>, parts: Vec<PartView> },
}

/// Amounts are text, since JavaScript's numbers can't hold them all.
#[derive(Clone, PartialEq, Serialize)]
struct RobotView {
    name: char,
    at: RowColumn,
    hp: String,
    /// From 1 to 100: how much of its hp attacks have left.
    health: u8,
    gems: u64,
}

#[derive(Clone, PartialEq, Serialize)]
struct PlayerView {
    name: String,
    score: u64,
}

#[derive(Clone, PartialEq, Serialize)]
struct PartView {
    name: String,
    first: RowColumn,
    last: RowColumn,
}

impl Scene {
    /// A session's game, if it has one.
    pub(crate) fn of(session: &Session) -> Option<Self> {
        Self::after(session, &mut Vec::new())
    }

    /// A game with no history, so every robot looks unhurt.
    pub(crate) fn of_game(game: &Game) -> Self {
        Self::new(game, |_| 0, false, &mut Vec::new())
    }

    /// As changes to the `ground` of the scene before, which then becomes this one's.
    pub(super) fn after(session: &Session, ground: &mut Vec<u8>) -> Option<Self> {
        let wounds = |robot| session.wounds(robot);
        let seats = session.seats().map(|(seat, robots)| SeatView {
            name: short(seat.short_name()),
            score: grouped(seat.score),
            robots: robots.iter().map(|robot| robot.letter()).collect(),
            out: seat.is_out(),
        });
        let scene = Self::new(session.game()?, wounds, session.game_has_ended(), ground);
        Some(Self { seats: seats.collect(), ..scene })
    }

    /// How many seats are out, if it is of a match.
    pub(super) fn seats_out(&self) -> Option<usize> {
        (!self.seats.is_empty()).then(|| self.seats.iter().filter(|seat| seat.out).count())
    }

    /// Whether it would draw just as the scene that it follows.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        self.follows
            && self.cells.is_empty()
            && (self.rows, &self.cast, &self.seats) == (earlier.rows, &earlier.cast, &earlier.seats)
    }

    fn new(
        game: &Game,
        wounds: impl Fn(Robot) -> u64,
        has_ended: bool,
        earlier: &mut Vec<u8>,
    ) -> Self {
        let (rows, columns) = game.size();
        let (ground, cast) = match game {
            Game::RobotWars(arena) => (ground_of(arena), robots(arena, wounds)),
            Game::Operashun(field) => (tissue_of(field), patient(field, has_ended)),
        };
        let follows = earlier.len() == ground.len();
        if !follows {
            *earlier = vec![b'.'; ground.len()];
        }
        let cells = differences(earlier, &ground);
        *earlier = ground;
        Self { rows, columns, follows, cells, cast, seats: Vec::new() }
    }
}

/// The symbols with the robots lifted off, since those are drawn on top.
fn ground_of(arena: &Arena) -> Vec<u8> {
    let (rows, columns) = arena.grid().size();
    let mut ground = Vec::with_capacity(rows * columns);
    for row in arena.grid().rows() {
        ground.extend(row.iter().map(|tile| tile.symbol() as u8));
    }
    for at in arena.robots().filter_map(|(robot, _)| arena.position(robot).ok()) {
        ground[at.row as usize * columns + at.column as usize] = arena.ground(at).symbol() as u8;
    }
    ground
}

fn tissue_of(field: &Field) -> Vec<u8> {
    let mut ground = Vec::new();
    for row in field.grid().rows() {
        ground.extend(row.iter().map(|&tissue| field.symbol(tissue) as u8));
    }
    ground
}

fn differences(old: &[u8], new: &[u8]) -> Vec<(usize, String)> {
    let mut stretches: Vec<(usize, usize)> = Vec::new();
    // Most of a large board is unchanged, and whole blocks are quick to compare.
    const BLOCK: usize = 256;
    let blocks = old.chunks(BLOCK).zip(new.chunks(BLOCK)).enumerate();
    for (block, (was, _)) in blocks.filter(|(_, (was, is))| was != is) {
        for at in (block * BLOCK..).take(was.len()).filter(|&at| old[at] != new[at]) {
            match stretches.last_mut() {
                Some((_, end)) if at < *end + LEAST_GAP => *end = at + 1,
                _ => stretches.push((at, at + 1)),
            }
        }
    }
    let symbols = |(start, end)| (start, String::from_utf8_lossy(&new[start..end]).into());
    stretches.into_iter().map(symbols).collect()
}

fn robots(arena: &Arena, wounds: impl Fn(Robot) -> u64) -> Cast {
    let view = |(robot, hp): (Robot, u64)| {
        let whole = u128::from(hp) + u128::from(wounds(robot));
        Some(RobotView {
            name: robot.letter(),
            at: point(arena.position(robot).ok()?),
            hp: grouped(hp),
            health: (u128::from(hp) * 100 / whole).max(1) as u8,
            gems: arena.gems_of(robot).ok()?,
        })
    };
    Cast::Robots { robots: arena.robots().filter_map(view).collect() }
}

fn patient(field: &Field, has_ended: bool) -> Cast {
    let players = field.players().iter();
    let (rows, columns) = field.grid().size();
    Cast::Operashun {
        players: players
            .map(|player| PlayerView { name: short(&player.name), score: player.score })
            .collect(),
        turn: (!has_ended).then(|| field.turn()),
        parts: if rows * columns <= MOST_NAMED_CELLS { parts(field) } else { Vec::new() },
    }
}

/// Each line of cells that have one name.
fn parts(field: &Field) -> Vec<PartView> {
    let (rows, columns) = field.grid().size();
    let part_at = |at: Position| Some((field.grid().get(at)?.along()?, field.visible_name(at)?));
    let starting_at = |first: Position| {
        let part @ (along, name) = part_at(first)?;
        let cells = (0..).map(|step| first.towards(along, step));
        let last = cells.take_while(|&at| part_at(at) == Some(part)).last()?;
        (part_at(first.towards(along, -1)) != Some(part)).then(|| PartView {
            name: short(name),
            first: point(first),
            last: point(last),
        })
    };
    (0..rows as i64)
        .flat_map(|row| (0..columns as i64).map(move |column| Position::new(row, column)))
        .filter_map(starting_at)
        .collect()
}

fn short(name: &str) -> String {
    visible(&clipped(name, LONGEST_NAME)).into()
}
