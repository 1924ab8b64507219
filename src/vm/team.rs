//! `me`, `team` and `enemies`: the robots that a solution or a bot has been given, and the rest.

use super::{Vm, VmResult};
use crate::diagnostic::wording::listed;
use crate::diagnostic::{Code, Problem};
use crate::engine::{Game, Robot};
use crate::source::IS_PAGE;
use crate::value::Value;

impl Vm<'_> {
    pub(super) fn me(&self) -> Result<Value, Problem> {
        if let (Some(seat), Some(Game::Operashun(_))) = (self.own_seat(), self.state.game()) {
            return Ok(Value::Number(seat as i64));
        }
        self.living_team()?.first().copied().map(Value::Robot).ok_or_else(|| {
            let given = listed(self.given_robots().iter().map(Robot::to_string), "and");
            let message =
                format!("there is no `me`: this solution has {given}, and none is on the board");
            Problem::new(Code::DestroyedRobot, message, self.span(), "no robot is left to be this")
                .help("ask first: `if size of team > 0`")
        })
    }

    pub(super) fn team(&mut self) -> VmResult<Value> {
        self.make_list(self.living_team()?.into_iter().map(Value::Robot).collect())
    }

    pub(super) fn enemies(&mut self) -> VmResult<Value> {
        let team = self.living_team()?;
        let others = self.arena()?.robots().filter(|(robot, _)| !team.contains(robot));
        self.make_list(others.map(|(robot, _)| Value::Robot(robot)).collect())
    }

    fn living_team(&self) -> Result<Vec<Robot>, Problem> {
        if self.given_robots().is_empty() && self.state.turn.is_none() {
            let word = self.sources.text(self.span());
            let message = format!(
                "`{word}` works only in a bot, or in a solution that is run `as` some robots"
            );
            let problem = Problem::new(Code::NoTeam, message, self.span(), "no robots were given");
            let as_bot = match (self.state.hosting.is_some(), IS_PAGE) {
                (true, _) => "",
                (false, true) => "; to play this as a bot, choose Contests",
                (false, false) => "; to play this as a bot, use `rw match`",
            };
            return Err(problem.help(format!(
                "name robots by their letters, such as `Z`, or make your own `{word}` with \
                 `let`{as_bot}"
            )));
        }
        let (arena, mut team) = (self.arena()?, Vec::new());
        for &robot in self.given_robots() {
            if arena.position(robot).is_ok() && !team.contains(&robot) {
                team.push(robot);
            }
        }
        Ok(team)
    }
}
