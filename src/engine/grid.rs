//! The board that both games stand on.

use super::Position;

/// The most rows, and the most columns, that a grid can have.
pub(crate) const MAX_SIDE: usize = 1000;

/// A grid was asked for with no cells, or with more than 1,000 rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has from 1 to {MAX_SIDE} rows, and from 1 to {MAX_SIDE} columns")]
#[non_exhaustive]
pub struct SizeError;

/// A rectangle of cells, sized when it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `fill` in every cell.
    pub fn new(rows: usize, columns: usize, fill: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        if ![rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(SizeError);
        }
        Ok(Self { rows, columns, cells: vec![fill; rows * columns] })
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// The cell at `position`, or `None` off the grid.
    pub fn get(&self, position: Position) -> Option<&T> {
        self.index(position).map(|index| &self.cells[index])
    }

    /// The cell at `position`, to change, or `None` off the grid.
    pub fn get_mut(&mut self, position: Position) -> Option<&mut T> {
        self.index(position).map(|index| &mut self.cells[index])
    }

    /// The rows, from north to south.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.columns)
    }

    /// A copy in which every cell equal to `from` holds `to`.
    #[must_use]
    pub fn replace(&self, from: &T, to: &T) -> Self
    where
        T: Clone + PartialEq,
    {
        let cells = self.cells.iter().map(|cell| if cell == from { to } else { cell });
        Self { rows: self.rows, columns: self.columns, cells: cells.cloned().collect() }
    }

    /// A grid of this size, with `fill` in every cell.
    pub(super) fn same_size<U: Clone>(&self, fill: U) -> Grid<U> {
        Grid { rows: self.rows, columns: self.columns, cells: vec![fill; self.cells.len()] }
    }

    /// Does nothing off the grid.
    pub(super) fn set(&mut self, position: Position, value: T) {
        if let Some(cell) = self.get_mut(position) {
            *cell = value;
        }
    }

    fn index(&self, position: Position) -> Option<usize> {
        let row = usize::try_from(position.row).ok()?;
        let column = usize::try_from(position.column).ok()?;
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }
}
