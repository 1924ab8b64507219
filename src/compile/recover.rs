//! After a bad line: report it once, and go on as if it had been right.

use std::collections::HashMap;

use super::Compiler;
use super::mend::Mending;
use super::passages::{skip_passage, skip_stray_rows};
use super::stand_in::BadLine;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Name, Statement};
use crate::syntax::lexer::key;
use crate::syntax::token::Token;
use crate::syntax::{Line, Reader};
use crate::words::Word;

/// A mistake that shows on many lines labels only this many.
const MOST_LABELS: usize = 3;

/// What is remembered so that one mistake gets one diagnostic.
#[derive(Default)]
pub(super) struct Recovery {
    /// Whether this reading lets the indentation say where blocks end.
    pub(super) trusts_indentation: bool,
    /// Whether blocks and `end`s failed to pair up.
    pub(super) blocks_in_doubt: bool,
    /// Whether a used file was not read, so that any name might be one of its.
    pub(super) names_in_doubt: bool,
    /// Whether the line being checked is an edited copy, whose spans are not in the file.
    pub(super) is_trying: bool,
    /// How many edited lines have been checked.
    pub(super) trials: usize,
    pub(super) last_line: Option<Span>,
    /// The header and the `end` of the block that closed last.
    pub(super) last_end: Option<(Span, Span)>,
    /// Variables whose block has ended: where each was made, and that block's header.
    pub(super) ended_variables: HashMap<String, (Span, Span)>,
    /// Words that a problem has accounted for, with its index.
    pub(super) doubtful_names: HashMap<String, usize>,
    /// Lines that made no sense, any of which may have been meant to open or close a block.
    pub(super) unread_lines: Vec<Span>,
    /// Names used with no variable in sight, in case their `let` comes later.
    early_uses: HashMap<String, (usize, Span)>,
    /// Calls of unknown procedures, in case a broken definition comes later.
    unknown_calls: Vec<(usize, String)>,
    /// Procedures whose definitions were broken.
    broken_definitions: Vec<String>,
    /// The problem with a line that left out the name it should make. The next unknown name is that one.
    nameless: Option<usize>,
    has_failed: bool,
}

impl Recovery {
    pub(super) fn new(trusts_indentation: bool) -> Self {
        Self { trusts_indentation, ..Self::default() }
    }

    pub(super) fn is_clean(&self) -> bool {
        !self.has_failed
    }
}

