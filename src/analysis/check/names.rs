//! Names that are unknown, taken, or not to be changed.

use std::collections::HashMap;

use super::Checker;
use crate::analysis::namespace::{MAIN, Origin};
use crate::builtins::{Builtin, Notation};
use crate::diagnostic::wording::{counted, listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{Call, Expr, ExprKind, Name, Quoted, Statement};
use crate::words::Word;

/// For one who knows Scratch's `wait 1 seconds`.
pub(in crate::analysis) const NO_TIMED_WAIT: &str = "a script never pauses: a bot ends its turn \
    with `wait` alone, and any other script should leave this line out";

impl Checker<'_> {
    pub(super) fn check_names(
        &self,
        statement: &Statement,
        span: Span,
        text: &str,
    ) -> Result<(), Problem> {
        let mut result = statement
            .changed_place()
            .map_or(Ok(()), |place| self.check_changed(&place.name, statement, text));
        statement.walk(&mut |expr| {
            if result.is_ok() {
                result = self.check_use(expr, text);
            }
        });
        result?;
        match statement {
            Statement::Let(name, _) => self.check_new_variable(name, Some(span), text),
            Statement::ForRange(name, ..) | Statement::ForEach(name, _) => {
                self.check_new_variable(name, None, text)
            }
            Statement::Define(name, parameters) => self.check_definition(name, parameters, text),
            Statement::Case { name, .. } => self.check_case_name(name),
            Statement::Contest { name, .. } => {
                self.scope.module().contest.map_or(Ok(()), |first| {
                    Err(taken("a file holds one contest".into(), name.span, first)
                        .help("give each contest a file of its own"))
                })
            }
            Statement::Sentence(..)
            | Statement::Insert(..)
            | Statement::NextRound
            | Statement::Share(_)
            | Statement::Map
            | Statement::Say(_)
            | Statement::Assign(..)
            | Statement::Add(..)
            | Statement::Remove(_)
            | Statement::If(_)
            | Statement::ElseIf(_)
            | Statement::Else
            | Statement::End
            | Statement::Repeat(_)
            | Statement::Stop
            | Statement::Return(_)
            | Statement::Call(_)
            | Statement::Expect(..)
            | Statement::Use(_)
            | Statement::Task(_)
            | Statement::Hint(_)
            | Statement::RunSolution { .. }
            | Statement::Echo(_) => Ok(()),
        }
    }

    /// For an expression that is a name or a call.
    fn check_use(&self, expr: &Expr, text: &str) -> Result<(), Problem> {
        if let ExprKind::Name(key) = &expr.kind
            && !self.scope.is_value(key)
        {
            return Err(self.unknown_name(key, expr.span, text));
        }
        if let ExprKind::Call(call) = &expr.kind
            && !call.of_solution
        {
            return self.check_call(call, expr.span, text);
        }
        Ok(())
    }

    fn check_case_name(&self, name: &Quoted) -> Result<(), Problem> {
        let Some(first) =
            self.scope.case_names.get(&name.text).filter(|_| self.scope.module == MAIN)
        else {
            return Ok(());
        };
        let message = format!("two cases are named {}", quoted(&name.text));
        Err(taken(message, name.span, *first).help("give each case a name of its own"))
    }

    fn unknown_name(&self, key: &str, span: Span, text: &str) -> Problem {
        let name = quoted(&text[span.range()]);
        if let Some(ended) = self.scope.ended_variables.get(key) {
            let problem = Problem::new(
                Code::UnknownName,
                format!("{name} lasts only to the end of the block that made it"),
                span,
                "it is gone by here",
            );
            let help = if ended.was_in_procedure {
                "let the procedure `return` the value, or make the variable above the procedure"
            } else if ended.was_of_loop {
                "to keep its value, make another variable above the loop, and copy it there inside"
            } else {
                "make it with `let` above the block, and change it inside without `let`"
            };
            return problem.label(ended.span, "made here").help(help);
        }
        let make = format!("make it first with {}", quoted(&format!("let {key} = …")));
        let help = if let Some(builtin) = self.scope.builtin_procedure(key) {
            let usage = quoted(builtin.definition().usage);
            format!("{make}; the built-in procedure is called like {usage}")
        } else if self.scope.is_procedure(key) {
            format!("{name} is a procedure, so it needs round brackets to give a value")
        } else if let Some(property) = Builtin::find(key, Notation::Property) {
            let example = quoted(property.definition().example.trim_start_matches("say "));
            format!("{make}, or say whose is meant, as in {example}")
        } else {
            format!("{make}, or put it in double quotes if it is text")
        };
        let message = format!("there is no variable named {name}");
        Problem::new(Code::UnknownName, message, span, "not made yet").help(help)
    }

    fn check_changed(&self, name: &Name, statement: &Statement, text: &str) -> Result<(), Problem> {
        let written = || quoted(&text[name.span.range()]);
        match self.scope.variable(&name.key) {
            Some(variable) if variable.origin == Origin::Loop => {
                let problem = Problem::new(
                    Code::ReadOnly,
                    format!("{} belongs to its loop, so it can't be changed", written()),
                    name.span,
                    "changed here",
                );
                Err(problem
                    .label(variable.span, "the loop sets it each round")
                    .help("copy it into a new variable with `let`, and change that"))
            }
            Some(_) => Ok(()),
            None if Builtin::find(&name.key, Notation::Value).is_some() => {
                let problem = Problem::new(
                    Code::ReadOnly,
                    format!("{} is built in, so it can't be changed", written()),
                    name.span,
                    "changed here",
                );
                let problem = problem
                    .help("to have a variable of your own with this name, make it with `let`");
                let is_new = if let Statement::Assign(place, value) = statement {
                    // Once a game has started, it may well be the game that was meant to change.
                    place.subscripts.is_empty()
                        && !value.mentions(&name.key)
                        && !self.scope.has_started_game
                } else {
                    false
                };
                Err(if is_new {
                    problem.fix(Span { end: name.span.start, ..name.span }, "let ")
                } else {
                    problem
                })
            }
            None => {
                let problem = self.unknown_name(&name.key, name.span, text);
                let is_whole =
                    matches!(statement, Statement::Assign(place, _) if place.subscripts.is_empty());
                let first = if is_whole { "…" } else { "[…]" };
                let help = format!(
                    "make it on a line above, with {}",
                    quoted(&format!("let {} = {first}", name.key))
                );
                let has_ended = self.scope.ended_variables.contains_key(&name.key);
                Err(if has_ended { problem } else { problem.help(help) })
            }
        }
    }

    fn check_call(&self, call: &Call, span: Span, text: &str) -> Result<(), Problem> {
        let (key, name) = (&call.name.key, || quoted(&text[call.name.span.range()]));
        let (signature, first_row) = (self.scope.procedure(key), self.scope.builtin_procedure(key));
        let builtin = first_row.map(|row| row.with_arity(call.arguments.len()));
        let Some(arity) =
            signature.and_then(|signature| signature.arity).or(builtin.map(Builtin::arity))
        else {
            if self.scope.is_in_repl() && self.scope.blocks.in_procedure() && !self.is_trial {
                return Ok(());
            }
            let problem = Problem::new(
                Code::UnknownProcedure,
                format!("there is no procedure named {}", name()),
                call.name.span,
                "not defined",
            );
            return Err(problem.help(match Word::find(key) {
                _ if self.scope.is_value(key) => {
                    format!(
                        "{} is a value, not a procedure; to print it, start the line with `say`",
                        name()
                    )
                }
                Some(word) => {
                    format!("`{key}` is used like this: {}", quoted(word.info().example))
                }
                None => format!(
                    "define it with {}, and close it with `end`",
                    quoted(&format!(
                        "to {key}{}",
                        if call.arguments.is_empty() { "" } else { "(…)" }
                    ))
                ),
            }));
        };
        if arity == call.arguments.len() || self.recovery.is_doubtful(key) {
            return Ok(());
        }
        let mut rows: Vec<Builtin> = first_row.into_iter().flat_map(Builtin::overloads).collect();
        rows.sort_by_key(|row| row.arity());
        let wanted = match rows[..] {
            [fewer, more] => format!("{} or {}", fewer.arity(), counted(more.arity(), "value")),
            _ => counted(arity, "value"),
        };
        let message =
            format!("{} takes {wanted}, but it is given {}", name(), call.arguments.len());
        let problem = Problem::new(
            Code::WrongValueCount,
            message,
            span,
            counted(call.arguments.len(), "value"),
        );
        if signature.is_none() && first_row == Some(Builtin::Wait) {
            return Err(problem.help(NO_TIMED_WAIT));
        }
        let own = signature.map(|signature| self.sources.rest_of_line(signature.span));
        let usages = rows.iter().map(|row| row.definition().usage).chain(own);
        Err(problem
            .label(
                signature.map(|signature| signature.span),
                format!("defined with {}", counted(arity, "value")),
            )
            .help(format!("call it like {}", listed(usages.map(quoted), "or"))))
    }

    /// For a `let`, whose statement is at `statement`, or for the variable of a `for`.
    fn check_new_variable(
        &self,
        name: &Name,
        statement: Option<Span>,
        text: &str,
    ) -> Result<(), Problem> {
        let Some(old) = self.scope.variable(&name.key) else { return Ok(()) };
        let may_hide = old.depth == 0 && self.scope.blocks.in_procedure();
        let sets_again = statement.is_some()
            && old.depth == self.scope.blocks.open.len()
            && old.origin != Origin::Loop
            && old.home == self.scope.module;
        if may_hide || sets_again {
            return Ok(());
        }
        let written = quoted(&text[name.span.range()]);
        let problem =
            taken(format!("there is already a variable named {written}"), name.span, old.span);
        Err(match statement {
            Some(span) if old.origin != Origin::Loop && old.home == self.scope.module => {
                let rest = quoted(&text[name.span.start as usize..span.end as usize]);
                problem
                    .help_to_write(format!(
                        "{rest}: a variable that exists is changed without `let`"
                    ))
                    .fix(Span { end: name.span.start, ..span }, "")
            }
            _ => problem.help("pick another name"),
        })
    }

    fn check_definition(
        &self,
        name: &Name,
        parameters: &[Name],
        text: &str,
    ) -> Result<(), Problem> {
        if let Some(first) = self
            .scope
            .procedure(&name.key)
            .filter(|first| first.span != name.span && !self.is_trial)
        {
            let message =
                format!("the procedure {} is defined twice", quoted(&text[name.span.range()]));
            return Err(taken(message, name.span, first.span).help(
                "rename one of them; or, to call the procedure, write its name without `to`",
            ));
        }
        let mut seen = HashMap::new();
        parameters.iter().try_for_each(|parameter| {
            match seen.insert(&parameter.key, parameter.span) {
                Some(first) => Err(taken(
                    format!("two of these values are named {}", quoted(&parameter.key)),
                    parameter.span,
                    first,
                )
                .help("give each a name of its own")),
                None => Ok(()),
            }
        })
    }
}

fn taken(message: String, again: Span, first: Span) -> Problem {
    Problem::new(Code::NameTaken, message, again, "made again here").label(first, "first made here")
}
