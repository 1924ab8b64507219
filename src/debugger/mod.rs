//! A run that goes forwards or backwards a line at a time.
//!
//! A front end gives a [`Motion`], then calls [`Debugger::advance`] until it has arrived. Between
//! calls it may draw, look at its keys, or fetch the answer to an `ask`.
//!
//! Going back runs the script again from its start, with the same random numbers and answers.
//! So it reaches any line, and keeps one copy of the game however long the run.

mod record;

use std::io;

pub(crate) use record::Record;

use crate::session::{Checkpoint, Outcome, Progress, Session};
use crate::source::Span;
use crate::vm::Slice;

/// On a long way, [`Debugger::advance`] comes back once in this many lines.
const LINES_BETWEEN_BREAKS: u64 = 256;
/// It also comes back from within a line, as a loop with an empty body never reaches another.
const LONGEST_STRETCH: Slice = Slice(1_000_000);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    /// One line, stopping inside any procedure that it calls.
    Step,
    /// One line, and all its calls.
    Over,
    /// Takes back one line. An `ask` that is taken back will ask again.
    Back,
    ToEnd,
}

/// Why [`Debugger::advance`] came back.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Advance {
    Arrived,
    /// There is further to go.
    Underway,
    /// The script has asked this, and needs [`Debugger::answer`].
    Asked(String),
}

/// Where a motion ends, unless the script does first.
#[derive(Clone, Copy)]
enum Goal {
    /// When the run has paused this many times since its start.
    Pause(u64),
    /// At a line with at most this many calls in progress.
    Depth(usize),
}

pub(crate) struct Debugger<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) record: Record,
    /// The line that runs next or, after the end, ran last.
    pub(crate) line: Option<Span>,
    pub(crate) outcome: Option<Outcome>,
    start: Checkpoint,
    /// How often the run has paused at a line, or at its end, since its start.
    pauses: u64,
    goal: Goal,
    /// Every answer so far, to be given again when the run is replayed.
    answers: Vec<String>,
    answers_used: usize,
}

impl<'a> Debugger<'a> {
    /// For a session at the start of a script that was prepared in `Mode::Step`. One step
    /// takes it to the first line. With `quiet`, the games' narration is not recorded.
    pub(crate) fn new(session: &'a mut Session, quiet: bool) -> Self {
        Self {
            start: session.checkpoint(),
            session,
            record: Record::new(quiet),
            line: None,
            outcome: None,
            pauses: 0,
            goal: Goal::Pause(0),
            answers: Vec::new(),
            answers_used: 0,
        }
    }

    /// Starts a motion, in place of any that is under way.
    pub(crate) fn begin(&mut self, motion: Motion) {
        self.answers.truncate(self.answers_used);
        self.goal = match motion {
            Motion::Step => Goal::Pause(self.pauses + 1),
            Motion::Over => Goal::Depth(self.session.call_depth()),
            Motion::Back => Goal::Pause(self.pauses.saturating_sub(1).max(1)),
            Motion::ToEnd => Goal::Pause(u64::MAX),
        };
        if motion == Motion::Back {
            self.session.restore(self.start.clone());
            self.record.clear();
            (self.pauses, self.outcome, self.answers_used) = (0, None, 0);
        }
    }

    /// Goes some of the way, or all of it. It never waits.
    pub(crate) fn advance(&mut self) -> io::Result<Advance> {
        while self.outcome.is_none() {
            match self.session.resume(LONGEST_STRETCH, &mut self.record)? {
                Progress::AtLine(span) => self.line = Some(span),
                Progress::Done(outcome) => self.outcome = Some(outcome),
                Progress::Yielded => return Ok(Advance::Underway),
                Progress::AwaitingInput if self.answers_used < self.answers.len() => {
                    self.give_next_answer();
                    continue;
                }
                Progress::AwaitingInput => return Ok(Advance::Asked(self.record.prompt.clone())),
            }
            self.pauses += 1;
            if self.has_arrived() {
                break;
            }
            if self.pauses.is_multiple_of(LINES_BETWEEN_BREAKS) {
                return Ok(Advance::Underway);
            }
        }
        Ok(Advance::Arrived)
    }

    /// Answers what was asked with a line, or with `None` for the end of input.
    pub(crate) fn answer(&mut self, line: Option<String>) {
        self.answers.extend(line);
        self.give_next_answer();
    }

    fn give_next_answer(&mut self) {
        let answer = self.answers.get(self.answers_used).cloned();
        if let Some(answer) = &answer {
            self.answers_used += 1;
            self.record.add_answer(answer);
        }
        self.session.answer(answer);
    }

    fn has_arrived(&self) -> bool {
        match self.goal {
            Goal::Pause(count) => self.pauses >= count,
            Goal::Depth(depth) => self.session.call_depth() <= depth,
        }
    }
}