impl Compiler<'_> {
    pub(super) fn recover(&mut self, found: Problem, line: &Line, reader: &mut Reader<'_>) {
        self.recovery.has_failed = true;
        let bad = BadLine { line, text: reader.text(), tokens: reader.tokens().to_vec() };
        if let Some(problem) = skip_passage(&bad, reader) {
            return self.problems.push(problem);
        }
        let (first_code, first_span) = (found.code, found.span());
        let culprit = key(&bad.text[first_span.range()]);
        if matches!(first_code, Code::UnknownName | Code::UnknownProcedure)
            && let Some(index) = self.recovery.nameless.take()
        {
            self.recovery.doubtful_names.insert(culprit.clone(), index);
        }
        let is_next_deeper = reader.next_indent().is_some_and(|next| next > line.indent);
        let Mending { problem, meant } = self.mend(found, line, bad.text, is_next_deeper);
        if !matches!(meant, Some(Statement::Map))
            && let Some(problem) = skip_stray_rows(&bad, reader)
        {
            return self.problems.push(problem);
        }

        let mut stand_in = meant
            .as_ref()
            .or(line.parsed.as_ref().ok())
            .map_or_else(|| bad.rough_stand_in(), |meant| bad.stand_in(meant));
        let is_unread =
            meant.is_none() && stand_in.is_none() && (line.parsed.is_err() || first_code == Code::UnknownProcedure);
        let code = problem.code;
        if code == Code::TwoStatements && stand_in.is_none() && bad.ends_with_end() && !self.blocks.is_empty() {
            stand_in = Some(Statement::End);
        }
        self.recovery.blocks_in_doubt |= matches!(code, Code::ExtraEnd | Code::MisplacedStatement);
        let index = self.report_once(problem, &bad, first_span, stand_in.as_ref());

        if bad.lacks_name() {
            self.recovery.nameless = Some(index);
        }
        if is_unread && is_next_deeper {
            stand_in = Some(Statement::If(Expr { kind: ExprKind::Truth(true), span: line.span }));
        } else if is_unread && matches!(code, Code::UnknownStatement | Code::UnknownProcedure) {
            self.recovery.unread_lines.push(line.span);
        }
        let open_before = self.blocks.len();
        if let Some(stand_in) =
            stand_in.as_ref().filter(|_| first_code != Code::ExtraEnd && !self.is_else_of_loop(line))
        {
            self.statement(stand_in, line, reader);
        }
        let has_opened = self.blocks.len() > open_before;
        if let Some(block) = self.blocks.last_mut().filter(|_| has_opened || bad.word(bad.tokens[0]) == "{") {
            // A header that parsed is no excuse for a missing `end`.
            let is_out_of_place = matches!(code, Code::MisplacedStatement | Code::NameTaken);
            if line.parsed.is_err() || meant.is_some() || is_unread || is_out_of_place {
                block.problem.get_or_insert(index);
            }
            block.is_unknown |= is_unread;
        }
        self.doubt_names(&bad, stand_in.as_ref(), is_unread && is_next_deeper, index);
        self.suspect_missing_parameter(index);
        self.remember_unknown(culprit, (first_code, code), first_span, index);
    }

    /// Reports a problem, unless it is an earlier mistake showing again. Gives the index of its report.
    fn report_once(
        &mut self,
        problem: Problem,
        bad: &BadLine<'_>,
        first_span: Span,
        stand_in: Option<&Statement>,
    ) -> usize {
        let is_involved = |token: &&Token| {
            [problem.span(), first_span].iter().any(|span| token.start <= span.end && span.start <= token.end + 1)
        };
        let by_name = bad
            .tokens
            .iter()
            .filter(is_involved)
            .take(8)
            .find_map(|&token| self.recovery.doubtful_names.get(&bad.word(token)).copied());
        let continues_block = matches!(stand_in, Some(Statement::End | Statement::Else | Statement::ElseIf(_)))
            && matches!(problem.code, Code::OtherLanguage | Code::TwoStatements);
        let by_block = self.blocks.last().and_then(|block| block.problem).filter(|&index| {
            continues_block && (self.problems[index].code == problem.code || bad.word(bad.tokens[0]) == "}")
        });
        let is_stray = problem.code == Code::ExtraEnd
            || (problem.code == Code::MisplacedStatement && bad.tokens[0].is(Word::Else));
        let by_unread_line =
            || is_stray.then(|| self.recovery.unread_lines.pop()).flatten().map(|_| self.problems.len() - 1);
        let Some(index) = by_name.or(by_block).or_else(by_unread_line) else {
            self.problems.push(problem);
            return self.problems.len() - 1;
        };
        let earlier = &mut self.problems[index];
        if earlier.code == problem.code && earlier.labels.len() < MOST_LABELS {
            earlier.labels.push((problem.span(), "and here".into()));
        }
        if !earlier.fix.is_empty() && earlier.span().file == problem.span().file && !is_stray {
            let last = earlier.fix.last().map(|edit| edit.span);
            earlier.fix.extend(problem.fix.iter().filter(|edit| Some(edit.span) != last).cloned());
        }
        index
    }

    /// Lets a broken line answer for later trouble with the names that it was meant to make.
    fn doubt_names(&mut self, bad: &BadLine<'_>, stand_in: Option<&Statement>, is_unknown_header: bool, index: usize) {
        if bad.line.parsed.is_ok() && !is_unknown_header && !matches!(stand_in, Some(Statement::Define(..))) {
            return;
        }
        self.recovery.names_in_doubt |=
            ["use", "import", "from", "require"].contains(&bad.word(bad.tokens[0]).as_str());
        let defines = is_unknown_header || matches!(stand_in, Some(Statement::Define(..)));
        let tokens = if is_unknown_header { &bad.tokens[..] } else { bad.naming_tokens(stand_in) };
        let misnamed = Some(&self.problems[index]).filter(|problem| problem.code == Code::BadName).map(Problem::span);
        for &token in tokens.iter().take(20) {
            let (word, is_misnamed) = (bad.word(token), misnamed.is_some_and(|span| span.start == token.start));
            if defines && token.kind.is_word() {
                self.recovery.broken_definitions.push(word.clone());
            }
            if is_misnamed || (token.kind.is_name() && !self.is_value(&word) && !self.is_procedure(&word)) {
                self.recovery.doubtful_names.entry(word).or_insert(index);
            }
        }
        if bad.text[bad.line.span.range()].starts_with("```") {
            self.recovery.doubtful_names.insert("`".into(), index);
        }
    }

    /// An unknown name in a procedure may be missing from its first line, and then its calls are right.
    fn suspect_missing_parameter(&mut self, index: usize) {
        let problem = &mut self.problems[index];
        let Some(header) = self.blocks.first().map(|block| block.header) else { return };
        let mut words = self.sources.text(header).split([' ', '(']).map(key);
        if (problem.code, problem.labels.len()) == (Code::UnknownName, 1)
            && words.next().is_some_and(|word| word == Word::To.text())
        {
            problem.labels.push((header, "it is not among this procedure's values".into()));
            self.recovery.doubtful_names.extend(words.next().map(|name| (name, index)));
        }
    }

    fn remember_unknown(&mut self, name: String, (first_code, code): (Code, Code), span: Span, index: usize) {
        let is_about_the_name = matches!(code, Code::UnknownName | Code::BadName | Code::LookAlikeCharacter);
        let is_reported_here =
            self.problems[index].span().start <= span.end && span.start <= self.problems[index].span().end;
        match first_code {
            Code::UnknownName if is_reported_here && !self.recovery.ended_variables.contains_key(&name) => {
                self.recovery.early_uses.entry(name.clone()).or_insert((index, span));
            }
            Code::UnknownProcedure if is_reported_here => self.recovery.unknown_calls.push((index, name.clone())),
            _ => {}
        }
        let is_misspelt_call = code == Code::UnknownProcedure && !self.problems[index].fix.is_empty();
        if (first_code == Code::UnknownName && is_about_the_name) || is_misspelt_call {
            self.recovery.doubtful_names.entry(name).or_insert(index);
        }
    }

    /// A variable is being made: if it was used above, that is a better story than any guess.
    pub(super) fn note_late_variable(&mut self, name: &Name) {
        let Some(&(index, used)) = self.recovery.early_uses.get(&name.key) else { return };
        if used.file == name.span.file && self.blocks.last().is_none_or(|block| block.header.start < used.start) {
            self.recovery.early_uses.remove(&name.key);
            let message = format!("{} is used above the line that makes it", quoted(self.sources.text(used)));
            self.problems[index] = Problem::new(Code::UnknownName, message, used, "not made yet")
                .label(name.span, "made here")
                .help("move the `let` up, above the first use");
        }
    }

    /// Takes back reports of unknown names that a mistake further down accounts for.
    pub(super) fn forgive_mended_names(&mut self) {
        let recovery = &mut self.recovery;
        recovery.broken_definitions.sort();
        let is_excused = |(index, name): &&(usize, String)| {
            let is_the_definition = recovery.doubtful_names.get(name) == Some(index)
                || self.problems[*index].code != Code::UnknownProcedure;
            recovery.broken_definitions.binary_search(name).is_ok() && !is_the_definition
        };
        let forgiven: Vec<usize> = recovery.unknown_calls.iter().filter(is_excused).map(|(index, _)| *index).collect();
        let is_kept = |(index, problem): &(usize, Problem)| {
            let is_unknown = matches!(problem.code, Code::UnknownName | Code::UnknownProcedure);
            !(is_unknown && recovery.names_in_doubt) && forgiven.binary_search(index).is_err()
        };
        let (kept, dropped): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.problems).into_iter().enumerate().partition(is_kept);
        // A script with a stand-in must never run, so some error has to remain.
        let last_error = dropped
            .into_iter()
            .find(|(_, problem)| problem.is_error())
            .filter(|_| !kept.iter().any(|(_, problem)| problem.is_error()));
        self.problems = kept.into_iter().chain(last_error).map(|(_, problem)| problem).collect();
    }
}
