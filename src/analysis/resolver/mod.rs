//! The one walk over a script's lines, which checks each, binds its names and adds it to the tree.

mod bad_line;
mod blocks;
mod budget;
mod expression;
mod modules;
mod solution;
mod statement;

use std::collections::HashMap;

use super::check::Checker;
use super::namespace::MAIN;
use super::problems::Problems;
use super::recovery::Recovery;
use super::scope::Scope;
use super::symbols::Symbols;
use super::tree::{ActionId, LiteralAction, Tree, TreeBuilder};
use super::usage::UsageLog;
use super::{Files, Purpose, lint};
use crate::source::{FileId, Sources, Span, line_end};
use crate::syntax::ast::Statement;
use crate::syntax::{Line, MAX_NESTING, Reader};
use budget::TreeBudget;

/// The most different lines that the cache of actions holds.
const MOST_CACHED_LINES: usize = 10_000;

pub(super) struct Resolver<'a> {
    sources: &'a mut Sources,
    files: &'a mut dyn Files,
    scope: Scope,
    tree: TreeBuilder,
    symbols: Symbols,
    problems: Problems,
    recovery: Recovery,
    budget: TreeBudget,
    /// Only for a solution.
    usage: Option<UsageLog>,
    /// Whether any of a solution's set-up has been skipped.
    has_skipped: bool,
    /// How many edited lines mending has tried.
    trials: usize,
}

/// What one walk found.
pub(super) struct Resolution {
    pub(super) tree: Tree,
    pub(super) symbols: Symbols,
    /// As it stood at the end of the script.
    pub(super) scope: Scope,
    pub(super) problems: Problems,
    pub(super) budget: TreeBudget,
    pub(super) usage: Option<UsageLog>,
    /// How many edited lines mending tried, which measures the effort that it took.
    pub(super) trials: usize,
}

/// The action on each line that has been seen. A long battle is the same few hundred lines over and
/// over, and a literal action means the same anywhere, so each is parsed and checked only once.
type ActionCache<'a> = HashMap<&'a str, ActionId>;

impl<'a> Resolver<'a> {
    pub(super) fn new(scope: Scope, sources: &'a mut Sources, files: &'a mut dyn Files) -> Self {
        Self {
            sources,
            files,
            usage: (scope.purpose == Purpose::Solution).then(UsageLog::default),
            budget: TreeBudget::new(scope.purpose),
            has_skipped: false,
            scope,
            tree: TreeBuilder::default(),
            symbols: Symbols::default(),
            problems: Problems::default(),
            recovery: Recovery::default(),
            trials: 0,
        }
    }

    pub(super) fn resolve(mut self, file: FileId) -> Resolution {
        let earlier_globals = self.scope.namespace.global_count;
        let course_input_end = self.main_module(file);
        let Self { scope, tree, symbols, mut problems, recovery, budget, usage, trials, .. } = self;
        recovery.drop_explained_problems(&mut problems);
        let end = scope.blocks.last_line.unwrap_or(Span::new(file, 0..0));
        Resolution {
            tree: tree.finish(end, earlier_globals, course_input_end),
            symbols,
            scope,
            problems,
            budget,
            usage,
            trials,
        }
    }

    /// Reads the rest of a file.
    fn lines(&mut self, reader: &mut Reader<'_>) {
        let mut cache = ActionCache::new();
        while let Some(line) = reader.line(self.scope.may_echo()) {
            if self.budget.is_spent() {
                self.problems.push(budget::too_large(line.span));
                return self.abandon_blocks();
            }
            self.line(line, reader, &mut cache);
            self.cached_lines(&cache, reader);
            if self.problems.is_full() || self.scope.blocks.open.len() > MAX_NESTING {
                return self.abandon_blocks();
            }
        }
        self.close_unclosed_blocks();
    }

    fn line<'t>(&mut self, mut line: Line, reader: &mut Reader<'t>, cache: &mut ActionCache<'t>) {
        line.parsed = line.parsed.map(|statement| self.scope.with_echo(statement));
        self.follow_indentation(&line, reader);
        let (text, span) = (reader.text(), line.span);
        let checked = match &line.parsed {
            Ok(statement) => self.checker().check(statement, span, text).map(|()| statement),
            Err(error) => Err(error.explain(text, span.file, reader.tokens())),
        };
        match checked {
            Ok(statement) if self.is_skipped(statement) => {
                self.note_skipped(span);
                if matches!(statement, Statement::Map) {
                    self.map(span, reader);
                }
            }
            Ok(statement) => {
                if let Some(usage) = self.own_usage() {
                    usage.note(statement, reader.tokens());
                }
                if let Statement::Sentence(sentence, arguments) = statement
                    && let Some(action) = LiteralAction::of(*sentence, arguments)
                {
                    let id = self.tree.push_action(action, span);
                    let first_line = span.start as usize..line_end(text, span.start as usize);
                    if span.end as usize <= first_line.end && cache.len() < MOST_CACHED_LINES {
                        cache.insert(&text[first_line], id);
                    }
                } else {
                    self.budget.add_statement(statement);
                    lint::lint_line(statement, span, reader, &self.scope, &mut self.problems);
                    self.statement(statement, &line, reader);
                }
            }
            Err(problem) => self.bad_line(problem, &line, reader),
        }
        self.scope.blocks.last_line = Some(span);
    }

    /// Takes the lines ahead that have been seen before. In a block, their indentation matters too.
    fn cached_lines(&mut self, cache: &ActionCache<'_>, reader: &mut Reader<'_>) {
        while self.scope.blocks.open.is_empty() && !cache.is_empty() {
            let (text, line) = reader.peek_line();
            let Some(&id) = cache.get(text) else { return };
            self.scope.blocks.last_line = Some(self.tree.repeat_action(id, line.file, line.start));
            reader.skip_past(line.end as usize);
            self.own_usage().into_iter().for_each(UsageLog::note_repeat);
        }
    }

    /// The log, unless the line is in a file that the solution only uses.
    fn own_usage(&mut self) -> Option<&mut UsageLog> {
        self.usage.as_mut().filter(|_| self.scope.module == MAIN)
    }

    fn checker(&self) -> Checker<'_> {
        Checker {
            scope: &self.scope,
            sources: self.sources,
            recovery: &self.recovery,
            is_trial: false,
        }
    }
}
