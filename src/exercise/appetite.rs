//! Keeps grading within memory however many cores it has.
//!
//! Solutions run side by side only while they stay small. One that grows is given up, to be run
//! again from its start when nothing else is running, so no verdict depends on its neighbours.

use std::io;

use crate::session::Progress;
use crate::vm::Slice;
use crate::{Host, Outcome, Reporter, Session};

/// A modest round holds no more than this, and allocates no more than twice this between looks.
const MODEST_BYTES: usize = 8 << 20;
const LEAST_STEPS_BETWEEN_LOOKS: usize = 10_000;

/// How much memory a round may take.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Appetite {
    /// Little. A round that wants more counts as interrupted.
    Modest,
    /// All that the language allows.
    Full,
}

/// Runs a round to its end, unless it grows.
pub(super) fn finish_modestly(
    session: &mut Session,
    host: &mut (impl Host + Reporter),
) -> io::Result<Outcome> {
    let mut bytes = 0;
    while bytes <= MODEST_BYTES {
        // A look takes time in proportion to the values, so they earn it more steps.
        let slice = Slice(LEAST_STEPS_BETWEEN_LOOKS.max(bytes / 64) as u64);
        session.ration(2 * MODEST_BYTES as u64);
        if let Progress::Done(outcome) = session.resume(slice, host)? {
            return Ok(outcome);
        }
        bytes = session.bytes();
    }
    Ok(Outcome::Interrupted)
}
