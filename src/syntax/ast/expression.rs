//! The tree of an expression.

use super::{Name, Subscript};
use crate::builtins::Builtin;
use crate::engine::{Attack, Direction, Handling, Robot};
use crate::source::Span;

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
    /// Each key, followed by its value.
    Table(Vec<Expr>),
    /// A variable or a built-in value, by its key.
    Name(String),
    Bracketed(Box<Expr>),
    Call(Box<Call>),
    Index(Box<Expr>, Vec<Subscript>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Property(Builtin, Box<Expr>),
    /// `lines of solution`.
    OfSolution(Builtin),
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
    CanHandle(Handling),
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
            | ExprKind::OfSolution(_)
            | ExprKind::Name(_) => {}
            ExprKind::Bracketed(inner)
            | ExprKind::Negate(inner)
            | ExprKind::Not(inner)
            | ExprKind::Property(_, inner) => walk(inner),
            ExprKind::List(values)
            | ExprKind::Table(values)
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

    /// Whether it reads the name `key`, at any depth.
    pub(crate) fn mentions(&self, key: &str) -> bool {
        let mut found = false;
        self.walk(&mut |inner| found |= matches!(&inner.kind, ExprKind::Name(name) if name == key));
        found
    }

    pub(crate) fn as_number(&self) -> Option<i64> {
        if let ExprKind::Number(number) = self.kind { Some(number) } else { None }
    }
}
