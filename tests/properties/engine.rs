//! The rules of the two games.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rwlang::engine::{
    Arena, Attack, CutResult, Direction, Field, Grid, Handling, Position, Robot, Tissue,
};

use crate::common::seeded;

const SIDE: usize = 5;

/// On the board, or just off it.
fn position() -> impl Strategy<Value = Position> {
    (-1..=SIDE as i64, -1..=SIDE as i64).prop_map(|(row, column)| Position::new(row, column))
}

fn robot() -> impl Strategy<Value = Robot> {
    proptest::char::range('A', 'H').prop_map(|letter| Robot::new(letter).unwrap())
}

fn attack_or_move() -> impl Strategy<Value = Option<Attack>> {
    select(&[Some(Attack::Hit), Some(Attack::Shoot), None])
}

fn arena() -> impl Strategy<Value = Arena> {
    (vec((robot(), position(), 1..500_u64), 30), vec(position(), 0..5)).prop_map(
        |(robots, walls)| {
            let mut arena = Arena::new(SIDE, SIDE).unwrap();
            for (robot, position, hp) in robots {
                arena.place(robot, position, hp).ok();
            }
            for position in walls {
                arena.build_wall(position).ok();
            }
            arena
        },
    )
}

/// Counts the parts afresh: the runs of `-` in each row, and of `|` in each column.
fn count_parts(field: &Field) -> usize {
    let runs =
        |line: &[Tissue], kind| line.chunk_by(|a, b| a == b).filter(|run| run[0] == kind).count();
    let column = |index: usize| field.grid().rows().map(|row| row[index]).collect::<Vec<_>>();
    field.grid().rows().map(|row| runs(row, Tissue::Horizontal)).sum::<usize>()
        + (0..SIDE).map(|index| runs(&column(index), Tissue::Vertical)).sum::<usize>()
}

/// Counts the gems afresh: those on the cells, and those that are carried.
fn count_gems(arena: &Arena) -> (u64, u64) {
    let cells = (0..(SIDE * SIDE) as i64).map(|n| Position::new(n / SIDE as i64, n % SIDE as i64));
    let carried = arena.robots().map(|(robot, _)| arena.gems_of(robot).unwrap());
    (cells.map(|at| arena.gems_at(at)).sum(), carried.sum())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_battle_keeps_the_rules(
        mut arena in arena(),
        orders in vec((robot(), select(&Direction::ALL), attack_or_move(), 1..4_u64), 60),
    ) {
        for (robot, direction, attack, steps) in orders {
            let before = arena.clone();
            let succeeded = match attack {
                Some(attack) => arena
                    .attack(robot, attack, direction)
                    .is_ok_and(|strike| strike.damage.is_some()),
                None => arena
                    .walk(robot, direction, steps)
                    .is_ok_and(|walk| walk.obstacle.is_none()),
            };
            prop_assert_eq!(arena != before, succeeded, "only a success changes the game");
            for (robot, hp) in arena.robots() {
                prop_assert!((1..=before.hp(robot)?).contains(&hp), "hp never rises");
                let tile = arena.grid().get(arena.position(robot)?).unwrap();
                prop_assert_eq!(tile.robot(), Some(robot));
            }
            let drawn = arena.grid().rows().flatten().filter_map(|tile| tile.robot()).count();
            prop_assert_eq!(drawn, arena.robots().count(), "each living robot has one cell");
        }
    }

    #[test]
    fn no_action_makes_or_loses_a_gem(
        mut arena in arena(),
        piles in vec((position(), 0..4_u64), 20),
        gifts in vec((robot(), 0..4_u64), 8),
        orders in vec((robot(), select(&Direction::ALL), 0..5), 200),
    ) {
        let mut total = 0;
        for (at, count) in piles {
            total += arena.put_gems(at, count).map_or(0, |()| count);
        }
        for (robot, count) in gifts {
            total += arena.give_gems(robot, count).map_or(0, |()| count);
        }
        for (robot, direction, kind) in orders {
            match kind {
                0 => drop(arena.walk(robot, direction, 1)),
                1 => drop(arena.attack(robot, Attack::Hit, direction)),
                2 => drop(arena.attack(robot, Attack::Shoot, direction)),
                3 => drop(arena.handle(robot, Handling::Take)),
                _ => drop(arena.handle(robot, Handling::Drop)),
            }
            let (lying, carried) = count_gems(&arena);
            prop_assert_eq!((lying + carried, arena.gems_left()), (total, lying));
        }
    }

    #[test]
    fn an_operation_keeps_the_rules(
        parts in vec((position(), position()), 40),
        cuts in vec(position(), 40),
        players in 1..5_usize,
    ) {
        let mut field = Field::new(SIDE, SIDE)?;
        field.set_players(vec![String::new(); players])?;
        for (from, to) in parts {
            let before = field.clone();
            let is_added = field.add_part("", from, to).is_ok();
            prop_assert!(is_added || field == before, "a bad part changes nothing");
            prop_assert_eq!(field.parts_left(), count_parts(&field));
        }
        for (count, at) in cuts.into_iter().enumerate() {
            let before = field.clone();
            let cut = field.cut(at);
            let succeeded = matches!(cut.result, CutResult::Removed { .. });
            prop_assert_eq!(cut.player, count % players + 1);
            prop_assert_eq!(field.grid() != before.grid(), succeeded);
            prop_assert_eq!(field.parts_left(), before.parts_left() - usize::from(succeeded));
            prop_assert_eq!(field.parts_left(), count_parts(&field));
            let cells = field.grid().rows().flatten();
            let cells_cut = cells.filter(|&&cell| cell == Tissue::CutOut).count();
            let scores = field.players().iter().map(|player| player.score);
            prop_assert_eq!(scores.sum::<u64>(), cells_cut as u64);
        }
    }

    #[test]
    fn replace_changes_just_the_equal_cells_of_a_copy(
        cells in vec(0..3_u8, 6),
        from in 0..3_u8,
        to in 0..3_u8,
    ) {
        let mut grid = Grid::new(2, 3, 0)?;
        for (index, &cell) in (0..).zip(&cells) {
            *grid.get_mut(Position::new(index / 3, index % 3)).unwrap() = cell;
        }
        let flat = |grid: &Grid<u8>| grid.rows().flatten().copied().collect::<Vec<_>>();
        let expected: Vec<u8> =
            cells.iter().map(|&cell| if cell == from { to } else { cell }).collect();
        prop_assert_eq!(flat(&grid.replace(&from, &to)), expected);
        prop_assert_eq!(flat(&grid), cells);
    }
}
