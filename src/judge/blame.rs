//! Where an output first goes wrong, and which rule that breaks.

use super::battle::{Battle, Happening, Transcript};
use super::rules::{CourseRule, Phrase};
use crate::engine::{Attack, Direction, Obstacle};

/// The first line that differs.
#[derive(Clone, Copy)]
pub(super) struct Mismatch {
    /// Among the lines that are compared. Either output may have ended there.
    pub(super) line: usize,
    /// The place in the transcript of the part that is at fault.
    pub(super) part: usize,
    pub(super) rule: CourseRule,
}

/// What a line seems to be meant as, however it is spelt.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Opening,
    Success,
    Failure,
    Reduced,
    Destroyed,
    RosterHeading,
    RosterLine,
    MapRow,
    Ending,
    Other,
}

/// As the course's grader sees them: CRLF is a line end, and an empty line is nothing.
pub(super) fn compared_lines(output: &str) -> Vec<&str> {
    output.lines().filter(|line| !line.is_empty()).collect()
}

pub(super) fn differ_only_in_spaces(one: &str, other: &str) -> bool {
    let ink = |line: &str| line.replace(char::is_whitespace, "");
    one != other && ink(one) == ink(other)
}

pub(super) fn first_mismatch(
    battle: &Battle,
    transcript: &Transcript,
    output: &str,
) -> Option<Mismatch> {
    let got = compared_lines(output);
    let mut lines = transcript.lines().enumerate();
    let Some((line, (part, place, wanted))) =
        lines.find(|&(line, (.., wanted))| got.get(line) != Some(&wanted))
    else {
        let (line, part) = (transcript.lines().count(), transcript.0.len() - 1);
        return (got.len() > line).then_some(Mismatch {
            line,
            part,
            rule: CourseRule::OnlyItsLines,
        });
    };
    let (happening, rest) = (transcript.0[part].0, &got[line..]);
    let seen = rest.first().copied().unwrap_or_default();
    let comes_later = rest.iter().take(100).any(|later| later.ends_with(wanted));
    let shape = Shape::of(seen);
    let is_foreign = match shape == Shape::of(wanted) {
        true => seen.ends_with(wanted),
        false => shape == Shape::Other || place == 0,
    };
    let is_surplus = comes_later && is_foreign && !differ_only_in_spaces(seen, wanted);
    let (part, rule) = match happening {
        // With no action left to print them early, they can only be the last one's.
        Happening::Ending if is_surplus => (part - 1, of_surplus(shape, transcript.0[part - 1].0)),
        _ if is_surplus => (part, CourseRule::OnlyItsLines),
        Happening::Moved(_) | Happening::Attacked(_) if place == 0 => {
            (part, of_outcome(battle, part, happening, [wanted, seen])?)
        }
        // With no action after it, a second success can only be a second target.
        Happening::Attacked(strike)
            if shape == Shape::Success
                && part == battle.orders.len()
                && strike.attack == Attack::Shoot
                && strike.damage.is_some() =>
        {
            (part, CourseRule::NearestTarget)
        }
        Happening::Opening | Happening::Moved(_) | Happening::Attacked(_) | Happening::Ending => {
            (part, of_detail(happening, wanted, seen))
        }
    };
    Some(Mismatch { line, part, rule })
}

/// For a line that follows all that a happening should print.
fn of_surplus(shape: Shape, happening: Happening) -> CourseRule {
    match (shape, happening) {
        (Shape::RosterLine, Happening::Attacked(_)) => CourseRule::Roster,
        (Shape::RosterLine | Shape::RosterHeading, Happening::Moved(_)) => {
            CourseRule::RosterAfterAttacks
        }
        (Shape::MapRow, Happening::Attacked(_)) => CourseRule::NoMapAfterAttack,
        (Shape::MapRow, Happening::Opening) => CourseRule::OpeningMap,
        _ => CourseRule::OnlyItsLines,
    }
}

/// For an action's first line, which says whether it worked.
fn of_outcome(
    battle: &Battle,
    part: usize,
    happening: Happening,
    [wanted, seen]: [&str; 2],
) -> Option<CourseRule> {
    let deciding = CourseRule::deciding(happening, &battle.arena_after(part - 1)?)?;
    let mentions = |word: &str| seen.to_lowercase().contains(word);
    // A line that lacks one of these is only worded wrongly.
    let (own, echoed) = (facts(wanted), facts(seen));
    let is_misread = own.len() == echoed.len() && own != echoed;
    let wording =
        |phrase| if is_misread { CourseRule::RepeatsTheOrder } else { CourseRule::Wording(phrase) };
    Some(match (Shape::of(seen), happening) {
        (Shape::Ending, _) | (_, Happening::Opening | Happening::Ending) => CourseRule::GoesOn,
        _ if seen.is_empty() => CourseRule::GoesOn,
        (Shape::Reduced | Shape::RosterHeading | Shape::RosterLine | Shape::MapRow, _) => {
            CourseRule::SaysHowItWent
        }
        (_, Happening::Moved(_)) if is_misread => CourseRule::RepeatsTheOrder,
        (shape, Happening::Moved(walk)) => {
            let (phrase, is_contradicted) = match walk.obstacle {
                None => (Phrase::Moved, shape == Shape::Failure),
                Some(Obstacle::Robot(_)) => {
                    (Phrase::Blocked, shape == Shape::Success || mentions("boundary"))
                }
                Some(Obstacle::Edge | Obstacle::Wall) => {
                    (Phrase::OffTheMap, shape == Shape::Success || mentions("another"))
                }
            };
            if is_contradicted { deciding } else { CourseRule::Wording(phrase) }
        }
        (shape, Happening::Attacked(strike)) => {
            let target = seen.split_whitespace().last().filter(|word| word.len() == 1);
            let Some(damage) = strike.damage else {
                return Some(if shape == Shape::Success {
                    deciding
                } else {
                    wording(Phrase::Missed(strike.attack))
                });
            };
            let is_other = shape == Shape::Success
                && target.is_some_and(|target| target != damage.target.to_string());
            if is_other && strike.attack == Attack::Shoot && battle.fighters.len() > 2 {
                CourseRule::NearestTarget
            } else if is_other || shape == Shape::Failure {
                CourseRule::Reaches(strike.attack)
            } else {
                wording(Phrase::Struck(strike.attack))
            }
        }
    })
}

