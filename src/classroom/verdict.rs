//! How a case came out, and whose fault a failure is.

use crate::Diagnostic;
use crate::diagnostic::Code;
use crate::engine::Game;
use crate::session::cases::Phase;

pub(super) enum Verdict {
    Passed,
    Failed(Box<Failure>),
    Interrupted,
}

/// The first round of a case that went wrong.
pub(super) struct Failure {
    pub(super) round: u64,
    pub(super) error: Diagnostic,
    /// Those of this round, which may well explain the error.
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) blame: Blame,
    /// The game as the solution found it.
    pub(super) game_at_start: Option<Game>,
    pub(super) game_at_failure: Option<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blame {
    Solution,
    /// The exercise tripped over what the solution had left: `said[0]` when it said nothing, say.
    /// A slip in the exercise can look the same.
    LikelySolution,
    Exercise,
    /// The file tests itself.
    NoSolution,
}

/// Errors by which an exercise turns a solution down.
const REFUSALS: [Code; 3] = [Code::ExpectFailed, Code::UnknownProcedure, Code::WrongValueCount];

/// Errors that no solution can cause in an exercise's lines, as it starts no game and shares no name or input.
const BEYOND_A_SOLUTION: [Code; 4] = [Code::NoGame, Code::WrongGame, Code::UsedBeforeLet, Code::EndOfInput];

impl Blame {
    pub(super) fn of(error: &Diagnostic, phase: Phase) -> Self {
        let is_among = |codes: &[Code]| codes.contains(&error.kind());
        match phase {
            Phase::WithoutSolution => Self::NoSolution,
            Phase::BeforeSolution => Self::Exercise,
            Phase::InSolution => Self::Solution,
            Phase::BackInExercise if is_among(&REFUSALS) => Self::Solution,
            Phase::BackInExercise if is_among(&BEYOND_A_SOLUTION) => Self::Exercise,
            Phase::BackInExercise => Self::LikelySolution,
        }
    }
}
