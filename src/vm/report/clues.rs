//! What a run notes on its way, as no later look at its state could tell it.

use crate::source::Span;
use crate::value::Value;
use crate::vm::Vm;

/// The most `ask` calls whose latest answer is kept, and the longest answer in bytes.
const MOST_ANSWERS: usize = 16;
const LONGEST_ANSWER: usize = 200;

/// Has no bearing on what happens next.
#[derive(Clone, Default)]
pub(in crate::vm) struct Clues {
    pub(super) removal: Option<Removal>,
    /// The latest last.
    pub(super) answers: Vec<Answer>,
    /// The work that has gone into printing boards.
    pub(in crate::vm) board_work: u64,
}

/// The latest `remove`.
#[derive(Clone, Copy)]
pub(super) struct Removal {
    pub(super) address: usize,
    /// Where the variable that it changed is in the stack.
    variable: usize,
    /// The size of the list before the first of an unbroken run of removals from it, and now.
    pub(super) from: usize,
    pub(super) to: usize,
}

/// A line that an `ask` has taken.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) call: Span,
    /// Where its value was put in the stack.
    pub(super) variable: usize,
    pub(super) line: String,
}

impl Vm<'_> {
    /// Notes that the current instruction will remove the item at `indexes` in `variable`.
    pub(in crate::vm) fn note_removal(&mut self, variable: usize, indexes: &[Value]) {
        let mut path = indexes.iter().take(indexes.len().saturating_sub(1));
        let list = path.try_fold(&self.state.thread.stack[variable], |value, index| {
            let (Value::List(list), &Value::Number(place)) = (value, index) else { return None };
            list.items.get(place as usize)
        });
        let Some(size @ 1..) = list.and_then(Value::size) else { return };
        let (address, clues) = (self.state.thread.pc, &mut self.state.clues);
        let earlier = clues.removal.filter(|last| (last.variable, last.to) == (variable, size));
        let from = earlier.map_or(size, |last| last.from);
        clues.removal = Some(Removal { address, variable, from, to: size - 1 });
    }

    /// Notes that the current instruction reads `line` into `variable`.
    pub(in crate::vm) fn note_answer(&mut self, variable: usize, line: &str) {
        let (call, answers) = (self.span(), &mut self.state.clues.answers);
        answers.retain(|answer| answer.call != call);
        if answers.len() == MOST_ANSWERS {
            answers.remove(0);
        }
        if line.len() <= LONGEST_ANSWER {
            answers.push(Answer { call, variable, line: line.into() });
        }
    }
}
