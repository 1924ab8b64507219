//! A series of edits to a line, and which edits may follow which.

use super::draft::{Guess, Why, cost};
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
    /// The kind of its trial edits. One kind may repeat, as for a comma missing all along a list.
    trial: Option<(Code, String)>,
    /// The kind of its first edit that was no known habit.
    slip: Option<Code>,
    /// How much of the line was left after the fault, before the last edit.
    pub(super) left_before: usize,
}

impl EditPath {
    pub(super) fn first(guess: Guess, left_before: usize) -> Self {
        let (trial, slip) = (trial_of(&guess), slip_of(&guess));
        Self {
            slip,
            text: guess.text,
            why: guess.why,
            is_sure: guess.is_sure,
            edits: 1,
            last_cost: guess.cost,
            trial,
            left_before,
        }
    }

    /// The path with one more edit. Two different trial edits can make any line pass, so they don't count.
    pub(super) fn then(&self, guess: Guess, left_before: usize) -> Option<Self> {
        let trial = match (&self.trial, trial_of(&guess)) {
            (Some(earlier), Some(this))
                if *earlier != this
                    || !matches!(this.0, Code::MissingWord | Code::MissingQuotes | Code::UnmatchedBracket) =>
            {
                return None;
            }
            (earlier, this) => this.or(earlier.clone()),
        };
        // Slips of two kinds in one line are rarer than a mistake that no rule knows.
        let (slip, this) = (self.slip, slip_of(&guess));
        if slip.is_some() && this == Some(Code::WordOrder) || slip == Some(Code::WordOrder) && this.is_some() {
            return None;
        }
        let is_sure = self.is_sure && guess.is_sure && slip.zip(this).is_none_or(|(earlier, this)| earlier == this);
        // The reader meets the leftmost mistake first. Text before the first edit has not moved.
        let is_further_left = self.edits == 1 && guess.why.blame.end <= self.why.blame.start;
        Some(Self {
            why: if is_further_left { guess.why } else { self.why.clone() },
            text: guess.text,
            is_sure,
            slip: slip.or(this),
            edits: self.edits + 1,
            last_cost: guess.cost,
            trial,
            left_before,
        })
    }
}

fn trial_of(guess: &Guess) -> Option<(Code, String)> {
    (guess.cost >= cost::TRIAL - 1).then(|| (guess.why.code, guess.why.label.clone()))
}

fn slip_of(guess: &Guess) -> Option<Code> {
    let is_typo = matches!(guess.why.code, Code::UnknownVerb | Code::UnknownName | Code::UnknownProcedure);
    (guess.cost > cost::SLIP / 2).then_some(if is_typo { Code::MisspeltWord } else { guess.why.code })
}
