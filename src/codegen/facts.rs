//! What a case can learn of a solution without running it.

use super::expression::constant_value;
use crate::analysis::Usage;
use crate::analysis::symbols::VariableId;
use crate::analysis::tree::{Node, NodeKind, Tree, list_literal, text_literal};
use crate::bytecode::{Register, SolutionFacts};
use crate::value::Value;

pub(super) fn of_solution(Usage { lines, features }: &Usage, tree: &Tree) -> SolutionFacts {
    let features = list_literal(features.iter().copied().map(text_literal).collect());
    let mut presets = Vec::new();
    collect_presets(&tree.nodes, &mut presets);
    SolutionFacts { lines: *lines, features, presets }
}

fn collect_presets(nodes: &[Node], presets: &mut Vec<(Register, Value)>) {
    for node in nodes {
        if let NodeKind::Let { variable: VariableId::Global(global), value, .. } = &node.kind {
            presets.extend(constant_value(value).map(|value| (*global, value)));
        } else if let NodeKind::Use(_, used) = &node.kind {
            collect_presets(used, presets);
        }
    }
}
