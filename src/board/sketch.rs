//! A board with a path and a cell marked, to explain an error.

use std::collections::HashMap;
use std::ops::Range;

use super::{Heading, Layout, Window};
use crate::engine::{Direction, Game, Position};

/// A larger board is clipped around the marked cell.
const MOST_ROWS: i64 = 12;
const MOST_COLUMNS: i64 = 22;
/// Indexed by [`Direction`].
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

/// A game, and what to point out on it. It is data until a front end draws or describes it.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub(crate) game: Game,
    path: Vec<Leg>,
    pub(crate) path_meaning: String,
    pub(crate) fault: Option<(Position, String)>,
}

/// A straight stretch of a path.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Position,
    direction: Direction,
    length: i64,
}

impl Leg {
    fn in_words(&self) -> String {
        let Self { from, direction, length } = self;
        let cells = if *length == 1 { "cell" } else { "cells" };
        format!("{length} {cells} {direction} from row {}, column {}", from.row, from.column)
    }

    fn arrows(&self) -> impl Iterator<Item = (Position, Direction)> {
        (0..self.length).map(|step| (self.from.towards(self.direction, step), self.direction))
    }
}

impl Sketch {
    pub(crate) fn new(game: &Game) -> Self {
        Self { game: game.clone(), path: Vec::new(), path_meaning: String::new(), fault: None }
    }

    /// Marks straight legs, each from a cell up to but not including another.
    pub(crate) fn path(
        mut self,
        meaning: String,
        legs: impl IntoIterator<Item = (Position, Direction, Position)>,
    ) -> Self {
        self.path_meaning = meaning;
        self.path.extend(legs.into_iter().map(|(from, direction, to)| {
            let length = from.distance(to);
            Leg { from, direction, length: length as i64 }
        }));
        self
    }

    /// Marks the cell at fault, which may lie off the board.
    pub(crate) fn fault(mut self, position: Position, meaning: impl Into<String>) -> Self {
        self.fault = Some((position, meaning.into()));
        self
    }

    /// Each cell of the path, with the way on from it.
    pub(crate) fn arrows(&self) -> impl Iterator<Item = (Position, Direction)> {
        self.path.iter().flat_map(Leg::arrows)
    }

    /// The board with numbered rows and columns, then a key.
    pub(crate) fn drawing(&self) -> String {
        let arrows: HashMap<Position, Direction> = self.arrows().collect();
        let cell = |position: Position| self.cell(position, arrows.get(&position).copied());
        let layout = Layout { margin: 3, heading: Heading::Centered };
        let mut lines = layout.lines(&self.window(), cell, str::to_string);
        if lines.iter().any(|line| line.contains(ARROWS)) {
            lines.push(format!("arrows: {}", self.path_meaning));
        }
        lines.extend(
            self.fault
                .iter()
                .filter(|(at, _)| self.is_near_board(*at))
                .map(|(_, meaning)| format!("[ ]: {meaning}")),
        );
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// The same facts as sentences.
    pub(crate) fn description(&self) -> String {
        let (row_count, column_count) = self.game.size();
        let mut lines = vec![format!("The board is {row_count} by {column_count}.")];
        let Window { rows, columns, .. } = self.window();
        for row in rows {
            let thing_at = |column: i64| {
                Some(format!(
                    "{} in column {column}",
                    thing(self.game.symbol(Position::new(row, column))?)?
                ))
            };
            let things: Vec<String> = columns.clone().filter_map(thing_at).collect();
            if !things.is_empty() {
                lines.push(format!("Row {row} has {}.", things.join(", ")));
            }
        }
        if !self.path.is_empty() {
            let recent: Vec<String> =
                self.path[self.path.len().saturating_sub(6)..].iter().map(Leg::in_words).collect();
            let skipped = if recent.len() < self.path.len() { "it ends " } else { "" };
            lines.push(format!(
                "This is {}: {skipped}{}.",
                self.path_meaning,
                recent.join("; then ")
            ));
        }
        if let Some((at, meaning)) = &self.fault {
            let aside = if self.game.symbol(*at).is_none() { ", off the board," } else { "" };
            lines.push(format!("Row {}, column {}{aside} is {meaning}.", at.row, at.column));
        }
        lines.join("\n")
    }

    fn cell(&self, position: Position, arrow: Option<Direction>) -> String {
        let symbol = match (self.game.symbol(position), arrow) {
            (Some('.'), Some(direction)) => ARROWS[direction as usize],
            (symbol, _) => symbol.unwrap_or(' '),
        };
        let at_fault = self.fault.as_ref().is_some_and(|(at, _)| *at == position);
        if at_fault { format!("[{symbol}]") } else { symbol.into() }
    }

    /// Whether a cell is on the board or just beyond its edge, where it can still be drawn.
    pub(crate) fn is_near_board(&self, position: Position) -> bool {
        let (rows, columns) = self.game.size();
        (-1..=rows as i64).contains(&position.row)
            && (-1..=columns as i64).contains(&position.column)
    }

    fn window(&self) -> Window {
        let (rows, columns) = self.game.size();
        let fault = self.fault.as_ref().map(|(at, _)| *at).filter(|&at| self.is_near_board(at));
        let focus = fault.unwrap_or(Position::new(0, 0));
        Window {
            rows: around(focus.row, rows as i64, MOST_ROWS),
            columns: around(focus.column, columns as i64, MOST_COLUMNS),
            board: (rows, columns),
        }
    }
}

fn around(focus: i64, side: i64, most: i64) -> Range<i64> {
    let (low, high) = (focus.min(0), side.max(focus + 1));
    let start = (focus - most / 2).min(high - most).max(low);
    start..high.min(start + most)
}

fn thing(symbol: char) -> Option<String> {
    Some(match symbol {
        '.' => return None,
        '#' => "a wall".into(),
        '-' => "a horizontal part".into(),
        '|' => "a vertical part".into(),
        'x' => "a cut".into(),
        '*' => "a gem".into(),
        '+' => "more than 9 gems".into(),
        '2'..='9' => format!("{symbol} gems"),
        robot => format!("robot {robot}"),
    })
}
