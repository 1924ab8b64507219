//! A board with a path and a cell marked, to explain an error.

use std::collections::HashMap;
use std::ops::Range;

use super::counted;
use crate::engine::{Direction, Game, Position};

/// A larger board is clipped around the marked cell.
const MOST_ROWS: i64 = 12;
const MOST_COLUMNS: i64 = 22;

/// A game, and what to point out on it.
pub(crate) struct Sketch<'a> {
    game: &'a Game,
    path: HashMap<Position, Direction>,
    /// The legs of the path, in words.
    legs: Vec<String>,
    path_meaning: String,
    fault: Option<(Position, String)>,
}

impl<'a> Sketch<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        Self { game, path: HashMap::new(), legs: Vec::new(), path_meaning: String::new(), fault: None }
    }

    /// Marks straight legs, each from a cell up to but not including another.
    pub(crate) fn path(
        mut self,
        meaning: String,
        legs: impl IntoIterator<Item = (Position, Direction, Position)>,
    ) -> Self {
        self.path_meaning = meaning;
        for (from, direction, to) in legs {
            let length = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
            self.path.extend((0..length as i64).map(|step| (from.towards(direction, step), direction)));
            let cells = counted(length, "cell");
            self.legs.push(format!("{cells} {direction} from row {}, column {}", from.row, from.column));
        }
        self
    }

    /// Marks the cell at fault, which may lie off the board.
    pub(crate) fn fault(mut self, position: Position, meaning: impl Into<String>) -> Self {
        self.fault = Some((position, meaning.into()));
        self
    }

    /// The board with numbered rows and columns, then a key.
    pub(crate) fn drawing(&self) -> String {
        let (rows, columns) = self.window();
        let width = (columns.end - 1).to_string().len().max(1) + 2;
        let number =
            |count: i64, side: usize| if (0..side as i64).contains(&count) { count.to_string() } else { String::new() };
        let (row_count, column_count) = self.game.size();
        let mut lines = vec![
            columns
                .clone()
                .fold("    ".into(), |line: String, column| format!("{line}{:^width$}", number(column, column_count))),
        ];
        for row in rows {
            let cells: String =
                columns.clone().map(|column| format!("{:^width$}", self.cell(Position::new(row, column)))).collect();
            lines.push(format!("{:>3} {cells}", number(row, row_count)));
        }
        if lines.iter().any(|line| line.contains(['↑', '→', '↓', '←'])) {
            lines.push(format!("arrows: {}", self.path_meaning));
        }
        lines.extend(
            self.fault.iter().filter(|(at, _)| self.is_near_board(*at)).map(|(_, meaning)| format!("[ ]: {meaning}")),
        );
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// The same facts as sentences.
    pub(crate) fn description(&self) -> String {
        let (row_count, column_count) = self.game.size();
        let mut lines = vec![format!("The board is {row_count} by {column_count}.")];
        let (rows, columns) = self.window();
        for row in rows {
            let thing_at = |column: i64| {
                Some(format!("{} in column {column}", thing(self.game.symbol(Position::new(row, column))?)?))
            };
            let things: Vec<String> = columns.clone().filter_map(thing_at).collect();
            if !things.is_empty() {
                lines.push(format!("Row {row} has {}.", things.join(", ")));
            }
        }
        if !self.legs.is_empty() {
            let recent = &self.legs[self.legs.len().saturating_sub(6)..];
            let skipped = if recent.len() < self.legs.len() { "it ends " } else { "" };
            lines.push(format!("This is {}: {skipped}{}.", self.path_meaning, recent.join("; then ")));
        }
        lines.extend(
            self.fault.iter().map(|(at, meaning)| format!("Row {}, column {} is {meaning}.", at.row, at.column)),
        );
        lines.join("\n")
    }

    fn cell(&self, position: Position) -> String {
        let symbol = match (self.game.symbol(position), self.path.get(&position)) {
            (Some('.'), Some(&direction)) => ['↑', '→', '↓', '←'][direction as usize],
            (symbol, _) => symbol.unwrap_or(' '),
        };
        let at_fault = self.fault.as_ref().is_some_and(|(at, _)| *at == position);
        if at_fault { format!("[{symbol}]") } else { symbol.into() }
    }

    /// Whether a cell is on the board or just beyond its edge, where it can still be drawn.
    fn is_near_board(&self, position: Position) -> bool {
        let (rows, columns) = self.game.size();
        (-1..=rows as i64).contains(&position.row) && (-1..=columns as i64).contains(&position.column)
    }

    fn window(&self) -> (Range<i64>, Range<i64>) {
        let (rows, columns) = self.game.size();
        let fault = self.fault.as_ref().map(|(at, _)| *at).filter(|&at| self.is_near_board(at));
        let focus = fault.unwrap_or(Position::new(0, 0));
        (around(focus.row, rows as i64, MOST_ROWS), around(focus.column, columns as i64, MOST_COLUMNS))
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
        robot => format!("robot {robot}"),
    })
}
