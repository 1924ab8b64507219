//! Sees to it that one mistake gets one diagnostic.
//!
//! A mistake shows again further down: a misspelt `let` makes each use of its variable unknown, and
//! a misspelt `if` leaves a spare `end`. [`Recovery`] remembers which problem already accounts for
//! which name or block, and folds later ones into it. A [`Placeholder`] keeps the scope in order.

mod passages;
mod placeholder;

use std::collections::HashMap;
use std::mem;

pub(super) use passages::{skip_passage, skip_stray_rows};
pub(super) use placeholder::{BadLine, Placeholder};

use super::problems::Problems;
use super::scope::Scope;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::{Sources, Span};
use crate::syntax::ast::{BlockKind, Name};
use crate::syntax::lexer::key;
use crate::syntax::token::Token;
use crate::words::Word;

/// A mistake that shows on many lines labels only this many.
const MOST_LABELS: usize = 3;

/// What is remembered of the bad lines above. Each `usize` is an index in [`Problems`].
#[derive(Default)]
pub(super) struct Recovery {
    /// Whether a used file was not read, so that any name might be one of its.
    pub(super) names_in_doubt: bool,
    /// Words that a problem has accounted for.
    doubtful_names: HashMap<String, usize>,
    /// Lines that made no sense, any of which may have been meant to open or close a block.
    unread_lines: Vec<Span>,
    /// Names used with no variable in sight, in case their `let` comes later.
    early_uses: HashMap<String, (usize, Span)>,
    /// Calls of unknown procedures, in case a broken definition comes later.
    unknown_calls: Vec<(usize, String)>,
    /// Procedures whose definitions were broken.
    broken_definitions: Vec<String>,
    /// The problem with a line that left out the name it should make. The next unknown name is
    /// that one.
    nameless: Option<usize>,
}

impl Recovery {
    /// Whether a problem has already accounted for this name.
    pub(super) fn is_doubtful(&self, key: &str) -> bool {
        self.doubtful_names.contains_key(key)
    }

    pub(super) fn note_unread_line(&mut self, line: Span) {
        self.unread_lines.push(line);
    }

    /// Whether a line that made no sense could be the missing `end` of the block at `header`.
    pub(super) fn has_unread_line_below(&self, header: Span) -> bool {
        self.unread_lines
            .last()
            .is_some_and(|unread| unread.file == header.file && unread.start > header.start)
    }

    /// Takes an unknown name for the one that a line such as `let = 1` left out.
    pub(super) fn match_nameless_line(&mut self, bad: &BadLine<'_>) {
        if matches!(bad.found_code, Code::UnknownName | Code::UnknownProcedure)
            && let Some(index) = self.nameless.take()
        {
            self.doubtful_names.insert(bad.culprit(), index);
        }
    }

    /// Reports a problem, unless it is an earlier mistake showing again. Gives the index of its
    /// report.
    pub(super) fn report_once(
        &mut self,
        problem: Problem,
        bad: &BadLine<'_>,
        placeholder: Option<&Placeholder>,
        scope: &Scope,
        problems: &mut Problems,
    ) -> usize {
        let is_involved = |token: &&Token| {
            [problem.span(), bad.found_span]
                .iter()
                .any(|span| token.start <= span.end && span.start <= token.end + 1)
        };
        let mut involved = bad.tokens.iter().filter(is_involved).take(8);
        let by_name =
            involved.find_map(|&token| self.doubtful_names.get(&bad.word(token)).copied());
        let continues_block =
            matches!(placeholder, Some(Placeholder::End | Placeholder::Else { .. }))
                && matches!(problem.code, Code::OtherLanguage | Code::TwoStatements);
        let by_block = scope.blocks.innermost().and_then(|block| block.problem).filter(|&index| {
            continues_block && (problems[index].code == problem.code || bad.first_word() == "}")
        });
        // If a procedure's first line is bad, any unknown name in it may be one of its values.
        let outermost =
            scope.blocks.open.first().filter(|block| block.kind == BlockKind::Procedure);
        let by_header = outermost.and_then(|block| block.problem).filter(|&index| {
            bad.found_code == Code::UnknownName
                && problem.fix.is_empty()
                && problems[index].fix.is_empty()
        });
        let is_stray = problem.code == Code::ExtraEnd
            || (problem.code == Code::MisplacedStatement && bad.tokens[0].is(Word::Else));
        let by_unread_line =
            || is_stray.then(|| self.unread_lines.pop()).flatten().map(|_| problems.len() - 1);

        let index = match by_name.or(by_block).or(by_header).or_else(by_unread_line) {
            Some(index) => {
                fold_into(&mut problems[index], &problem, !is_stray);
                index
            }
            None => {
                problems.push(problem);
                problems.len() - 1
            }
        };
        if bad.lacks_name() {
            self.nameless = Some(index);
        }
        index
    }

