//! Texts, which are indexed by character.

use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub(crate) struct Text {
    string: String,
    /// In characters.
    size: usize,
    /// The character and byte offsets last looked up, so that reading along a text is linear.
    bookmark: Cell<(usize, usize)>,
}

thread_local! {
    static ASCII: [Rc<Text>; 128] =
        std::array::from_fn(|code| Rc::new(Text::new(char::from(code as u8).into())));
}

impl Text {
    pub(crate) fn new(string: String) -> Self {
        Self { size: string.chars().count(), string, bookmark: Cell::default() }
    }

    /// A text of one character. `cell` and indexing make so many that the common ones are shared.
    pub(super) fn character(c: char) -> Rc<Self> {
        ASCII
            .with(|texts| texts.get(c as usize).cloned())
            .unwrap_or_else(|| Rc::new(Self::new(c.into())))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.string
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn append(&mut self, other: &Self) {
        self.string.push_str(&other.string);
        self.size += other.size;
    }

    /// The character at `index`, and how many others were passed to find it.
    pub(crate) fn character_at(&self, index: usize) -> Option<(char, usize)> {
        if self.size == self.string.len() {
            return self.string.as_bytes().get(index).map(|&byte| (char::from(byte), 0));
        }
        let landmarks = [(0, 0), self.bookmark.get(), (self.size, self.string.len())];
        let (from, byte) = landmarks.into_iter().min_by_key(|(from, _)| from.abs_diff(index))?;
        let (offset, c) = match index.checked_sub(from) {
            Some(ahead) => self.string[byte..]
                .char_indices()
                .nth(ahead)
                .map(|(offset, c)| (byte + offset, c))?,
            None => self.string[..byte].char_indices().nth_back(from - index - 1)?,
        };
        self.bookmark.set((index, offset));
        Some((c, from.abs_diff(index)))
    }
}
