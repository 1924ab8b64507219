//! Expressions whose value is wanted in a register.

use crate::builtins::{Builtin, Effect, Notation};
use crate::compile::Compiler;
use crate::compile::instruction::{Instruction, Query, Register, ResultUse, Slot};
use crate::source::Span;
use crate::syntax::ast::{Call, Expr, ExprKind, Operator, Subscript};
use crate::value::Value;

/// The value of a literal, or of a list of them, with no round brackets.
pub(in crate::compile) fn literal_value(expr: &Expr) -> Option<Value> {
    Some(match &expr.kind {
        ExprKind::Number(number) => Value::Number(*number),
        ExprKind::Truth(truth) => Value::Truth(*truth),
        ExprKind::Text(text) => Value::text(text),
        ExprKind::Robot(robot) => Value::Robot(*robot),
        ExprKind::Direction(direction) => Value::Direction(*direction),
        ExprKind::List(items) => Value::list(items.iter().map(literal_value).collect::<Option<Vec<_>>>()?),
        _ => return None,
    })
}

impl Compiler<'_> {
    /// Works out `expr` into a new register.
    pub(super) fn temporary(&mut self, expr: &Expr) -> Register {
        self.evaluate(expr, self.next_register);
        self.allocate()
    }

    /// A register that holds `expr`: the variable's own, where that is safe.
    pub(super) fn operand(&mut self, expr: &Expr) -> Register {
        match self.steady_slot(expr) {
            Some(slot) if !slot.is_global() => slot.in_frame() as Register,
            _ => self.temporary(expr),
        }
    }

    /// Like [`Self::operand`], for an instruction that can reach a top-level variable too.
    fn slot_operand(&mut self, expr: &Expr) -> Slot {
        self.steady_slot(expr).unwrap_or_else(|| Slot::local(self.temporary(expr)))
    }

    /// The variable that `expr` is, unless a call could change it before it is used.
    pub(super) fn steady_slot(&self, expr: &Expr) -> Option<Slot> {
        let ExprKind::Name(key) = &expr.without_brackets().kind else { return None };
        let variable = self.variable(key)?;
        (variable.depth > 0 || !self.statement_calls).then(|| self.slot(variable))
    }

    /// Works out `expr` into `to`, which is written only once all else has been read.
    pub(super) fn evaluate(&mut self, expr: &Expr, to: Register) {
        self.frame_size = self.frame_size.max(to + 1);
        self.with_temporaries(|this| this.evaluate_by_kind(expr, to));
    }

    fn evaluate_by_kind(&mut self, expr: &Expr, to: Register) {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Number(value) => drop(self.emit(Instruction::Number { to, value: *value }, span, &[])),
            ExprKind::Truth(value) => drop(self.emit(Instruction::Truth { to, value: *value }, span, &[])),
            ExprKind::Text(_) | ExprKind::Robot(_) | ExprKind::Direction(_) => {
                self.load(literal_value(expr).unwrap_or_default(), to, span)
            }
            // A written-out list is built once, and shared until it is changed. An empty one soon is.
            ExprKind::List(items) => match literal_value(expr).filter(|_| !items.is_empty()) {
                Some(list) => self.load(list, to, span),
                None => {
                    let (first, _) = self.run_of(items);
                    self.emit(Instruction::NewList { to, first, count: items.len() as u32 }, span, &[]);
                }
            },
            ExprKind::Name(key) => self.read(key, to, span),
            ExprKind::Bracketed(inner) => self.evaluate(inner, to),
            ExprKind::Call(call) => self.call(call, to, span, ResultUse::Needed),
            ExprKind::Index(list, subscripts) => self.item(list, subscripts, to),
            ExprKind::Negate(inner) => {
                let a = self.operand(inner);
                self.emit(Instruction::Negate { to, a }, span, &[inner.span]);
            }
            ExprKind::Property(Builtin::Size, owner) => {
                let of = self.slot_operand(owner);
                self.emit(Instruction::Size { to, of }, span, &[owner.span]);
            }
            ExprKind::Property(word, owner) => {
                self.query(Query::Builtin(*word), std::slice::from_ref(owner), to, span, ResultUse::Needed)
            }
            ExprKind::Arithmetic(first, others) => self.arithmetic(first, others, to),
            ExprKind::Not(_)
            | ExprKind::Compare(..)
            | ExprKind::Question { .. }
            | ExprKind::All(_)
            | ExprKind::Any(_) => self.truth_of(expr, to),
        }
    }

    pub(super) fn load(&mut self, value: Value, to: Register, span: Span) {
        let index = self.constant(value);
        self.emit(Instruction::Constant { to, index }, span, &[]);
    }

    fn read(&mut self, key: &str, to: Register, span: Span) {
        match self.variable(key).map(|variable| self.slot(variable)) {
            Some(global) if global.is_global() => drop(self.emit(Instruction::GetGlobal { to, global }, span, &[span])),
            Some(local) => self.copy(local.in_frame() as Register, to, span),
            None => {
                let Some(word) = Builtin::find(key, Notation::Value) else { return };
                self.names.reads_counters |= word.effect() == Effect::ReadsCounters;
                self.exercise.needs_solution |= word.effect() == Effect::ReadsSolution;
                self.query(Query::Builtin(word), &[], to, span, ResultUse::Needed);
            }
        }
    }

    pub(super) fn copy(&mut self, from: Register, to: Register, span: Span) {
        if from != to {
            self.emit(Instruction::Copy { to, from }, span, &[]);
        }
    }

    pub(super) fn query(&mut self, query: Query, values: &[Expr], to: Register, span: Span, result: ResultUse) {
        let (first, spans) = self.run_of(values);
        self.emit(Instruction::Query { query, to, first, result }, span, &spans);
    }

    pub(super) fn call(&mut self, call: &Call, to: Register, span: Span, result: ResultUse) {
        let Call { name, arguments: values, of_solution } = call;
        let defined = self.procedure(&name.key);
        if let Some(word) = Builtin::find(&name.key, Notation::Procedure).filter(|_| defined.is_none() && !of_solution)
        {
            return self.query(Query::Builtin(word), values, to, span, result);
        }
        let ((first, _), count) = (self.run_of(values), values.len() as u32);
        self.frame_size = self.frame_size.max(first + 1);
        let instruction = if *of_solution {
            self.exercise.needs_solution = true;
            Instruction::CallSolution { name: self.constant(Value::text(&name.key)), first, count, result }
        } else {
            let signature = defined.unwrap_or_else(|| self.declare_procedure(name, None));
            Instruction::Call { procedure: signature.id, first, count, result }
        };
        self.emit(instruction, span, &[name.span]);
        self.copy(first, to, span);
    }

    fn item(&mut self, list: &Expr, mut subscripts: &[Subscript], to: Register) {
        let scratch = self.next_register;
        let (mut slot, mut list_span) = (self.slot_operand(list), list.span);
        while let [first, rest @ ..] = subscripts {
            let target = |rest: &[Subscript]| if rest.is_empty() { to } else { scratch };
            let constant = first.index.as_number().and_then(|index| u32::try_from(index).ok());
            // The second index is then worked out before the first is checked, which a call could show.
            let is_quiet = |second: &Subscript| !second.index.contains(|kind| matches!(kind, ExprKind::Call(_)));
            let takes_two =
                rest.first().is_some_and(is_quiet) && !self.statement_calls && self.next_register < u16::MAX.into();
            let (instruction, taken) = match constant {
                _ if takes_two => {
                    let (row, column) = (self.operand(&first.index) as u16, self.operand(&rest[0].index));
                    (Instruction::InnerItem { to: target(&rest[1..]), list: slot, row, column }, 2)
                }
                Some(index) => (Instruction::ItemAt { to: target(rest), list: slot, index }, 1),
                None => (Instruction::Item { to: target(rest), list: slot, index: self.operand(&first.index) }, 1),
            };
            let spans: Vec<Span> = [list_span]
                .into_iter()
                .chain(subscripts[..taken].iter().map(|subscript| subscript.index.span))
                .collect();
            list_span = list_span.to(subscripts[taken - 1].span);
            self.emit(instruction, list_span, &spans);
            self.next_register = scratch;
            (slot, subscripts) = (Slot::local(self.allocate()), &subscripts[taken..]);
        }
    }

    fn arithmetic(&mut self, first: &Expr, others: &[(Operator, Expr)], to: Register) {
        let scratch = self.next_register;
        let (mut a, mut span) = (self.operand(first), first.span);
        for (count, (operator, operand)) in (1..).zip(others) {
            span = self.operate(*operator, if count == others.len() { to } else { scratch }, (a, span), operand, None);
            self.next_register = scratch;
            a = self.allocate();
        }
    }

    /// One step of a chain. Gives its span. `release` is emptied just before the step is taken.
    pub(super) fn operate(
        &mut self,
        operator: Operator,
        to: Register,
        (a, a_span): (Register, Span),
        operand: &Expr,
        release: Option<Slot>,
    ) -> Span {
        let span = a_span.to(operand.span);
        let instruction = if let Some(b) = operand.as_number().and_then(|number| u32::try_from(number).ok()) {
            match operator {
                Operator::Add => Instruction::AddNumber { to, a, b },
                Operator::Subtract => Instruction::SubtractNumber { to, a, b },
                Operator::Multiply => Instruction::MultiplyNumber { to, a, b },
                Operator::Divide => Instruction::DivideNumber { to, a, b },
                Operator::Mod => Instruction::ModNumber { to, a, b },
            }
        } else {
            // The operand may be the very variable that is emptied.
            let b = if release.is_some() { self.temporary(operand) } else { self.operand(operand) };
            if let Some(variable) = release {
                self.emit(Instruction::Release { variable }, span, &[a_span]);
            }
            match operator {
                Operator::Add => Instruction::Add { to, a, b },
                Operator::Subtract => Instruction::Subtract { to, a, b },
                Operator::Multiply => Instruction::Multiply { to, a, b },
                Operator::Divide => Instruction::Divide { to, a, b },
                Operator::Mod => Instruction::Mod { to, a, b },
            }
        };
        self.emit(instruction, span, &[a_span, operand.span]);
        span
    }
}
