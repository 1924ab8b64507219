//! Texts, which are indexed by character.

use std::convert::Infallible;

use super::shared::{Contents, Duplicate, HEADER_BYTES, Memory, Shared};

/// The characters from one mark to the next, which is the most that finding one has to pass.
const STRIDE: usize = 64;

#[derive(Debug)]
pub(crate) struct Text {
    string: String,
    /// In characters.
    size: usize,
    /// The byte offset at the end of each stride. A text that is all ASCII needs none.
    marks: Vec<u32>,
}

/// Pays for [`ASCII`], which is made once and belongs to no script.
struct Interned;

impl Memory for Interned {
    type Full = Infallible;

    fn allocate(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }
}

thread_local! {
    static ASCII: [Shared<Text>; 128] = std::array::from_fn(|code| {
        let Ok(text) = Shared::new(Text::new(char::from(code as u8).into()), &mut Interned);
        text
    });
}

impl Text {
    pub(super) fn new(mut string: String) -> Self {
        // Spare room is not measured, so a large text must not keep any.
        if string.capacity() > string.len() + HEADER_BYTES {
            string.shrink_to_fit();
        }
        let mut text = Self { size: string.chars().count(), string, marks: Vec::new() };
        text.extend_marks();
        text
    }

    /// A text of one character. `cell` and indexing make so many that the common ones are shared.
    pub(super) fn character<M: Memory>(c: char, memory: &mut M) -> Result<Shared<Self>, M::Full> {
        ASCII
            .with(|texts| texts.get(c as usize).cloned())
            .map_or_else(|| Shared::new(Self::new(c.into()), memory), Ok)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.string
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The character at `index`, in constant time.
    pub(crate) fn character_at(&self, index: usize) -> Option<char> {
        if self.is_ascii() {
            return self.string.as_bytes().get(index).copied().map(char::from);
        }
        let start = match (index / STRIDE).checked_sub(1) {
            Some(stride) => *self.marks.get(stride)? as usize,
            None => 0,
        };
        self.string[start..].chars().nth(index % STRIDE)
    }

    fn is_ascii(&self) -> bool {
        self.size == self.string.len()
    }

    fn extend_marks(&mut self) {
        while !self.is_ascii() && self.marks.len() < self.size / STRIDE {
            let mut rest = self.string[self.marks.last().map_or(0, |&at| at as usize)..].chars();
            rest.nth(STRIDE - 1);
            self.marks.push((self.string.len() - rest.as_str().len()) as u32);
        }
    }
}

impl Shared<Text> {
    pub(crate) fn append<M: Memory>(&mut self, tail: &Text, memory: &mut M) -> Result<(), M::Full> {
        self.change(tail.string.len(), memory, |text| {
            text.string.push_str(&tail.string);
            text.size += tail.size;
            text.extend_marks();
        })
    }
}

impl Contents for Text {
    fn bytes(&self) -> usize {
        HEADER_BYTES + self.string.len() + size_of_val(&self.marks[..])
    }
}

impl Duplicate for Text {
    fn duplicate(&self, room: usize) -> Self {
        let mut string = String::with_capacity(self.string.len() + room);
        string.push_str(&self.string);
        Self { string, size: self.size, marks: self.marks.clone() }
    }
}
