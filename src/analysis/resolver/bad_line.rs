//! A line that fails: mend it, report it once, and go on with a placeholder.

use super::Resolver;
use crate::analysis::blocks::OpenBlock;
use crate::analysis::check::Checker;
use crate::analysis::mend::{Mender, Mending};
use crate::analysis::namespace::Origin;
use crate::analysis::recovery::{BadLine, Placeholder, skip_passage, skip_stray_rows};
use crate::analysis::symbols::SymbolId;
use crate::analysis::tree::{Header, NodeKind};
use crate::diagnostic::{Code, Problem};
use crate::syntax::ast::{BlockKind, Statement};
use crate::syntax::{Line, Reader};

/// What was made of a bad line.
struct Diagnosis {
    /// The code that it is reported under.
    code: Code,
    /// The index of the problem that reports it, which may be an earlier line's.
    index: usize,
    /// Whether mending found the statement that was meant.
    is_mended: bool,
    /// Whether nothing at all is known of it, as of `blah blah`. It could have been meant to open
    /// or close any kind of block.
    is_unread: bool,
    is_next_deeper: bool,
    /// One for each statement that it seems to hold, if that opens a block or makes a name.
    placeholders: Vec<Placeholder>,
}

impl Resolver<'_> {
    /// `found` is what the parser or the check said.
    pub(super) fn bad_line(&mut self, found: Problem, line: &Line, reader: &mut Reader<'_>) {
        self.budget.add_bad_line();
        self.tree.push(NodeKind::Invalid(Vec::new()), line.span);
        let bad = BadLine::new(line, &found, reader);
        if let Some(diagnosis) = self.diagnose(found, &bad, reader) {
            self.apply_diagnosis(&bad, &diagnosis, reader);
            self.excuse_later_lines(&bad, &diagnosis);
            self.note_mentions(&bad);
        }
    }

    /// Notes the script's own names that stand on the line.
    fn note_mentions(&mut self, bad: &BadLine<'_>) {
        for (name, is_called) in bad.names() {
            let variable = self.scope.variable(&name.key);
            let variable = variable.map(|found| (SymbolId::Variable(found.id), found.span));
            let procedure = self.scope.procedure(&name.key);
            let procedure = procedure.map(|found| (SymbolId::Procedure(found.id), found.span));
            let found = if is_called { procedure.or(variable) } else { variable.or(procedure) };
            if let Some((id, definition)) = found {
                self.symbols.define(id, definition).mentions.push(name.span);
            }
        }
    }

    /// Mends and reports the line. Gives `None` if it starts a passage, such as a `/* … */` comment
    /// or rows with no `map` above them, which is then skipped whole.
    fn diagnose(
        &mut self,
        found: Problem,
        bad: &BadLine<'_>,
        reader: &mut Reader<'_>,
    ) -> Option<Diagnosis> {
        if let Some(problem) = skip_passage(bad, reader) {
            self.problems.push(problem);
            return None;
        }
        self.recovery.match_nameless_line(bad);

        let is_next_deeper = reader.next_indent().is_some_and(|next| next > bad.line.indent);
        let checker = Checker { is_trial: true, ..self.checker() };
        let mender = Mender { checker, text: bad.text, is_next_deeper, trials_so_far: self.trials };
        let Mending { problem, meant, trials } = mender.mend(found, bad.line);
        self.trials += trials;
        if !matches!(meant.last(), Some(Statement::Map))
            && let Some(problem) = skip_stray_rows(bad, reader)
        {
            self.problems.push(problem);
            return None;
        }

        let (code, is_mended) = (problem.code, !meant.is_empty());
        let mut placeholders = bad.placeholders(&meant);
        // A lone unknown word parses, as a call, but says no more than a line that does not.
        let is_gibberish = bad.line.parsed.is_err() || bad.found_code == Code::UnknownProcedure;
        let is_unread = is_gibberish && !is_mended && placeholders.is_empty();
        let index = self.recovery.report_once(
            problem,
            bad,
            placeholders.last(),
            &self.scope,
            &mut self.problems,
        );
        if is_unread && is_next_deeper {
            placeholders.push(Placeholder::If);
        }
        Some(Diagnosis { code, index, is_mended, is_unread, is_next_deeper, placeholders })
    }

    /// Puts the placeholder in the line's place, and ties any block that it opens to the report.
    fn apply_diagnosis(
        &mut self,
        bad: &BadLine<'_>,
        diagnosis: &Diagnosis,
        reader: &mut Reader<'_>,
    ) {
        let &Diagnosis { code, index, is_mended, is_unread, .. } = diagnosis;
        let blocks = &mut self.scope.blocks;
        blocks.are_in_doubt |= matches!(code, Code::ExtraEnd | Code::MisplacedStatement);

        // An `end` too many, or a loop's `else`, is best read as if it were not there.
        let is_spare = bad.found_code == Code::ExtraEnd || blocks.is_else_of_loop(bad.line);
        for placeholder in diagnosis.placeholders.iter().filter(|_| !is_spare) {
            self.apply_placeholder(placeholder, bad, reader);
        }
        let innermost = self.scope.blocks.open.last_mut();
        if let Some(block) =
            innermost.filter(|block| block.header == bad.line.span || bad.first_word() == "{")
        {
            // A header that parsed is no excuse for a missing `end`.
            let is_out_of_place = matches!(code, Code::MisplacedStatement | Code::NameTaken);
            if bad.line.parsed.is_err() || is_mended || is_unread || is_out_of_place {
                block.problem.get_or_insert(index);
            }
            block.is_unknown |= is_unread;
        }
    }

    /// Notes which later problems this line will account for: after `lte n = 1`, that `n` is
    /// unknown.
    fn excuse_later_lines(&mut self, bad: &BadLine<'_>, diagnosis: &Diagnosis) {
        let &Diagnosis { code, index, is_unread, is_next_deeper, .. } = diagnosis;
        let Self { recovery, scope, sources, problems, .. } = self;
        if is_unread
            && !is_next_deeper
            && matches!(code, Code::UnknownStatement | Code::UnknownProcedure)
        {
            recovery.note_unread_line(bad.line.span);
        }
        let placeholder = diagnosis.placeholders.last();
        recovery.doubt_names(bad, placeholder, is_unread && is_next_deeper, index, scope, problems);
        recovery.suspect_missing_parameter(index, scope, sources, problems);
        recovery.remember_unknown_name(bad, code, index, scope, problems);
    }

    /// Opens or closes the block, and makes the names, that the bad line would have.
    fn apply_placeholder(
        &mut self,
        placeholder: &Placeholder,
        bad: &BadLine<'_>,
        reader: &mut Reader<'_>,
    ) {
        let span = bad.line.span;
        match placeholder {
            Placeholder::Let(name) => {
                // A second `let` of a name in sight was most likely meant to set it.
                if self.scope.variable(&name.key).is_none() {
                    self.declare(name, Origin::Let, None);
                }
            }
            Placeholder::If => self.open_invalid_block(BlockKind::If, bad),
            Placeholder::Else { is_plain } => {
                if self.scope.blocks.innermost().is_none_or(|block| block.kind != BlockKind::If) {
                    self.open_invalid_block(BlockKind::If, bad);
                }
                self.end_branch(span, *is_plain);
                self.tree.next_branch(None, span, false);
            }
            Placeholder::Loop(variable) => {
                self.open_invalid_block(BlockKind::Loop, bad);
                if let Some(name) = variable {
                    self.declare(name, Origin::Loop, None);
                }
            }
            Placeholder::Define(name, parameters) => {
                self.open_invalid_block(BlockKind::Procedure, bad);
                self.procedure_header(name, parameters);
            }
            Placeholder::End => self.close_block(span, false),
            Placeholder::Map => drop(self.map(span, reader)),
        }
    }

    fn open_invalid_block(&mut self, kind: BlockKind, bad: &BadLine<'_>) {
        self.scope.blocks.open.push(OpenBlock::new(kind, bad.opener(), bad.line));
        self.tree.open(Header::Invalid, bad.line.span);
    }
}
