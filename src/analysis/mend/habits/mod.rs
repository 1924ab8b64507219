//! Ways of writing that people bring from other languages, and from English.
//!
//! Each row reads: on this [pattern](super::pattern), with this cure, blame it under this code and
//! message. Where several rows give advice, the earliest is heard.

mod blocks;
mod classrooms;
mod english;
mod games;
mod gems;
mod library;
mod lists;
mod operators;
mod pasted;
mod procedures;
mod tables;
mod variables;

use crate::diagnostic::Code;

/// What follows from a habit.
#[derive(Clone, Copy)]
pub(super) enum Cure {
    /// Write this in place of what was found. It must mean exactly the same.
    Write(&'static str),
    /// The same, though it may not be what was meant.
    Perhaps(&'static str),
    /// No edit will do, so give this help.
    Advise(&'static str),
    /// The same, unless some edit turns out to do.
    Otherwise(&'static str),
}

pub(super) struct Habit {
    pub(super) pattern: &'static str,
    pub(super) cure: Cure,
    pub(super) code: Code,
    pub(super) message: &'static str,
    /// Whether the label goes on the pattern's mark alone, and not on all that is wrong.
    pub(super) blames_mark: bool,
}

pub(super) fn all() -> impl Iterator<Item = &'static Habit> {
    [
        pasted::HABITS,
        gems::HABITS,
        classrooms::HABITS,
        blocks::HABITS,
        procedures::HABITS,
        variables::HABITS,
        operators::HABITS,
        tables::HABITS,
        lists::HABITS,
        library::HABITS,
        games::HABITS,
        english::HABITS,
    ]
    .into_iter()
    .flatten()
}

/// The first half of a row.
struct Symptom {
    pattern: &'static str,
    cure: Cure,
}

const fn on(pattern: &'static str, cure: Cure) -> Symptom {
    Symptom { pattern, cure }
}

impl Symptom {
    const fn blame(self, code: Code, message: &'static str) -> Habit {
        Habit { pattern: self.pattern, cure: self.cure, code, message, blames_mark: false }
    }

    const fn blame_mark(self, code: Code, message: &'static str) -> Habit {
        Habit { blames_mark: true, ..self.blame(code, message) }
    }
}