    /// Lets a broken line answer for later trouble with the names that it was meant to make.
    pub(super) fn doubt_names(
        &mut self,
        bad: &BadLine<'_>,
        placeholder: Option<&Placeholder>,
        is_unknown_header: bool,
        index: usize,
        scope: &Scope,
        problems: &Problems,
    ) {
        let defines = is_unknown_header || matches!(placeholder, Some(Placeholder::Define(..)));
        if bad.line.parsed.is_ok() && !defines {
            return;
        }
        self.names_in_doubt |=
            ["use", "import", "from", "require"].contains(&bad.first_word().as_str());
        let tokens =
            if is_unknown_header { &bad.tokens[..] } else { bad.naming_tokens(placeholder) };
        let misnamed = Some(&problems[index])
            .filter(|problem| problem.code == Code::BadName)
            .map(Problem::span);
        for &token in tokens.iter().take(20) {
            let (word, is_misnamed) =
                (bad.word(token), misnamed.is_some_and(|span| span.start == token.start));
            if defines && token.kind.is_word() {
                self.broken_definitions.push(word.clone());
            }
            if is_misnamed
                || (token.kind.is_name() && !scope.is_value(&word) && !scope.is_procedure(&word))
            {
                self.doubtful_names.entry(word).or_insert(index);
            }
        }
        if bad.text[bad.line.span.range()].starts_with("```") {
            self.doubtful_names.insert("`".into(), index);
        }
    }

    /// An unknown name in a procedure may be missing from its first line, and then its calls are
    /// right.
    pub(super) fn suspect_missing_parameter(
        &mut self,
        index: usize,
        scope: &Scope,
        sources: &Sources,
        problems: &mut Problems,
    ) {
        let problem = &mut problems[index];
        let Some(header) = scope.blocks.open.first().map(|block| block.header) else { return };
        // The header may be a bad line itself, so its words are all there is to go by.
        let mut words = sources.text(header).split([' ', '(']).map(key);
        if (problem.code, problem.labels.len()) == (Code::UnknownName, 1)
            && words.next().is_some_and(|word| word == Word::To.text())
        {
            problem.labels.push((header, "it is not among this procedure's values".into()));
            self.doubtful_names.extend(words.next().map(|name| (name, index)));
        }
    }

    /// Notes the name that the check did not know, if any. `code` is what mending made of it.
    pub(super) fn remember_unknown_name(
        &mut self,
        bad: &BadLine<'_>,
        code: Code,
        index: usize,
        scope: &Scope,
        problems: &Problems,
    ) {
        let (name, span, report) = (bad.culprit(), bad.found_span, &problems[index]);
        let is_variable = bad.found_code == Code::UnknownName;
        let is_reported_here = report.span().start <= span.end && span.start <= report.span().end;
        if is_reported_here && is_variable && !scope.ended_variables.contains_key(&name) {
            self.early_uses.entry(name.clone()).or_insert((index, span));
        } else if is_reported_here && bad.found_code == Code::UnknownProcedure {
            self.unknown_calls.push((index, name.clone()));
        }
        let is_about_the_name =
            matches!(code, Code::UnknownName | Code::BadName | Code::LookAlikeCharacter);
        let is_misspelt_call = code == Code::UnknownProcedure && report.labels.len() > 1;
        if (is_variable && is_about_the_name) || is_misspelt_call {
            self.doubtful_names.entry(name).or_insert(index);
        }
    }

    /// A variable is being made: if it was used above, that is a better story than any guess.
    pub(super) fn note_late_variable(
        &mut self,
        name: &Name,
        scope: &Scope,
        sources: &Sources,
        problems: &mut Problems,
    ) {
        let Some(&(index, used)) = self.early_uses.get(&name.key) else { return };
        if used.file == name.span.file
            && scope.blocks.innermost().is_none_or(|block| block.header.start < used.start)
        {
            self.early_uses.remove(&name.key);
            let message =
                format!("{} is used above the line that makes it", quoted(sources.text(used)));
            problems[index] = Problem::new(Code::UnknownName, message, used, "not made yet")
                .label(name.span, "made here")
                .help("move the `let` up, above the first use");
        }
    }

    /// At the end of a script, takes back reports of unknown names that a mistake further down
    /// accounts for.
    pub(super) fn drop_explained_problems(mut self, problems: &mut Problems) {
        self.broken_definitions.sort();
        let is_explained = |(index, name): &&(usize, String)| {
            let is_the_definition = self.doubtful_names.get(name) == Some(index)
                || problems[*index].code != Code::UnknownProcedure;
            // A lost bracket may have run the name into its first value, as in `to fibn)`.
            let nearest = self.broken_definitions.partition_point(|word| word < name);
            self.broken_definitions.get(nearest).is_some_and(|word| word.starts_with(name.as_str()))
                && !is_the_definition
        };
        let explained: Vec<usize> =
            self.unknown_calls.iter().filter(is_explained).map(|(index, _)| *index).collect();
        let is_kept = |(index, problem): &(usize, Problem)| {
            let is_unknown = matches!(problem.code, Code::UnknownName | Code::UnknownProcedure);
            !(is_unknown && self.names_in_doubt) && explained.binary_search(index).is_err()
        };
        let (kept, dropped): (Vec<_>, Vec<_>) =
            mem::take(&mut **problems).into_iter().enumerate().partition(is_kept);
        problems.extend(kept.into_iter().map(|(_, problem)| problem));
        // A tree with an invalid node must never run, so some error has to remain.
        if !problems.has_error() {
            problems
                .extend(dropped.into_iter().map(|(_, problem)| problem).find(Problem::is_error));
        }
    }
}

/// Lets `earlier` label the place of `later` too and, if `with_fix`, mend it.
fn fold_into(earlier: &mut Problem, later: &Problem, with_fix: bool) {
    if earlier.code == later.code && earlier.labels.len() < MOST_LABELS {
        earlier.labels.push((later.span(), "and here".into()));
    }
    if with_fix && !earlier.fix.is_empty() && earlier.span().file == later.span().file {
        let last = earlier.fix.last().map(|edit| edit.span);
        earlier.fix.extend(later.fix.iter().filter(|edit| Some(edit.span) != last).cloned());
    }
}
