//! Random inputs, for the faults that nobody thought to aim at.

use super::battle::{Battle, Deed, Fighter, MOST_COLUMNS, MOST_ROWS, Order};
use crate::engine::{Arena, Attack, Direction, Obstacle, Position, Robot};
use crate::vm::Random;

struct Dice(Random);

/// It depends only on the seed and its number.
pub(super) fn battle(seed: u64, number: u64) -> Battle {
    let [random, _] = Random::for_round(seed, "judge", number);
    let mut dice = Dice(random);
    let (rows, columns) = (dice.side(MOST_ROWS), dice.side(MOST_COLUMNS));
    let mut battle =
        Battle { rows, columns, fighters: dice.fighters(rows, columns), orders: Vec::new() };
    let most_orders = dice.pick(&[5, 20, 40]);
    if let Some(mut arena) = battle.arena_after(0) {
        for _ in 0..dice.0.between(1, most_orders) {
            let order = dice.order(&arena, battle.orders.last());
            order.carry_out(&mut arena);
            battle.orders.push(order);
        }
    }
    battle
}

impl Dice {
    fn place_in(&mut self, length: usize) -> usize {
        self.0.between(0, length as i64 - 1) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.place_in(choices.len())]
    }

    /// Mostly small, since robots meet more often there.
    fn side(&mut self, most: i64) -> i64 {
        let (low, high) = self.pick(&[(1, 4), (2, 8), (2, 8), (1, most), (most, most)]);
        self.0.between(low, high)
    }

    fn fighters(&mut self, rows: i64, columns: i64) -> Vec<Fighter> {
        let mut robots: Vec<Robot> = Robot::all().collect();
        let mut cells: Vec<i64> = (0..rows * columns).collect();
        let most = self.pick(&[4, 10, 26]).min(rows * columns);
        let count = self.0.between(1, most);
        let fighter = |_| {
            let robot = robots.swap_remove(self.place_in(robots.len()));
            let cell = cells.swap_remove(self.place_in(cells.len()));
            let near_damage = 100 * self.0.between(1, 4) + self.0.between(-1, 1);
            let choices =
                [near_damage, near_damage, self.0.between(1, 1000), self.0.between(1, 9999)];
            Fighter {
                robot,
                at: Position::new(cell / columns, cell % columns),
                hp: self.pick(&choices) as u64,
            }
        };
        (0..count).map(fighter).collect()
    }

    /// Often by the robot that acted last, and often towards another. One robot always survives.
    fn order(&mut self, arena: &Arena, last: Option<&Order>) -> Order {
        let living: Vec<Robot> = arena.robots().map(|(robot, _)| robot).collect();
        let any = self.pick(&living);
        let robot = self.pick(&[any, any, last.map_or(any, |order| order.robot)]);
        let from = arena.position(robot).unwrap_or(Position::new(0, 0));
        let look = |direction: Direction| arena.trace(from, direction, MOST_COLUMNS as u64);
        let mut directions = Direction::ALL.to_vec();
        for direction in Direction::ALL {
            if matches!(look(direction).1, Some(Obstacle::Robot(_))) {
                directions.extend([direction; 3]);
            }
        }
        let direction = self.pick(&directions);
        let (end, _) = look(direction);
        let distance = end.distance(from) as i64;
        let steps = [distance - 1, self.0.between(1, distance), distance + self.0.between(0, 3)];
        let walk = Deed::Move(self.pick(&steps).max(1) as u64);
        let deed = self.pick(&[walk, walk, Deed::Attack(Attack::Hit), Deed::Attack(Attack::Shoot)]);
        Order { robot, deed, direction }
    }
}
