//! The kinds of values, as far as they are plain without running. Never grounds to refuse a line:
//! they only keep mending from offering a line that would fail when it ran.

use crate::analysis::scope::Scope;
use crate::arguments::ArgumentKind;
use crate::builtins::Builtin;
use crate::syntax::ast::{Comparison, Expr, ExprKind, Operator, Question, Repeat, Statement};
use crate::value::ValueKind;

const CONTAINERS: &[ValueKind] = &[ValueKind::List, ValueKind::Text, ValueKind::Table];

impl Scope {
    /// The kind of an expression, taking each variable to be of the kind that it started as.
    pub(in crate::analysis) fn plain_kind(&self, expr: &Expr) -> Option<ValueKind> {
        match &expr.kind {
            ExprKind::Number(_) | ExprKind::Negate(_) => Some(ValueKind::Number),
            ExprKind::Text(_) => Some(ValueKind::Text),
            ExprKind::Robot(_) => Some(ValueKind::Robot),
            ExprKind::Direction(_) => Some(ValueKind::Direction),
            ExprKind::List(_) => Some(ValueKind::List),
            ExprKind::Table(_) => Some(ValueKind::Table),
            ExprKind::Truth(_)
            | ExprKind::Not(_)
            | ExprKind::Compare(..)
            | ExprKind::Question { .. }
            | ExprKind::All(_)
            | ExprKind::Any(_) => Some(ValueKind::Truth),
            ExprKind::Bracketed(inner) => self.plain_kind(inner),
            ExprKind::Property(..) | ExprKind::OfSolution(_) | ExprKind::Call(_) => {
                self.builtin_of(&expr.kind)?.definition().result
            }
            ExprKind::Name(key) => self.variable(key).map_or_else(
                || Builtin::named(key)?.definition().result,
                |variable| variable.first_kind,
            ),
            ExprKind::Arithmetic(first, others)
                if others.iter().all(|(operator, _)| *operator == Operator::Add) =>
            {
                self.plain_kind(first).or_else(|| self.plain_kind(&others[0].1))
            }
            ExprKind::Arithmetic(..) => Some(ValueKind::Number),
            ExprKind::Index(..) => None,
        }
    }

    /// Whether no value in a statement is plainly of the wrong kind.
    pub(in crate::analysis) fn kinds_agree(&self, statement: &Statement) -> bool {
        let mut agree = match statement {
            Statement::Sentence(sentence, values) => (0..).zip(values).all(|(index, value)| {
                self.plain_kind(value)
                    .is_none_or(|kind| ArgumentKind::of(*sentence, index, values.len()).takes(kind))
            }),
            Statement::If(condition)
            | Statement::ElseIf(condition)
            | Statement::Expect(condition, _)
            | Statement::Repeat(Repeat::While(condition) | Repeat::Until(condition)) => {
                self.may_be(condition, &[ValueKind::Truth])
            }
            Statement::Repeat(Repeat::Times(count)) => self.may_be(count, &[ValueKind::Number]),
            Statement::ForRange(_, first, last, _) => {
                self.may_be(first, &[ValueKind::Number]) && self.may_be(last, &[ValueKind::Number])
            }
            Statement::ForEach(_, list) => self.may_be(list, CONTAINERS),
            Statement::Add(_, place) | Statement::Insert(_, place) | Statement::Remove(place) => {
                self.variable(&place.name.key).and_then(|list| list.first_kind).is_none_or(|kind| {
                    kind == ValueKind::List
                        || (kind == ValueKind::Table && !place.subscripts.is_empty())
                })
            }
            Statement::NextRound
            | Statement::Share(_)
            | Statement::Contest { .. }
            | Statement::Map
            | Statement::Say(_)
            | Statement::Let(..)
            | Statement::Assign(..)
            | Statement::Else
            | Statement::End
            | Statement::Repeat(Repeat::Forever)
            | Statement::Stop
            | Statement::Define(..)
            | Statement::Return(_)
            | Statement::Call(_)
            | Statement::Use(_)
            | Statement::Task(_)
            | Statement::Hint(_)
            | Statement::Case { .. }
            | Statement::RunSolution { .. }
            | Statement::Echo(_) => true,
        };
        statement.walk(&mut |expr| agree &= self.operands_agree(expr));
        agree
    }

    fn may_be(&self, expr: &Expr, kinds: &[ValueKind]) -> bool {
        self.plain_kind(expr).is_none_or(|kind| kinds.is_empty() || kinds.contains(&kind))
    }

    fn operands_agree(&self, expr: &Expr) -> bool {
        let is = |expr: &Expr, kind: ValueKind| self.may_be(expr, &[kind]);
        match &expr.kind {
            ExprKind::Negate(inner) => is(inner, ValueKind::Number),
            ExprKind::Not(inner) => is(inner, ValueKind::Truth),
            ExprKind::All(parts) | ExprKind::Any(parts) => {
                parts.iter().all(|part| is(part, ValueKind::Truth))
            }
            ExprKind::Property(property, owner) => {
                self.may_be(owner, property.definition().parameters[0])
            }
            ExprKind::Index(list, subscripts) => {
                self.may_be(list, CONTAINERS)
                    && (is(list, ValueKind::Table) || is(&subscripts[0].index, ValueKind::Number))
            }
            ExprKind::Arithmetic(first, others) => self.plain_kind(expr).is_none_or(|kind| {
                matches!(kind, ValueKind::Number | ValueKind::Text | ValueKind::List)
                    && is(first, kind)
                    && others.iter().all(|(_, operand)| is(operand, kind))
            }),
            ExprKind::Compare(comparison, sides) => {
                let is_ordered = !matches!(comparison, Comparison::Equal | Comparison::NotEqual);
                let orders = |side: &Expr| {
                    !is_ordered || self.may_be(side, &[ValueKind::Number, ValueKind::Text])
                };
                self.plain_kind(&sides[0]).is_none_or(|kind| is(&sides[1], kind))
                    && sides.iter().all(orders)
            }
            ExprKind::Question { question: Question::In, values, .. } => {
                self.may_be(&values[1], &[ValueKind::List, ValueKind::Table])
                    || values.iter().all(|side| is(side, ValueKind::Text))
            }
            ExprKind::Question { question, values, .. } => {
                let rest = if *question == Question::IsAt {
                    ValueKind::Number
                } else {
                    ValueKind::Direction
                };
                is(&values[0], ValueKind::Robot) && values[1..].iter().all(|value| is(value, rest))
            }
            ExprKind::Number(_)
            | ExprKind::Truth(_)
            | ExprKind::Text(_)
            | ExprKind::Robot(_)
            | ExprKind::Direction(_)
            | ExprKind::List(_)
            | ExprKind::Name(_)
            | ExprKind::Table(_)
            | ExprKind::OfSolution(_)
            | ExprKind::Bracketed(_) => true,
            ExprKind::Call(call) => self.builtin_of(&expr.kind).is_none_or(|builtin| {
                let mut pairs = call.arguments.iter().zip(builtin.definition().parameters);
                pairs.all(|(argument, kinds)| self.may_be(argument, kinds))
            }),
        }
    }
}
