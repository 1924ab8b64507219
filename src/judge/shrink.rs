//! Making a failing input as small and as plain as it can be, so that all that is left matters.

use std::io;

use super::battle::{Battle, Deed, Order};
use super::{Breach, Inquiry, Subject};
use crate::engine::{Arena, Direction, Position, Robot};

/// A fault that needs a very long input would otherwise be shrunk for ever.
const MOST_TRIES: usize = 2000;

/// Gives the simpler battle of this number, or `None` past the last.
type Simplifier = fn(&Battle, usize) -> Option<Battle>;

const SIMPLIFIERS: [Simplifier; 8] = [
    with_fewer_last_orders,
    from_a_later_board,
    without_an_order,
    without_a_robot,
    without_a_line_of_cells,
    with_fewer_steps,
    with_plainer_hp,
    with_an_earlier_letter,
];

impl<S: Subject> Inquiry<'_, S> {
    /// Goes on until no simpler input breaks the same rule.
    pub(super) fn shrink(&mut self, mut breach: Breach) -> io::Result<Breach> {
        let (mut tries, mut has_shrunk) = (0, true);
        while std::mem::take(&mut has_shrunk) {
            for simplify in SIMPLIFIERS {
                let mut number = 0;
                while let Some(battle) =
                    simplify(&breach.battle, number).filter(|_| tries < MOST_TRIES)
                {
                    let is_new = battle != breach.battle;
                    tries += usize::from(is_new);
                    match if is_new { self.examine(battle)? } else { None } {
                        Some(simpler) if simpler.is_like(&breach) => {
                            (breach, has_shrunk) = (simpler, true)
                        }
                        _ => number += 1,
                    }
                }
            }
        }
        Ok(breach)
    }
}

/// All of `length`, then half of it, and so on down to 1.
fn halved(length: usize, times: usize) -> Option<usize> {
    length.checked_shr(times as u32).filter(|&part| part > 0)
}

fn with_fewer_last_orders(battle: &Battle, number: usize) -> Option<Battle> {
    let kept = battle.orders.len() - halved(battle.orders.len(), number)?;
    Some(battle.ending_after(kept))
}

/// First the board just before the last order.
fn from_a_later_board(battle: &Battle, number: usize) -> Option<Battle> {
    battle.starting_after(halved(battle.orders.len().checked_sub(1)?, number)?)
}

fn without_an_order(battle: &Battle, number: usize) -> Option<Battle> {
    battle.orders.get(number)?;
    let mut battle = battle.clone();
    battle.orders.remove(number);
    Some(battle)
}

fn without_a_robot(battle: &Battle, number: usize) -> Option<Battle> {
    let robot = battle.fighters.get(number)?.robot;
    let mut battle = battle.clone();
    battle.fighters.remove(number);
    battle.orders.retain(|order| order.robot != robot);
    Some(battle)
}

/// Each empty row and then each empty column goes twice: as it is, and with the moves across it
/// made a step shorter.
fn without_a_line_of_cells(battle: &Battle, number: usize) -> Option<Battle> {
    let (line, shortens) = (number as i64 / 2, number % 2 == 1);
    let is_row = line < battle.rows;
    let line = Some(if is_row { line } else { line - battle.rows })
        .filter(|&line| is_row || line < battle.columns)?;
    let along = |at: Position| if is_row { at.row } else { at.column };
    let mut smaller = battle.clone();
    if battle.fighters.iter().any(|fighter| along(fighter.at) == line) {
        return Some(smaller);
    }
    let back = if is_row { Direction::North } else { Direction::West };
    *(if is_row { &mut smaller.rows } else { &mut smaller.columns }) -= 1;
    for fighter in smaller.fighters.iter_mut().filter(|fighter| along(fighter.at) > line) {
        fighter.at = fighter.at.towards(back, 1);
    }
    let mut arena = battle.arena_after(0)?;
    for order in smaller.orders.iter_mut().filter(|_| shortens) {
        let from = arena.position(order.robot).ok()?;
        order.carry_out(&mut arena);
        if let Order { deed: Deed::Move(steps), direction, .. } = order {
            let [first, last] =
                [1, (*steps).min(100) as i64].map(|far| along(from.towards(*direction, far)));
            let is_across = [back, back.turned(2)].contains(direction);
            *steps -= u64::from(is_across && (first.min(last)..=first.max(last)).contains(&line));
        }
    }
    Some(smaller)
}

/// Each move is tried at half its length, and a step shorter.
fn with_fewer_steps(battle: &Battle, number: usize) -> Option<Battle> {
    let mut battle = battle.clone();
    if let Deed::Move(steps) = &mut battle.orders.get_mut(number / 2)?.deed {
        *steps = [*steps / 2, *steps - 1][number % 2];
    }
    Some(battle)
}

fn with_plainer_hp(battle: &Battle, number: usize) -> Option<Battle> {
    const PLAINEST_FIRST: [u64; 4] = [Arena::DEFAULT_HP, 200, 100, 50];
    let mut battle = battle.clone();
    let (hp, choice) = (&mut battle.fighters.get_mut(number / 4)?.hp, number % 4);
    if !PLAINEST_FIRST[..choice].contains(hp) {
        *hp = PLAINEST_FIRST[choice];
    }
    Some(battle)
}

/// A robot takes the first letter that is free, if that comes before its own.
fn with_an_earlier_letter(battle: &Battle, number: usize) -> Option<Battle> {
    let own = battle.fighters.get(number)?.robot;
    let is_free = |robot: &Robot| battle.fighters.iter().all(|fighter| fighter.robot != *robot);
    let free = Robot::all().take(own.index()).find(is_free);
    Some(battle.with_swapped(own, free.unwrap_or(own)))
}
