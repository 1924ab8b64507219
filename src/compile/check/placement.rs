//! Statements in the wrong block, or in the wrong kind of script.

use crate::builtins::{Builtin, Effect};
use crate::compile::lower::Body;
use crate::compile::{Compiler, Purpose};
use crate::diagnostic::wording::leading_word;
use crate::diagnostic::{Code, Problem};
use crate::source::{Span, after_line_end, line_end, line_start};
use crate::syntax::MAX_NESTING;
use crate::syntax::ast::{Call, ExprKind, Statement};

impl Compiler<'_> {
    pub(in crate::compile) fn check_solution(&self, statement: &Statement, span: Span) -> Result<(), Problem> {
        if self.purpose != Purpose::Solution {
            return Ok(());
        }
        let deed = match statement {
            Statement::Sentence(sentence, _) if sentence.is_action() => None,
            Statement::Sentence(..) | Statement::Map => Some("set up, change or end the game"),
            Statement::Use(_) => Some("use other files"),
            Statement::Task(_) | Statement::Hint(_) | Statement::Case { .. } => Some("hold tasks, hints or cases"),
            _ => self.reaches_solution(statement).map(|_| "look at a solution"),
        };
        let Some(deed) = deed else { return Ok(()) };
        let problem = Problem::new(
            Code::NotInASolution,
            format!("a solution can't {deed}"),
            span,
            "only the exercise may do this",
        );
        Err(problem.help("take this out: the exercise sets up the game, and the solution plays it"))
    }

    pub(super) fn check_placement(&self, statement: &Statement, span: Span, text: &str) -> Result<(), Problem> {
        let word = || leading_word(&text[span.range()]);
        let misplaced = |message: &str, label: &str| {
            Problem::new(
                Code::MisplacedStatement,
                message,
                Span { end: span.start + word().len() as u32, ..span },
                label,
            )
        };
        let (innermost, in_case) = (
            self.blocks.last(),
            matches!(self.blocks.first().map(|block| &block.body), Some(Body::Procedure(open)) if open.is_case),
        );
        Err(match statement {
            Statement::End if self.is_extra_end(span) => self.extra_end(span, text),
            Statement::Else | Statement::ElseIf(_) => match innermost.map(|block| &block.body) {
                Some(Body::Choice { last_else: None, .. }) => return Ok(()),
                Some(Body::Choice { last_else, .. }) => {
                    misplaced("this `if` already has its last `else`", "nothing can follow a plain `else`")
                        .label(*last_else, "this takes all that is left")
                        .help("put the plain `else` last, and give the others a condition: `else if …`")
                }
                _ => self.lone_else(
                    misplaced("this `else` has no `if` to belong to", "no `if` is open here"),
                    span,
                    text,
                ),
            },
            Statement::Stop | Statement::Return(_) if self.blocks.iter().any(|block| block.is_unknown) => return Ok(()),
            Statement::Stop if !self.in_loop() => {
                let help = if self.in_procedure() && !in_case {
                    "to leave a procedure, write `return`"
                } else {
                    "a script ends by itself after its last line; to skip lines, put them in an `if`"
                };
                misplaced("`stop` leaves a loop, but there is no loop around it", "not inside `repeat` or `for`")
                    .help(help)
            }
            Statement::Return(_) if in_case || !self.in_procedure() => {
                let help =
                    if self.in_loop() { "to leave a loop, write `stop`" } else { "to print a value, write `say`" };
                misplaced("`return` leaves a procedure, but there is no procedure around it", "not inside `to`")
                    .help(help)
            }
            Statement::Define(..)
            | Statement::Use(_)
            | Statement::Task(_)
            | Statement::Hint(_)
            | Statement::Case { .. }
                if innermost.is_some() =>
            {
                let problem =
                    misplaced(&format!("`{}` can't stand inside a block", word()), "this belongs at top level");
                problem
                    .label(innermost.map(|block| block.header), "this block is still open")
                    .help("move it out, or close the block above with `end`")
            }
            _ if self.blocks.len() == MAX_NESTING && opens_block(statement) => Problem::new(
                Code::NestedTooDeep,
                format!("blocks are nested more than {MAX_NESTING} deep"),
                span,
                "past the limit",
            )
            .help("move the inner blocks into a procedure"),
            _ => match self.reaches_solution(statement) {
                Some(span) if !self.in_procedure() => Problem::new(
                    Code::MisplacedStatement,
                    "only a case can reach the solution",
                    span,
                    "not inside a `case`",
                )
                .help("put this between `case \"a name\"` and `end`"),
                _ => return Ok(()),
            },
        })
    }

    /// The part of a statement that runs the solution or looks at it.
    fn reaches_solution(&self, statement: &Statement) -> Option<Span> {
        let mut found = None;
        statement.walk(&mut |expr| match &expr.kind {
            ExprKind::Call(call) if matches!(**call, Call { of_solution: true, .. }) => found = Some(expr.span),
            ExprKind::Name(key)
                if Builtin::named(key).is_some_and(|builtin| builtin.effect() == Effect::ReadsSolution)
                    && self.variable(key).is_none() =>
            {
                found = Some(expr.span)
            }
            _ => {}
        });
        if let Statement::RunSolution { span, .. } = statement { Some(*span) } else { found }
    }

    /// The block that was closed on the line just above, and that `end`.
    fn just_closed(&self) -> Option<(Span, Span)> {
        self.recovery.last_end.filter(|(_, end)| Some(*end) == self.recovery.last_line && !self.recovery.is_trying)
    }

    fn extra_end(&self, span: Span, text: &str) -> Problem {
        let problem = Problem::new(Code::ExtraEnd, "this `end` has no block to close", span, "nothing is open here");
        match self.just_closed() {
            Some((header, end)) if self.indentation(end) == self.indentation(span) => problem
                .label(header, "this block…")
                .label(end, "…is already closed here")
                .help("remove this `end`")
                .fix(whole_line(span, text), ""),
            _ => problem.help("remove it, or add the `if`, `repeat`, `for` or `to` that it should close"),
        }
    }

    fn lone_else(&self, problem: Problem, span: Span, text: &str) -> Problem {
        match self.just_closed() {
            Some((header, end))
                if self.sources.text(header).to_lowercase().starts_with("if") && end.file == span.file =>
            {
                problem
                    .label(end, "this has already closed the `if`")
                    .help("remove the `end` above: one `end` closes both the `if` and its `else`")
                    .fix(whole_line(end, text), "")
            }
            _ => problem
                .label(self.blocks.last().map(|block| block.header), "this block is still open")
                .help("`else` stands between an `if` and its `end`"),
        }
    }
}

pub(in crate::compile) fn opens_block(statement: &Statement) -> bool {
    matches!(
        statement,
        Statement::If(_)
            | Statement::Repeat(_)
            | Statement::ForRange(..)
            | Statement::ForEach(..)
            | Statement::Define(..)
            | Statement::Case { .. }
    )
}

/// What to delete to take a statement out: its whole line, unless a comment shares it.
pub(in crate::compile) fn whole_line(span: Span, text: &str) -> Span {
    let end = line_end(text, span.end as usize);
    if !text[span.end as usize..end].trim().is_empty() {
        return span;
    }
    Span::new(span.file, line_start(text, span.start as usize)..after_line_end(text, end))
}
