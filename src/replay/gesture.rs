//! An action as data to animate.

use serde::Serialize;

use super::scene::{RowColumn, point};
use crate::debugger::LastAction;
use crate::diagnostic::wording::grouped;
use crate::engine::{Attack, CutResult, Handling, Robot};

/// `to` is where the action was stopped, if it was.
#[derive(Serialize)]
pub(crate) struct Gesture {
    kind: &'static str,
    robot: Option<char>,
    from: RowColumn,
    to: RowColumn,
    worked: bool,
    /// The hp taken, or the points won.
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    destroyed: Option<char>,
}

impl Gesture {
    pub(super) fn is_fatal(&self) -> bool {
        self.destroyed.is_some()
    }

    pub(crate) fn of(action: &LastAction) -> Self {
        let plain = |kind, robot: Option<Robot>, from, to| Self {
            kind,
            robot: robot.map(Robot::letter),
            from: point(from),
            to: point(to),
            worked: !action.has_failed(),
            amount: None,
            destroyed: None,
        };
        match action {
            LastAction::Moved(walk) => plain("move", Some(walk.robot), walk.from, walk.reached),
            LastAction::Attacked(strike) => {
                let kind = if strike.attack == Attack::Hit { "hit" } else { "shoot" };
                let fatal = strike.damage.filter(|damage| damage.after == 0);
                Self {
                    amount: strike.damage.map(|damage| grouped(damage.before - damage.after)),
                    destroyed: fatal.map(|damage| damage.target.letter()),
                    ..plain(kind, Some(strike.robot), strike.from, strike.reached)
                }
            }
            LastAction::Handled(transfer) => {
                let kind = if transfer.handling == Handling::Take { "take" } else { "drop" };
                plain(kind, Some(transfer.robot), transfer.at, transfer.at)
            }
            LastAction::Cut(cut) => match cut.result {
                CutResult::Removed { first, last, points, .. } => {
                    Self { amount: Some(grouped(points)), ..plain("cut", None, first, last) }
                }
                CutResult::Nothing | CutResult::Outside => plain("cut", None, cut.at, cut.at),
            },
        }
    }
}
