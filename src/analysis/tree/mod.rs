//! The tree of a whole script.
//!
//! It differs from the parser's [`ast`](crate::syntax::ast) in two ways. Blocks hold their
//! statements, where the parser gives a flat run of lines. And each name is bound to the variable,
//! procedure or built-in that it means, so nothing that walks the tree looks a name up.

mod actions;
mod builder;
mod expression;
mod literal;

use std::rc::Rc;

pub(super) use actions::ActionId;
pub(crate) use actions::{ActionRun, LiteralAction};
pub(super) use builder::{Header, TreeBuilder};
pub(crate) use expression::{BoundCall, BoundExpr, BoundKind, BoundPlace, BoundSubscript, Callee};
pub(crate) use literal::{list_literal, table_literal, text_literal};

use super::symbols::{ProcedureId, VariableId};
use crate::source::Span;
use crate::syntax::Drawing;
use crate::syntax::ast::{Name, Quoted, Sentence};

pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    /// The last line that was read, where the script stops.
    pub(crate) end: Span,
    /// How many globals earlier REPL entries have made.
    pub(crate) earlier_globals: u32,
    /// For a course input, the offset of its closing `!`, or else its length. Nothing past it is
    /// read.
    pub(crate) course_input_end: Option<usize>,
    /// The distinct actions that each [`ActionRun`] refers to.
    actions: actions::ActionTable,
}

impl Tree {
    /// The actions of a run in this tree, each with its span.
    pub(crate) fn actions(
        &self,
        run: &ActionRun,
    ) -> impl ExactSizeIterator<Item = (LiteralAction, Span)> {
        self.actions.expand(run)
    }
}

/// A statement, with its blocks if it has any.
pub(crate) struct Node {
    pub(crate) kind: NodeKind,
    /// Its first line, or several if a bracket joins them.
    pub(crate) span: Span,
}

// The larger parts are boxed, since a long script has millions of nodes.
pub(crate) enum NodeKind {
    /// Neighbouring actions whose arguments are all literals.
    Actions(ActionRun),
    /// Any other sentence of a game.
    Sentence(Sentence, Vec<BoundExpr>),
    /// It has no drawing if its rows have an error.
    Map(Option<Rc<Drawing>>),
    /// The numbers and rows at the top of a course input, which start its game.
    CourseHeader(Rc<Drawing>),
    Say(Vec<BoundExpr>),
    /// A second `let` in one block is not new: it sets the variable of the first.
    Let {
        variable: VariableId,
        name: Span,
        value: Box<BoundExpr>,
        is_new: bool,
    },
    Assign(Box<BoundPlace>, Box<BoundExpr>),
    Add(Box<BoundExpr>, Box<BoundPlace>),
    /// The place after `at` is the last subscript.
    Insert(Box<BoundExpr>, Box<BoundPlace>),
    Remove(Box<BoundPlace>),
    If(Vec<Branch>),
    Loop(Box<LoopHeader>, Box<Block>),
    Stop,
    NextRound,
    Define(Box<ProcedureHeader>, Box<Block>),
    Return(Option<BoundExpr>),
    /// A call whose result, if it has one, is dropped.
    Call(BoundExpr),
    /// A bare expression in the REPL.
    Echo(BoundExpr),
    /// A condition, and perhaps a message.
    Expect(Box<BoundExpr>, Option<Box<BoundExpr>>),
    /// With the statements of that file, unless an earlier `use` has run it.
    Use(Box<Quoted>, Vec<Node>),
    /// With no file, it is `share arena`.
    Share(Option<Box<Quoted>>),
    Task(String),
    Hint(String),
    Case(Box<CaseHeader>, Box<Block>),
    Contest(Box<ContestHeader>, Box<Block>),
    /// The first `robots` arguments are robots. The rest are lines of input, or one list of them.
    RunSolution {
        arguments: Vec<BoundExpr>,
        robots: u32,
        is_each: bool,
    },
    /// A line with an error, and the blocks that it seemed to open. A sound tree has none.
    Invalid(Vec<Block>),
}

pub(crate) struct Block {
    /// The line that opens it.
    pub(crate) header: Span,
    pub(crate) nodes: Vec<Node>,
    /// The `end` or `else` that closes it, unless that line is missing or has an error.
    pub(crate) end: Option<Span>,
}

/// One of the blocks of an `if`.
pub(crate) struct Branch {
    /// A plain `else` has none.
    pub(crate) condition: Option<BoundExpr>,
    pub(crate) body: Block,
}

