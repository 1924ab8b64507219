//! Errors about the game, with the board where that helps.

use crate::board::Sketch;
use crate::diagnostic::wording::counted;
use crate::diagnostic::{Code, Problem};
use crate::engine::{
    ArenaError, Attack, CutResult, Direction, FieldError, Game, Obstacle, Position, Robot, Tile,
};
use crate::source::Span;
use crate::vm::Vm;
use crate::vm::actions::FailedAction;

impl Vm<'_> {
    /// The robot of a sentence or a question, which comes first. A literal action has no
    /// operands.
    pub(in crate::vm) fn robot_span(&self) -> Span {
        let span = self.span();
        let letter = self.sources.text(span).chars().next().map_or(0, char::len_utf8);
        self.program
            .operand_spans(self.state.thread.pc)
            .first()
            .copied()
            .unwrap_or(Span { end: span.start + letter as u32, ..span })
    }

    /// For a sentence or a question that needs Robot Wars, or Operashun, or just any game.
    pub(in crate::vm) fn no_such_game(&self, needs_arena: Option<bool>) -> Problem {
        let start = match needs_arena {
            Some(true) => "`arena 5 by 10`, or a `map`",
            Some(false) => "`field 4 by 6`",
            None => "`arena 5 by 10`, a `map`, or `field 4 by 6`",
        };
        let Some(game) = self.state.game() else {
            return Problem::new(
                Code::NoGame,
                "no game has been started",
                self.span(),
                "this needs a game",
            )
            .help(format!("start one first, with {start}"));
        };
        let (this, other) = if matches!(game, Game::RobotWars(_)) {
            ("Robot Wars", "Operashun")
        } else {
            ("Operashun", "Robot Wars")
        };
        Problem::new(
            Code::WrongGame,
            format!("this belongs to {other}, but the game is {this}"),
            self.span(),
            format!("only in {other}"),
        )
        .label(self.state.world.history.started_at, format!("{this} starts here"))
        .help(format!("to play {other}, start it with {start}"))
    }

    pub(in crate::vm) fn game_over(&self) -> Problem {
        let world = &self.state.world;
        let outcome = if world.strict_at.is_some() { "can't be done" } else { "is skipped" };
        let ended_here = world.ended_at == Some(self.span());
        Problem::new(
            Code::GameOver,
            format!("the game has ended, so this {outcome}"),
            self.span(),
            if ended_here { "it ended the game in an earlier round" } else { "too late" },
        )
        .label(world.ended_at.filter(|_| !ended_here), "the game ended here")
        .label(world.strict_at, "this makes it an error")
        .help(if matches!(world.game, Some(Game::Operashun(_))) {
            "cut only while `parts_left > 0`, or start a new game with `field`"
        } else {
            "move it above the `!`, or start a new game"
        })
    }

    /// `attempt` completes "robot B can't …".
    pub(in crate::vm) fn arena_refused(&self, error: ArenaError, attempt: &str) -> Problem {
        let history = &self.state.world.history;
        let last_seen = |robot: Robot| history.robots[robot.index()];
        match error {
            ArenaError::Unplaced(robot) => Problem::new(
                Code::UnplacedRobot,
                format!("robot {robot} can't {attempt}, because it was never placed on the board"),
                self.robot_span(),
                format!("there is no {robot} in this game"),
            )
            .help(format!("place it first, with a line like `robot {robot} at 0 0`")),
            ArenaError::Destroyed(robot) => Problem::new(
                Code::DestroyedRobot,
                format!("robot {robot} can't {attempt}, because it was destroyed"),
                self.robot_span(),
                format!("{robot} is no longer on the board"),
            )
            .label(last_seen(robot), format!("{robot} was destroyed here"))
            .help(format!("ask first: `if {robot} is alive`")),
            ArenaError::AlreadyPlaced(robot) => Problem::new(
                Code::AlreadyPlaced,
                error.to_string(),
                self.robot_span(),
                "placed again here",
            )
            .label(last_seen(robot).filter(|&span| span != self.span()), "first placed here")
            .help(format!(
                "to move it, use `moves`; to set its hp, write `robot {robot} with 500 hp`"
            )),
            ArenaError::Taken(position) => {
                let robot = self.state.game().and_then(|game| Robot::new(game.symbol(position)?));
                let thing = robot.map_or("a wall".into(), |robot| format!("robot {robot}"));
                Problem::new(
                    Code::CellTaken,
                    format!("the cell at {position} already holds {thing}"),
                    self.position_span(position),
                    "this cell is taken",
                )
                .help("pick an empty cell")
                .sketch(
                    self.state
                        .game()
                        .map(|game| Sketch::new(game).fault(position, "the cell that is taken")),
                )
            }
            ArenaError::OffTheBoard(position) => self.off_the_board(position),
            ArenaError::Zero => {
                Problem::new(Code::OutOfRange, error.to_string(), self.span(), "this is 0")
            }
        }
    }

    pub(in crate::vm) fn field_refused(&self, error: FieldError) -> Problem {
        match error {
            FieldError::OffTheField(position) => self.off_the_board(position),
            FieldError::Started => Problem::new(
                Code::LatePlayers,
                "the players can't change after the first cut",
                self.span(),
                "too late",
            )
            .label(self.state.world.history.first_cut_at, "the first cut")
            .help("move this line above the first `cut`"),
            FieldError::PlayerCount | FieldError::Slanted => {
                Problem::new(Code::OutOfRange, error.to_string(), self.span(), "this line")
            }
        }
    }

    /// The operands of the current sentence that gave `position`. They are the top live registers.
    fn position_span(&self, position: Position) -> Span {
        let thread = &self.state.thread;
        let spans = self.program.operand_spans(thread.pc);
        let first = (self.program.live_registers(thread.pc) - spans.len()) as u32;
        let mut starts = (0..spans.len().saturating_sub(1))
            .skip(usize::from(self.number(first, 0).is_err()))
            .step_by(2);
        let start = starts.find(|&index| {
            self.position(first, index as u32).is_ok_and(|written| written == position)
        });
        start.map_or(self.span(), |index| spans[index].to(spans[index + 1]))
    }

    fn off_the_board(&self, position: Position) -> Problem {
        let (rows, columns) = self.state.game().map_or((1, 1), Game::size);
        let (side, number, count) = if position.row >= rows as i64 {
            ("row", position.row, rows)
        } else {
            ("column", position.column, columns)
        };
        let is_swapped = position.column < rows as i64 && position.row < columns as i64;
        let help = if is_swapped {
            "the row comes first, then the column, and both count from 0"
        } else {
            "rows and columns count from 0"
        };
        let message = format!(
            "there is no {side} {number}: with {}, the last is {side} {}",
            counted(count, side),
            count - 1
        );
        Problem::new(Code::OffTheBoard, message, self.position_span(position), "off the board")
            .label(self.state.world.history.started_at, format!("the board is {rows} by {columns}"))
            .help(help)
    }

    /// Completes "it failed: …".
    pub(super) fn why_failed(&self, failure: &FailedAction) -> String {
        let symbol = |position: Position| self.state.game().and_then(|game| game.symbol(position));
        match failure {
            FailedAction::Move(walk) => match walk.obstacle {
                Some(Obstacle::Robot(other)) => {
                    format!("robot {other} is in the way at {}", walk.reached)
                }
                Some(Obstacle::Wall) => format!("a wall is in the way at {}", walk.reached),
                _ => format!("it would cross the {} edge", walk.direction),
            },
            FailedAction::Attack(strike) if symbol(strike.reached) == Some(Tile::WALL.symbol()) => {
                format!("a wall is in the way at {}", strike.reached)
            }
            FailedAction::Attack(strike) if strike.attack == Attack::Hit => {
                format!("no robot is next to it on the {}", strike.direction)
            }
            FailedAction::Attack(strike) => {
                format!("no robot is in range to the {}", strike.direction)
            }
            FailedAction::Cut(cut) if cut.result == CutResult::Outside => {
                format!("{} is outside the field", cut.at)
            }
            FailedAction::Cut(cut) => format!("there is no part at {}", cut.at),
        }
    }

    pub(super) fn failure_sketch(&self, failure: &FailedAction) -> Option<Sketch> {
        let sketch = Sketch::new(self.state.game()?);
        Some(match failure {
            FailedAction::Move(walk) => {
                let legs =
                    self.trail_of(walk.robot).chain([(walk.from, walk.direction, walk.reached)]);
                sketch
                    .path(format!("the path of {}", walk.robot), legs)
                    .fault(walk.reached, "where it was stopped")
            }
            FailedAction::Attack(strike) => sketch
                .path(
                    "the line of the attack".into(),
                    [(strike.from, strike.direction, strike.reached)],
                )
                .fault(strike.reached, "where the attack ended"),
            FailedAction::Cut(cut) => sketch.fault(cut.at, "where the cut was made"),
        })
    }

    pub(super) fn trail_of(
        &self,
        robot: Robot,
    ) -> impl Iterator<Item = (Position, Direction, Position)> {
        self.state
            .world
            .history
            .trail
            .iter()
            .filter(move |walk| walk.robot == robot)
            .map(|walk| (walk.from, walk.direction, walk.reached))
    }

    /// For a failed action under `rule strict`.
    pub(in crate::vm) fn action_failed(&self, failure: &FailedAction) -> Problem {
        let (what, help) = match failure {
            FailedAction::Move(walk) => (
                format!("robot {} can't move {} {}", walk.robot, walk.direction, walk.steps),
                format!(
                    "go a step at a time, and ask first: `if {} can move {}`",
                    walk.robot, walk.direction
                ),
            ),
            FailedAction::Attack(strike) => {
                let verb = if strike.attack == Attack::Hit { "hit" } else { "shoot" };
                (
                    format!("robot {} has nothing to {verb}", strike.robot),
                    format!("ask first: `if {} can {verb} {}`", strike.robot, strike.direction),
                )
            }
            FailedAction::Cut(_) => (
                "this cut takes nothing".into(),
                "the row comes first, and both count from 0; `cell(row, column)` tells what is \
                 there"
                    .into(),
            ),
        };
        Problem::new(
            Code::ActionFailed,
            format!("{what}: {}", self.why_failed(failure)),
            self.span(),
            "this failed",
        )
        .label(self.state.world.strict_at, "this makes a failed action an error")
        .help(help)
        .sketch(self.failure_sketch(failure))
    }
}
