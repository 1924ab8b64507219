//! A referee's mistakes, and what a bot's owner needs to hear that a script's does not.

use crate::diagnostic::wording::counted;
use crate::diagnostic::{Code, Problem};
use crate::engine::Robot;
use crate::source::IS_PAGE;
use crate::vm::Vm;

const TO_END_A_TURN: &str = "a bot's turn lasts until it acts, so write `wait` \
                             wherever a round of its loop has nothing to do";

impl Vm<'_> {
    /// For a referee's word, such as `seats`, in a bot or while no match is being played.
    pub(in crate::vm) fn no_match(&self) -> Problem {
        let (message, help) = if self.state.turn.is_some() {
            (
                "only the referee knows about the seats",
                "to count its rivals, a bot can ask for `size of enemies`",
            )
        } else if self.state.seats.is_empty() {
            (
                "no match is being played, so there are no seats",
                "put this inside a `contest` block, and play it with `rw match`",
            )
        } else {
            (
                "the match has not begun, so there are no seats yet",
                "move this into the `contest` block, which runs after all else",
            )
        };
        Problem::new(Code::NoMatch, message, self.span(), "only for a contest's referee").help(help)
    }

    pub(in crate::vm) fn wait_outside_bot(&self) -> Problem {
        let message = "`wait` ends a bot's turn, but this script is not playing as a bot";
        let problem =
            Problem::new(Code::NoMatch, message, self.span(), "only for a bot in a match");
        problem.help(match (self.state.hosting.is_some(), IS_PAGE) {
            (true, _) => "take it out",
            (false, true) => {
                "to write a bot, choose Contests; \
                 to watch a script slowly, choose a lower speed"
            }
            (false, false) => {
                "play a bot with `rw match`; \
                 to watch a script slowly, take this out and add `--animate`"
            }
        })
    }

    pub(in crate::vm) fn no_such_seat(&self, number: i64) -> Problem {
        let (message, label) = (format!("there is no seat {number}"), format!("this is {number}"));
        let seats = counted(self.state.seats.len(), "seat");
        Problem::new(Code::OutOfRange, message, self.operand_span(0), label)
            .help(format!("seats count from 1, and this match has {seats}"))
    }

    /// `operand` is the one that names the robot.
    pub(in crate::vm) fn robot_of_another(
        &self,
        robot: Robot,
        owner: usize,
        operand: usize,
    ) -> Problem {
        let message = format!("robot {robot} belongs to seat {} already", owner + 1);
        Problem::new(Code::NotYourRobot, message, self.operand_span(operand), "taken")
            .help("give each seat robots of its own")
    }

    pub(in crate::vm) fn out_of_turn(&self, seat: usize, turn: usize) -> Problem {
        let message = format!("seat {seat} can't act, because it is the turn of player {turn}");
        Problem::new(Code::OutOfTurn, message, self.operand_span(0), format!("this is {seat}"))
            .help("in Operashun the game keeps the turns, so write `seat turn acts`")
    }

    /// Fits advice that is meant for a script to a bot, which should loop for ever.
    pub(in crate::vm) fn for_a_bot(&self, mut problem: Problem) -> Problem {
        if problem.code == Code::EndlessLoop {
            let is_outermost = self.running_loops().count() == 1;
            let own = problem.help.take().filter(|_| !is_outermost);
            return problem.help(own.map_or(TO_END_A_TURN.into(), |own| {
                format!("{own}. Or end the turn inside it, with an action or `wait`")
            }));
        }
        if problem.code == Code::TooManySteps {
            let limit = counted(self.state.meter.max_steps, "step");
            problem.message = format!("the bot ran past the limit of {limit} in one turn");
            if self.is_spent_on_values() {
                problem.message += ", most of them spent on long lists or texts";
                return problem.help(
                    "copying, searching or printing one costs more the longer it is, so look for \
                     one that keeps growing",
                );
            }
            return problem.help(
                "a bot's turn lasts until it acts, so think less before each action, \
                 or go on next turn after a `wait`",
            );
        }
        problem
    }
}
