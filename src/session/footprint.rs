//! What a stretch of code could change, so that undo need keep only that.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::analysis::symbols::{ProcedureId, VariableId};
use crate::analysis::tree::{Block, Node, NodeKind};
use crate::bytecode::{Address, Program};
use crate::vm::Write;

/// The globals that some statements change, and the procedures that they call.
#[derive(Default)]
struct Footprint {
    writes: BTreeMap<u32, Write>,
    calls: BTreeSet<ProcedureId>,
}

impl Footprint {
    fn of(nodes: &[Node]) -> Self {
        let mut footprint = Self::default();
        footprint.add(nodes);
        footprint
    }

    fn add(&mut self, nodes: &[Node]) {
        for node in nodes {
            if let NodeKind::Let { variable: VariableId::Global(index), .. } = node.kind {
                self.write(index, Write::Any);
            } else if let Some(place) = node.changed_place()
                && let VariableId::Global(index) = place.variable
            {
                let appends = matches!(node.kind, NodeKind::Add(..)) && place.subscripts.is_empty();
                self.write(index, if appends { Write::Append } else { Write::Any });
            } else if let NodeKind::Use(_, used) = &node.kind {
                self.add(used);
            }
            for expr in node.expressions() {
                expr.walk(&mut |inner| self.calls.extend(inner.called_procedure()));
            }
            if definition(node).is_none() {
                node.blocks().into_iter().for_each(|block| self.add(&block.nodes));
            }
        }
    }

    fn write(&mut self, index: u32, write: Write) {
        let known = self.writes.entry(index).or_insert(write);
        *known = write.max(*known);
    }
}

/// The footprint of each procedure, by its address, which a new definition never shares.
#[derive(Default)]
pub(super) struct Footprints(HashMap<Address, Footprint>);

impl Footprints {
    /// Notes the procedures that `nodes` define, once they are in `program`.
    pub(super) fn note(&mut self, nodes: &[Node], program: &Program) {
        for (id, body) in definitions(nodes) {
            self.0.insert(program.procedures[id.0 as usize].entry, Footprint::of(&body.nodes));
        }
    }

    /// Each global that running `nodes` could change, directly or through any call.
    pub(super) fn writes_of(&self, nodes: &[Node], program: &Program) -> BTreeMap<u32, Write> {
        let mut whole = Footprint::of(nodes);
        let mut waiting = Vec::from_iter(whole.calls.iter().copied());
        while let Some(id) = waiting.pop() {
            let Some(called) = self.0.get(&program.procedures[id.0 as usize].entry) else {
                continue;
            };
            called.writes.iter().for_each(|(&index, &write)| whole.write(index, write));
            waiting.extend(called.calls.iter().filter(|&&id| whole.calls.insert(id)));
        }
        whole.writes
    }
}

/// The procedures and cases that `nodes` define, with those of the files that they use.
pub(super) fn definitions(nodes: &[Node]) -> Vec<(ProcedureId, &Block)> {
    let mut found = Vec::new();
    for node in nodes {
        found.extend(definition(node));
        if let NodeKind::Use(_, used) = &node.kind {
            found.extend(definitions(used));
        }
    }
    found
}

fn definition(node: &Node) -> Option<(ProcedureId, &Block)> {
    if let NodeKind::Define(header, body) = &node.kind {
        Some((header.id, body))
    } else if let NodeKind::Case(header, body) = &node.kind {
        Some((header.id, body))
    } else if let NodeKind::Contest(header, body) = &node.kind {
        Some((header.id, body))
    } else {
        None
    }
}
