//! What each argument of a game's sentence must be. The check holds literals to this, and the VM
//! holds the rest to it, so both say the same.

use crate::diagnostic::wording::grouped;
use crate::diagnostic::{Code, Problem};
use crate::engine::{Field, MAX_SIDE};
use crate::source::Span;
use crate::syntax::ast::Sentence;
use crate::value::{Value, ValueKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArgumentKind {
    Robot,
    Direction,
    Steps,
    /// A board's rows or columns.
    Side,
    /// A row or a column where something is put.
    Cell,
    /// A row or a column to cut at, which may be anywhere.
    Target,
    Hp,
    Amount,
    Gems,
    /// A seat, or its points.
    Number,
    /// A robot, or a list of them.
    Robots,
    Name,
    /// A count, a name, or a list of names.
    Players,
}

impl ArgumentKind {
    /// What the argument at `index` must be, in a sentence with `count` of them.
    pub(crate) fn of(sentence: Sentence, index: usize, count: usize) -> Self {
        // The last kind in a list serves for any further arguments.
        let kinds: &[Self] = match sentence {
            Sentence::Arena | Sentence::Field => &[Self::Side],
            Sentence::PlaceRobot => &[Self::Robot, Self::Cell, Self::Cell, Self::Hp],
            Sentence::SetHp => &[Self::Robot, Self::Hp],
            Sentence::Rule(_) => &[Self::Amount],
            Sentence::Move => &[Self::Robot, Self::Direction, Self::Steps],
            Sentence::Attack(_) => &[Self::Robot, Self::Direction],
            Sentence::Wall | Sentence::Part { named: false } => &[Self::Cell],
            Sentence::Part { named: true } => &[Self::Name, Self::Cell],
            Sentence::Players if count == 1 => &[Self::Players],
            Sentence::Players => &[Self::Name],
            Sentence::Cut => &[Self::Target],
            Sentence::PutGems => &[Self::Gems, Self::Cell],
            Sentence::GiveGems => &[Self::Gems, Self::Robot],
            Sentence::Handle(_) => &[Self::Robot],
            Sentence::SeatPlays => &[Self::Number, Self::Robots],
            Sentence::SeatActs | Sentence::SeatScores => &[Self::Number],
            Sentence::HideParts | Sentence::Strict | Sentence::StrictCell | Sentence::EndGame => {
                unreachable!("{sentence:?} has no arguments")
            }
        };
        kinds[index.min(kinds.len() - 1)]
    }

    pub(crate) fn takes(self, kind: ValueKind) -> bool {
        match self {
            Self::Robot => kind == ValueKind::Robot,
            Self::Direction => kind == ValueKind::Direction,
            Self::Name => kind == ValueKind::Text,
            Self::Robots => matches!(kind, ValueKind::Robot | ValueKind::List),
            Self::Players => matches!(kind, ValueKind::Number | ValueKind::Text | ValueKind::List),
            Self::Steps
            | Self::Side
            | Self::Cell
            | Self::Target
            | Self::Hp
            | Self::Amount
            | Self::Gems
            | Self::Number => kind == ValueKind::Number,
        }
    }

    /// Refuses a value that the sentence could not take in any game.
    pub(crate) fn check(self, value: &Value, span: Span) -> Result<(), Problem> {
        if !self.takes(value.kind()) {
            return Err(self.wrong_kind(value, span));
        }
        match value {
            Value::Number(number) => self.check_number(*number, span),
            Value::List(robots) if self == Self::Robots => {
                robots.items.iter().try_for_each(|robot| Self::Robot.check(robot, span))
            }
            Value::List(names) => {
                Self::Players.check_number(names.items.len() as i64, span)?;
                names.items.iter().try_for_each(|name| Self::Name.check(name, span))
            }
            Value::Truth(_)
            | Value::Robot(_)
            | Value::Direction(_)
            | Value::Text(_)
            | Value::Table(_)
            | Value::Nothing
            | Value::Rounds(_) => Ok(()),
        }
    }

    pub(crate) fn wrong_kind(self, value: &Value, span: Span) -> Problem {
        let (wanted, help) = match self {
            Self::Robot | Self::Robots => {
                ("a robot", "a robot is a capital letter without quotes, such as `Z`")
            }
            Self::Direction => (
                "a direction",
                "the directions are `north`, `east`, `south` and `west`, without quotes",
            ),
            Self::Steps => {
                ("a number of steps", "the direction comes first, then the count: `Z moves east 2`")
            }
            Self::Side => {
                ("a number of rows or columns", "write the rows, then the columns: `5 by 10`")
            }
            Self::Cell | Self::Target => (
                "the number of a row or a column",
                "a position is two numbers: the row, then the column",
            ),
            Self::Hp | Self::Amount | Self::Gems | Self::Number => {
                ("a number", "a number is written in digits, without quotes")
            }
            Self::Name => ("a name in double quotes", "a name is text, such as `\"Ada\"`"),
            Self::Players => (
                "a number of players, or their names",
                "write `players 3` or `players \"Ada\", \"Bo\"`",
            ),
        };
        let message = format!("this needs {wanted}, but it has {}", value.describe());
        Problem::new(Code::WrongKind, message, span, format!("this is {}", value.kind().noun()))
            .help(help)
    }

    fn check_number(self, number: i64, span: Span) -> Result<(), Problem> {
        let (side, players) = (MAX_SIDE as i64, Field::MAX_PLAYERS as i64);
        let (code, message, help) = match self {
            Self::Steps if number < 0 => (
                Code::OutOfRange,
                "a robot can't move fewer than 0 steps".into(),
                "to go back, use the opposite direction",
            ),
            Self::Side if !(1..=side).contains(&number) => (
                Code::BadBoardSize,
                format!("a board has from 1 to {} rows and columns", grouped(side)),
                "write the rows, then the columns: `5 by 10`",
            ),
            Self::Cell if !(0..side).contains(&number) => (
                Code::OffTheBoard,
                format!("no board has a row or a column {number}"),
                "rows and columns count from 0, and no board has more than 1,000",
            ),
            Self::Hp if number < 1 => (
                Code::OutOfRange,
                "a robot needs at least 1 hp".into(),
                "only a hit or a shot can destroy a robot",
            ),
            Self::Amount if number < 1 => (
                Code::OutOfRange,
                "a rule's number must be at least 1".into(),
                "a hit or a shot always does some damage, and reaches at least 1 cell",
            ),
            Self::Gems if number < 0 => (
                Code::OutOfRange,
                "there can't be fewer than 0 gems".into(),
                "only a robot can pick a gem up, with `takes gem`",
            ),
            Self::Players if !(1..=players).contains(&number) => (
                Code::OutOfRange,
                format!("a game has from 1 to {players} players"),
                "without a `players` line, there are 2",
            ),
            Self::Robot
            | Self::Direction
            | Self::Steps
            | Self::Side
            | Self::Cell
            | Self::Target
            | Self::Hp
            | Self::Amount
            | Self::Gems
            | Self::Number
            | Self::Robots
            | Self::Name
            | Self::Players => return Ok(()),
        };
        Err(Problem::new(code, message, span, format!("this is {number}")).help(help))
    }
}

/// For a part whose ends share neither a row nor a column. `ends` holds the row and column of each.
pub(crate) fn slanted_part(ends: [i64; 4], spans: &[Span]) -> Problem {
    let [row, column, last_row, last_column] = ends;
    let (start, end) = (spans[0].to(spans[1]), spans[2].to(spans[3]));
    Problem::new(
        Code::SlantedPart,
        "a part lies along one row or one column, but this one is slanted",
        end,
        format!("row {last_row}, column {last_column}"),
    )
    .label(start, format!("row {row}, column {column}"))
    .help(format!(
        "end it at `{row} {last_column}` to lie along a row, or at `{last_row} {column}` to lie \
         along a column"
    ))
}
