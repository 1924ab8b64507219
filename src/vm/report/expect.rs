//! A failed `expect`, with both its sides.

use crate::board::Sketch;
use crate::bytecode::{Expectation, Register, Test};
use crate::diagnostic::wording::clipped;
use crate::diagnostic::{Code, Problem};
use crate::engine::{Game, Position, Robot};
use crate::syntax::ast::{Comparison, Question};
use crate::value::Value;
use crate::vm::Vm;

/// How much of a script's own message is shown.
const LONGEST_MESSAGE: usize = 400;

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
        let finding = match (expectation.test, sides, robot) {
            (
                Test::Comparison(_) | Test::Question { question: Question::In, .. },
                [left, right],
                _,
            ) => {
                problem.labels = (0..)
                    .zip(sides)
                    .map(|(index, side)| {
                        (self.operand_span(index), format!("this is {}", side.preview()))
                    })
                    .collect();
                Some(format!(
                    "{} {} {}",
                    left.preview(),
                    relation(expectation.test),
                    right.preview()
                ))
            }
            (Test::Question { question, .. }, _, Some(robot)) => {
                self.finding_about(robot, question, first)
            }
            _ => None,
        };
        if let Some(finding) = &finding {
            problem.message += &format!(": {finding}");
        }
        if expectation.has_message {
            let message = own_message(self.get(first + expectation.sides));
            problem.message =
                finding.map_or(message.clone(), |finding| format!("{message} ({finding})"));
        }
        problem.help = if let [left, right] = sides {
            first_difference(left, right)
                .filter(|_| matches!(expectation.test, Test::Comparison(Comparison::Equal)))
        } else {
            None
        };
        problem.sketch(self.expectation_sketch(expectation, robot, first))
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
        let Game::RobotWars(arena) = game else {
            return Some(
                history
                    .last_cut
                    .into_iter()
                    .fold(Sketch::new(game), |sketch, at| sketch.fault(at, "the last cut")),
            );
        };
        let mut sketch = Sketch::new(game);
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
        Some(fault.into_iter().fold(sketch, |sketch, (at, meaning)| sketch.fault(at, meaning)))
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

/// Where two lists part ways, as far as their previews show it.
fn first_difference(left: &Value, right: &Value) -> Option<String> {
    let (Value::List(left), Value::List(right)) = (left, right) else { return None };
    let previews = left
        .items
        .iter()
        .zip(&right.items)
        .take(10_000)
        .map(|(left, right)| (left.preview(), right.preview()));
    match previews.enumerate().find(|(_, (left, right))| left != right) {
        Some((place, (left, right))) => {
            Some(format!("the lists first differ at place {place}: {left} and {right}"))
        }
        None => (left.items.len() != right.items.len()).then(|| {
            format!("the sizes of the lists are {} and {}", left.items.len(), right.items.len())
        }),
    }
}
