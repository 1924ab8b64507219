//! Why a move, an attack or a cut failed, and how far it was from one that would not.

use crate::board::Sketch;
use crate::bytecode::{Instruction, Query};
use crate::diagnostic::wording::{counted, listed};
use crate::diagnostic::{Code, Problem};
use crate::engine::{
    Arena, Attack, Cut, CutResult, Direction, Field, Game, Handling, MAX_SIDE, Obstacle, Position,
    Robot, Strike, Tile, Tissue, Transfer, Walk,
};
use crate::syntax::ast::Question;
use crate::vm::Vm;
use crate::vm::actions::FailedAction;

/// `2 cells south and 1 cell east`.
pub(super) fn offset(from: Position, to: Position) -> String {
    let legs = [(from.row, to.row, "north", "south"), (from.column, to.column, "west", "east")];
    let legs =
        legs.into_iter().filter(|(from, to, ..)| from != to).map(|(from, to, less, more)| {
            format!(
                "{} {}",
                counted(from.abs_diff(to), "cell"),
                if to < from { less } else { more }
            )
        });
    listed(legs, "and")
}

/// Whether a move crossed `cell` without stopping on it.
pub(super) fn passes_over(walk: &Walk, cell: Position) -> bool {
    let steps = walk.from.distance(cell);
    (1..walk.steps).contains(&steps) && walk.from.towards(walk.direction, steps as i64) == cell
}

/// Whether a shorter move than this failed one would have succeeded.
fn has_room(walk: &Walk) -> bool {
    walk.from.distance(walk.reached) > 1
}

fn verb(attack: Attack) -> &'static str {
    match attack {
        Attack::Hit => "hit",
        Attack::Shoot => "shoot",
    }
}

fn gem_verb(handling: Handling) -> &'static str {
    match handling {
        Handling::Take => "take",
        Handling::Drop => "drop",
    }
}

impl Vm<'_> {
    /// For a failed action under `rule strict`.
    pub(in crate::vm) fn action_failed(&self, failure: &FailedAction) -> Problem {
        let what = match failure {
            FailedAction::Move(walk) => {
                format!("robot {} can't move {} {}", walk.robot, walk.direction, walk.steps)
            }
            FailedAction::Attack(strike) => {
                format!("robot {} has nothing to {}", strike.robot, verb(strike.attack))
            }
            FailedAction::Handle(Transfer { robot, handling, .. }) => {
                format!("robot {robot} can't {} a gem", gem_verb(*handling))
            }
            FailedAction::Cut(_) => "this cut takes nothing".into(),
        };
        let message = format!("{what}: {}", self.why_failed(failure));
        Problem::new(Code::ActionFailed, message, self.span(), "this failed")
            .label(self.state.world.strict_at, "this makes a failed action an error")
            .help(self.advice_on(failure))
            .sketch(self.failure_sketch(failure))
    }

    /// The distances that matter, and the question that would have foretold the failure.
    fn facts_of(&self, failure: &FailedAction) -> (String, Option<String>) {
        match (failure, self.state.game()) {
            (FailedAction::Move(walk), Some(Game::RobotWars(arena))) => {
                let question = format!("{} can move {}", walk.robot, walk.direction);
                (room_for(walk, arena), Some(question))
            }
            (FailedAction::Attack(strike), Some(Game::RobotWars(arena))) => {
                let Strike { robot, attack, direction, .. } = strike;
                let question = format!("{robot} can {} {direction}", verb(*attack));
                (target_for(strike, arena), Some(question))
            }
            (FailedAction::Handle(transfer), Some(Game::RobotWars(arena))) => {
                let verb = gem_verb(transfer.handling);
                (gem_for(transfer, arena), Some(format!("{} can {verb} gem", transfer.robot)))
            }
            (FailedAction::Cut(cut), Some(Game::Operashun(field))) => (part_for(cut, field), None),
            _ => unreachable!("a new game forgets the failures of the last"),
        }
    }

    /// For an action that fails in every round of an endless loop.
    pub(super) fn advice_in_loop(&self, failure: &FailedAction) -> String {
        match self.facts_of(failure) {
            (facts, _) if matches!(failure, FailedAction::Move(walk) if has_room(walk)) => {
                format!(
                    "{facts}. A move goes all the way or not at all, so take 1 step in each round"
                )
            }
            (facts, Some(question)) => {
                format!("{facts}. Let the loop do something else when `{question}` is false")
            }
            (facts, None) => format!("{facts}. Let each round cut at a new cell"),
        }
    }

    /// It advises a question only for a script that has conditions, since a learner meets actions
    /// well before `if`.
    fn advice_on(&self, failure: &FailedAction) -> String {
        let (facts, question) = self.facts_of(failure);
        let Some(question) = question else { return facts };
        let asks_to_move = self.code_of_file().any(|(instruction, _)| {
            matches!(
                instruction,
                Instruction::Query { query: Query::Question(Question::CanMove), .. }
            )
        });
        let is_long_move = matches!(failure, FailedAction::Move(walk) if has_room(walk));
        if !self.code_of_file().any(|(instruction, _)| instruction.is_branch()) {
            facts
        } else if is_long_move && asks_to_move {
            format!("{facts}. `can move` looks only 1 step ahead, so move 1 step at a time")
        } else if is_long_move {
            format!("{facts}. To be sure, move 1 step at a time, each after `if {question}`")
        } else {
            format!("{facts}. To be sure, ask just before it: `if {question}`")
        }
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
            FailedAction::Handle(Transfer { handling: Handling::Take, at, .. }) => {
                format!("there is no gem at {at}")
            }
            FailedAction::Handle(_) => "it carries no gem".into(),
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
            FailedAction::Handle(transfer) => sketch
                .path(format!("the path of {}", transfer.robot), self.trail_of(transfer.robot))
                .fault(transfer.at, format!("where {} stands", transfer.robot)),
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
}

