//! Errors about the game, with the board where that helps.

use crate::board::Sketch;
use crate::bytecode::{Instruction, Register};
use crate::diagnostic::wording::{counted, listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::engine::{ArenaError, FieldError, Game, Position, Robot, Tile};
use crate::source::Span;
use crate::syntax::ast::Sentence;
use crate::vm::Vm;

impl Vm<'_> {
    /// The robot of a sentence or a question, which comes first but in `give`. A literal action has
    /// no operands.
    pub(in crate::vm) fn robot_span(&self) -> Span {
        let span = self.span();
        let letter = self.sources.text(span).chars().next().map_or(0, char::len_utf8);
        let is_last = matches!(
            self.instruction(),
            Instruction::Sentence { sentence: Sentence::GiveGems, .. }
        );
        self.program
            .operand_spans(self.state.thread.pc)
            .get(usize::from(is_last))
            .copied()
            .unwrap_or(Span { end: span.start + letter as u32, ..span })
    }

    /// For a `cell` under `rule strict cell`, whose position starts at `first`.
    pub(in crate::vm) fn cell_off_board(&self, first: Register) -> Result<Problem, Problem> {
        let ((rows, columns), at) = (self.game()?.size(), self.position(first, 0)?);
        let (operand, noun, value, count) = match (0..rows as i64).contains(&at.row) {
            true => (1, "column", at.column, columns),
            false => (0, "row", at.row, rows),
        };
        let message = format!("this looks at {noun} {value}, which is off the board");
        let (span, label) = (self.operand_span(operand), format!("this is {value}"));
        let end = match value {
            ..0 => format!("the first is {noun} 0, and there is none before it"),
            _ => format!("the last is {}, or `{noun}s - 1`", count - 1),
        };
        Ok(Problem::new(Code::OutOfRange, message, span, label)
            .label(self.state.world.strict_cell_at, "this makes that an error")
            .help(format!("{noun}s count from 0, so {end}")))
    }

    /// For a sentence or a question that needs Robot Wars, or Operashun, or just any game.
    pub(in crate::vm) fn no_such_game(&self, needs_arena: Option<bool>) -> Problem {
        let start = match needs_arena {
            Some(true) => "`arena 5 by 10`, or a `map`",
            Some(false) => "`field 4 by 6`",
            None => "`arena 5 by 10`, a `map`, or `field 4 by 6`",
        };
        let Some(game) = self.state.game() else {
            let message = "no game has been started";
            let problem = Problem::new(Code::NoGame, message, self.span(), "this needs a game");
            return match self.game_starts().find(|later| later.start > self.span().start) {
                _ if self.is_in_solution() && !self.state.shares_arena() => {
                    problem.help("this exercise has no game, so its solution can't use one")
                }
                Some(later) => problem
                    .label(later, "a game starts only here")
                    .help("start the game above the first line that uses it"),
                None => problem.help(format!("start one first, with {start}")),
            };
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
        .help(match (self.is_in_solution(), game) {
            (false, _) => format!("to play {other}, start it with {start}"),
            (true, Game::RobotWars(_)) => "in this game a robot `moves`, `hits` or `shoots`".into(),
            (true, Game::Operashun(_)) => "in this game the only action is `cut`".into(),
        })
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
        .help(match &world.game {
            Some(Game::Operashun(field))
                if field.parts_left() == 0
                    && field.players().iter().all(|player| player.score == 0) =>
            {
                "a field with no part is over at its first cut, so add one with `part` before that"
            }
            Some(Game::Operashun(field)) if field.parts_left() == 0 => {
                "the last part is already out, so leave this out, or cut only while `parts_left > \
                 0`"
            }
            _ if self.is_in_solution() => "leave it out, as nothing can be done after the end",
            _ => "move it above the `!`, or start a new game",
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
            .label(
                history.started_at.filter(|&start| {
                    self.game_starts().any(|old| old < start && old.file == start.file)
                }),
                "this new game has none of the robots of the last",
            )
            .help(self.how_to_place(robot)),
            ArenaError::Destroyed(robot) => Problem::new(
                Code::DestroyedRobot,
                format!("robot {robot} can't {attempt}, because it was destroyed"),
                self.robot_span(),
                format!("{robot} is no longer on the board"),
            )
            .label(last_seen(robot), format!("{robot} was destroyed here"))
            .help(format!(
                "do this before {robot} is destroyed, or ask first: {}",
                quoted(&format!("if {} is alive", self.sources.text(self.robot_span())))
            )),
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
                let has_gems = self.arena().is_ok_and(|arena| arena.gems_at(position) > 0);
                let thing = robot
                    .map_or(if has_gems { "gems" } else { "a wall" }.into(), |robot| {
                        format!("robot {robot}")
                    });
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
            ArenaError::TooManyGems => {
                Problem::new(Code::OutOfRange, error.to_string(), self.operand_span(0), "too many")
                    .help("use fewer; those that robots carry count too")
            }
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
            .skip(usize::from(self.number(first, 0).is_err() || spans.len() % 2 == 1))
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
        let span = self.position_span(position);
        let mut words = self.sources.text(span).split([' ', ',']);
        let help = if words.any(|word| self.counts_to(word, count as i64)) {
            format!("{side}s count from 0, so end the loop at `{side}s - 1`")
        } else if is_swapped {
            "the row comes first, then the column, and both count from 0".into()
        } else {
            format!(
                "rows and columns count from 0, so the far corner is `{} {}`",
                rows - 1,
                columns - 1
            )
        };
        let message = format!(
            "there is no {side} {number}: with {}, the last is {side} {}",
            counted(count, side),
            count - 1
        );
        Problem::new(Code::OffTheBoard, message, span, "off the board")
            .label(self.state.world.history.started_at, format!("the board is {rows} by {columns}"))
            .help(help)
    }

    /// Says which robots there are, or how to place one.
    fn how_to_place(&self, robot: Robot) -> String {
        let Some(Game::RobotWars(arena)) = self.state.game() else { return String::new() };
        let others = listed(arena.robots().map(|(robot, _)| robot.to_string()), "or");
        let cells = (0..).zip(arena.grid().rows()).find_map(|(row, tiles)| {
            Some(Position::new(row, tiles.iter().position(|&tile| tile == Tile::EMPTY)? as i64))
        });
        let line = cells
            .filter(|_| !self.is_in_solution())
            .map(|cell| format!("`robot {robot} at {cell}`"));
        match (line, others.is_empty()) {
            (Some(line), true) => format!("place it first, with a line like {line}"),
            (Some(line), false) => {
                format!("name {others} instead, or place {robot} first, with a line like {line}")
            }
            (None, _) if !self.state.seats.is_empty() => {
                "a bot's own robot is `me`, and the others are in `enemies`".into()
            }
            (None, false) => format!("name a robot that is on the board: {others}"),
            (None, true) => "there is no robot on this board".into(),
        }
    }

    /// The lines of this file that start a game.
    fn game_starts(&self) -> impl Iterator<Item = Span> {
        let starts = self.code_of_file().filter(|(instruction, _)| {
            matches!(
                instruction,
                Instruction::StartDrawn { .. }
                    | Instruction::Sentence { sentence: Sentence::Arena | Sentence::Field, .. }
            )
        });
        starts.map(|(_, span)| span)
    }
}
