//! Finds the [`Target`] of a loop, where its condition and its body are plain enough to have one.

use super::Generator;
use crate::analysis::symbols::VariableId;
use crate::analysis::tree::{Block, BoundExpr, BoundKind, Node, NodeKind};
use crate::bytecode::{Operand, Stride, Target};
use crate::engine::Position;
use crate::syntax::ast::{Comparison, Operator, Question};
use crate::value::Value;

impl Generator<'_> {
    pub(super) fn target(
        &self,
        condition: &BoundExpr,
        is_until: bool,
        body: &Block,
    ) -> Option<Target> {
        let kind = &condition.without_brackets().kind;
        if let BoundKind::Question { question: Question::IsAt, negated, operands } = kind
            && let [robot, row, column] = &**operands
            && let BoundKind::Literal(Value::Robot(robot)) = robot.kind
        {
            let cell = Position::new(row.as_number()?, column.as_number()?);
            return (*negated != is_until).then_some(Target::Cell(robot, cell));
        }
        let BoundKind::Compare(comparison, sides) = kind else { return None };
        let ends_when = if is_until { *comparison } else { opposite(*comparison) };
        let [left, right] = &**sides;
        let readings = [(left, ends_when, right), (right, mirrored(ends_when), left)];
        readings.into_iter().find_map(|(counter, ends_when, limit)| {
            let BoundKind::Variable(variable) = counter.kind else { return None };
            let (change, operator, amount) =
                body.nodes.iter().find_map(|node| step_of(node, variable))?;
            (changes_in(body, variable) == 1 && !may_skip_lines(body)).then_some(())?;
            Some(Target::Number(Stride {
                counter: self.slot(variable),
                name: counter.span,
                change: change.span,
                operator,
                amount: self.steady_operand(amount, body)?,
                ends_when,
                limit: self.steady_operand(limit, body)?,
                limit_span: limit.span,
                is_until,
            }))
        })
    }

    /// A number, or a variable that `body` leaves alone.
    fn steady_operand(&self, expr: &BoundExpr, body: &Block) -> Option<Operand> {
        let BoundKind::Variable(variable) = expr.kind else {
            return expr.as_number().map(Operand::Literal);
        };
        // A variable of the body itself is new in each round.
        let is_outside = self.analysis.symbols.definition(variable).start < body.header.start
            || matches!(variable, VariableId::Global(_));
        (is_outside && changes_in(body, variable) == 0)
            .then(|| Operand::Variable(self.slot(variable)))
    }
}

fn may_skip_lines(block: &Block) -> bool {
    let skips = |node: &Node| {
        matches!(node.kind, NodeKind::NextRound) || node.blocks().into_iter().any(may_skip_lines)
    };
    block.nodes.iter().any(skips)
}

/// How many statements in `block` change `variable`.
fn changes_in(block: &Block, variable: VariableId) -> usize {
    let in_node = |node: &Node| {
        let inner = node.blocks().into_iter().map(|inner| changes_in(inner, variable));
        usize::from(node.changed_place().is_some_and(|place| place.variable == variable))
            + inner.sum::<usize>()
    };
    block.nodes.iter().map(in_node).sum()
}

/// The parts of `variable = variable + amount`, or of the same with `-` or `*`.
fn step_of(node: &Node, variable: VariableId) -> Option<(&Node, Operator, &BoundExpr)> {
    let NodeKind::Assign(place, value) = &node.kind else { return None };
    let BoundKind::Arithmetic(first, others) = &value.kind else { return None };
    let &[(operator, ref second)] = &**others else { return None };
    let amount = match operator {
        Operator::Add | Operator::Subtract | Operator::Multiply if first.is_variable(variable) => {
            second
        }
        Operator::Add | Operator::Multiply if second.is_variable(variable) => first,
        Operator::Add
        | Operator::Subtract
        | Operator::Multiply
        | Operator::Divide
        | Operator::Mod => {
            return None;
        }
    };
    (place.variable == variable && place.subscripts.is_empty()).then_some((node, operator, amount))
}

/// The comparison that is true when this one is false.
fn opposite(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal => Comparison::NotEqual,
        Comparison::NotEqual => Comparison::Equal,
        Comparison::Less => Comparison::GreaterOrEqual,
        Comparison::LessOrEqual => Comparison::Greater,
        Comparison::Greater => Comparison::LessOrEqual,
        Comparison::GreaterOrEqual => Comparison::Less,
    }
}

/// The same comparison, with its sides swapped.
fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal | Comparison::NotEqual => comparison,
        Comparison::Less => Comparison::Greater,
        Comparison::LessOrEqual => Comparison::GreaterOrEqual,
        Comparison::Greater => Comparison::Less,
        Comparison::GreaterOrEqual => Comparison::LessOrEqual,
    }
}