/// For any other line.
fn of_detail(happening: Happening, wanted: &str, seen: &str) -> CourseRule {
    let is_alike = Shape::of(wanted) == Shape::of(seen);
    match (Shape::of(wanted), Shape::of(seen)) {
        (Shape::Opening, _) if seen.is_empty() => CourseRule::StandardOutput,
        (Shape::Opening, _) => CourseRule::Wording(Phrase::Opening),
        (Shape::MapRow, _) if differ_only_in_spaces(wanted, seen) => CourseRule::MapLayout,
        (Shape::MapRow, Shape::RosterLine) if matches!(happening, Happening::Opening) => {
            CourseRule::Roster
        }
        (Shape::MapRow, _) => of_map(happening),
        (Shape::RosterLine, _) if is_alike && facts(wanted) == facts(seen) => {
            CourseRule::Wording(Phrase::RosterLine)
        }
        (Shape::RosterLine, Shape::Other) if !seen.is_empty() => {
            CourseRule::Wording(Phrase::RosterLine)
        }
        (Shape::RosterLine, _) => CourseRule::Roster,
        (Shape::Reduced, _) => of_damage(happening, seen),
        (Shape::Destroyed, Shape::Destroyed | Shape::Other) => {
            CourseRule::Wording(Phrase::Destroyed)
        }
        (Shape::Destroyed, _) => CourseRule::Destroyed,
        (Shape::RosterHeading, Shape::Destroyed) => CourseRule::Survives,
        (Shape::RosterHeading, Shape::MapRow) => CourseRule::NoMapAfterAttack,
        (Shape::RosterHeading, Shape::RosterHeading | Shape::RosterLine | Shape::Other) => {
            CourseRule::Wording(Phrase::RosterHeading)
        }
        (Shape::RosterHeading, Shape::Ending) => CourseRule::RosterAfterAttacks,
        // It may be a line of the next action, or one too many of this.
        (Shape::RosterHeading, _) => CourseRule::OnlyItsLines,
        (Shape::Ending | Shape::Success | Shape::Failure | Shape::Other, _) => {
            CourseRule::Wording(Phrase::Ending)
        }
    }
}

fn of_map(happening: Happening) -> CourseRule {
    match happening {
        Happening::Opening | Happening::Ending => CourseRule::OpeningMap,
        Happening::Moved(walk) if walk.obstacle.is_none() => CourseRule::MapAfterMove,
        Happening::Moved(_) => CourseRule::MapAfterFailedMove,
        Happening::Attacked(_) => CourseRule::MapAfterDestruction,
    }
}

fn of_damage(happening: Happening, seen: &str) -> CourseRule {
    let numbers: Vec<i128> = facts(seen).iter().filter_map(|fact| fact.parse().ok()).collect();
    if let (Happening::Attacked(strike), &[before, after]) = (happening, &numbers[..])
        && let Some(damage) = strike.damage
    {
        if before != damage.before.into() {
            return CourseRule::KeepsHp;
        } else if damage.after == 0 && !(0..=before).contains(&after) {
            return CourseRule::NoNegativeHp;
        } else if after != damage.after.into() {
            return CourseRule::Damage(strike.attack);
        }
    }
    CourseRule::Wording(Phrase::Reduced)
}

/// The robots, directions and numbers in a line, without its wording.
fn facts(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_robot = |word: &str| word.len() == 1 && word.chars().all(|c| c.is_ascii_uppercase());
    let is_direction = |word: &str| Direction::ALL.iter().any(|direction| direction.name() == word);
    words
        .filter(|word| is_robot(word) || is_direction(word) || word.parse::<i128>().is_ok())
        .collect()
}

impl Shape {
    fn of(line: &str) -> Self {
        let small = line.trim().to_lowercase();
        let has = |word: &str| small.contains(word);
        let is_map = line.chars().all(|c| c == '.' || c == ' ' || c.is_ascii_uppercase());
        let signs = [
            (small.starts_with("suc"), Self::Success),
            (small.starts_with("fail"), Self::Failure),
            (has("initial"), Self::Opening),
            (has("game") && has("end"), Self::Ending),
            (has("destroy"), Self::Destroyed),
            (has("reduce"), Self::Reduced),
            (has("health"), Self::RosterHeading),
            (small.starts_with("robot") && has("hp"), Self::RosterLine),
            (is_map && (has(".") || small.split(' ').all(|cell| cell.len() == 1)), Self::MapRow),
        ];
        signs.into_iter().find(|(is_seen, _)| *is_seen).map_or(Self::Other, |(_, shape)| shape)
    }
}
