//! How a case came out, and whose fault a failure is.

use crate::Diagnostic;
use crate::bytecode::Case;
use crate::diagnostic::Code;
use crate::diagnostic::wording::{counted, grouped, visible};
use crate::engine::Game;
use crate::session::cases::RoundPhase;

pub(crate) enum Verdict {
    Passed,
    Failed(Box<Failure>),
    Interrupted,
}

/// The first round of a case that went wrong.
pub(crate) struct Failure {
    pub(crate) round: u64,
    pub(crate) error: Diagnostic,
    /// Those of this round, which may well explain the error.
    pub(crate) warnings: Vec<Diagnostic>,
    pub(super) blame: Blame,
    /// The game as the solution found it.
    pub(crate) game_at_start: Option<Game>,
    pub(crate) game_at_failure: Option<Game>,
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

/// Errors that no solution can cause in an exercise's lines, as it starts no game and shares no
/// name or input.
const BEYOND_A_SOLUTION: [Code; 4] =
    [Code::NoGame, Code::WrongGame, Code::UsedBeforeLet, Code::EndOfInput];

impl Failure {
    /// The case and the round, and whose fault it is unless that is plain.
    pub(crate) fn title(&self, case: &Case) -> String {
        let whose = match self.blame {
            Blame::Solution | Blame::NoSolution => "",
            Blame::LikelySolution => ": the exercise could not go on with what the solution did",
            Blame::Exercise => ": the fault is in the exercise, not in the solution",
        };
        round_title(case, self.round) + whose
    }
}

/// A case's name, and its count of rounds if it has several.
pub(crate) fn case_title(case: &Case) -> String {
    match case.rounds {
        0 | 1 => visible(&case.name).into(),
        rounds => format!("{} ({})", visible(&case.name), counted(rounds, "round")),
    }
}

/// A case's name, and which round is meant if it has several.
pub(crate) fn round_title(case: &Case, round: u64) -> String {
    match case.rounds {
        1 => visible(&case.name).into(),
        rounds => {
            format!("{} (round {} of {})", visible(&case.name), grouped(round), grouped(rounds))
        }
    }
}

impl Blame {
    pub(super) fn of(error: &Diagnostic, phase: RoundPhase) -> Self {
        let is_among = |codes: &[Code]| codes.contains(&error.kind());
        match phase {
            RoundPhase::WithoutSolution => Self::NoSolution,
            RoundPhase::BeforeSolution => Self::Exercise,
            RoundPhase::InSolution => Self::Solution,
            RoundPhase::BackInExercise | RoundPhase::BackFromBuilding if is_among(&REFUSALS) => {
                Self::Solution
            }
            RoundPhase::BackInExercise if is_among(&BEYOND_A_SOLUTION) => Self::Exercise,
            RoundPhase::BackInExercise | RoundPhase::BackFromBuilding => Self::LikelySolution,
        }
    }
}
