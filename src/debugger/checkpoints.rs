//! Moments of a run to go back to, so that a long way back is not a long wait.

use super::Record;
use crate::session::{Checkpoint, Session};
use crate::source::Span;

/// With more than either, every other one is let go.
const MOST_MOMENTS: usize = 64;
const MOST_BYTES: usize = 64 << 20;
/// The least distance between two moments, in lines and steps together. So much takes a few
/// hundredths of a second to run again, at most.
const LEAST_SPACING: u64 = 1 << 16;
/// After a moment, the run must copy each value that it changes. This distance for each byte keeps
/// that work to a few hundredths of its time, and of its limit.
const SPACING_PER_BYTE: u64 = 4;
/// A larger moment is kept only once the run has gone twice as far as it has bytes. Until then, its
/// values are quicker to make again than to measure and copy.
const SMALL_BYTES: u64 = 2 << 20;

/// Where a run has got to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tracking {
    /// How many lines it has reached since its start. Its end counts as one more.
    pub(super) pauses: u64,
    pub(super) answers_used: usize,
    /// The line that runs next or, after the end, ran last.
    pub(super) line: Option<Span>,
}

impl Tracking {
    /// In lines and steps together.
    fn distance(self, session: &Session) -> u64 {
        self.pauses + session.effort()
    }
}

pub(super) struct Moment {
    pub(super) tracking: Tracking,
    pub(super) state: Checkpoint,
    pub(super) record: Record,
    bytes: usize,
}

pub(super) struct Checkpoints {
    /// In order. The first is where the run begins, and is always kept.
    moments: Vec<Moment>,
    spacing: u64,
    /// The lines and steps after which the next is taken.
    due: u64,
}

impl Checkpoints {
    pub(super) fn new(session: &Session, tracking: Tracking, record: &Record) -> Self {
        let mut checkpoints = Self { moments: Vec::new(), spacing: LEAST_SPACING, due: 0 };
        checkpoints.offer(session, tracking, record);
        checkpoints
    }

    /// How many lines may go by before a moment is offered again.
    pub(super) fn lines_before_offer(&self, session: &Session, tracking: Tracking) -> u64 {
        let ahead = self.due.saturating_sub(tracking.distance(session));
        if self.is_new(tracking) { ahead } else { ahead.max(self.spacing) }
    }

    fn is_new(&self, tracking: Tracking) -> bool {
        self.moments.last().is_none_or(|last| last.tracking.pauses < tracking.pauses)
    }

    /// Keeps this moment, which is at a line, if it is far enough past the last.
    pub(super) fn offer(&mut self, session: &Session, tracking: Tracking, record: &Record) {
        let distance = tracking.distance(session);
        if distance < self.due || !self.is_new(tracking) {
            return;
        }
        let most = if self.moments.is_empty() { u64::MAX } else { SMALL_BYTES.max(distance / 2) };
        let Some(bytes) = session.bytes_within(most.try_into().unwrap_or(usize::MAX)) else {
            self.due = distance.saturating_mul(2);
            return;
        };
        if self.moments.len() >= MOST_MOMENTS
            || self.moments.iter().map(|moment| moment.bytes).sum::<usize>() + bytes > MOST_BYTES
        {
            let mut is_kept = [true, false].into_iter().cycle();
            self.moments.retain(|_| is_kept.next() == Some(true));
            self.spacing = self.spacing.saturating_mul(2);
        }
        let (state, record) = (session.checkpoint(), record.clone());
        self.moments.push(Moment { tracking, state, record, bytes });
        self.due = distance.saturating_add(self.spacing.max(SPACING_PER_BYTE * bytes as u64));
    }

    /// The last moment at or before this pause.
    pub(super) fn before(&self, pause: u64) -> &Moment {
        let later = self.moments.partition_point(|moment| moment.tracking.pauses <= pause);
        &self.moments[later.saturating_sub(1)]
    }

    /// Lets go of those that follow from an answer past the first `count`.
    pub(super) fn forget_answers(&mut self, count: usize) {
        self.moments.retain(|moment| moment.tracking.answers_used <= count);
        self.due = 0;
    }
}
