//! A sum that has no answer: its operands are of the wrong kinds, or it divides by 0 or overflows.

use super::kinds::spells;
use super::this_is;
use crate::bytecode::{Instruction, LoopKind};
use crate::diagnostic::wording::{NUMBER_RANGE, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::Operator;
use crate::value::{Value, ValueKind};
use crate::vm::Vm;

const TOO_LARGE: &str = "the answer is too large to be a number";

impl Vm<'_> {
    pub(in crate::vm) fn bad_arithmetic(
        &self,
        operator: Operator,
        a: &Value,
        b: &Value,
    ) -> Problem {
        match (a, b) {
            (Value::Number(_), Value::Number(0)) => self.division_by_zero(),
            (Value::Number(_), Value::Number(_)) => {
                let problem = self.both_sides(Code::NumberTooLarge, TOO_LARGE.into(), a, b);
                self.with_missed_target(problem.help(NUMBER_RANGE))
            }
            _ if operator == Operator::Add => self.cannot_join(a, b),
            _ => self.needs_numbers(operator, a, b),
        }
    }

    pub(in crate::vm) fn overflow(&self) -> Problem {
        Problem::new(Code::NumberTooLarge, TOO_LARGE, self.span(), "past the limit")
            .help(NUMBER_RANGE)
    }

    fn division_by_zero(&self) -> Problem {
        let span = self.operand_span(1);
        let divisor = self.sources.text(span);
        let problem =
            Problem::new(Code::DivisionByZero, "nothing can be divided by 0", span, "this is 0");
        let counts_from_zero = self.program.loops_at(self.state.thread.pc).any(|info| {
            matches!(info.kind, LoopKind::For(name) if self.reads_as(name, divisor))
                && self.range_of(info).is_some_and(|[first, _]| self.reads_as(first, "0"))
        });
        let guard = quoted(&format!("if {divisor} != 0"));
        problem.help(match divisor.strip_prefix("size of ") {
            _ if divisor == "0" => "divide by any other number".into(),
            _ if counts_from_zero => "let the loop count `from 1`, not `from 0`".into(),
            Some(list) => format!("{} is empty, so ask first: {guard}", quoted(list)),
            None => format!("ask first: {guard}"),
        })
    }

    fn needs_numbers(&self, operator: Operator, a: &Value, b: &Value) -> Problem {
        let (value, other, operand) =
            if a.kind() == ValueKind::Number { (b, a, 1) } else { (a, b, 0) };
        let (span, sign) = (self.operand_span(operand), operator.sign());
        let message = format!(
            "`{sign}` works on two numbers, not on {} and {}",
            a.kind().noun(),
            b.kind().noun()
        );
        let problem = Problem::new(Code::WrongKind, message, span, this_is(value));
        let is_misquoted =
            matches!(value, Value::Text(it) if spells(it.as_str(), ValueKind::Number));
        let term = self.term(span);
        match (operator, value.kind()) {
            (Operator::Multiply, ValueKind::Text | ValueKind::List)
                if !is_misquoted && other.kind() == ValueKind::Number =>
            {
                let [whole, count] =
                    [span, self.operand_span(1 - operand)].map(|span| self.sources.text(span));
                let repeated = quoted(&format!("repeated({whole}, {count})"));
                problem.help(if value.kind() == ValueKind::Text {
                    format!("to repeat a text, write {repeated}")
                } else {
                    format!("to repeat a list, write {repeated}; to multiply its items, use a loop")
                })
            }
            (Operator::Subtract, ValueKind::List) if operand == 0 => problem.help(format!(
                "to take an item out, write `remove` and its place, as in {}; to count the items, \
                 write {}",
                quoted(&format!("remove {term}[0]")),
                quoted(&format!("size of {term}"))
            )),
            (Operator::Subtract, ValueKind::Text) if a.kind() == b.kind() && !is_misquoted => {
                let [whole, part] = [0, 1].map(|index| self.operand_text(index));
                problem.help(format!(
                    "to leave a piece out, write {}",
                    quoted(&format!("replace({whole}, {part}, \"\")"))
                ))
            }
            (_, ValueKind::Direction) => problem.help(self.how_to_turn(&term)),
            _ => {
                let problem = self.with_conversion(problem, ValueKind::Number, value, span);
                self.with_argument(problem, span, ValueKind::Number, false)
            }
        }
    }

    fn how_to_turn(&self, direction: &str) -> String {
        let [right, left, opposite] =
            ["right", "left", "opposite"].map(|turn| quoted(&format!("{turn} of {direction}")));
        format!("a direction is no number; to turn, write {right}, {left} or {opposite}")
    }

    fn cannot_join(&self, a: &Value, b: &Value) -> Problem {
        let message = format!("`+` can't join {} and {}", a.kind().noun(), b.kind().noun());
        let problem = self
            .both_sides(Code::WrongKind, message, a, b)
            .help("`+` adds two numbers, or joins two texts or two lists");
        let [left, right] = [0, 1].map(|index| self.operand_text(index));
        if a.kind() == ValueKind::Table && !self.is_said() {
            return problem.help(format!(
                "a table gains a key when that is given a value, as in {}",
                quoted(&format!("{left}[key] = value"))
            ));
        }
        if a.kind() == ValueKind::List && !self.is_said() {
            let meant = match self.variable_named(left) {
                Some(_) => quoted(&format!("add {right} to {left}")),
                None => format!("it in square brackets: {}", quoted(&format!("[{right}]"))),
            };
            return problem.help(format!("to put an item on the list, write {meant}"));
        }
        if let Some([(value @ Value::Text(text), span), (other, other_span)]) =
            self.sides_by(ValueKind::Text, a, b)
        {
            if other.kind() == ValueKind::Number && spells(text.as_str(), ValueKind::Number) {
                return self.with_conversion(problem, ValueKind::Number, value, span);
            }
            let as_text = quoted(&format!("text({})", self.sources.text(other_span)));
            let is_letter = text.size() == 1 && text.as_str().chars().all(char::is_alphabetic);
            if is_letter && b.kind() == ValueKind::Number && !left.starts_with('"') {
                let along = quoted(&format!("character(code({left}) + {right})"));
                return problem.help(format!(
                    "to go along the alphabet, write {along}; to join them, write {as_text}"
                ));
            }
            return problem.help(if self.is_said() {
                format!("put a comma in place of the `+`, or write {as_text}")
            } else {
                format!("text joins only to text, so write {as_text}")
            });
        }
        match self.sides_by(ValueKind::Number, a, b) {
            Some([_, (Value::Direction(_), span)]) => {
                problem.help(self.how_to_turn(&self.term(span)))
            }
            Some([_, (other, span)]) => {
                self.with_conversion(problem, ValueKind::Number, other, span)
            }
            None => problem,
        }
    }

    /// Whether the current sum stands in a `say`, outside any brackets.
    fn is_said(&self) -> bool {
        let (span, pc) = (self.span(), self.state.thread.pc as u32);
        let mut later = self.code_at(pc..self.program.next_address());
        later.any(|(instruction, say)| {
            matches!(instruction, Instruction::Say { .. }) && say.contains(span) && {
                let before = self.sources.text(Span { end: span.start, ..say });
                before.matches(['(', '[']).count() == before.matches([')', ']']).count()
            }
        })
    }
}
