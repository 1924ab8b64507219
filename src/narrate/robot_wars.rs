//! The sentences of Robot Wars, odd grammar included.

use super::{Narrator, put};
use crate::engine::{Arena, Attack, Handling, Obstacle, Robot, Strike, Transfer, Walk};

/// The list of living robots, kept from one action to the next since it seldom changes much.
#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// Each with its hp and its gems.
    robots: Vec<(Robot, u64, u64)>,
    text: Vec<u8>,
}

impl Roster {
    fn text(&mut self, arena: &Arena) -> &[u8] {
        let robots =
            || arena.robots().map(|(robot, hp)| (robot, hp, arena.gems_of(robot).unwrap_or(0)));
        if !robots().eq(self.robots.iter().copied()) {
            self.robots.clear();
            self.robots.extend(robots());
            self.text.clear();
            for &(robot, hp, gems) in &self.robots {
                let mut digits = itoa::Buffer::new();
                put(&mut self.text, &["Robot ", letter(robot), " HP=", digits.format(hp)]);
                if gems > 0 {
                    put(&mut self.text, &[" gems=", digits.format(gems)]);
                }
                self.text.push(b'\n');
            }
        }
        &self.text
    }
}

fn letter(robot: Robot) -> &'static str {
    &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[robot.index()..][..1]
}

pub(super) fn transfer(&Transfer { robot, handling, carried, .. }: &Transfer, out: &mut Vec<u8>) {
    let (done, failed) = match handling {
        Handling::Take => (" takes a gem and carries ", " finds no gem to take\n"),
        Handling::Drop => (" drops a gem and carries ", " has no gem to drop\n"),
    };
    match carried {
        Some(count) => put(
            out,
            &["Success: Robot ", letter(robot), done, itoa::Buffer::new().format(count), "\n"],
        ),
        None => put(out, &["Fail: Robot ", letter(robot), failed]),
    }
}

impl Narrator {
    pub(super) fn show_arena(&mut self, arena: &Arena, out: &mut Vec<u8>) {
        out.extend_from_slice(self.roster.text(arena));
        self.draw_arena(arena, None, out);
    }

    pub(super) fn walk(&self, walk: &Walk, arena: &Arena, out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let steps = digits.format(walk.steps);
        let lead = if walk.obstacle.is_none() { "Success: Robot " } else { "Fail: If robot " };
        put(
            out,
            &[
                lead,
                letter(walk.robot),
                " moves along the direction ",
                walk.direction.name(),
                " by ",
                steps,
                " step(s)",
            ],
        );
        if let Some(obstacle) = walk.obstacle {
            let fate = match obstacle {
                Obstacle::Edge => "move outside a boundary",
                Obstacle::Wall => "hit a wall along the path",
                Obstacle::Robot(_) => "hit another robot along the path",
            };
            put(out, &[", it will ", fate, ", so the position remains unchanged"]);
        }
        out.push(b'\n');
        self.draw_arena(
            arena,
            walk.obstacle.is_none().then_some((walk.reached, walk.reached)),
            out,
        );
    }

    pub(super) fn strike(&mut self, strike: &Strike, arena: &Arena, out: &mut Vec<u8>) {
        let robot = letter(strike.robot);
        let verb = if strike.attack == Attack::Hit { "hit" } else { "shoot" };
        if let Some(damage) = strike.damage {
            let target = letter(damage.target);
            let [before, after] = &mut [itoa::Buffer::new(); 2];
            let (before, after) = (before.format(damage.before), after.format(damage.after));
            put(out, &["Success: Robot ", robot, " ", verb, "s ", target, "\n"]);
            put(
                out,
                &["Robot ", target, " health point is reduced from ", before, " to ", after, "\n"],
            );
            if damage.after == 0 {
                put(out, &["Robot ", target, " is being destroyed by ", robot, "\n"]);
                if damage.spilled > 0 {
                    put(
                        out,
                        &["Robot ", target, " leaves ", &damage.spilled.to_string(), " gem(s)\n"],
                    );
                }
                self.draw_arena(arena, Some((strike.reached, strike.reached)), out);
            }
        } else {
            put(out, &["Fail: Robot ", robot, " cannot ", verb, " any target\n"]);
        }
        if !self.omits_boards {
            put(out, &["== Health points of alive robots ==\n"]);
            out.extend_from_slice(self.roster.text(arena));
        }
    }
}
