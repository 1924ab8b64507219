//! What a variable holds.
//!
//! Lists, texts and tables are values, which are [`Shared`] and copied only when a shared one
//! changes. None can be made or grown without a [`Memory`] to pay for it.

mod compare;
mod list;
mod order;
mod print;
mod shared;
mod table;
mod text;

pub(crate) use list::{List, MAX_DEPTH, list_bytes};
pub(crate) use shared::{Allocation, Contents, HEADER_BYTES, Memory, Shared};
pub(crate) use table::Table;
pub(crate) use text::Text;

use compact_str::CompactString;

use crate::engine::{Direction, Robot};

#[derive(Clone, Debug, Default)]
#[repr(u64)]
pub(crate) enum Value {
    Number(i64),
    Truth(bool),
    Robot(Robot),
    Direction(Direction),
    /// What an empty register holds. No script can get at it.
    #[default]
    Nothing,
    /// The hidden count of a loop's rounds, which is no part of the script's state.
    Rounds(i64),
    Text(Shared<Text>),
    List(Shared<List>),
    Table(Shared<Table>),
}

/// The seven kinds of value that a script knows, in the order in which they are sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ValueKind {
    Number,
    Truth,
    Text,
    Robot,
    Direction,
    List,
    Table,
}

impl ValueKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Truth => "truth",
            Self::Text => "text",
            Self::Robot => "robot",
            Self::Direction => "direction",
            Self::List => "list",
            Self::Table => "table",
        }
    }

    /// Its name in a sentence.
    pub(crate) fn noun(self) -> String {
        if self == Self::Text { self.name().into() } else { format!("a {}", self.name()) }
    }
}

/// Pays for work on a value, which may be far larger than its memory: think of `x = [x, x]`.
pub(crate) trait Budget {
    type Exhausted;

    /// One unit is about one item of a list, or a few bytes.
    fn spend(&mut self, units: usize) -> Result<(), Self::Exhausted>;

    /// Pays for writing `added` bytes of a text that will then have `total`.
    fn spend_on_text(&mut self, added: usize, total: usize) -> Result<(), Self::Exhausted>;
}

impl Value {
    #[inline]
    pub(crate) fn text<M: Memory>(
        text: impl Into<CompactString>,
        memory: &mut M,
    ) -> Result<Self, M::Full> {
        Shared::new(Text::new(text.into()), memory).map(Self::Text)
    }

    pub(crate) fn character<M: Memory>(c: char, memory: &mut M) -> Result<Self, M::Full> {
        Text::character(c, memory).map(Self::Text)
    }

    pub(crate) fn list<M: Memory>(items: Vec<Self>, memory: &mut M) -> Result<Self, M::Full> {
        Shared::new(List::new(items), memory).map(Self::List)
    }

    /// From keys and values in turn. No key may hold a table.
    pub(crate) fn table<M: Memory>(pairs: &[Self], memory: &mut M) -> Result<Self, M::Full> {
        Shared::new(Table::new(pairs), memory).map(Self::Table)
    }

    pub(crate) fn kind(&self) -> ValueKind {
        match self {
            Self::Number(_) | Self::Rounds(_) | Self::Nothing => ValueKind::Number,
            Self::Truth(_) => ValueKind::Truth,
            Self::Robot(_) => ValueKind::Robot,
            Self::Direction(_) => ValueKind::Direction,
            Self::Text(_) => ValueKind::Text,
            Self::List(_) => ValueKind::List,
            Self::Table(_) => ValueKind::Table,
        }
    }

    /// At least how deep lists and tables nest in it.
    pub(crate) fn depth(&self) -> usize {
        match self {
            Self::List(list) => list.depth(),
            Self::Table(table) => table.depth.get(),
            Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Text(_)
            | Self::Nothing
            | Self::Rounds(_) => 0,
        }
    }

    /// What it holds on the heap, if anything.
    pub(crate) fn allocation(&self) -> Option<Allocation> {
        match self {
            Self::List(list) => Some(list.allocation()),
            Self::Text(text) => Some(text.allocation()),
            Self::Table(table) => Some(table.allocation()),
            Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Nothing
            | Self::Rounds(_) => None,
        }
    }

    /// The number of items, characters or keys.
    pub(crate) fn size(&self) -> Option<usize> {
        match self {
            Self::List(list) => Some(list.items.len()),
            Self::Text(text) => Some(text.size()),
            Self::Table(table) => Some(table.size()),
            Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Nothing
            | Self::Rounds(_) => None,
        }
    }
}
