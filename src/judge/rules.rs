//! The assignment's rules, each in a sentence.

use super::battle::{Happening, MOST_COLUMNS};
use crate::engine::{Arena, Attack, Obstacle};

/// A sentence states the rule, and never guesses at the program's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CourseRule {
    StandardOutput,
    OnlyItsLines,
    GoesOn,
    SaysHowItWent,
    RepeatsTheOrder,
    OpeningMap,
    MapLayout,
    Roster,
    RosterAfterAttacks,
    FreeMove,
    OffTheMap,
    Blocked,
    BlockedBeforeEdge,
    MapAfterMove,
    MapAfterFailedMove,
    Reaches(Attack),
    Misses(Attack),
    OutOfRange,
    NearestTarget,
    Damage(Attack),
    KeepsHp,
    NoNegativeHp,
    Destroyed,
    Survives,
    MapAfterDestruction,
    NoMapAfterAttack,
    Wording(Phrase),
}

/// One of the course's sentences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phrase {
    Opening,
    Ending,
    RosterHeading,
    RosterLine,
    Moved,
    OffTheMap,
    Blocked,
    Struck(Attack),
    Missed(Attack),
    Reduced,
    Destroyed,
}

impl CourseRule {
    /// The rule that decides how a happening comes out, given the arena before it.
    pub(super) fn deciding(happening: Happening, arena: &Arena) -> Option<Self> {
        Some(match happening {
            Happening::Opening | Happening::Ending => return None,
            Happening::Moved(walk) => {
                let goal = walk.from.towards(walk.direction, walk.steps.min(1 << 32) as i64);
                match walk.obstacle {
                    None => Self::FreeMove,
                    Some(Obstacle::Edge | Obstacle::Wall) => Self::OffTheMap,
                    Some(Obstacle::Robot(_)) if arena.grid().get(goal).is_some() => Self::Blocked,
                    Some(Obstacle::Robot(_)) => Self::BlockedBeforeEdge,
                }
            }
            Happening::Attacked(strike) => {
                let (_, beyond) = arena.trace(strike.from, strike.direction, MOST_COLUMNS as u64);
                match (strike.damage, strike.attack, beyond) {
                    (Some(damage), ..) if damage.after == 0 => Self::Destroyed,
                    (Some(_), attack, _) => Self::Reaches(attack),
                    (None, Attack::Shoot, Some(Obstacle::Robot(_))) => Self::OutOfRange,
                    (None, attack, _) => Self::Misses(attack),
                }
            }
        })
    }

    pub(super) fn sentence(self) -> String {
        match self {
            Self::Wording(phrase) => return phrase.rule(),
            Self::StandardOutput => {
                "The program reads the game from standard input, and prints it on standard output."
            }
            Self::SaysHowItWent => {
                "Every action starts with a line that says whether it worked, even if it fails."
            }
            Self::RepeatsTheOrder => {
                "An action's line has its robot, and a move's line its direction and its whole \
                 number of steps, as the input gives them."
            }
            Self::OnlyItsLines => {
                "The program prints each action's own lines, in order, and nothing else: no \
                 prompt, and no line for debugging."
            }
            Self::GoesOn => {
                "The game goes on until the `!`, however many actions there are, and however \
                 few robots are left."
            }
            Self::OpeningMap => {
                "The opening prints the map as the input gives it, with up to 20 rows and 30 \
                 columns."
            }
            Self::MapLayout => {
                "A map is printed a row to a line, with one space after every cell, even the \
                 last."
            }
            Self::Roster => {
                "A list of health points has every living robot from A to Z, with the points \
                 that it has now, and no destroyed robot."
            }
            Self::RosterAfterAttacks => {
                "The health points are listed after every hit and every shot, even one that \
                 fails, and never after a move."
            }
            Self::FreeMove => {
                "A move works if every cell of its path is on the map and empty, up to and \
                 including the last row or column."
            }
            Self::OffTheMap => {
                "A move fails at the boundary if it would leave the map before it meets any \
                 robot."
            }
            Self::Blocked => {
                "A move fails if another robot is on any cell of its path, from the first step \
                 to the last."
            }
            Self::BlockedBeforeEdge => {
                "A move that would meet a robot before it leaves the map fails because of the \
                 robot, and not the boundary."
            }
            Self::MapAfterMove => {
                "After a move that works, the map is printed with the robot on its new cell, \
                 its old cell empty, and nothing else changed."
            }
            Self::MapAfterFailedMove => {
                "After a move that fails, the map is printed as it was: the robot does not go \
                 even part of the way."
            }
            Self::Reaches(Attack::Hit) => {
                "A hit strikes the robot on the very next cell in its direction."
            }
            Self::Reaches(Attack::Shoot) => {
                "A shot strikes a robot that is from 1 to 5 cells away in its direction."
            }
            Self::Misses(Attack::Hit) => {
                "A hit reaches only the very next cell, and fails if that is empty or off the \
                 map."
            }
            Self::Misses(Attack::Shoot) => {
                "A shot goes straight, stops at the edge of the map, and fails if it meets no \
                 living robot."
            }
            Self::OutOfRange => {
                "A shot reaches 5 cells, and fails if the nearest robot is further away."
            }
            Self::NearestTarget => "A shot strikes only the nearest robot in its direction.",
            Self::Damage(Attack::Hit) => "A hit takes 200 health points from its target.",
            Self::Damage(Attack::Shoot) => {
                "A shot takes 100 health points from its target, at any distance."
            }
            Self::KeepsHp => {
                "The line for lost health points starts from what the target had just before: \
                 those that the input gave it, less all earlier damage."
            }
            Self::NoNegativeHp => "Health points never fall below 0.",
            Self::Destroyed => {
                "A robot is destroyed as soon as its health points reach 0, and a line says so."
            }
            Self::Survives => "A robot with any health points left, even 1, is not destroyed.",
            Self::MapAfterDestruction => {
                "Once a robot is destroyed, the map is printed with its cell empty, and nothing \
                 else changed."
            }
            Self::NoMapAfterAttack => {
                "After a hit or a shot, the map is printed only if a robot is destroyed, and \
                 only once."
            }
        }
        .into()
    }
}

impl Phrase {
    fn rule(self) -> String {
        let subject = match self {
            Self::Opening => "The first line",
            Self::Ending => "The last line",
            Self::RosterHeading => "The heading of a list of health points",
            Self::RosterLine => "A robot's line in a list of health points",
            Self::Moved => "The line for a move that works",
            Self::OffTheMap => "The line for a move off the map",
            Self::Blocked => "The line for a blocked move",
            Self::Struck(Attack::Hit) => "The line for a hit that works",
            Self::Struck(Attack::Shoot) => "The line for a shot that works",
            Self::Missed(Attack::Hit) => "The line for a hit that fails",
            Self::Missed(Attack::Shoot) => "The line for a shot that fails",
            Self::Reduced => "The line for lost health points",
            Self::Destroyed => "The line for a destroyed robot",
        };
        format!(
            "{subject} must be printed exactly as the course has it, to the letter and the space."
        )
    }
}