fn room_for(walk: &Walk, arena: &Arena) -> String {
    let Walk { robot, from, direction, .. } = *walk;
    let obstacle = match walk.obstacle {
        Some(Obstacle::Robot(other)) => format!("robot {other}"),
        Some(Obstacle::Wall) => "the wall".into(),
        Some(Obstacle::Edge) | None => "the edge".into(),
    };
    let room = from.distance(walk.reached).saturating_sub(1);
    if room > 0 {
        let steps = counted(room, "step");
        return format!(
            "from {from}, there is room for only {steps} {direction} before {obstacle}"
        );
    }
    let open = Direction::ALL.into_iter().filter(|&way| arena.trace(from, way, 1).1.is_none());
    match &*listed(open.map(|way| way.to_string()), "or") {
        "" => format!("{robot} is shut in on all four sides"),
        ways => {
            format!("{robot} is right next to {obstacle}, and from {from} can move only {ways}")
        }
    }
}

fn target_for(strike: &Strike, arena: &Arena) -> String {
    let Strike { robot, from, direction, attack, .. } = *strike;
    let reach = arena.reach(attack);
    let in_line = |way: Direction| match arena.trace(from, way, MAX_SIDE as u64) {
        (cell, Some(Obstacle::Robot(other))) if other != robot => {
            Some((other, from.distance(cell)))
        }
        _ => None,
    };
    if let Some((other, cells)) = in_line(direction).filter(|&(_, cells)| cells > reach) {
        return format!(
            "{other} is {cells} cells to the {direction}, and a {} reaches only {}, so {robot} \
             must first move {} closer",
            if attack == Attack::Hit { "hit" } else { "shot" },
            counted(reach, "cell"),
            counted(cells - reach, "step")
        );
    }
    for way in Direction::ALL {
        if let Some((other, _)) = in_line(way).filter(|&(_, cells)| cells <= reach) {
            return format!("{other} is within reach, but to the {way}");
        }
    }
    let others = arena.robots().filter(|&(other, _)| other != robot);
    let cells = others.filter_map(|(other, _)| Some((other, arena.position(other).ok()?)));
    match cells.min_by_key(|&(_, cell)| from.distance(cell)) {
        Some((other, cell)) => format!(
            "the nearest robot, {other}, is {} of {robot}, and an attack needs a straight line \
             with no wall in it",
            offset(from, cell)
        ),
        None => format!("there is no robot but {robot} on the board"),
    }
}

fn gem_for(&Transfer { robot, at, handling, .. }: &Transfer, arena: &Arena) -> String {
    if handling == Handling::Drop {
        return format!("{robot} can drop only as many gems as it has taken or been given");
    }
    let (rows, columns) = arena.grid().size();
    let cells = (0..rows as i64)
        .flat_map(|row| (0..columns as i64).map(move |column| Position::new(row, column)));
    match cells.filter(|&cell| arena.gems_at(cell) > 0).min_by_key(|&cell| at.distance(cell)) {
        Some(cell) => format!(
            "a robot takes from the cell that it stands on, and the nearest gem is {}",
            offset(at, cell)
        ),
        None => "no gem is left on the board".into(),
    }
}

/// Tells only what the players can see, as the parts may be hidden.
fn part_for(cut: &Cut, field: &Field) -> String {
    let grid = field.grid();
    let shows_part = |tissue: &Tissue| {
        matches!(tissue, Tissue::Horizontal | Tissue::Vertical)
            && field.symbol(*tissue) != field.symbol(Tissue::Nothing)
    };
    let swapped = Position::new(cut.at.column, cut.at.row);
    let cells = (0..).zip(grid.rows()).flat_map(|(row, tissues)| {
        let parts = (0..).zip(tissues).filter(|(_, tissue)| shows_part(tissue));
        parts.map(move |(column, _)| Position::new(row, column))
    });
    let (rows, columns) = grid.size();
    match (grid.get(cut.at), cells.min_by_key(|&cell| cut.at.distance(cell))) {
        (Some(Tissue::CutOut), _) => {
            "that part is already out: one cut takes the whole of it".into()
        }
        _ if grid.get(swapped).is_some_and(shows_part) => {
            format!("the row comes first, then the column, so perhaps you meant `cut {swapped}`")
        }
        (None, _) => format!(
            "the row comes first, from 0 to {}, then the column, from 0 to {}",
            rows - 1,
            columns - 1
        ),
        (_, Some(part)) => format!(
            "the nearest part is {}, at {part}; rows and columns count from 0",
            offset(cut.at, part)
        ),
        (_, None) => "the row comes first, then the column, and both count from 0".into(),
    }
}
