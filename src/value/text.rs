//! Texts, which are indexed by character.

use std::convert::Infallible;

use compact_str::CompactString;

use super::shared::{Contents, Duplicate, HEADER_BYTES, Memory, Shared};

/// The characters from one mark to the next, which is the most that finding one has to pass.
const STRIDE: usize = 64;

#[derive(Debug)]
pub(crate) struct Text {
    /// A short one is held inline, which saves most words an allocation.
    string: CompactString,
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
        let Ok(text) = Shared::new(Text::of_one(char::from(code as u8)), &mut Interned);
        text
    });
}

impl Text {
    #[inline]
    pub(super) fn new(mut string: CompactString) -> Self {
        // Spare room is not measured, so a large text must not keep any.
        if string.capacity() > string.len() + HEADER_BYTES {
            string.shrink_to_fit();
        }
        if string.is_ascii() {
            return Self { size: string.len(), string, marks: Vec::new() };
        }
        let mut text = Self { size: string.chars().count(), string, marks: Vec::new() };
        text.extend_marks();
        text
    }

    fn of_one(c: char) -> Self {
        Self::new([c].iter().collect())
    }

    /// A text of one character. `cell` and indexing make so many that the common ones are shared.
    pub(super) fn character<M: Memory>(c: char, memory: &mut M) -> Result<Shared<Self>, M::Full> {
        ASCII
            .with(|texts| texts.get(c as usize).cloned())
            .map_or_else(|| Shared::new(Self::of_one(c), memory), Ok)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.string
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The character at `index`, in constant time.
    pub(crate) fn character_at(&self, index: usize) -> Option<char> {
        (index < self.size).then(|| self.string[self.offset_of(index)..].chars().next())?
    }

    /// The characters from place `start` up to but not including `end`, which are at most its size.
    pub(crate) fn slice(&self, start: usize, end: usize) -> &str {
        &self.string[self.offset_of(start)..self.offset_of(end)]
    }

    fn offset_of(&self, index: usize) -> usize {
        if self.is_ascii() {
            return index;
        }
        let start = (index / STRIDE).checked_sub(1).map_or(0, |stride| self.marks[stride] as usize);
        let passed = self.string[start..].chars().take(index % STRIDE);
        start + passed.map(char::len_utf8).sum::<usize>()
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
        let mut string = CompactString::with_capacity(self.string.len() + room);
        string.push_str(&self.string);
        Self { string, size: self.size, marks: self.marks.clone() }
    }
}
