//! The tree of one statement, with a span on every node.
//!
//! Chains such as `1 + 2 + 3` are lists, not nested pairs, so a tree is only as deep as its
//! brackets and prefix operators, and nothing that walks it can overflow the stack.

use crate::builtins::Builtin;
use crate::engine::{Attack, Direction, Robot, Rule};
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
    Remove(Place),
    If(Expr),
    ElseIf(Expr),
    Else,
    End,
    Repeat(Repeat),
    ForRange(Name, Expr, Expr),
    ForEach(Name, Expr),
    Stop,
    Define(Name, Vec<Name>),
    Return(Option<Expr>),
    /// An [`ExprKind::Call`] made for its effect.
    Call(Expr),
    Expect(Expr, Option<Expr>),
    Use(Quoted),
    Task(Quoted),
    Hint(Quoted),
    Case {
        name: Quoted,
        rounds: Option<(i64, Span)>,
    },
    RunSolution {
        robots: Vec<Expr>,
        lines: Vec<Expr>,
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
    Field,
    Part { named: bool },
    Players,
    HideParts,
    Cut,
    Strict,
    EndGame,
}

impl Sentence {
    pub(crate) fn is_action(self) -> bool {
        matches!(self, Self::Move | Self::Attack(_) | Self::Cut)
    }
}

/// The kinds of statement that run on to an `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockKind {
    If,
    Loop,
    Procedure,
    Case,
}

impl BlockKind {
    /// The block that a line would open if it starts with `word`, for a line that does not parse.
    pub(crate) fn opened_by(word: Word) -> Option<Self> {
        const OPENERS: [(Word, BlockKind); 7] = [
            (Word::If, BlockKind::If),
            (Word::Repeat, BlockKind::Loop),
            (Word::For, BlockKind::Loop),
            (Word::While, BlockKind::Loop),
            (Word::Until, BlockKind::Loop),
            (Word::To, BlockKind::Procedure),
            (Word::Case, BlockKind::Case),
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

#[derive(Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    Number(i64),
    Truth(bool),
    Text(String),
    Robot(Robot),
    Direction(Direction),
    List(Vec<Expr>),
    /// A variable or a built-in value, by its key.
    Name(String),
    Bracketed(Box<Expr>),
    Call(Box<Call>),
    Index(Box<Expr>, Vec<Subscript>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Property(Builtin, Box<Expr>),
    Arithmetic(Box<Expr>, Vec<(Operator, Expr)>),
    Compare(Comparison, Box<[Expr; 2]>),
    Question {
        question: Question,
        negated: bool,
        values: Vec<Expr>,
    },
    All(Vec<Expr>),
    Any(Vec<Expr>),
}

#[derive(Debug)]
pub(crate) struct Call {
    pub(crate) name: Name,
    pub(crate) arguments: Vec<Expr>,
    /// Whether it is written `solution.name(…)`.
    pub(crate) of_solution: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
}

impl Operator {
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Mod => "mod",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    In,
    CanMove,
    CanAttack(Attack),
    IsAlive,
    IsAt,
}

impl Expr {
    /// Visits this expression and every one inside it, from left to right.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        let mut walk = |inner: &'a Self| inner.walk(visit);
        match &self.kind {
            ExprKind::Number(_)
            | ExprKind::Truth(_)
            | ExprKind::Text(_)
            | ExprKind::Robot(_)
            | ExprKind::Direction(_)
            | ExprKind::Name(_) => {}
            ExprKind::Bracketed(inner)
            | ExprKind::Negate(inner)
            | ExprKind::Not(inner)
            | ExprKind::Property(_, inner) => walk(inner),
            ExprKind::List(values)
            | ExprKind::All(values)
            | ExprKind::Any(values)
            | ExprKind::Question { values, .. } => values.iter().for_each(walk),
            ExprKind::Call(call) => call.arguments.iter().for_each(walk),
            ExprKind::Compare(_, sides) => sides.iter().for_each(walk),
            ExprKind::Index(list, subscripts) => {
                walk(list);
                subscripts.iter().for_each(|subscript| walk(&subscript.index));
            }
            ExprKind::Arithmetic(first, rest) => {
                walk(first);
                rest.iter().for_each(|(_, operand)| walk(operand));
            }
        }
    }

    /// Whether this expression, or any inside it, passes `test`.
    pub(crate) fn contains(&self, test: impl Fn(&ExprKind) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |inner| found |= test(&inner.kind));
        found
    }

    pub(crate) fn mentions(&self, key: &str) -> bool {
        self.contains(|kind| matches!(kind, ExprKind::Name(name) if name == key))
    }

    pub(crate) fn as_number(&self) -> Option<i64> {
        if let ExprKind::Number(number) = self.kind { Some(number) } else { None }
    }
}

impl Statement {
    /// The kind of block that it opens, if any.
    pub(crate) fn opens(&self) -> Option<BlockKind> {
        match self {
            Self::If(_) => Some(BlockKind::If),
            Self::Repeat(_) | Self::ForRange(..) | Self::ForEach(..) => Some(BlockKind::Loop),
            Self::Define(..) => Some(BlockKind::Procedure),
            Self::Case { .. } => Some(BlockKind::Case),
            Self::Sentence(..)
            | Self::Map
            | Self::Say(_)
            | Self::Let(..)
            | Self::Assign(..)
            | Self::Add(..)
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
            Self::ForRange(_, first, second) | Self::Expect(first, Some(second)) => {
                [first, second].into_iter().for_each(&mut walk)
            }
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
            | Self::Case { .. } => {}
        }
        self.changed_place()
            .into_iter()
            .flat_map(|place| &place.subscripts)
            .for_each(|subscript| walk(&subscript.index));
    }

    pub(crate) fn changed_place(&self) -> Option<&Place> {
        let (Self::Assign(place, _) | Self::Add(_, place) | Self::Remove(place)) = self else {
            return None;
        };
        Some(place)
    }
}
