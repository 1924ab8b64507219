//! The way back from an entry. It keeps only what the entry could change, so its cost does not grow
//! with the session.

use std::mem;
use std::rc::Rc;

use super::Session;
use super::footprint::definitions;
use crate::analysis::{Analysis, Namespace, Purpose};
use crate::bytecode::Procedure;
use crate::codegen::Mode;
use crate::vm::{Random, State, StatePatch, Write};

/// Turns a session, as it stands after one change, into what it was before. Patches must be applied
/// in the reverse of the order in which they were made.
pub(crate) struct Patch {
    state: StatePatch,
    namespace: Rc<Namespace>,
    /// The procedures that differ, by id.
    procedures: Vec<(usize, Procedure)>,
    procedure_count: usize,
}

impl Patch {
    /// About how much memory it keeps alive.
    pub(crate) fn bytes(&self) -> usize {
        self.state.bytes()
    }
}

impl Session {
    /// Readies an analysed entry or file to run. Gives the way back from wherever it may stop.
    pub(crate) fn start_entry(&mut self, analysis: Analysis, purpose: Purpose) -> Patch {
        let defined = definitions(&analysis.tree.nodes).into_iter().map(|(id, _)| id.0 as usize);
        let (procedures, procedure_count) =
            (self.copy_procedures(defined), self.program.procedures.len());
        let script = self.compile(&analysis, Mode::Run);
        let writes = self.footprints.writes_of(&analysis.tree.nodes, &self.program);
        let state = self.state.patch(writes);
        let namespace = mem::replace(&mut self.namespace, Rc::new(analysis.namespace));
        self.start(&script, purpose);
        Patch { state, namespace, procedures, procedure_count }
    }

    /// Forgets the game, the names and the random numbers drawn. Gives the way back.
    pub(crate) fn clear(&mut self) -> Patch {
        let globals = (0..self.state.thread.globals as u32).map(|index| (index, Write::Any));
        let state = self.state.patch(globals);
        self.state = State::new(Random::new(self.options.seed), self.options.meter());
        let procedures = mem::take(&mut self.program.procedures);
        Patch {
            state,
            namespace: mem::take(&mut self.namespace),
            procedure_count: procedures.len(),
            procedures: procedures.into_iter().enumerate().collect(),
        }
    }

    /// Drops from the patch of an entry that has ended what the entry left as it was.
    pub(crate) fn trim(&self, patch: &mut Patch) {
        self.state.trim(&mut patch.state);
    }

    /// The patch that would take back `patch`, if that were applied now.
    pub(crate) fn inverse(&mut self, patch: &Patch) -> Patch {
        let procedure_count = self.program.procedures.len();
        let changed = patch.procedures.iter().map(|&(id, _)| id);
        Patch {
            state: self.state.inverse(&patch.state),
            namespace: Rc::clone(&self.namespace),
            procedures: self.copy_procedures(changed.chain(patch.procedure_count..procedure_count)),
            procedure_count,
        }
    }

    pub(crate) fn apply(&mut self, patch: Patch) {
        self.state.apply(patch.state);
        self.namespace = patch.namespace;
        self.program.procedures.resize(patch.procedure_count, Procedure::undefined());
        for (id, procedure) in patch.procedures {
            self.program.procedures[id] = procedure;
        }
    }

    /// Those of these procedures that exist.
    fn copy_procedures(&self, ids: impl Iterator<Item = usize>) -> Vec<(usize, Procedure)> {
        ids.filter_map(|id| Some((id, self.program.procedures.get(id)?.clone()))).collect()
    }
}
