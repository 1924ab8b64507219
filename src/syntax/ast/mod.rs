//! The tree of one statement, with a span on every node.
//!
//! Chains such as `1 + 2 + 3` are lists, not nested pairs, so a tree is only as deep as its
//! brackets and prefix operators, and nothing that walks it can overflow the stack.

mod expression;

pub(crate) use expression::{Call, Comparison, Expr, ExprKind, Operator, Question};

use crate::engine::{Attack, Handling, Rule};
use crate::source::Span;
use crate::words::Word;

#[derive(Debug)]
pub(crate) enum Statement {
    /// A sentence of a game, with its values in the order written.
    Sentence(Sentence, Vec<Expr>),
    /// The line `map`. Its rows are read by [`Reader::map`](super::Reader::map).
    Map,
    Say(Vec<Expr>),
    Let(Name, Expr),
    Assign(Place, Expr),
    Add(Expr, Place),
    /// The place after `at` is the last subscript.
    Insert(Expr, Place),
    Remove(Place),
    If(Expr),
    ElseIf(Expr),
    Else,
    End,
    Repeat(Repeat),
    ForRange(Name, Expr, Expr, Counting),
    ForEach(Name, Expr),
    Stop,
    NextRound,
    Define(Name, Vec<Name>),
    Return(Option<Expr>),
    /// An [`ExprKind::Call`] made for its effect.
    Call(Expr),
    Expect(Expr, Option<Expr>),
    Use(Quoted),
    /// With no file, it is `share arena`.
    Share(Option<Quoted>),
    Task(Quoted),
    Hint(Quoted),
    Case {
        name: Quoted,
        rounds: Option<(i64, Span)>,
        points: Option<(i64, Span)>,
    },
    /// With the fewest seats, and the most.
    Contest {
        name: Quoted,
        seats: [(i64, Span); 2],
    },
    RunSolution {
        robots: Vec<Expr>,
        lines: Vec<Expr>,
        /// Whether `lines` is one list of them.
        is_each: bool,
        span: Span,
    },
    /// A bare expression in the REPL.
    Echo(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sentence {
    Arena,
    PlaceRobot,
    SetHp,
    Wall,
    Rule(Rule),
    Move,
    Attack(Attack),
    PutGems,
    GiveGems,
    Handle(Handling),
    Field,
    Part { named: bool },
    Players,
    HideParts,
    Cut,
    Strict,
    StrictCell,
    EndGame,
    SeatPlays,
    SeatActs,
    SeatScores,
}

impl Sentence {
    pub(crate) fn is_action(self) -> bool {
        matches!(self, Self::Move | Self::Attack(_) | Self::Handle(_) | Self::Cut)
    }

    /// Whether it is a referee's.
    pub(crate) fn is_about_a_seat(self) -> bool {
        matches!(self, Self::SeatPlays | Self::SeatActs | Self::SeatScores)
    }
}

/// The kinds of statement that run on to an `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockKind {
    If,
    Loop,
    Procedure,
    /// A case or a contest: a body that a plain run skips.
    Case,
}

impl BlockKind {
    /// The block that a line would open if it starts with `word`, for a line that does not parse.
    pub(crate) fn opened_by(word: Word) -> Option<Self> {
        const OPENERS: [(Word, BlockKind); 8] = [
            (Word::If, BlockKind::If),
            (Word::Repeat, BlockKind::Loop),
            (Word::For, BlockKind::Loop),
            (Word::While, BlockKind::Loop),
            (Word::Until, BlockKind::Loop),
            (Word::To, BlockKind::Procedure),
            (Word::Case, BlockKind::Case),
            (Word::Contest, BlockKind::Case),
        ];
        OPENERS.into_iter().find(|(opener, _)| *opener == word).map(|(_, kind)| kind)
    }
}

#[derive(Debug)]
pub(crate) enum Repeat {
    Times(Expr),
    While(Expr),
    Until(Expr),
    Forever,
}

/// How a `for` counts.
#[derive(Debug)]
pub(crate) struct Counting {
    pub(crate) is_down: bool,
    pub(crate) step: Option<Box<Expr>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// In lower case and NFC.
    pub(crate) key: String,
    pub(crate) span: Span,
}

/// Text that must be a literal.
#[derive(Clone, Debug)]
pub(crate) struct Quoted {
    pub(crate) text: String,
    pub(crate) span: Span,
}

/// A variable, or an item inside one.
#[derive(Debug)]
pub(crate) struct Place {
    pub(crate) name: Name,
    pub(crate) subscripts: Vec<Subscript>,
}

/// `[index]`.
#[derive(Debug)]
pub(crate) struct Subscript {
    pub(crate) index: Expr,
    pub(crate) span: Span,
}

impl Statement {
    /// The kind of block that it opens, if any.
    pub(crate) fn opens(&self) -> Option<BlockKind> {
        match self {
            Self::If(_) => Some(BlockKind::If),
            Self::Repeat(_) | Self::ForRange(..) | Self::ForEach(..) => Some(BlockKind::Loop),
            Self::Define(..) => Some(BlockKind::Procedure),
            Self::Case { .. } | Self::Contest { .. } => Some(BlockKind::Case),
            Self::Sentence(..)
            | Self::Map
            | Self::Say(_)
            | Self::Let(..)
            | Self::Assign(..)
            | Self::Add(..)
            | Self::Insert(..)
            | Self::NextRound
            | Self::Share(_)
            | Self::Remove(_)
            | Self::ElseIf(_)
            | Self::Else
            | Self::End
            | Self::Stop
            | Self::Return(_)
            | Self::Call(_)
            | Self::Expect(..)
            | Self::Use(_)
            | Self::Task(_)
            | Self::Hint(_)
            | Self::RunSolution { .. }
            | Self::Echo(_) => None,
        }
    }

