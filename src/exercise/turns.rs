//! Keeps grading within memory however many cores it has: large runs take turns.

use std::io;
use std::sync::{Mutex, PoisonError};

use crate::session::Progress;
use crate::vm::Slice;
use crate::{Host, Outcome, Reporter, Session};

/// A run that holds more than this goes on only when no other such run does.
const LARGE_BYTES: usize = 8 << 20;
const LEAST_STEPS_BETWEEN_LOOKS: usize = 10_000;

static TURN: Mutex<()> = Mutex::new(());

/// Runs a round to its end. Waiting for a turn changes nothing in it.
pub(super) fn finish_in_turn(
    session: &mut Session,
    host: &mut (impl Host + Reporter),
) -> io::Result<Outcome> {
    let mut bytes = 0;
    while bytes <= LARGE_BYTES {
        // A look takes time in proportion to the values, so they earn it more steps.
        let slice = Slice(LEAST_STEPS_BETWEEN_LOOKS.max(bytes / 64) as u64);
        if let Progress::Done(outcome) = session.resume(slice, host)? {
            return Ok(outcome);
        }
        bytes = session.bytes();
    }
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    session.finish(host)
}
