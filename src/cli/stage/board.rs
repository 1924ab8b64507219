//! The game's side of the stage: as much of the board as fits, and who has what.

use super::fit::{first_columns, last_columns, window};
use crate::Session;
use crate::board::{Heading, Layout, Window};
use crate::cli::console::style::{Palette, Style};
use crate::debugger::Record;
use crate::diagnostic::wording::counted;
use crate::engine::{Game, Position, Robot};
use crate::narrate::board::is_changed;
use crate::vm::Seat;

/// The columns that a row's number takes.
const MARGIN: usize = 4;

/// The columns that the whole board would take.
pub(super) fn full_width(game: &Game) -> usize {
    MARGIN + 2 * game.size().1
}

/// The board with numbered rows and columns. If it is too large, the part around the latest action.
pub(super) fn lines(
    game: &Game,
    record: &Record,
    (width, height): (usize, usize),
    palette: Palette,
) -> Vec<String> {
    let (row_count, column_count) = game.size();
    let fits = row_count < height && full_width(game) <= width;
    let focus = record.focus.or_else(|| first_robot(game)).unwrap_or(Position::new(0, 0));
    let rows = window(
        focus.row.max(0) as usize,
        row_count,
        height.saturating_sub(if fits { 1 } else { 2 }).max(1),
    );
    let columns = window(
        focus.column.max(0) as usize,
        column_count,
        (width.saturating_sub(MARGIN) / 2).max(1),
    );

    let cell = |position: Position| {
        palette.cell(game.symbol(position).unwrap_or(' '), is_changed(record.changed, position))
    };
    let shown = Window {
        rows: rows.start as i64..rows.end as i64,
        columns: columns.start as i64..columns.end as i64,
        board: game.size(),
    };
    let layout = Layout { margin: MARGIN - 1, heading: Heading::LastDigits };
    let mut lines = layout.lines(&shown, cell, |numbers| palette.paint(Style::Faint, numbers));
    if !fits {
        let (last_row, last_column) = (rows.end - 1, columns.end - 1);
        let part = format!(
            "{} {} to {last_row} {last_column} of {row_count} by {column_count}",
            rows.start, columns.start
        );
        lines.push(palette.paint(Style::Faint, &first_columns(&part, width)));
    }
    lines
}

/// Each robot's hp and gems, or each player's score.
pub(super) fn standings(game: &Game, has_ended: bool) -> Vec<String> {
    match game {
        Game::RobotWars(arena) => {
            let standing = |(robot, hp)| match arena.gems_of(robot) {
                Ok(gems @ 1..) => format!("{robot} {hp} hp, {}", counted(gems, "gem")),
                _ => format!("{robot} {hp} hp"),
            };
            arena.robots().map(standing).collect()
        }
        Game::Operashun(field) => (1..)
            .zip(field.players())
            .map(|(number, player)| {
                let name =
                    if player.name.is_empty() { &format!("Player {number}") } else { &player.name };
                let turn = if number == field.turn() && !has_ended { " (to cut)" } else { "" };
                format!("{}: {}{turn}", first_columns(name, 20), player.score)
            })
            .collect(),
    }
}

/// In a match, a line for each seat, with its robots and its score so far.
pub(super) fn seats(session: &Session, width: usize) -> Vec<String> {
    let line = |(number, (seat, robots)): (usize, (&Seat, &[Robot]))| {
        let letters: String = robots.iter().map(|robot| robot.letter()).collect();
        let who = if letters.is_empty() { format!("Player {number}") } else { letters };
        let is_destroyed = |robot: &Robot| {
            let Some(Game::RobotWars(arena)) = session.game() else { return false };
            arena.position(*robot).is_err()
        };
        let is_knocked_out = !robots.is_empty() && robots.iter().all(is_destroyed);
        let out = match (seat.is_out(), is_knocked_out) {
            (true, _) => ", out",
            (false, true) => ", knocked out",
            (false, false) => "",
        };
        let standing = format!(" ({who}): {}{out}", counted(seat.score, "point"));
        last_columns(&format!("{}{standing}", seat.name), width)
    };
    (1..).zip(session.seats()).map(line).collect()
}

fn first_robot(game: &Game) -> Option<Position> {
    let Game::RobotWars(arena) = game else { return None };
    arena.position(arena.robots().next()?.0).ok()
}