    /// Visits every expression in the statement, at any depth.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        let mut walk = |expr: &'a Expr| expr.walk(visit);
        match self {
            Self::Sentence(_, values) | Self::Say(values) => values.iter().for_each(&mut walk),
            Self::Let(_, value)
            | Self::Assign(_, value)
            | Self::Add(value, _)
            | Self::Insert(value, _)
            | Self::If(value)
            | Self::ElseIf(value)
            | Self::ForEach(_, value)
            | Self::Call(value)
            | Self::Echo(value)
            | Self::Return(Some(value))
            | Self::Expect(value, None)
            | Self::Repeat(Repeat::Times(value) | Repeat::While(value) | Repeat::Until(value)) => {
                walk(value)
            }
            Self::ForRange(_, first, last, Counting { step, .. }) => {
                [first, last].into_iter().chain(step.as_deref()).for_each(&mut walk)
            }
            Self::Expect(first, Some(second)) => [first, second].into_iter().for_each(&mut walk),
            Self::RunSolution { robots, lines, .. } => {
                robots.iter().chain(lines).for_each(&mut walk)
            }
            Self::Map
            | Self::Remove(_)
            | Self::Else
            | Self::End
            | Self::Repeat(Repeat::Forever)
            | Self::Stop
            | Self::Define(..)
            | Self::Return(None)
            | Self::Use(_)
            | Self::Task(_)
            | Self::Hint(_)
            | Self::NextRound
            | Self::Share(_)
            | Self::Contest { .. }
            | Self::Case { .. } => {}
        }
        self.changed_place()
            .into_iter()
            .flat_map(|place| &place.subscripts)
            .for_each(|subscript| walk(&subscript.index));
    }

    /// Where the name of each variable and procedure in it starts, in order.
    pub(crate) fn name_starts(&self) -> Vec<u32> {
        let mut names = Vec::from_iter(self.changed_place().map(|place| &place.name));
        if let Self::Let(name, _) | Self::ForRange(name, ..) | Self::ForEach(name, _) = self {
            names.push(name);
        } else if let Self::Define(name, parameters) = self {
            names.extend([name].into_iter().chain(parameters));
        }
        let mut starts = Vec::from_iter(names.iter().map(|name| name.span.start));
        self.walk(&mut |expr| {
            if let ExprKind::Call(call) = &expr.kind {
                starts.push(call.name.span.start);
            } else if matches!(expr.kind, ExprKind::Name(_)) {
                starts.push(expr.span.start);
            }
        });
        starts.sort_unstable();
        starts
    }

    /// Whether it starts, changes or ends a game, as opposed to playing it.
    pub(crate) fn is_set_up(&self) -> bool {
        matches!(self, Self::Map)
            || matches!(self, Self::Sentence(sentence, _)
                if !sentence.is_action() && !sentence.is_about_a_seat())
    }

    pub(crate) fn changed_place(&self) -> Option<&Place> {
        let (Self::Assign(place, _)
        | Self::Add(_, place)
        | Self::Insert(_, place)
        | Self::Remove(place)) = self
        else {
            return None;
        };
        Some(place)
    }
}
