//! Statements in the wrong block, or in the wrong kind of script.

use super::Checker;
use crate::analysis::Purpose;
use crate::analysis::blocks::{ClosedBlock, indentation};
use crate::builtins::{Builtin, Effect};
use crate::diagnostic::wording::{leading_word, listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::{Span, after_line_end, line_end, line_start};
use crate::syntax::MAX_NESTING;
use crate::syntax::ast::{BlockKind, ExprKind, Quoted, Statement};
use crate::words::Word;

impl Checker<'_> {
    pub(super) fn check_solution(&self, statement: &Statement, span: Span) -> Result<(), Problem> {
        if !self.scope.purpose.is_guest() {
            return Ok(());
        }
        let forbidden = match statement {
            Statement::Use(path) if !self.scope.may_use(&path.text) => {
                return Err(self.not_shared(path, span));
            }
            Statement::Sentence(sentence, _) if sentence.is_about_a_seat() => {
                Some("referee a match")
            }
            Statement::Share(Some(_)) => Some("share files"),
            Statement::Share(None) => Some("share the arena"),
            Statement::Task(_)
            | Statement::Hint(_)
            | Statement::Case { .. }
            | Statement::Contest { .. } => Some("hold tasks, hints, cases or contests"),
            Statement::Sentence(..)
            | Statement::Map
            | Statement::Use(_)
            | Statement::Insert(..)
            | Statement::NextRound
            | Statement::Say(_)
            | Statement::Let(..)
            | Statement::Assign(..)
            | Statement::Add(..)
            | Statement::Remove(_)
            | Statement::If(_)
            | Statement::ElseIf(_)
            | Statement::Else
            | Statement::End
            | Statement::Repeat(_)
            | Statement::ForRange(..)
            | Statement::ForEach(..)
            | Statement::Stop
            | Statement::Define(..)
            | Statement::Return(_)
            | Statement::Call(_)
            | Statement::Expect(..)
            | Statement::RunSolution { .. }
            | Statement::Echo(_) => self.reaches_solution(statement).map(|_| "look at a solution"),
        };
        let Some(forbidden) = forbidden else { return Ok(()) };
        let [guest, host] = self.scope.purpose.nouns();
        let (message, label) =
            (format!("a {guest} can't {forbidden}"), format!("only the {host} may do this"));
        let job = if self.scope.purpose == Purpose::Bot { "refereeing" } else { "testing" };
        Err(Problem::new(Code::NotInASolution, message, span, label)
            .help(format!("take this out: the {host} does the {job}, and the {guest} plays")))
    }

    fn not_shared(&self, path: &Quoted, span: Span) -> Problem {
        let shared = self.scope.namespace.shared.iter().map(|file| quoted(&file.spelling.text));
        let help = match &*listed(shared, "or") {
            "" => "copy what you need into this file".into(),
            names => format!("use {names}, spelt just so; or copy what you need into this file"),
        };
        let [guest, host] = self.scope.purpose.nouns();
        let message = format!(
            "a {guest} can't use {}, since the {host} does not share it",
            quoted(&path.text)
        );
        Problem::new(Code::NotInASolution, message, span, "not shared").help(help)
    }

    pub(super) fn check_placement(
        &self,
        statement: &Statement,
        span: Span,
        text: &str,
    ) -> Result<(), Problem> {
        let blocks = &self.scope.blocks;
        if let Some(problem) = self.out_of_place(statement, span, text) {
            return Err(problem);
        }
        if blocks.open.len() == MAX_NESTING && statement.opens().is_some() {
            let message = format!("blocks are nested more than {MAX_NESTING} deep");
            let problem = Problem::new(Code::NestedTooDeep, message, span, "past the limit");
            return Err(problem.help("move the inner blocks into a procedure"));
        }
        // A `return` gets this far only in a block of unknown kind. An `else if` is left to fail
        // when it runs.
        let is_excused = blocks.in_procedure()
            || matches!(statement, Statement::Return(_) | Statement::ElseIf(_));
        let Some(span) = self.reaches_solution(statement).filter(|_| !is_excused) else {
            return Ok(());
        };
        let problem = Problem::new(
            Code::MisplacedStatement,
            "only a case can reach the solution",
            span,
            "not inside a `case`",
        );
        Err(problem.help("put this between `case \"a name\"` and `end`"))
    }

    /// For a statement that needs a certain block around it, or none.
    fn out_of_place(&self, statement: &Statement, span: Span, text: &str) -> Option<Problem> {
        let blocks = &self.scope.blocks;
        let word = || leading_word(&text[span.range()]);
        let misplaced = |message: &str, label: &str| {
            Problem::new(
                Code::MisplacedStatement,
                message,
                Span { end: span.start + word().len() as u32, ..span },
                label,
            )
        };
        let in_procedure = || blocks.in_procedure() && !blocks.in_case();
        let outside_loop = |message: &str, help: &str| {
            let help = if in_procedure() { "to leave a procedure, write `return`" } else { help };
            (!blocks.in_loop() && !blocks.has_unknown())
                .then(|| misplaced(message, "not inside `repeat` or `for`").help(help))
        };
        match statement {
            Statement::End => self.is_extra_end(span).then(|| self.extra_end(span, text)),
            Statement::Else | Statement::ElseIf(_) => {
                match blocks.innermost().filter(|block| block.kind == BlockKind::If) {
                    Some(block) => block.last_else.map(|last_else| {
                        misplaced(
                            "this `if` already has its last `else`",
                            "nothing can follow a plain `else`",
                        )
                        .label(last_else, "this takes all that is left")
                        .help(
                            "put the plain `else` last, and give the others a condition: `else if \
                             …`",
                        )
                    }),
                    None => {
                        let problem = misplaced(
                            "this `else` has no `if` to belong to",
                            "no `if` is open here",
                        );
                        Some(self.lone_else(problem, span, text))
                    }
                }
            }
            Statement::Stop => outside_loop(
                "`stop` leaves a loop, but there is no loop around it",
                "a script ends by itself after its last line; to skip lines, put them in an `if`",
            ),
            Statement::NextRound => outside_loop(
                "`next round` goes on with a loop, but there is no loop around it",
                "to skip lines, put them in an `if`",
            ),
            Statement::Return(_) => (!in_procedure() && !blocks.has_unknown()).then(|| {
                let help = if blocks.in_loop() {
                    "to leave a loop, write `stop`"
                } else {
                    "to print a value, write `say`"
                };
                misplaced(
                    "`return` leaves a procedure, but there is no procedure around it",
                    "not inside `to`",
                )
                .help(help)
            }),
            Statement::Define(..)
            | Statement::Use(_)
            | Statement::Task(_)
            | Statement::Hint(_)
            | Statement::Share(_)
            | Statement::Contest { .. }
            | Statement::Case { .. } => blocks.innermost().map(|block| {
                misplaced(
                    &format!("`{}` can't stand inside a block", word()),
                    "this belongs at top level",
                )
                .label(block.header, "this block is still open")
                .help("move it out, or close the block above with `end`")
            }),
            Statement::Sentence(..)
            | Statement::Map
            | Statement::Say(_)
            | Statement::Let(..)
            | Statement::Assign(..)
            | Statement::Add(..)
            | Statement::Insert(..)
            | Statement::Remove(_)
            | Statement::If(_)
            | Statement::Repeat(_)
            | Statement::ForRange(..)
            | Statement::ForEach(..)
            | Statement::Call(_)
            | Statement::Expect(..)
            | Statement::RunSolution { .. }
            | Statement::Echo(_) => None,
        }
    }

    /// The part of a statement that runs the solution or looks at it.
    fn reaches_solution(&self, statement: &Statement) -> Option<Span> {
        if let Statement::RunSolution { span, .. } = statement {
            return Some(*span);
        }
        let mut found = None;
        statement.walk(&mut |expr| {
            if matches!(&expr.kind, ExprKind::Call(call) if call.of_solution)
                || self.scope.builtin_of(&expr.kind).map(Builtin::effect)
                    == Some(Effect::ReadsSolution)
            {
                found = Some(expr.span);
            }
        });
        found
    }

    /// Whether an `end` here would be one too many.
    fn is_extra_end(&self, span: Span) -> bool {
        let Some(block) = self.scope.blocks.innermost() else { return true };
        let width = |line: Span| indentation(self.sources, line).chars().count();
        self.scope.blocks.trusts_indentation
            && span.file == block.header.file
            && block.is_indented()
            && !self.is_trial
            && width(span) > width(block.header)
    }

    /// The block that was closed on the line just above.
    fn just_closed(&self) -> Option<ClosedBlock> {
        let blocks = &self.scope.blocks;
        blocks.last_closed.filter(|closed| Some(closed.end) == blocks.last_line && !self.is_trial)
    }

    fn extra_end(&self, span: Span, text: &str) -> Problem {
        let problem = Problem::new(
            Code::ExtraEnd,
            "this `end` has no block to close",
            span,
            "nothing is open here",
        );
        match self.just_closed() {
            Some(ClosedBlock { header, end, .. })
                if indentation(self.sources, end) == indentation(self.sources, span) =>
            {
                problem
                    .label(header, "this block…")
                    .label(end, "…is already closed here")
                    .help("remove this `end`")
                    .fix(whole_line(span, text), "")
            }
            _ => problem
                .help("remove it, or add the `if`, `repeat`, `for` or `to` that it should close"),
        }
    }

    fn lone_else(&self, problem: Problem, span: Span, text: &str) -> Problem {
        match self.just_closed() {
            Some(ClosedBlock { opener: Some(Word::If), end, .. }) if end.file == span.file => {
                problem
                    .label(end, "this has already closed the `if`")
                    .help("remove the `end` above: one `end` closes both the `if` and its `else`")
                    .fix(whole_line(end, text), "")
            }
            _ => problem
                .label(
                    self.scope.blocks.innermost().map(|block| block.header),
                    "this block is still open",
                )
                .help("`else` stands between an `if` and its `end`"),
        }
    }
}

/// What to delete to take a statement out: its whole line, unless a comment shares it.
pub(in crate::analysis) fn whole_line(span: Span, text: &str) -> Span {
    let end = line_end(text, span.end as usize);
    if !text[span.end as usize..end].trim().is_empty() {
        return span;
    }
    Span::new(span.file, line_start(text, span.start as usize)..after_line_end(text, end))
}
