//! Nests a flat run of lines into a tree.

use std::mem;

use super::actions::{ActionId, ActionTable};
use super::{
    ActionRun, Block, BoundExpr, Branch, CaseHeader, ContestHeader, LiteralAction, LoopHeader,
    Node, NodeKind, ProcedureHeader, Tree,
};
use crate::source::{FileId, Span};
use crate::vectors::make_room;

/// What the first line of a block says.
pub(in crate::analysis) enum Header {
    If(BoundExpr),
    Loop(LoopHeader),
    Procedure(ProcedureHeader),
    Case(CaseHeader),
    Contest(ContestHeader),
    /// The line has an error.
    Invalid,
}

/// A statement whose `end` has not come yet.
struct OpenNode {
    header: Header,
    span: Span,
    /// Each `else` so far, with its condition if it has one.
    elses: Vec<(Span, Option<BoundExpr>)>,
    /// The blocks that those have closed.
    closed: Vec<Block>,
    /// The statements above it, in the block around it.
    siblings: Vec<Node>,
}

#[derive(Default)]
pub(in crate::analysis) struct TreeBuilder {
    /// The statements so far of the innermost block.
    nodes: Vec<Node>,
    open: Vec<OpenNode>,
    actions: ActionTable,
}

impl TreeBuilder {
    pub(in crate::analysis) fn push(&mut self, kind: NodeKind, span: Span) {
        make_room(&mut self.nodes, 1);
        self.nodes.push(Node { kind, span });
    }

    /// Adds an action. Gives the id by which [`Self::repeat_action`] can add it again.
    pub(in crate::analysis) fn push_action(
        &mut self,
        action: LiteralAction,
        span: Span,
    ) -> ActionId {
        let id = self.actions.add(action, span);
        self.repeat_action(id, span.file, span.start);
        id
    }

    /// Adds an action whose text, the same as before, is at `start`. Gives its span.
    pub(in crate::analysis) fn repeat_action(
        &mut self,
        id: ActionId,
        file: FileId,
        start: u32,
    ) -> Span {
        let (_, span) = self.actions.get(id, file, start);
        if let Some(Node { kind: NodeKind::Actions(run), .. }) = self.nodes.last_mut() {
            run.lines.push((id, start));
        } else {
            self.push(NodeKind::Actions(ActionRun { file, lines: vec![(id, start)] }), span);
        }
        span
    }

    pub(in crate::analysis) fn open(&mut self, header: Header, span: Span) {
        let siblings = mem::take(&mut self.nodes);
        self.open.push(OpenNode { header, span, elses: Vec::new(), closed: Vec::new(), siblings });
    }

    /// Ends the innermost block at the `else` at `span`, and starts the next.
    pub(in crate::analysis) fn next_branch(
        &mut self,
        condition: Option<BoundExpr>,
        span: Span,
        is_good: bool,
    ) {
        self.end_block(is_good.then_some(span));
        if let Some(node) = self.open.last_mut() {
            node.elses.push((span, condition));
        }
    }

    /// Finishes the innermost statement. `end` is its `end`, if that is a good line.
    pub(in crate::analysis) fn close(&mut self, end: Option<Span>) {
        self.end_block(end);
        let Some(OpenNode { header, span, elses, mut closed, siblings }) = self.open.pop() else {
            return;
        };
        let kind = match header {
            Header::If(first) => {
                let conditions = [Some(first)]
                    .into_iter()
                    .chain(elses.into_iter().map(|(_, condition)| condition));
                NodeKind::If(
                    conditions
                        .zip(closed)
                        .map(|(condition, body)| Branch { condition, body })
                        .collect(),
                )
            }
            Header::Loop(header) => NodeKind::Loop(header.into(), closed.remove(0).into()),
            Header::Procedure(header) => NodeKind::Define(header.into(), closed.remove(0).into()),
            Header::Case(header) => NodeKind::Case(header.into(), closed.remove(0).into()),
            Header::Contest(header) => NodeKind::Contest(header.into(), closed.remove(0).into()),
            Header::Invalid => NodeKind::Invalid(closed),
        };
        self.nodes = siblings;
        self.push(kind, span);
    }

    fn end_block(&mut self, end: Option<Span>) {
        let Some(node) = self.open.last_mut() else { return };
        let header = node.elses.last().map_or(node.span, |(span, _)| *span);
        // Most blocks are short, and a vector's spare room would outweigh them.
        self.nodes.shrink_to_fit();
        node.closed.push(Block { header, nodes: mem::take(&mut self.nodes), end });
    }

    /// Puts `nodes` in place of the statements so far, so that a used file's can be kept apart.
    pub(in crate::analysis) fn replace_nodes(&mut self, nodes: Vec<Node>) -> Vec<Node> {
        mem::replace(&mut self.nodes, nodes)
    }

    pub(in crate::analysis) fn finish(
        self,
        end: Span,
        earlier_globals: u32,
        course_input_end: Option<usize>,
    ) -> Tree {
        Tree { nodes: self.nodes, end, earlier_globals, course_input_end, actions: self.actions }
    }
}
