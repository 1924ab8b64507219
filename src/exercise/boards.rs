//! Boards under headings, with numbered rows and columns.

use crate::Form;
use crate::board::{Heading, Layout, Sketch, Window};
use crate::diagnostic::wording::counted;
use crate::engine::Game;

/// The width of a small terminal. Boards stand side by side if they fit in it.
const PAGE_WIDTH: usize = 80;
const GAP: usize = 4;
/// A larger board is clipped.
const MOST_ROWS: usize = 40;
const MOST_COLUMNS: usize = 37;

/// Each board under its heading, then an empty line. A screen reader gets sentences.
pub(crate) fn boards(games: &[(&str, &Game)], form: Form) -> String {
    if form == Form::Plain {
        return games.iter().map(|(heading, game)| described(heading, game)).collect();
    }
    let panel = |&(heading, game): &(&str, &Game)| {
        [vec![heading.into()], drawn(game), standings(game)].concat()
    };
    let panels: Vec<_> = games.iter().map(panel).collect();
    if panels.iter().map(|panel| width(panel) + GAP).sum::<usize>() <= PAGE_WIDTH {
        side_by_side(&panels)
    } else {
        panels.chunks(1).map(side_by_side).collect()
    }
}

/// One board in as few rows as it can take, with what it does not show beside it.
pub(crate) fn low_board(game: &Game, form: Form) -> String {
    if form == Form::Plain {
        return described("The board:", game);
    }
    side_by_side(&[drawn(game), [vec![String::new()], standings(game)].concat()])
}

fn described(heading: &str, game: &Game) -> String {
    let facts: String = standings(game).iter().map(|fact| format!("{fact}.\n")).collect();
    format!("{heading}\n{}\n{facts}\n", Sketch::new(game).description())
}

fn drawn(game: &Game) -> Vec<String> {
    let (all_rows, all_columns) = game.size();
    let (rows, columns) = (all_rows.min(MOST_ROWS), all_columns.min(MOST_COLUMNS));
    // A number of two digits is as wide as a cell, so then only every fifth column has one.
    let layout = Layout { margin: 2, heading: Heading::Every(if columns > 10 { 5 } else { 1 }) };
    let corner = Window { rows: 0..rows as i64, columns: 0..columns as i64, board: game.size() };
    let board = layout.lines(
        &corner,
        |position| game.symbol(position).unwrap_or(' ').into(),
        str::to_string,
    );
    let mut lines: Vec<String> = board.iter().map(|line| line.trim_end().into()).collect();
    if (rows, columns) != game.size() {
        lines.push(format!("(a corner of the board, which is {all_rows} by {all_columns})"));
    }
    lines
}

/// What a board does not show. A robot that is alone has nobody to compare its hp with.
fn standings(game: &Game) -> Vec<String> {
    let Game::RobotWars(arena) = game else { return Vec::new() };
    let fighters = arena.robots().filter(|_| arena.robots().count() > 1);
    let loads = arena.robots().filter_map(|(robot, _)| {
        let gems = arena.gems_of(robot).ok().filter(|&gems| gems > 0)?;
        Some(format!("{robot} carries {}", counted(gems, "gem")))
    });
    fighters.map(|(robot, hp)| format!("{robot} has {hp} hp")).chain(loads).collect()
}

fn width(panel: &[String]) -> usize {
    panel.iter().map(String::len).max().unwrap_or(0)
}

fn side_by_side(panels: &[Vec<String>]) -> String {
    let Some(height) = panels.iter().map(Vec::len).max() else { return String::new() };
    let line = |index: usize| {
        let piece = |panel: &Vec<String>| {
            format!("{:1$}", panel.get(index).map_or("", |line| line), width(panel) + GAP)
        };
        format!("  {}\n", panels.iter().map(piece).collect::<String>().trim_end())
    };
    (0..height).map(line).collect::<String>() + "\n"
}
