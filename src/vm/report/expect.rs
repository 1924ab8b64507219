//! A failed `expect`, with both its sides.

use super::actions::{offset, passes_over};
use super::difference::{Difference, common_start};
use crate::board::Sketch;
use crate::bytecode::{Expectation, Register, Test};
use crate::diagnostic::wording::{clipped, counted};
use crate::diagnostic::{Code, Problem};
use crate::engine::{Game, Position, Robot};
use crate::syntax::ast::{Comparison, Question};
use crate::value::Value;
use crate::vm::Vm;

/// How much of a script's own message is shown.
const LONGEST_MESSAGE: usize = 400;
/// How many bytes are compared in the search for a like item.
const MOST_SEARCHED: usize = 10_000_000;

impl Vm<'_> {
    pub(in crate::vm) fn expect_failed(
        &self,
        expectation: &Expectation,
        first: Register,
    ) -> Problem {
        let sides = self.registers(first, expectation.sides);
        let robot = sides
            .iter()
            .find_map(|side| if let Value::Robot(robot) = side { Some(*robot) } else { None })
            .or(expectation.robot);
        let mut problem = Problem::new(
            Code::ExpectFailed,
            format!("{} is not true", self.quote(self.span())),
            self.span(),
            "this is false",
        );
        let difference = match (expectation.test, sides) {
            (Test::Comparison(Comparison::Equal), [left, right]) => {
                Difference::between(left, right)
            }
            _ => None,
        };
        let finding = match (expectation.test, sides, robot) {
            (
                Test::Comparison(_) | Test::Question { question: Question::In, .. },
                [left, right],
                _,
            ) => {
                let shown = match &difference {
                    Some(difference) => difference.shown([left, right]),
                    None => [left, right].map(Value::preview),
                };
                let label =
                    |index: usize| (self.operand_span(index), format!("this is {}", shown[index]));
                problem.labels = [0, 1].map(label).into();
                Some(format!("{} {} {}", shown[0], relation(expectation.test), shown[1]))
            }
            (Test::Question { question, .. }, _, Some(robot)) => {
                self.finding_about(robot, question, first)
            }
            _ => None,
        };
        let detail = finding.as_ref().map(|finding| format!(": {finding}")).unwrap_or_default();
        problem.message += &detail;
        problem.discreet = Some(format!("this is not what the exercise expects{detail}"));
        if expectation.has_message {
            let message = own_message(self.get(first + expectation.sides));
            problem.message =
                finding.map_or(message.clone(), |finding| format!("{message} ({finding})"));
            problem.discreet = Some(problem.message.clone());
        }
        problem.help = match (expectation.test, sides) {
            (Test::Question { question: Question::In, negated: false }, [item, list]) => {
                nearest_item(item, list)
            }
            (Test::Question { question: Question::IsAt, negated: false }, _) => {
                robot.and_then(|robot| self.way_to(robot, self.position(first, 1).ok()?))
            }
            _ => difference.and_then(|difference| difference.description()),
        };
        if let Some((span, failure)) = &self.state.world.history.last_failure
            && expectation.asks_game
        {
            let label = format!("the last action failed: {}", self.why_failed(failure));
            problem = problem.label(*span, label);
        }
        problem.sketch(self.expectation_sketch(expectation, robot, first))
    }

    /// How far a robot is from where it should be.
    fn way_to(&self, robot: Robot, goal: Position) -> Option<String> {
        let arena = self.arena().ok()?;
        let position = arena.position(robot).ok()?;
        if arena.grid().get(goal).is_none() {
            return Some(format!("the board has no cell {goal}: rows and columns count from 0"));
        }
        let last = self.state.world.history.trail.iter().rfind(|walk| walk.robot == robot);
        Some(if last.is_some_and(|walk| passes_over(walk, goal)) {
            format!("its last move went {} too far", counted(goal.distance(position), "step"))
        } else {
            format!("{robot} should be {} of where it stands", offset(position, goal))
        })
    }

    fn finding_about(&self, robot: Robot, question: Question, first: Register) -> Option<String> {
        let arena = self.arena().ok()?;
        let Ok(position) = arena.position(robot) else {
            return Some(format!("{robot} is destroyed"));
        };
        Some(match question {
            Question::IsAlive => format!("{robot} is alive, with {} hp", arena.hp(robot).ok()?),
            Question::IsAt if self.position(first, 1).ok()? != position => {
                format!("{robot} is at {position}, not at {}", self.position(first, 1).ok()?)
            }
            Question::CanHandle(_) => format!(
                "{robot} is at {position}, on {}, and carries {}",
                counted(arena.gems_at(position), "gem"),
                arena.gems_of(robot).ok()?
            ),
            Question::IsAt | Question::In | Question::CanMove | Question::CanAttack(_) => {
                format!("{robot} is at {position}")
            }
        })
    }

    fn expectation_sketch(
        &self,
        expectation: &Expectation,
        robot: Option<Robot>,
        first: Register,
    ) -> Option<Sketch> {
        let game = self.state.game().filter(|_| expectation.asks_game)?;
        let history = &self.state.world.history;
        let mut sketch = Sketch::new(game);
        let Game::RobotWars(arena) = game else {
            let Some(at) = history.last_cut else { return Some(sketch) };
            return Some(sketch.fault(at, "the last cut"));
        };
        let has_moved = |robot: &Robot| self.trail_of(*robot).next().is_some();
        if let Some(walker) =
            robot.filter(has_moved).or(history.trail.back().map(|walk| walk.robot))
        {
            sketch = sketch.path(format!("the path of {walker}"), self.trail_of(walker));
        }
        let fault: Option<(Position, String)> = robot.and_then(|robot| match expectation.test {
            Test::Question { question: Question::IsAt, negated: false } => {
                Some((self.position(first, 1).ok()?, format!("where {robot} should be")))
            }
            Test::Question { .. } | Test::Comparison(_) | Test::Other => {
                Some((arena.position(robot).ok()?, format!("where {robot} is")))
            }
        });
        let Some((at, meaning)) = fault else { return Some(sketch) };
        Some(sketch.fault(at, meaning))
    }
}

