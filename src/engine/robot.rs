//! The names of robots.

use std::fmt;

/// One of the 26 robots, `A` to `Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Robot(u8);

impl Robot {
    pub(crate) const COUNT: usize = 26;

    /// The robot with this capital letter, if it is one.
    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_uppercase().then_some(Self(letter as u8))
    }

    /// Its letter.
    pub fn letter(self) -> char {
        char::from(self.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (b'A'..=b'Z').map(Self)
    }

    /// Its place in the alphabet, from 0.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - b'A')
    }
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