pub(crate) enum LoopHeader {
    Forever,
    While(BoundExpr),
    Until(BoundExpr),
    Times(BoundExpr),
    Range {
        variable: VariableId,
        first: BoundExpr,
        last: BoundExpr,
        is_down: bool,
        step: Option<BoundExpr>,
    },
    Each {
        variable: VariableId,
        list: BoundExpr,
    },
}

pub(crate) struct ProcedureHeader {
    pub(crate) id: ProcedureId,
    pub(crate) name: Name,
    pub(crate) parameters: Vec<VariableId>,
}

pub(crate) struct CaseHeader {
    /// Its body runs as a procedure.
    pub(crate) id: ProcedureId,
    pub(crate) name: Quoted,
    pub(crate) rounds: u64,
    pub(crate) points: u64,
}

pub(crate) struct ContestHeader {
    /// Its body runs as a procedure.
    pub(crate) id: ProcedureId,
    pub(crate) name: Quoted,
    /// The fewest, and the most.
    pub(crate) seats: [usize; 2],
}

impl Node {
    /// Its own outermost expressions, without those of the statements in its blocks.
    pub(crate) fn expressions(&self) -> Vec<&BoundExpr> {
        let mut found: Vec<&BoundExpr> = match &self.kind {
            NodeKind::Sentence(_, arguments)
            | NodeKind::Say(arguments)
            | NodeKind::RunSolution { arguments, .. } => arguments.iter().collect(),
            NodeKind::Let { value, .. }
            | NodeKind::Assign(_, value)
            | NodeKind::Add(value, _)
            | NodeKind::Insert(value, _) => {
                vec![value]
            }
            NodeKind::Call(value) | NodeKind::Echo(value) => vec![value],
            NodeKind::Return(value) => value.iter().collect(),
            NodeKind::Expect(condition, message) => {
                [&**condition].into_iter().chain(message.as_deref()).collect()
            }
            NodeKind::If(branches) => {
                branches.iter().flat_map(|branch| &branch.condition).collect()
            }
            NodeKind::Loop(header, _) => match &**header {
                LoopHeader::Forever => Vec::new(),
                LoopHeader::While(value)
                | LoopHeader::Until(value)
                | LoopHeader::Times(value)
                | LoopHeader::Each { list: value, .. } => vec![value],
                LoopHeader::Range { first, last, step, .. } => {
                    [first, last].into_iter().chain(step).collect()
                }
            },
            NodeKind::Actions(_)
            | NodeKind::Map(_)
            | NodeKind::CourseHeader(_)
            | NodeKind::Remove(_)
            | NodeKind::Stop
            | NodeKind::Define(..)
            | NodeKind::Use(..)
            | NodeKind::Task(_)
            | NodeKind::Hint(_)
            | NodeKind::Case(..)
            | NodeKind::NextRound
            | NodeKind::Share(_)
            | NodeKind::Contest(..)
            | NodeKind::Invalid(_) => Vec::new(),
        };
        found.extend(self.changed_place().into_iter().flat_map(BoundPlace::indexes));
        found
    }

    /// The blocks directly inside it.
    pub(crate) fn blocks(&self) -> Vec<&Block> {
        match &self.kind {
            NodeKind::If(branches) => branches.iter().map(|branch| &branch.body).collect(),
            NodeKind::Loop(_, body)
            | NodeKind::Define(_, body)
            | NodeKind::Case(_, body)
            | NodeKind::Contest(_, body) => {
                vec![body]
            }
            NodeKind::Invalid(blocks) => blocks.iter().collect(),
            NodeKind::Actions(_)
            | NodeKind::Sentence(..)
            | NodeKind::Map(_)
            | NodeKind::CourseHeader(_)
            | NodeKind::Say(_)
            | NodeKind::Let { .. }
            | NodeKind::Assign(..)
            | NodeKind::Add(..)
            | NodeKind::Insert(..)
            | NodeKind::Remove(_)
            | NodeKind::Stop
            | NodeKind::NextRound
            | NodeKind::Share(_)
            | NodeKind::Return(_)
            | NodeKind::Call(_)
            | NodeKind::Echo(_)
            | NodeKind::Expect(..)
            | NodeKind::Use(..)
            | NodeKind::Task(_)
            | NodeKind::Hint(_)
            | NodeKind::RunSolution { .. } => Vec::new(),
        }
    }

    /// What it sets, adds to or removes.
    pub(crate) fn changed_place(&self) -> Option<&BoundPlace> {
        let (NodeKind::Assign(place, _)
        | NodeKind::Add(_, place)
        | NodeKind::Insert(_, place)
        | NodeKind::Remove(place)) = &self.kind
        else {
            return None;
        };
        Some(place)
    }
}
