//! Conditions, which become jumps, and `expect`.

use crate::builtins::Builtin;
use crate::compile::Compiler;
use crate::compile::instruction::{Address, Instruction, Query, Register, ResultUse};
use crate::compile::program::{Expectation, Test};
use crate::source::Span;
use crate::syntax::ast::{Comparison, Expr, ExprKind, Question};

/// An `expect` joined by `and` is split into at most this many, so that the part that failed is known.
const MOST_PARTS: usize = 8;

/// The right side of a comparison.
enum Side {
    Register(Register),
    Number(i32),
}

impl Compiler<'_> {
    /// Emits code that jumps if `condition` comes out as `when`. Gives the jumps, yet to be aimed.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool) -> Vec<Address> {
        self.with_temporaries(|this| this.branch_by_kind(condition.without_brackets(), when))
    }

    fn branch_by_kind(&mut self, condition: &Expr, when: bool) -> Vec<Address> {
        let span = condition.span;
        match &condition.kind {
            ExprKind::Not(inner) => self.branch(inner, !when),
            ExprKind::All(parts) => self.branch_on_parts(parts, false, when),
            ExprKind::Any(parts) => self.branch_on_parts(parts, true, when),
            ExprKind::Compare(comparison, sides) => {
                let [left, right] = &**sides;
                let a = self.operand(left);
                let b = right
                    .as_number()
                    .and_then(|number| number.try_into().ok())
                    .map_or_else(|| Side::Register(self.operand(right)), Side::Number);
                vec![self.emit(compare(*comparison, a, b, when), span, &[left.span, right.span])]
            }
            ExprKind::Question { question, negated, values } => {
                let answer = self.next_register;
                self.query(Query::Question(*question), values, answer, span, ResultUse::Needed);
                vec![self.branch_on(answer, when != *negated, span)]
            }
            _ => {
                let value = self.operand(condition);
                vec![self.branch_on(value, when, span)]
            }
        }
    }

    fn branch_on(&mut self, condition: Register, when: bool, span: Span) -> Address {
        self.emit(Instruction::Branch { condition, when, target: 0 }, span, &[])
    }

    /// `and` or `or`, which stop early at a part that comes out as `decisive`.
    fn branch_on_parts(&mut self, parts: &[Expr], decisive: bool, when: bool) -> Vec<Address> {
        let Some((last, others)) = parts.split_last() else { return Vec::new() };
        let mut decided: Vec<Address> = others.iter().flat_map(|part| self.branch(part, decisive)).collect();
        let jumps = self.branch(last, when);
        if when != decisive {
            self.patch_jumps(decided.drain(..));
        }
        decided.extend(jumps);
        decided
    }

    pub(super) fn truth_of(&mut self, condition: &Expr, to: Register) {
        let if_false = self.branch(condition, false);
        self.emit(Instruction::Truth { to, value: true }, condition.span, &[]);
        let done = self.jump(condition.span);
        self.patch_jumps(if_false);
        self.emit(Instruction::Truth { to, value: false }, condition.span, &[]);
        self.patch_jumps([done]);
    }

    pub(super) fn expect(&mut self, condition: &Expr, message: Option<&Expr>) {
        match &condition.kind {
            ExprKind::All(parts) if parts.len() <= MOST_PARTS => {
                parts.iter().for_each(|part| self.with_temporaries(|this| this.expect_one(part, message)))
            }
            _ => self.expect_one(condition, message),
        }
    }

    /// Keeps the sides of the test in registers, for a failure to show.
    fn expect_one(&mut self, condition: &Expr, message: Option<&Expr>) {
        let (condition, first) = (condition.without_brackets(), self.next_register);
        let span = condition.span;
        let (test, spans, passes) = match &condition.kind {
            ExprKind::Compare(comparison, sides) => {
                let (_, spans) = self.run_of(&**sides);
                let passes = self.emit(compare(*comparison, first, Side::Register(first + 1), true), span, &spans);
                (Test::Comparison(*comparison), spans, vec![passes])
            }
            &ExprKind::Question { question, negated, ref values } => {
                let (_, spans) = self.run_of(values);
                let passes = self.with_temporaries(|this| {
                    let (query, to) = (Query::Question(question), this.allocate());
                    this.emit(Instruction::Query { query, to, first, result: ResultUse::Needed }, span, &spans);
                    this.branch_on(to, !negated, span)
                });
                (Test::Question { question, negated }, spans, vec![passes])
            }
            _ => (Test::Other, Vec::new(), self.branch(condition, true)),
        };
        self.run_of(message);
        let mut robot = None;
        condition.walk(&mut |inner| {
            if let ExprKind::Robot(named) = inner.kind {
                robot.get_or_insert(named);
            }
        });
        let expectation = self.program.expectations.len() as u32;
        let (sides, asks_game) = (spans.len() as u32, self.asks_game(condition));
        self.program.expectations.push(Expectation { test, sides, has_message: message.is_some(), asks_game, robot });
        self.emit(Instruction::ExpectFailed { expectation, first }, span, &spans);
        self.patch_jumps(passes);
    }

    /// Whether an expression looks at the game.
    pub(super) fn asks_game(&self, expr: &Expr) -> bool {
        expr.contains(|kind| match kind {
            ExprKind::Question { question, .. } => *question != Question::In,
            ExprKind::Property(property, _) => property.effect().reads_game(),
            ExprKind::Name(key) => {
                self.variable(key).is_none() && Builtin::named(key).is_some_and(|value| value.effect().reads_game())
            }
            ExprKind::Call(call) => {
                self.builtin_procedure(&call.name.key).is_some_and(|called| called.effect().reads_game())
            }
            _ => false,
        })
    }
}

/// Three tests serve for six comparisons, since each of the others is the opposite of one.
fn compare(comparison: Comparison, a: Register, b: Side, when: bool) -> Instruction {
    use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    let (when, target) = (when == matches!(comparison, Equal | Less | LessOrEqual), 0);
    match (comparison, b) {
        (Equal | NotEqual, Side::Register(b)) => Instruction::BranchEqual { a, b, when, target },
        (Less | GreaterOrEqual, Side::Register(b)) => Instruction::BranchLess { a, b, when, target },
        (LessOrEqual | Greater, Side::Register(b)) => Instruction::BranchAtMost { a, b, when, target },
        (Equal | NotEqual, Side::Number(b)) => Instruction::BranchEqualNumber { a, b, when, target },
        (Less | GreaterOrEqual, Side::Number(b)) => Instruction::BranchLessNumber { a, b, when, target },
        (LessOrEqual | Greater, Side::Number(b)) => Instruction::BranchAtMostNumber { a, b, when, target },
    }
}
