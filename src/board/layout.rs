//! Lays out a board with its rows and columns numbered.

use std::ops::Range;

use crate::engine::Position;

/// The part of a board that is shown. It may reach past the edge, where nothing is numbered.
pub(crate) struct Window {
    pub(crate) rows: Range<i64>,
    pub(crate) columns: Range<i64>,
    /// The rows and columns of the whole board.
    pub(crate) board: (usize, usize),
}

impl Window {
    pub(crate) fn whole(board: (usize, usize)) -> Self {
        Self { rows: 0..board.0 as i64, columns: 0..board.1 as i64, board }
    }
}

/// How the columns are numbered, which decides how wide a cell is.
#[derive(Clone, Copy)]
pub(crate) enum Heading {
    /// Cells are one character and a space, under the last digit of their number.
    LastDigits,
    /// The same cells, with a whole number above one column in this many.
    Every(usize),
    /// Every number in full, centred on a cell that has room for brackets.
    Centered,
}

pub(crate) struct Layout {
    /// The width of a row's number.
    pub(crate) margin: usize,
    pub(crate) heading: Heading,
}

impl Layout {
    /// The columns' numbers, then each row. `style` may colour the numbers.
    pub(crate) fn lines(
        &self,
        Window { rows, columns, board }: &Window,
        cell: impl Fn(Position) -> String,
        style: impl Fn(&str) -> String,
    ) -> Vec<String> {
        let number = |index: i64, side: usize| {
            if (0..side as i64).contains(&index) { index.to_string() } else { String::new() }
        };
        let (margin, wide) = (self.margin, (columns.end - 1).to_string().len() + 2);
        let numbers: String = match self.heading {
            Heading::LastDigits => {
                columns.clone().map(|column| format!("{} ", column % 10)).collect()
            }
            Heading::Every(stride) => columns
                .clone()
                .step_by(stride)
                .map(|column| format!("{column:<0$}", 2 * stride))
                .collect(),
            Heading::Centered => columns
                .clone()
                .map(|column| format!("{:^wide$}", number(column, board.1)))
                .collect(),
        };
        let padded = |position: Position| match self.heading {
            Heading::LastDigits | Heading::Every(_) => cell(position) + " ",
            Heading::Centered => format!("{:^wide$}", cell(position)),
        };

        let mut lines = vec![style(&format!("{:margin$} {}", "", numbers.trim_end()))];
        for row in rows.clone() {
            let cells: String =
                columns.clone().map(|column| padded(Position::new(row, column))).collect();
            lines.push(format!("{} {cells}", style(&format!("{:>margin$}", number(row, board.0)))));
        }
        lines
    }
}
