//! Conditions, which become jumps, and `expect`.

use super::Generator;
use crate::analysis::tree::{BoundExpr, BoundKind};
use crate::bytecode::{Address, Expectation, Instruction, Query, Register, ResultUse, Test};
use crate::source::Span;
use crate::syntax::ast::{Comparison, Question};
use crate::value::Value;

/// An `expect` joined by `and` is split into at most this many, so that the part that failed is
/// known.
const MOST_PARTS: usize = 8;

/// The right side of a comparison.
enum Side {
    Register(Register),
    Number(i32),
}

impl Generator<'_> {
    /// Emits code that jumps if `condition` comes out as `when`. Gives the jumps, yet to be
    /// patched.
    pub(super) fn branch(&mut self, condition: &BoundExpr, when: bool) -> Vec<Address> {
        self.with_temporaries(|this| this.branch_by_kind(condition.without_brackets(), when))
    }

    fn branch_by_kind(&mut self, condition: &BoundExpr, when: bool) -> Vec<Address> {
        let span = condition.span;
        match &condition.kind {
            BoundKind::Not(inner) => self.branch(inner, !when),
            BoundKind::All(parts) => self.branch_on_parts(parts, false, when),
            BoundKind::Any(parts) => self.branch_on_parts(parts, true, when),
            BoundKind::Compare(comparison, sides) => {
                let [left, right] = &**sides;
                let a = self.operand(left);
                let b = right
                    .as_number()
                    .and_then(|number| number.try_into().ok())
                    .map_or_else(|| Side::Register(self.operand(right)), Side::Number);
                vec![self.emit(compare(*comparison, a, b, when), span, &[left.span, right.span])]
            }
            BoundKind::Question { question, negated, operands } => {
                let answer = self.frame.next;
                self.query(Query::Question(*question), operands, answer, span, ResultUse::Needed);
                vec![self.branch_on(answer, when != *negated, span)]
            }
            BoundKind::Literal(_)
            | BoundKind::List(_)
            | BoundKind::Table(_)
            | BoundKind::Variable(_)
            | BoundKind::EndedVariable
            | BoundKind::Builtin(..)
            | BoundKind::Call(_)
            | BoundKind::Bracketed(_)
            | BoundKind::Index(..)
            | BoundKind::Negate(_)
            | BoundKind::Arithmetic(..) => {
                let value = self.operand(condition);
                vec![self.branch_on(value, when, span)]
            }
        }
    }

    fn branch_on(&mut self, condition: Register, when: bool, span: Span) -> Address {
        self.emit(Instruction::Branch { condition, when, target: 0 }, span, &[])
    }

    /// `and` or `or`, which stop early at a part that comes out as `decisive`.
    fn branch_on_parts(&mut self, parts: &[BoundExpr], decisive: bool, when: bool) -> Vec<Address> {
        let Some((last, others)) = parts.split_last() else { return Vec::new() };
        let mut decided: Vec<Address> =
            others.iter().flat_map(|part| self.branch(part, decisive)).collect();
        let jumps = self.branch(last, when);
        if when != decisive {
            self.patch_jumps(decided.drain(..));
        }
        decided.extend(jumps);
        decided
    }

    pub(super) fn truth_of(&mut self, condition: &BoundExpr, to: Register) {
        let if_false = self.branch(condition, false);
        self.emit(Instruction::Truth { to, value: true }, condition.span, &[]);
        let done = self.jump(condition.span);
        self.patch_jumps(if_false);
        self.emit(Instruction::Truth { to, value: false }, condition.span, &[]);
        self.patch_jumps([done]);
    }

    pub(super) fn expect(&mut self, condition: &BoundExpr, message: Option<&BoundExpr>) {
        let parts = if let BoundKind::All(parts) = &condition.kind
            && parts.len() <= MOST_PARTS
        {
            parts
        } else {
            std::slice::from_ref(condition)
        };
        for part in parts {
            self.with_temporaries(|this| this.expect_one(part, message));
        }
    }

    /// Keeps the sides of the test in registers, for a failure to show.
    fn expect_one(&mut self, condition: &BoundExpr, message: Option<&BoundExpr>) {
        let (condition, first) = (condition.without_brackets(), self.frame.next);
        let span = condition.span;
        let (test, spans, passes) = if let BoundKind::Compare(comparison, sides) = &condition.kind {
            let (_, spans) = self.run_of(&**sides);
            let passes = self.emit(
                compare(*comparison, first, Side::Register(first + 1), true),
                span,
                &spans,
            );
            (Test::Comparison(*comparison), spans, vec![passes])
        } else if let BoundKind::Question { question, negated, ref operands } = condition.kind {
            let (_, spans) = self.run_of(operands);
            let passes = self.with_temporaries(|this| {
                let (query, to) = (Query::Question(question), this.allocate());
                this.emit(
                    Instruction::Query { query, to, first, result: ResultUse::Needed },
                    span,
                    &spans,
                );
                this.branch_on(to, !negated, span)
            });
            (Test::Question { question, negated }, spans, vec![passes])
        } else {
            (Test::Other, Vec::new(), self.branch(condition, true))
        };
        self.run_of(message);
        let mut robot = None;
        condition.walk(&mut |inner| {
            if let BoundKind::Literal(Value::Robot(named)) = inner.kind {
                robot.get_or_insert(named);
            }
        });
        let expectation = self.program.expectations.len() as u32;
        let (sides, asks_game) = (spans.len() as u32, asks_game(condition));
        self.program.expectations.push(Expectation {
            test,
            sides,
            has_message: message.is_some(),
            asks_game,
            robot,
        });
        self.emit(Instruction::ExpectFailed { expectation, first }, span, &spans);
        self.patch_jumps(passes);
    }
}

/// Whether an expression looks at the game.
pub(super) fn asks_game(expr: &BoundExpr) -> bool {
    expr.contains(|inner| {
        matches!(inner.kind, BoundKind::Question { question, .. } if question != Question::In)
            || inner.builtin().is_some_and(|row| row.effect.reads_game())
    })
}

/// Three tests serve for six comparisons, since each of the others is the opposite of one.
fn compare(comparison: Comparison, a: Register, b: Side, when: bool) -> Instruction {
    use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    let (when, target) = (when == matches!(comparison, Equal | Less | LessOrEqual), 0);
    match (comparison, b) {
        (Equal | NotEqual, Side::Register(b)) => Instruction::BranchEqual { a, b, when, target },
        (Less | GreaterOrEqual, Side::Register(b)) => {
            Instruction::BranchLess { a, b, when, target }
        }
        (LessOrEqual | Greater, Side::Register(b)) => {
            Instruction::BranchAtMost { a, b, when, target }
        }
        (Equal | NotEqual, Side::Number(b)) => {
            Instruction::BranchEqualNumber { a, b, when, target }
        }
        (Less | GreaterOrEqual, Side::Number(b)) => {
            Instruction::BranchLessNumber { a, b, when, target }
        }
        (LessOrEqual | Greater, Side::Number(b)) => {
            Instruction::BranchAtMostNumber { a, b, when, target }
        }
    }
}
