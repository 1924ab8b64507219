//! Literal arguments that their sentence can never take.

use crate::analysis::tree::{list_literal, text_literal};
use crate::arguments::{ArgumentKind, slanted_part};
use crate::diagnostic::wording::counted;
use crate::diagnostic::{Code, Problem};
use crate::engine::Robot;
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Sentence, Statement};
use crate::value::Value;

const MOST_POINTS: i64 = 1000;

pub(super) fn check(statement: &Statement) -> Result<(), Problem> {
    if let Statement::Case { rounds: Some((0, span)), .. } = statement {
        let problem =
            Problem::new(Code::OutOfRange, "a case runs at least 1 time", *span, "this is 0");
        return Err(problem.help("leave out the count to run it once"));
    }
    if let &Statement::Case { points: Some((points, span)), .. } = statement
        && points > MOST_POINTS
    {
        let message = format!("a case is worth at most {}", counted(MOST_POINTS, "point"));
        let problem = Problem::new(Code::OutOfRange, message, span, format!("this is {points}"));
        return Err(problem.help("scale the points of all the cases down"));
    }
    if let &Statement::Contest { seats: [(fewest, first), (most, last)], .. } = statement
        && !(2 <= fewest && fewest <= most && most <= Robot::COUNT as i64)
    {
        let message = format!("a contest has from 2 to {} seats", Robot::COUNT);
        let problem = Problem::new(Code::OutOfRange, message, first.to(last), "the seats");
        return Err(problem.help("write one number, or the fewest and the most: `for 2 to 8`"));
    }
    let Statement::Sentence(sentence, arguments) = statement else { return Ok(()) };
    check_sentence(*sentence, arguments)
}

fn check_sentence(sentence: Sentence, values: &[Expr]) -> Result<(), Problem> {
    for (index, expr) in values.iter().enumerate() {
        if let Some(value) = literal_value(expr) {
            ArgumentKind::of(sentence, index, values.len()).check(&value, expr.span)?;
        }
    }
    match (sentence, values) {
        (Sentence::Move, [.., steps]) if steps.as_number() == Some(0) => Err(Problem::new(
            Code::OutOfRange,
            "a robot moves at least 1 step",
            steps.span,
            "this would go nowhere",
        )
        .help("write how many cells to walk, or take the line out")),
        (Sentence::Players, [_, ..]) => ArgumentKind::Players
            .check(&Value::Number(values.len() as i64), values[values.len() - 1].span),
        (Sentence::Part { .. }, _) => match literal_ends(values) {
            Some(ends) if ends[0] != ends[2] && ends[1] != ends[3] => {
                let spans: Vec<Span> =
                    values[values.len() - 4..].iter().map(|value| value.span).collect();
                Err(slanted_part(ends, &spans))
            }
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

/// The value of a literal, or of a list of them, with no round brackets.
fn literal_value(expr: &Expr) -> Option<Value> {
    Some(match &expr.kind {
        ExprKind::Number(number) => Value::Number(*number),
        ExprKind::Truth(truth) => Value::Truth(*truth),
        ExprKind::Text(text) => text_literal(text),
        ExprKind::Robot(robot) => Value::Robot(*robot),
        ExprKind::Direction(direction) => Value::Direction(*direction),
        ExprKind::List(items) => {
            list_literal(items.iter().map(literal_value).collect::<Option<Vec<_>>>()?)
        }
        ExprKind::Name(_)
        | ExprKind::Table(_)
        | ExprKind::OfSolution(_)
        | ExprKind::Bracketed(_)
        | ExprKind::Call(_)
        | ExprKind::Index(..)
        | ExprKind::Negate(_)
        | ExprKind::Not(_)
        | ExprKind::Property(..)
        | ExprKind::Arithmetic(..)
        | ExprKind::Compare(..)
        | ExprKind::Question { .. }
        | ExprKind::All(_)
        | ExprKind::Any(_) => return None,
    })
}

/// The row and column of each end of a part, if all four are literals.
fn literal_ends(values: &[Expr]) -> Option<[i64; 4]> {
    let [row, column, last_row, last_column] = values.last_chunk()?;
    Some([row.as_number()?, column.as_number()?, last_row.as_number()?, last_column.as_number()?])
}
