//! The rules of Operashun.

use std::sync::Arc;

use super::{Cut, CutResult, Direction, Grid, Position, SizeError};

/// One cell of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tissue {
    /// No part was ever here.
    Nothing,
    /// A cell of a part that lies along a row.
    Horizontal,
    /// A cell of a part that lies along a column.
    Vertical,
    /// A part was cut out here.
    CutOut,
}

impl Tissue {
    /// The way in which a part of this kind runs from its first cell.
    pub(crate) fn along(self) -> Option<Direction> {
        match self {
            Self::Horizontal => Some(Direction::East),
            Self::Vertical => Some(Direction::South),
            Self::Nothing | Self::CutOut => None,
        }
    }
}

/// Someone who takes turns to cut.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Empty for no name.
    pub name: String,
    /// One point for each cell cut out.
    pub score: u64,
}

/// Why a field refused. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// The ends of a part share neither a row nor a column.
    #[error("a part lies along one row or one column")]
    Slanted,
    /// An end of a part is not a cell of this field.
    #[error("{0} is off the field")]
    OffTheField(Position),
    /// There must be from 1 to 100 players.
    #[error("a game has from 1 to {} players", Field::MAX_PLAYERS)]
    PlayerCount,
    /// The players can't change after the first cut.
    #[error("the first cut has been made")]
    Started,
}

/// A game of Operashun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Counted from 0.
    turn: usize,
    started: bool,
    hidden: bool,
    parts_left: usize,
    players: Vec<Player>,
    grid: Grid<Tissue>,
    names: Grid<Option<Arc<str>>>,
}

impl Field {
    pub(crate) const MAX_PLAYERS: usize = 100;

    /// An empty field with two players.
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        Ok(Self {
            turn: 0,
            started: false,
            hidden: false,
            parts_left: 0,
            players: vec![Player::default(); 2],
            grid: Grid::new(rows, columns, Tissue::Nothing)?,
            names: Grid::new(rows, columns, None)?,
        })
    }

    /// The board, hidden parts included.
    pub fn grid(&self) -> &Grid<Tissue> {
        &self.grid
    }

    /// The character that the players see for a cell: `.`, `-`, `|` or `x`.
    pub fn symbol(&self, tissue: Tissue) -> char {
        match tissue {
            Tissue::Horizontal if !self.hidden => '-',
            Tissue::Vertical if !self.hidden => '|',
            Tissue::CutOut => 'x',
            Tissue::Nothing | Tissue::Horizontal | Tissue::Vertical => '.',
        }
    }

    /// Hides the parts from the players, or shows them again.
    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
    }

    /// The players, from number 1 on.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Seats one player for each name. An empty name is no name.
    pub fn set_players(&mut self, names: Vec<String>) -> Result<(), FieldError> {
        if self.started {
            return Err(FieldError::Started);
        }
        if !(1..=Self::MAX_PLAYERS).contains(&names.len()) {
            return Err(FieldError::PlayerCount);
        }
        self.players = names.into_iter().map(|name| Player { name, score: 0 }).collect();
        Ok(())
    }

    /// The number of the player who cuts next, counted from 1.
    pub fn turn(&self) -> usize {
        self.turn + 1
    }

    /// The number of the player with the highest score; on a tie, the lowest number.
    pub fn winner(&self) -> usize {
        let best = self.players.iter().map(|player| player.score).max();
        1 + self.players.iter().take_while(|player| Some(player.score) != best).count()
    }

    /// How many successful cuts would clear the field.
    pub fn parts_left(&self) -> usize {
        self.parts_left
    }

    /// Lays a part between two cells, over whatever is there. An empty name is no name.
    pub fn add_part(&mut self, name: &str, from: Position, to: Position) -> Result<(), FieldError> {
        let tissue = match (from.row == to.row, from.column == to.column) {
            (true, _) => Tissue::Horizontal,
            (false, true) => Tissue::Vertical,
            (false, false) => return Err(FieldError::Slanted),
        };
        if let Some(&end) = [from, to].iter().find(|&&end| self.grid.get(end).is_none()) {
            return Err(FieldError::OffTheField(end));
        }
        self.fill(from, to, tissue, (!name.is_empty()).then(|| name.into()));
        Ok(())
    }

    /// Cuts for the player whose turn it is, and passes the turn on.
    pub fn cut(&mut self, at: Position) -> Cut {
        let result = match self.grid.get(at).map(|tissue| tissue.along()) {
            None => CutResult::Outside,
            Some(None) => CutResult::Nothing,
            Some(Some(along)) => self.remove_part(at, along),
        };
        Cut { player: self.pass(), at, result }
    }

    /// Passes the turn on. Gives the number of the player who had it.
    pub(crate) fn pass(&mut self) -> usize {
        let player = self.turn();
        self.started = true;
        self.turn = player % self.players.len();
        player
    }

    /// The name of each named cell, so that their memory can be counted.
    pub(crate) fn part_names(&self) -> impl Iterator<Item = &Arc<str>> {
        self.names.rows().flatten().flatten()
    }

    /// The name of the part at a cell, unless it is hidden.
    pub(crate) fn visible_name(&self, position: Position) -> Option<&str> {
        self.names.get(position).filter(|_| !self.hidden)?.as_deref()
    }

    fn remove_part(&mut self, at: Position, along: Direction) -> CutResult {
        let name = self.names.get(at).cloned().flatten();
        let (first, last) = (self.end_of_part(at, along.turned(2)), self.end_of_part(at, along));
        let points = first.distance(last) + 1;
        self.fill(first, last, Tissue::CutOut, None);
        self.players[self.turn].score += points;
        CutResult::Removed { name, first, last, points }
    }

    fn end_of_part(&self, from: Position, direction: Direction) -> Position {
        let mut end = from;
        while self.grid.get(end.towards(direction, 1)) == self.grid.get(from) {
            end = end.towards(direction, 1);
        }
        end
    }

    fn fill(&mut self, from: Position, to: Position, tissue: Tissue, name: Option<Arc<str>>) {
        for row in from.row.min(to.row)..=from.row.max(to.row) {
            for column in from.column.min(to.column)..=from.column.max(to.column) {
                let position = Position::new(row, column);
                self.parts_left -= self.parts_starting_near(position);
                self.grid.set(position, tissue);
                self.names.set(position, name.clone());
                self.parts_left += self.parts_starting_near(position);
            }
        }
    }

    /// Counts the first cells of parts among those that a change at `position` can affect.
    fn parts_starting_near(&self, position: Position) -> usize {
        let starts_a_part = |&cell: &Position| {
            let tissue = self.grid.get(cell);
            let along = tissue.and_then(|tissue| tissue.along());
            along.is_some_and(|along| self.grid.get(cell.towards(along, -1)) != tissue)
        };
        let (east, south) =
            (position.towards(Direction::East, 1), position.towards(Direction::South, 1));
        [position, east, south].into_iter().filter(starts_a_part).count()
    }
}
