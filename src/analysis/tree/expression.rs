//! Expressions whose names are bound to what they mean.

use crate::analysis::symbols::{ProcedureId, VariableId};
use crate::builtins::{Builtin, Definition, Notation};
use crate::source::Span;
use crate::syntax::ast::{Comparison, Operator, Question};
use crate::value::Value;

pub(crate) struct BoundExpr {
    pub(crate) kind: BoundKind,
    pub(crate) span: Span,
}

pub(crate) enum BoundKind {
    /// A number, a truth, a text, a robot or a direction.
    Literal(Value),
    List(Box<[BoundExpr]>),
    /// Each key, followed by its value.
    Table(Box<[BoundExpr]>),
    Variable(VariableId),
    /// A name in an `else if` whose variable ended with the branch above. The check lets it pass,
    /// so it is an error only if the run reaches it.
    EndedVariable,
    /// A built-in value, property or procedure, with its arguments.
    Builtin(Builtin, Box<[BoundExpr]>),
    Call(Box<BoundCall>),
    Bracketed(Box<BoundExpr>),
    Index(Box<BoundExpr>, Box<[BoundSubscript]>),
    Negate(Box<BoundExpr>),
    Not(Box<BoundExpr>),
    /// A chain such as `a + b - c`, worked out from left to right.
    Arithmetic(Box<BoundExpr>, Box<[(Operator, BoundExpr)]>),
    Compare(Comparison, Box<[BoundExpr; 2]>),
    Question {
        question: Question,
        negated: bool,
        operands: Box<[BoundExpr]>,
    },
    /// Conditions joined by `and`.
    All(Box<[BoundExpr]>),
    /// Conditions joined by `or`.
    Any(Box<[BoundExpr]>),
}

/// A call of a procedure that some script defines.
pub(crate) struct BoundCall {
    pub(crate) callee: Callee,
    pub(crate) name: Span,
    pub(crate) arguments: Box<[BoundExpr]>,
}

pub(crate) enum Callee {
    Procedure(ProcedureId),
    /// `solution.name(…)`, which is looked up only when a case runs.
    Solution(Box<str>),
}

/// A variable, or an item inside one.
pub(crate) struct BoundPlace {
    pub(crate) variable: VariableId,
    pub(crate) name: Span,
    pub(crate) subscripts: Box<[BoundSubscript]>,
}

/// `[index]`.
pub(crate) struct BoundSubscript {
    pub(crate) index: BoundExpr,
    pub(crate) span: Span,
}

impl BoundPlace {
    pub(crate) fn indexes(&self) -> impl Iterator<Item = &BoundExpr> + Clone {
        self.subscripts.iter().map(|subscript| &subscript.index)
    }
}

impl BoundExpr {
    /// Visits the expressions directly inside it, from left to right.
    pub(crate) fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Self)) {
        match &self.kind {
            BoundKind::Literal(_) | BoundKind::Variable(_) | BoundKind::EndedVariable => {}
            BoundKind::Bracketed(inner) | BoundKind::Negate(inner) | BoundKind::Not(inner) => {
                visit(inner)
            }
            BoundKind::List(parts)
            | BoundKind::Table(parts)
            | BoundKind::Builtin(_, parts)
            | BoundKind::All(parts)
            | BoundKind::Any(parts)
            | BoundKind::Question { operands: parts, .. } => parts.iter().for_each(visit),
            BoundKind::Call(call) => call.arguments.iter().for_each(visit),
            BoundKind::Compare(_, sides) => sides.iter().for_each(visit),
            BoundKind::Index(list, subscripts) => {
                visit(list);
                subscripts.iter().for_each(|subscript| visit(&subscript.index));
            }
            BoundKind::Arithmetic(first, others) => {
                visit(first);
                others.iter().for_each(|(_, operand)| visit(operand));
            }
        }
    }

    /// Visits this expression and every one inside it, from left to right.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.for_each_child(|child| child.walk(visit));
    }

    /// Whether this expression, or any inside it, passes `test`.
    pub(crate) fn contains(&self, test: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |inner| found |= test(inner));
        found
    }

    pub(crate) fn without_brackets(&self) -> &Self {
        if let BoundKind::Bracketed(inner) = &self.kind { inner.without_brackets() } else { self }
    }

    pub(crate) fn as_number(&self) -> Option<i64> {
        if let BoundKind::Literal(Value::Number(number)) = self.kind { Some(number) } else { None }
    }

    pub(crate) fn is_variable(&self, variable: VariableId) -> bool {
        matches!(self.kind, BoundKind::Variable(id) if id == variable)
    }

    /// The procedure of this script that it calls, which might do anything.
    pub(crate) fn called_procedure(&self) -> Option<ProcedureId> {
        let BoundKind::Call(call) = &self.kind else { return None };
        if let Callee::Procedure(id) = call.callee { Some(id) } else { None }
    }

    /// Whether it calls any procedure: the script's, the solution's or a built-in one.
    pub(crate) fn is_call(&self) -> bool {
        matches!(self.kind, BoundKind::Call(_))
            || self.builtin().is_some_and(|row| row.notation == Notation::Procedure)
    }

    /// The table's row for the built-in that it is.
    pub(crate) fn builtin(&self) -> Option<&'static Definition> {
        let BoundKind::Builtin(builtin, _) = self.kind else { return None };
        Some(builtin.definition())
    }
}
