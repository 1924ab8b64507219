//! What a script makes at top level: its variables, procedures, cases and contest.

use std::ops::Range;

use super::survey::{Binding, BindingKind, OWN_FILE, Survey};
use crate::analysis::tree::{Node, NodeKind};
use crate::diagnostic::wording::{clipped, visible};
use crate::source::Span;
use crate::syntax::ast::Quoted;

pub(crate) struct Landmark {
    pub(crate) kind: LandmarkKind,
    /// Never blank.
    pub(crate) title: String,
    pub(crate) name: Range<usize>,
    /// The whole statement, with its block.
    pub(crate) extent: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LandmarkKind {
    Variable,
    Procedure,
    Case,
    Contest,
}

/// In the order of the source.
pub(crate) fn outline(survey: &Survey) -> Vec<Landmark> {
    let nodes = &survey.tree.nodes;
    let landmark = |kind: LandmarkKind, title: &str, name: Span| {
        let above = &nodes[..nodes.partition_point(|node| node.span.start <= name.start)];
        // A procedure that is wrongly inside a block gets that block's extent.
        let whole = above.last().map_or(name, extent);
        let title = if title.trim().is_empty() { survey.sources.text(name) } else { title };
        let extent = whole.start as usize..whole.end.max(name.end) as usize;
        Landmark { kind, title: visible(&clipped(title, 80)).into(), name: name.range(), extent }
    };
    let own = survey.bindings.iter().filter(|binding| binding.definition.file == OWN_FILE);
    let names = own.filter_map(|&Binding { kind, definition }| {
        let kind = match kind {
            BindingKind::Global => LandmarkKind::Variable,
            BindingKind::Procedure => LandmarkKind::Procedure,
            BindingKind::Local | BindingKind::Parameter => return None,
        };
        Some(landmark(kind, survey.sources.text(definition), definition))
    });
    let bodies = nodes.iter().filter_map(named_body);
    let mut landmarks: Vec<Landmark> =
        names.chain(bodies.map(|(kind, name)| landmark(kind, &name.text, name.span))).collect();
    landmarks.sort_by_key(|landmark| landmark.name.start);
    landmarks
}

fn named_body(node: &Node) -> Option<(LandmarkKind, &Quoted)> {
    if let NodeKind::Case(header, _) = &node.kind {
        Some((LandmarkKind::Case, &header.name))
    } else if let NodeKind::Contest(header, _) = &node.kind {
        Some((LandmarkKind::Contest, &header.name))
    } else {
        None
    }
}

/// From a statement's start to its `end` or, if it lacks one, to its last line.
fn extent(node: &Node) -> Span {
    let last = node.blocks().pop().and_then(|block| block.end.or(block.nodes.last().map(extent)));
    node.span.to(last.unwrap_or(node.span))
}
