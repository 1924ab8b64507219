//! A run that goes forwards or backwards, a line at a time or straight to any line.
//!
//! A front end gives a [`Motion`], then calls [`Debugger::advance`] until it has arrived. Between
//! calls it may draw, look at its keys, or fetch the answer to an `ask`.
//!
//! Going back restores a checkpoint, and runs on from there with the same random numbers and
//! answers. A *position* counts the lines that have run, so the first line is next at 0.

mod checkpoints;
mod record;

use std::io;
use std::ops::DerefMut;

use checkpoints::{Checkpoints, Tracking};
pub(crate) use record::{LastAction, OutputLine, Record};

use crate::session::{Outcome, Progress, Session};
use crate::source::Span;
use crate::vm::Slice;

/// On a long way, [`Debugger::advance`] comes back once in this many pauses at a line.
const PAUSES_BETWEEN_BREAKS: u64 = 256;
/// It also comes back between two, as a loop with an empty body never reaches another line.
const LONGEST_STRETCH: u64 = 50_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    /// One line, stopping inside any procedure that it calls.
    Step,
    /// One line, and all its calls.
    Over,
    /// Takes back one line. An `ask` that is taken back will ask again.
    Back,
    ToEnd,
    /// To this position, as in a recording: no answer is taken back.
    Seek(u64),
    /// Seeks up to this many lines on, but no further than one that acts or prints.
    UntilEvent(u64),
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
    /// The same, or sooner once the record has heard more than this many events.
    Event { pause: u64, heard: u64 },
    /// At a line with at most this many calls in progress.
    Depth(usize),
}

/// It may own its session, in a `Box`, or borrow it.
pub(crate) struct Debugger<S> {
    pub(crate) session: S,
    pub(crate) record: Record,
    pub(crate) outcome: Option<Outcome>,
    tracking: Tracking,
    /// Whether the line has begun: it is waiting for an answer, or is taking long.
    is_within_line: bool,
    /// The line that led to this one, unless it was passed at speed.
    pub(crate) previous_line: Option<Span>,
    goal: Goal,
    checkpoints: Checkpoints,
    /// Every answer so far, to be given again when the run is replayed.
    answers: Vec<String>,
}

impl<S: DerefMut<Target = Session>> Debugger<S> {
    /// For a session at the start of a script that was prepared in `Mode::Step`. One step
    /// takes it to the first line.
    pub(crate) fn new(session: S, record: Record) -> Self {
        Self {
            checkpoints: Checkpoints::new(&session, Tracking::default(), &record),
            session,
            record,
            outcome: None,
            tracking: Tracking::default(),
            is_within_line: false,
            previous_line: None,
            goal: Goal::Pause(0),
            answers: Vec::new(),
        }
    }

    /// Goes to the first line, and forgets what an exercise printed on the way there.
    pub(crate) fn at_first_line(session: S, record: Record) -> io::Result<Self> {
        let mut debugger = Self::new(session, record);
        debugger.begin(Motion::Step);
        while debugger.advance()? == Advance::Underway {}
        debugger.record.forget_output();
        debugger.checkpoints =
            Checkpoints::new(&debugger.session, debugger.tracking, &debugger.record);
        Ok(debugger)
    }

    /// The line that runs next, or is running. After the end, the one that ran last.
    pub(crate) fn line(&self) -> Option<Span> {
        self.tracking.line
    }

    /// How many lines have run or begun.
    pub(crate) fn position(&self) -> u64 {
        (self.tracking.pauses + u64::from(self.is_within_line)).saturating_sub(1)
    }

    pub(crate) fn answers(&self) -> &[String] {
        &self.answers
    }

    /// Starts a motion, in place of any that is under way.
    pub(crate) fn begin(&mut self, motion: Motion) {
        let Tracking { pauses, answers_used, .. } = self.tracking;
        let keeps_answers = matches!(motion, Motion::Seek(_) | Motion::UntilEvent(_));
        if !keeps_answers && answers_used < self.answers.len() {
            self.answers.truncate(answers_used);
            self.checkpoints.forget_answers(answers_used);
        }
        self.goal = match motion {
            Motion::Step => Goal::Pause(pauses + 1),
            Motion::Over => Goal::Depth(self.session.call_depth()),
            Motion::Back => self.approach(pauses.saturating_sub(1).max(1)),
            Motion::ToEnd => Goal::Pause(u64::MAX),
            Motion::Seek(position) => self.approach(position.saturating_add(1)),
            Motion::UntilEvent(lines) => {
                Goal::Event { pause: pauses.saturating_add(lines), heard: self.record.heard }
            }
        };
        (self.record.action, self.previous_line) = (None, None);
    }

