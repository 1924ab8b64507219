//! Warnings about what procedures do, and how they are called.

use std::collections::{BTreeMap, HashSet};

use crate::compile::lower::Body;
use crate::compile::names::Origin;
use crate::compile::{Compiler, Purpose};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{Call, ExprKind, Sentence, Statement};

#[derive(Default)]
pub(super) struct Survey {
    /// The procedures, by number, that return a value.
    giving: HashSet<u32>,
    /// Those that do anything else that can be seen.
    acting: HashSet<u32>,
    /// Calls whose value is dropped.
    dropped: Vec<(u32, Span)>,
    /// The last change of each parameter that has not been read since, and whether it is in a loop.
    unread_changes: BTreeMap<String, (Span, bool)>,
    calls_any: bool,
    pub(super) starts_game: bool,
}

impl Compiler<'_> {
    fn current_procedure(&self) -> Option<u32> {
        match &self.blocks.first()?.body {
            Body::Procedure(open) => Some(open.id),
            _ => None,
        }
    }

    pub(super) fn survey(&mut self, statement: &Statement, span: Span) {
        let current = self.current_procedure();
        let mut acts = matches!(
            statement,
            Statement::Sentence(..)
                | Statement::Map
                | Statement::Say(_)
                | Statement::Expect(..)
                | Statement::RunSolution { .. }
        );
        statement.walk(&mut |expr| match &expr.kind {
            ExprKind::Name(key) => drop(self.lints.procedures.unread_changes.remove(key)),
            ExprKind::Call(call) => acts |= self.survey_call(call, current),
            _ => {}
        });
        if let Some(name) = statement.changed_place().map(|place| &place.name) {
            let (variable, in_loop) = (self.variable(&name.key), self.in_loop());
            acts |= variable.is_some_and(|variable| variable.depth == 0);
            if variable.is_some_and(|variable| variable.origin == Origin::Parameter) {
                self.lints.procedures.unread_changes.insert(name.key.clone(), (span, in_loop));
            }
        }
        if let Statement::Call(expr) = statement
            && let ExprKind::Call(call) = &expr.kind
            && !call.of_solution
        {
            self.survey_dropped_value(call, span);
        }
        let survey = &mut self.lints.procedures;
        survey.starts_game |= current.is_none()
            && matches!(statement, Statement::Map | Statement::Sentence(Sentence::Arena | Sentence::Field, _));
        survey.acting.extend(current.filter(|_| acts));
        survey.giving.extend(current.filter(|_| matches!(statement, Statement::Return(Some(_)))));
    }

    /// Gives whether the call may do more than give a value.
    fn survey_call(&mut self, Call { name, of_solution, .. }: &Call, current: Option<u32>) -> bool {
        if let Some(word) = self.builtin_procedure(&name.key) {
            return !word.effect().is_read_only();
        }
        if !of_solution && !self.is_procedure(&name.key) {
            let problem = Problem::new(
                Code::UnknownProcedure,
                format!("there is no procedure named {} yet", quoted(&name.key)),
                name.span,
                "not defined",
            );
            self.warn(problem.help("define it before this one is called"));
        }
        let is_recursion = self.procedure(&name.key).map(|signature| signature.id) == current;
        self.lints.procedures.calls_any |= !is_recursion;
        !is_recursion
    }

    fn survey_dropped_value(&mut self, call: &Call, span: Span) {
        match (self.procedure(&call.name.key), self.builtin_procedure(&call.name.key)) {
            (Some(signature), _) => self.lints.procedures.dropped.push((signature.id, span)),
            (_, Some(word)) if word.effect().is_read_only() => self.warn_of_dropped_value(span),
            _ => {}
        }
    }

    fn warn_of_dropped_value(&mut self, span: Span) {
        let call = self.sources.text(span);
        let name = quoted(call.split(['(', '（']).next().unwrap_or_default());
        let problem = Problem::new(
            Code::UnusedResult,
            format!("the value that {name} gives back is thrown away"),
            span,
            "this changes nothing",
        );
        self.warn(
            problem.help(format!("keep it with {}, or print it with `say`", quoted(&format!("let result = {call}")))),
        );
    }

    /// Looks back over the innermost block, which is about to close.
    pub(in crate::compile) fn lint_block_end(&mut self) {
        let Some(id) = self.current_procedure().filter(|_| self.blocks.len() == 1) else { return };
        let survey = &mut self.lints.procedures;
        // In a loop, a change may be read by the next round, if anything comes of the procedure.
        let has_outcome = survey.acting.contains(&id) || survey.giving.contains(&id);
        for (key, (span, in_loop)) in std::mem::take(&mut survey.unread_changes) {
            if !(in_loop && has_outcome) && self.recovery.is_clean() {
                let message = format!(
                    "this changes the procedure's own copy of {}, so the caller's value stays as it was",
                    quoted(&key)
                );
                let problem = Problem::new(Code::ChangedCopy, message, span, "the change is lost at `end`")
                    .label(self.variable(&key).map(|parameter| parameter.span), "a copy is made here");
                self.warn(problem.help(format!(
                    "end with {}, and let the caller keep what comes back",
                    quoted(&format!("return {key}"))
                )));
            }
        }
    }

    /// Warns of what only the whole script shows.
    pub(in crate::compile) fn finish_lints(&mut self) {
        let survey = std::mem::take(&mut self.lints.procedures);
        if !self.recovery.is_clean() || self.problems.iter().any(Problem::is_error) {
            return;
        }
        for (id, span) in survey.dropped {
            if survey.giving.contains(&id) && !survey.acting.contains(&id) {
                self.warn_of_dropped_value(span);
            }
        }
        // A file that is only checked may be there for others to use.
        let is_program = self.purpose == Purpose::Script || (self.purpose == Purpose::Check && survey.starts_game);
        let acting =
            self.names.procedures().filter(|signature| signature.home == 0 && survey.acting.contains(&signature.id));
        if let Some(name) = acting.map(|signature| signature.span).min().filter(|_| is_program && !survey.calls_any) {
            let written = quoted(self.sources.text(name));
            let problem = Problem::new(
                Code::UnusedProcedure,
                format!("{written} is defined, but nothing calls it"),
                name,
                "its lines never run",
            );
            self.warn(problem.help(format!(
                "`to` only teaches the procedure; to run it, write {written} on a line below its `end`"
            )));
        }
    }
}
