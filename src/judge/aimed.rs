//! Inputs that are aimed at each rule from each side, the simplest first.
//!
//! Each is drawn once, with A facing east, and then turned to face every direction.

use std::iter;

use super::battle::{Battle, Deed, Fighter, MOST_COLUMNS, MOST_ROWS, Order};
use crate::engine::{Arena, Attack, Direction, Position, Robot};

const HIT: Deed = Deed::Attack(Attack::Hit);
const SHOOT: Deed = Deed::Attack(Attack::Shoot);

pub(super) fn all() -> Vec<Battle> {
    let mut battles = vec![drawn("A", &[]), drawn("..B/A..", &[]), drawn("Z.A", &[])];
    let lanes = [moves(), attacks()].concat();
    let others = [wounds(), crowded_edges()].concat();
    battles.extend(lanes.iter().chain(&others).flat_map(facing_every_way));
    battles.extend(letters());
    let framed = lanes.iter().map(|lane| shifted(lane, (3, lane.columns + 1), (1, 1)));
    battles.extend(framed.flat_map(|lane| facing_every_way(&lane)));
    battles.extend(lanes.iter().flat_map(facing_every_way).map(|lane| at_full_size(&lane)));
    battles.extend(largest());
    battles
}

/// `map` has a `/` between its rows. A does each deed, facing east.
fn drawn(map: &str, deeds: &[Deed]) -> Battle {
    let (mut fighters, mut orders) = (Vec::new(), Vec::new());
    for (row, cells) in (0..).zip(map.split('/')) {
        for (column, cell) in (0..).zip(cells.chars()) {
            let Some(robot) = Robot::new(cell) else { continue };
            fighters.push(Fighter { robot, at: Position::new(row, column), hp: Arena::DEFAULT_HP });
            let own = deeds.iter().filter(|_| cell == 'A');
            orders.extend(own.map(|&deed| Order { robot, deed, direction: Direction::East }));
        }
    }
    let (rows, columns) = (map.split('/').count(), map.find('/').unwrap_or(map.len()));
    Battle { rows: rows as i64, columns: columns as i64, fighters, orders }
}

/// Gives these hp to every robot but A.
fn weakened(mut battle: Battle, hp: u64) -> Battle {
    let others = battle.fighters.iter_mut().filter(|fighter| fighter.robot.letter() != 'A');
    others.for_each(|fighter| fighter.hp = hp);
    battle
}

fn moves() -> Vec<Battle> {
    let lanes: [(&str, &[u64]); 5] = [
        ("A...", &[1, 3, 4, 100]),
        ("A", &[1]),
        ("AB.", &[1, 2]),
        ("A.B.", &[1, 2, 3, 4]),
        ("BA..C", &[2, 3, 4]),
    ];
    let tries = |(map, steps): (&'static str, &'static [u64])| {
        steps.iter().map(move |&steps| drawn(map, &[Deed::Move(steps)]))
    };
    lanes.into_iter().flat_map(tries).collect()
}

fn attacks() -> Vec<Battle> {
    let lone = (0..7).map(|gap| format!("A{}B", ".".repeat(gap)));
    let others = ["A", "BA.", "A....", "ABC", "A.C..B", "A....BC"].map(String::from);
    lone.chain(others).flat_map(|map| [drawn(&map, &[SHOOT]), drawn(&map, &[HIT])]).collect()
}

/// Hp at and round each damage, and what a destroyed robot leaves behind.
fn wounds() -> Vec<Battle> {
    let mut battles = Vec::new();
    for (deed, damage) in [(HIT, 200), (SHOOT, 100)] {
        for hp in [damage + 1, damage, damage - 1, 1, 2 * damage] {
            battles.push(weakened(drawn("AB.C", &[deed, deed, deed]), hp));
        }
        battles.push(weakened(drawn("AB.", &[deed, Deed::Move(2), deed]), damage));
        battles.push(weakened(drawn("A.B", &[Deed::Move(1), deed, Deed::Move(1)]), damage));
    }
    battles.push(weakened(drawn("A....B", &[SHOOT, SHOOT]), 100));
    battles
}

/// A robot on every cell that a way off the edge could wrap round to.
fn crowded_edges() -> Vec<Battle> {
    let maps = ["BCD/EFA/GHI", "BCA/DEF/GHI", "BCD/EFG/HIA", "B.C/.A./D.E", "..A/...", ".../..A"];
    maps.into_iter()
        .flat_map(|map| [SHOOT, HIT, Deed::Move(1)].map(|deed| drawn(map, &[deed])))
        .collect()
}

/// Each letter acts, is wounded, stands in the way and is destroyed.
fn letters() -> Vec<Battle> {
    let battle = weakened(drawn("A.B", &[SHOOT, Deed::Move(2), Deed::Move(1), HIT]), 300);
    let [a, b] = [0, 1].map(|place| battle.fighters[place].robot);
    Robot::all().flat_map(|robot| [a, b].map(|own| battle.with_swapped(own, robot))).collect()
}

/// The longest moves, every robot at once, large hp and a long game.
fn largest() -> Vec<Battle> {
    let full = |battle: Battle| shifted(&battle, (MOST_ROWS, MOST_COLUMNS), (0, 0));
    let mut lap = full(drawn("A", &[]));
    let robot = lap.fighters[0].robot;
    for direction in Direction::ALL.map(|direction| direction.turned(1)) {
        let side = if matches!(direction, Direction::East | Direction::West) {
            MOST_COLUMNS
        } else {
            MOST_ROWS
        } as u64;
        let deeds = [Deed::Move(side), Deed::Move(side - 1), HIT, SHOOT, Deed::Move(1)];
        lap.orders.extend(deeds.map(|deed| Order { robot, deed, direction }));
    }
    let alphabet: String = Robot::all().map(Robot::letter).collect();
    vec![
        lap,
        full(weakened(drawn(&alphabet, &[SHOOT, Deed::Move(1)].repeat(26)), 100)),
        weakened(drawn("AB", &[HIT, SHOOT].repeat(150)), 40_000),
    ]
}

fn facing_every_way(battle: &Battle) -> Vec<Battle> {
    iter::successors(Some(battle.clone()), |battle| Some(battle.turned())).take(4).collect()
}

/// On a larger map, with so many rows above it and columns before it.
fn shifted(battle: &Battle, (rows, columns): (i64, i64), (above, before): (i64, i64)) -> Battle {
    let mut shifted = Battle { rows, columns, ..battle.clone() };
    for Fighter { at, .. } in &mut shifted.fighters {
        *at = Position::new(at.row + above, at.column + before);
    }
    shifted
}

/// In a corner of the largest map, facing its edge, where a program's own array ends too.
fn at_full_size(lane: &Battle) -> Battle {
    let faces_start = matches!(lane.orders[0].direction, Direction::North | Direction::West);
    let room =
        if faces_start { (0, 0) } else { (MOST_ROWS - lane.rows, MOST_COLUMNS - lane.columns) };
    shifted(lane, (MOST_ROWS, MOST_COLUMNS), room)
}