/// The message that a script gave its `expect`, on one line.
fn own_message(message: &Value) -> String {
    let Value::Text(text) = message else { return message.preview() };
    let start = &text.as_str()[..text.as_str().floor_char_boundary(8 * LONGEST_MESSAGE)];
    clipped(&start.replace('\n', " "), LONGEST_MESSAGE).into_owned()
}

/// How the left side stands to the right, given that the test failed.
fn relation(test: Test) -> &'static str {
    match test {
        Test::Comparison(Comparison::Equal) => "is not",
        Test::Comparison(Comparison::NotEqual) => "is the same as",
        Test::Comparison(Comparison::Less) => "is not less than",
        Test::Comparison(Comparison::LessOrEqual) => "is more than",
        Test::Comparison(Comparison::Greater) => "is not more than",
        Test::Comparison(Comparison::GreaterOrEqual) => "is less than",
        Test::Question { negated: true, .. } => "is in",
        Test::Question { .. } | Test::Other => "is not in",
    }
}

/// For a text that is not in a list: how it differs from the item that is most like it.
fn nearest_item(item: &Value, list: &Value) -> Option<String> {
    let (Value::Text(text), Value::List(list)) = (item, list) else { return None };
    let wanted = text.as_str().trim().to_lowercase();
    let likeness = |other: &Value| {
        let Value::Text(other) = other else { return 0 };
        let other = other.as_str().trim_start();
        common_start(&wanted, &other[..other.floor_char_boundary(wanted.len())].to_lowercase())
    };
    let items = list.items.iter().enumerate().take(MOST_SEARCHED / (1 + wanted.len()));
    let (place, nearest) = items.rev().max_by_key(|(_, other)| likeness(other))?;
    let difference =
        Difference::between(item, nearest).filter(|_| 2 * likeness(nearest) > wanted.len())?;
    let [_, shown] = difference.shown([item, nearest]);
    Some(format!("the nearest item is {shown}, at place {place}; {}", difference.description()?))
}
