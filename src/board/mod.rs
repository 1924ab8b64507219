//! Boards as pictures for people: the one layout of numbered rows and columns, and the sketch
//! that an error carries. The games' own output, which is promised, is in `narrate`.

mod layout;
mod sketch;

pub(crate) use layout::{Heading, Layout, Window};
pub(crate) use sketch::Sketch;
