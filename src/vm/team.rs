//! `me`, `team` and `enemies`: the robots that a solution has been given, and the rest.

use super::{Vm, VmResult};
use crate::diagnostic::wording::listed;
use crate::diagnostic::{Code, Problem};
use crate::engine::Robot;
use crate::value::Value;

impl Vm<'_> {
    pub(super) fn me(&self) -> Result<Robot, Problem> {
        self.living_team()?.first().copied().ok_or_else(|| {
            let given = listed(self.given().iter().map(Robot::to_string), "and");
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

    /// For a referee's word, as no match can be playing.
    pub(super) fn no_match(&self) -> Problem {
        Problem::new(
            Code::NoMatch,
            "no match is being played, so there are no seats",
            self.span(),
            "only for a contest's referee",
        )
        .help("put this inside a `contest` block, which a plain run skips")
    }

    /// The robots after `as`, if a solution is running.
    fn given(&self) -> &[Robot] {
        self.state.case_run.as_ref().filter(|run| run.in_solution).map_or(&[], |run| &run.robots)
    }

    fn living_team(&self) -> Result<Vec<Robot>, Problem> {
        if self.given().is_empty() {
            let word = self.sources.text(self.span());
            let message = format!(
                "`{word}` works only in a solution that its exercise runs `as` some robots"
            );
            let problem = Problem::new(Code::NoTeam, message, self.span(), "no robots were given");
            return Err(problem.help(format!(
                "name robots by their letters, such as `Z`, or make your own `{word}` with `let`"
            )));
        }
        let (arena, mut team) = (self.arena()?, Vec::new());
        for &robot in self.given() {
            if arena.position(robot).is_ok() && !team.contains(&robot) {
                team.push(robot);
            }
        }
        Ok(team)
    }
}