    /// Restores the checkpoint from which a pause is quickest to reach, unless that is from here.
    fn approach(&mut self, pause: u64) -> Goal {
        let moment = self.checkpoints.before(pause);
        let has_passed = self.tracking.pauses + u64::from(self.is_within_line) > pause;
        if has_passed || moment.tracking.pauses > self.tracking.pauses {
            self.session.restore(moment.state.clone());
            (self.tracking, self.record) = (moment.tracking, moment.record.clone());
            (self.outcome, self.is_within_line) = (None, false);
        }
        Goal::Pause(pause)
    }

    /// Goes some of the way, or all of it. It never waits.
    pub(crate) fn advance(&mut self) -> io::Result<Advance> {
        let (start, mut stops) = (self.session.effort(), 0);
        if matches!(self.goal, Goal::Pause(_)) && !self.is_within_line && self.has_arrived() {
            return Ok(Advance::Arrived);
        }
        while self.outcome.is_none() {
            match self.run_stretch()? {
                Progress::AtLine(_) => {
                    self.checkpoints.offer(&self.session, self.tracking, &self.record)
                }
                Progress::Done(outcome) => self.outcome = Some(outcome),
                Progress::Yielded => return Ok(Advance::Underway),
                Progress::AwaitingInput if self.tracking.answers_used < self.answers.len() => {
                    self.give_next_answer();
                    continue;
                }
                Progress::AwaitingInput => return Ok(Advance::Asked(self.record.prompt.clone())),
            }
            stops += 1;
            if self.outcome.is_some() || self.has_arrived() {
                break;
            }
            if stops == PAUSES_BETWEEN_BREAKS || self.session.effort() > start + LONGEST_STRETCH {
                return Ok(Advance::Underway);
            }
        }
        Ok(Advance::Arrived)
    }

    /// Resumes the session once, passing the lines that there is no need to stop at.
    fn run_stretch(&mut self) -> io::Result<Progress> {
        let allowed = match self.goal {
            Goal::Pause(pause) => pause.saturating_sub(self.tracking.pauses + 1),
            Goal::Event { .. } | Goal::Depth(_) => 0,
        }
        .min(self.checkpoints.lines_before_offer(&self.session, self.tracking));
        self.session.pass_lines(allowed);
        let progress = self.session.resume(Slice(LONGEST_STRETCH), &mut self.record)?;
        let passed = allowed - self.session.pass_lines(0);
        self.previous_line = self.tracking.line.filter(|_| passed == 0);
        if passed > 0 || matches!(progress, Progress::AtLine(_)) {
            self.tracking.line = Some(self.session.latest_line());
        }
        // The latest line may be that of a call which has since returned.
        if matches!(progress, Progress::AwaitingInput | Progress::Done(Outcome::Failed)) {
            self.tracking.line = self.session.stopping_place().or(self.tracking.line);
        }
        self.is_within_line = matches!(progress, Progress::Yielded | Progress::AwaitingInput);
        self.tracking.pauses += passed + u64::from(!self.is_within_line);
        Ok(progress)
    }

    /// Answers what was asked with a line, or with `None` for the end of input.
    pub(crate) fn answer(&mut self, line: Option<String>) {
        self.answers.extend(line);
        self.give_next_answer();
    }

    /// Has these lines ready for the `ask`s to come, which a seek will then not stop at.
    pub(crate) fn queue_answers(&mut self, lines: Vec<String>) {
        self.answers.extend(lines);
    }

    fn give_next_answer(&mut self) {
        let answer = self.answers.get(self.tracking.answers_used).cloned();
        if let Some(answer) = &answer {
            self.tracking.answers_used += 1;
            self.record.add_answer(answer);
        }
        self.session.answer(answer);
    }

    fn has_arrived(&self) -> bool {
        match self.goal {
            Goal::Pause(pause) => self.tracking.pauses >= pause,
            Goal::Event { pause, heard } => {
                self.tracking.pauses >= pause || self.record.heard > heard
            }
            Goal::Depth(depth) => self.session.call_depth() <= depth,
        }
    }
}
