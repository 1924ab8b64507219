//! A line straight after `stop`, `next round` or `return`, which never runs.

use crate::analysis::problems::Problems;
use crate::analysis::tree::{Node, NodeKind};
use crate::diagnostic::wording::leading_word;
use crate::diagnostic::{Code, Problem};
use crate::source::{Sources, Span};

pub(super) fn lint(nodes: &[Node], sources: &Sources, problems: &mut Problems) {
    let mut left_at = None;
    for node in nodes {
        if !matches!(node.kind, NodeKind::Invalid(_)) {
            if let Some(left_at) = left_at {
                problems.warn(unreachable_line(node.span, left_at, sources));
            }
            left_at =
                matches!(node.kind, NodeKind::Stop | NodeKind::NextRound | NodeKind::Return(_))
                    .then_some(node.span);
        }
        if let NodeKind::Use(_, used) = &node.kind {
            lint(used, sources, problems);
        }
        for block in node.blocks() {
            lint(&block.nodes, sources, problems);
        }
    }
}

fn unreachable_line(line: Span, left_at: Span, sources: &Sources) -> Problem {
    let word = leading_word(sources.text(left_at));
    let message = format!("this line never runs, because `{word}` comes first");
    Problem::new(Code::UnreachableLine, message, line, "never reached")
        .label(left_at, "the block is left here")
        .help(format!("move it above the `{word}`, or remove it"))
}
