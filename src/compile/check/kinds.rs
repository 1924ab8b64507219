//! The kinds of values, as far as they are plain without running. Never grounds to refuse a line:
//! they only keep mending from offering a line that would fail when it ran.

use crate::compile::Compiler;
use crate::compile::slots::Need;
use crate::syntax::ast::{Comparison, Expr, ExprKind, Operator, Question, Repeat, Statement};
use crate::value::Kind;
use crate::words::Word;

impl Compiler<'_> {
    /// The kind of an expression, taking each variable to be of the kind that it started as.
    pub(in crate::compile) fn plain_kind(&self, expr: &Expr) -> Option<Kind> {
        match &expr.kind {
            ExprKind::Number(_) | ExprKind::Negate(_) => Some(Kind::Number),
            ExprKind::Text(_) => Some(Kind::Text),
            ExprKind::Robot(_) => Some(Kind::Robot),
            ExprKind::Direction(_) => Some(Kind::Direction),
            ExprKind::List(_) => Some(Kind::List),
            ExprKind::Truth(_)
            | ExprKind::Not(_)
            | ExprKind::Compare(..)
            | ExprKind::Question { .. }
            | ExprKind::All(_)
            | ExprKind::Any(_) => Some(Kind::Truth),
            ExprKind::Bracketed(inner) => self.plain_kind(inner),
            ExprKind::Property(word, _) => kind_of_word(*word),
            ExprKind::Name(key) => {
                self.variable(key).map_or_else(|| kind_of_word(Word::find(key)?), |variable| variable.first_kind)
            }
            ExprKind::Call(call) => {
                kind_of_word(self.built_in_procedure(&call.name.key).filter(|_| !call.of_solution)?)
            }
            ExprKind::Arithmetic(first, others) if others.iter().all(|(operator, _)| *operator == Operator::Add) => {
                self.plain_kind(first).or_else(|| self.plain_kind(&others[0].1))
            }
            ExprKind::Arithmetic(..) => Some(Kind::Number),
            ExprKind::Index(..) => None,
        }
    }

    /// Whether no value in a statement is plainly of the wrong kind.
    pub(in crate::compile) fn kinds_agree(&self, statement: &Statement) -> bool {
        let mut agree = match statement {
            Statement::Sentence(sentence, values) => (0..).zip(values).all(|(index, value)| {
                self.plain_kind(value).is_none_or(|kind| Need::of(*sentence, index, values.len()).takes(kind))
            }),
            Statement::If(condition)
            | Statement::ElseIf(condition)
            | Statement::Expect(condition, _)
            | Statement::Repeat(Repeat::While(condition) | Repeat::Until(condition)) => {
                self.may_be(condition, &[Kind::Truth])
            }
            Statement::Repeat(Repeat::Times(count)) => self.may_be(count, &[Kind::Number]),
            Statement::ForRange(_, first, last) => {
                self.may_be(first, &[Kind::Number]) && self.may_be(last, &[Kind::Number])
            }
            Statement::ForEach(_, list) => self.may_be(list, &[Kind::List, Kind::Text]),
            Statement::Add(_, place) | Statement::Remove(place) => {
                self.variable(&place.name.key).and_then(|list| list.first_kind).is_none_or(|kind| kind == Kind::List)
            }
            _ => true,
        };
        statement.walk(&mut |expr| agree &= self.operands_agree(expr));
        agree
    }

    fn may_be(&self, expr: &Expr, kinds: &[Kind]) -> bool {
        self.plain_kind(expr).is_none_or(|kind| kinds.contains(&kind))
    }

    fn operands_agree(&self, expr: &Expr) -> bool {
        let is = |expr: &Expr, kind: Kind| self.may_be(expr, &[kind]);
        match &expr.kind {
            ExprKind::Negate(inner) | ExprKind::Property(Word::Score, inner) => is(inner, Kind::Number),
            ExprKind::Not(inner) => is(inner, Kind::Truth),
            ExprKind::All(parts) | ExprKind::Any(parts) => parts.iter().all(|part| is(part, Kind::Truth)),
            ExprKind::Property(Word::Size, inner) => self.may_be(inner, &[Kind::List, Kind::Text]),
            ExprKind::Property(Word::Hp | Word::Row | Word::Column, inner) => is(inner, Kind::Robot),
            ExprKind::Property(_, inner) => is(inner, Kind::Direction),
            ExprKind::Index(list, subscripts) => {
                self.may_be(list, &[Kind::List, Kind::Text])
                    && subscripts.iter().all(|subscript| is(&subscript.index, Kind::Number))
            }
            ExprKind::Arithmetic(first, others) => self.plain_kind(expr).is_none_or(|kind| {
                matches!(kind, Kind::Number | Kind::Text | Kind::List)
                    && is(first, kind)
                    && others.iter().all(|(_, operand)| is(operand, kind))
            }),
            ExprKind::Compare(comparison, sides) => {
                let is_ordered = !matches!(comparison, Comparison::Equal | Comparison::NotEqual);
                let orders = |side: &Expr| !is_ordered || self.may_be(side, &[Kind::Number, Kind::Text]);
                self.plain_kind(&sides[0]).is_none_or(|kind| is(&sides[1], kind)) && sides.iter().all(orders)
            }
            ExprKind::Question { question: Question::In, values, .. } => is(&values[1], Kind::List),
            ExprKind::Question { question, values, .. } => {
                let rest = if *question == Question::IsAt { Kind::Number } else { Kind::Direction };
                is(&values[0], Kind::Robot) && values[1..].iter().all(|value| is(value, rest))
            }
            _ => true,
        }
    }
}

fn kind_of_word(word: Word) -> Option<Kind> {
    Some(match word {
        Word::Show => return None,
        Word::Left | Word::Right | Word::Opposite => Kind::Direction,
        Word::Robots | Word::Directions | Word::Said | Word::AskNumbers => Kind::List,
        Word::Cell | Word::Text | Word::Ask => Kind::Text,
        _ => Kind::Number,
    })
}
