//! A series of edits to a line, and which edits may follow which.

use super::draft::{Guess, Repeatable, Why, cost};
use crate::diagnostic::Code;

/// The edits that led to a version of the line.
#[derive(Clone)]
pub(super) struct EditPath {
    pub(super) text: String,
    /// The story of one edit, whose place is in the line as it was written.
    pub(super) why: Why,
    pub(super) is_sure: bool,
    pub(super) edits: usize,
    pub(super) last_cost: u32,
    /// Whether it has an edit that was made only because the line then passes.
    has_trial: bool,
    /// The one such edit that may be made again.
    repeatable: Option<Repeatable>,
    /// The kind of its first edit that was no known habit.
    slip: Option<Code>,
    /// How much of the line was left after the fault, before the last edit.
    pub(super) left_before: usize,
}

impl EditPath {
    pub(super) fn first(guess: Guess, left_before: usize) -> Self {
        Self {
            slip: slip_of(&guess),
            has_trial: is_trial(&guess),
            repeatable: guess.repeatable,
            text: guess.text,
            why: guess.why,
            is_sure: guess.is_sure,
            edits: 1,
            last_cost: guess.cost,
            left_before,
        }
    }

    /// The path with one more edit. Two different trial edits can make any line pass, so they don't
    /// count.
    pub(super) fn then(&self, guess: Guess, left_before: usize) -> Option<Self> {
        let is_repeat = guess.repeatable.is_some() && guess.repeatable == self.repeatable;
        if self.has_trial && is_trial(&guess) && !is_repeat {
            return None;
        }
        let has_trial = self.has_trial || is_trial(&guess);
        let repeatable = if self.has_trial { self.repeatable } else { guess.repeatable };
        // Slips of two kinds in one line are rarer than a mistake that no rule knows.
        let (slip, this) = (self.slip, slip_of(&guess));
        if slip.is_some() && this == Some(Code::WordOrder)
            || slip == Some(Code::WordOrder) && this.is_some()
        {
            return None;
        }
        let is_sure = self.is_sure
            && guess.is_sure
            && slip.zip(this).is_none_or(|(earlier, this)| earlier == this);
        // The reader meets the leftmost mistake first. Text before the first edit has not moved.
        let is_further_left = self.edits == 1 && guess.why.blame.end <= self.why.blame.start;
        Some(Self {
            why: if is_further_left { guess.why } else { self.why.clone() },
            text: guess.text,
            is_sure,
            slip: slip.or(this),
            edits: self.edits + 1,
            last_cost: guess.cost,
            has_trial,
            repeatable,
            left_before,
        })
    }
}

fn is_trial(guess: &Guess) -> bool {
    guess.cost >= cost::TRIAL - 1
}

fn slip_of(guess: &Guess) -> Option<Code> {
    let is_typo =
        matches!(guess.why.code, Code::UnknownVerb | Code::UnknownName | Code::UnknownProcedure);
    (guess.cost > cost::SLIP / 2).then_some(if is_typo {
        Code::MisspeltWord
    } else {
        guess.why.code
    })
}
