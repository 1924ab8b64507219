//! Running an exercise's cases, with or without a learner's solution.

use std::rc::Rc;

use super::Session;
use crate::analysis::Purpose;
use crate::bytecode::{Case, Script};
use crate::codegen::Mode;
use crate::diagnostic::Reporter;
use crate::engine::Game;
use crate::event::Host;
use crate::source::Source;
use crate::vm::{CaseRun, Guest, Random, SOLUTION, State};

/// Where a round stands, as to its solution.
#[derive(Clone, Copy)]
pub(crate) enum RoundPhase {
    WithoutSolution,
    BeforeSolution,
    InSolution,
    BackInExercise,
    /// The same, under `share arena`, so that the game may be the solution's own.
    BackFromBuilding,
}

impl Session {
    /// Compiles an exercise or a solution, which sees none of the names compiled before it.
    pub(crate) fn compile_apart(
        &mut self,
        source: Source,
        purpose: Purpose,
        mode: Mode,
        host: &mut (impl Host + Reporter),
    ) -> Option<Rc<Script>> {
        self.namespace = Rc::new(self.namespace.sibling());
        let analysis = self.analyze(source, purpose, host)?;
        Some(Rc::new(self.generate(analysis, mode)))
    }

    /// Starts afresh on a round, counted from 1, for [`Self::finish`] or [`Self::resume`] to run.
    pub(crate) fn start_round(
        &mut self,
        exercise: &Rc<Script>,
        case: &Case,
        round: u64,
        solution: Option<&Rc<Script>>,
    ) {
        let [ours, theirs] = Random::for_round(self.options.seed, &case.name, round);
        self.state = State::new(ours, self.options.meter());
        self.state.host(exercise, case.procedure, vec![Guest::new(solution.cloned(), theirs)]);
        self.state.case_run = Some(CaseRun::new(exercise));
    }

    /// Where the round that is running, or has just ended, has got to.
    pub(crate) fn phase(&self) -> RoundPhase {
        match self.state.thread_of(SOLUTION).and(self.state.case_run.as_ref()) {
            None => RoundPhase::WithoutSolution,
            Some(_) if self.state.running_guest().is_some() => RoundPhase::InSolution,
            Some(case_run) if !case_run.has_started => RoundPhase::BeforeSolution,
            Some(_) if self.state.shares_arena() => RoundPhase::BackFromBuilding,
            Some(_) => RoundPhase::BackInExercise,
        }
    }

    /// About how much memory the round holds.
    pub(crate) fn bytes(&self) -> usize {
        self.state.bytes()
    }

    /// Has the round end in `too-much-memory` if it allocates more than this from now on.
    pub(crate) fn ration(&mut self, bytes: u64) {
        self.state.meter.spare = bytes;
    }

    /// The game as this round's solution first found it.
    pub(crate) fn game_at_start(&self) -> Option<&Game> {
        self.state.case_run.as_ref()?.game_at_start.as_ref()
    }
}
