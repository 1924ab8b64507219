//! Boards as text: one row a line, and a space after every cell.

use super::{Narrator, put};
use crate::board::{Heading, Layout, Window};
use crate::engine::{Arena, Field, Grid, Position};

/// The first and last of the cells that an action has just changed.
pub(crate) type Changed = Option<(Position, Position)>;

pub(crate) fn is_changed(changed: Changed, Position { row, column }: Position) -> bool {
    changed.is_some_and(|(first, last)| {
        (first.row..=last.row).contains(&row) && (first.column..=last.column).contains(&column)
    })
}

impl Narrator {
    pub(super) fn draw_arena(&self, arena: &Arena, changed: Changed, out: &mut Vec<u8>) {
        self.draw(arena.grid(), |tile| tile.symbol(), changed, out);
    }

    pub(super) fn draw_field(&self, field: &Field, changed: Changed, out: &mut Vec<u8>) {
        if !self.numbers_fields {
            return self.draw(field.grid(), |&tissue| field.symbol(tissue), changed, out);
        }
        let (rows, columns) = field.grid().size();
        let layout = Layout { margin: (rows - 1).to_string().len(), heading: Heading::LastDigits };
        let cell = |position: Position| {
            let symbol = field.grid().get(position).map_or(' ', |&tissue| field.symbol(tissue));
            if self.color { painted(symbol, is_changed(changed, position)) } else { symbol.into() }
        };
        let faint =
            |text: &str| if self.color { format!("\x1b[2m{text}\x1b[0m") } else { text.into() };
        for line in layout.lines(&Window::whole((rows, columns)), cell, faint) {
            put(out, &[&line, "\n"]);
        }
    }

    fn draw<T>(
        &self,
        grid: &Grid<T>,
        symbol: impl Fn(&T) -> char,
        changed: Changed,
        out: &mut Vec<u8>,
    ) {
        if self.omits_boards {
            return;
        }
        if self.color {
            return draw_in_color(grid, symbol, changed, out);
        }
        let ((rows, columns), start) = (grid.size(), out.len());
        let width = 2 * columns + 1;
        out.resize(start + rows * width, b'\n');
        for (line, row) in out[start..].chunks_exact_mut(width).zip(grid.rows()) {
            for (pair, cell) in line.as_chunks_mut::<2>().0.iter_mut().zip(row) {
                *pair = [symbol(cell) as u8, b' '];
            }
        }
    }
}

fn draw_in_color<T>(
    grid: &Grid<T>,
    symbol: impl Fn(&T) -> char,
    changed: Changed,
    out: &mut Vec<u8>,
) {
    for (row, cells) in (0..).zip(grid.rows()) {
        for (column, cell) in (0..).zip(cells) {
            put(
                out,
                &[&painted(symbol(cell), is_changed(changed, Position::new(row, column))), " "],
            );
        }
        out.push(b'\n');
    }
}

/// A cell's symbol between a terminal's colour codes.
pub(crate) fn painted(symbol: char, changed: bool) -> String {
    const ROBOT_COLORS: [&str; 5] = ["1;36", "1;35", "1;33", "1;34", "1;32"];
    let color = match symbol {
        '.' => "2",
        '#' => "33",
        '-' | '|' => "1;35",
        'x' => "31",
        '*' | '+' | '1'..='9' => "1;93",
        robot => ROBOT_COLORS[robot as usize % ROBOT_COLORS.len()],
    };
    let reversed = if changed { ";7" } else { "" };
    format!("\x1b[{color}{reversed}m{symbol}\x1b[0m")
}
