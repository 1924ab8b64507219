//! Opens and closes blocks, and says who is to blame when they don't pair up with their `end`s.

use super::Resolver;
use crate::analysis::blocks::{ClosedBlock, OpenBlock, indentation};
use crate::analysis::tree::Header;
use crate::diagnostic::wording::leading_word;
use crate::diagnostic::{Code, Edit, Problem};
use crate::source::{Span, line_end};
use crate::syntax::ast::{BlockKind, Statement};
use crate::syntax::lexer::key;
use crate::syntax::{Line, Reader};
use crate::words::Word;

impl Resolver<'_> {
    /// Opens the block of a good line. `header` runs inside it, so it can make the block's
    /// variables.
    pub(super) fn open_block(
        &mut self,
        line: &Line,
        reader: &Reader<'_>,
        header: impl FnOnce(&mut Self) -> Header,
    ) {
        let Some(kind) = line.parsed.as_ref().ok().and_then(Statement::opens) else { return };
        self.scope.blocks.open.push(OpenBlock::new(kind, reader.tokens()[0].word(), line));
        let header = header(self);
        self.tree.open(header, line.span);
    }

    /// Ends the branch of an `if` above the `else` at `span`.
    pub(super) fn end_branch(&mut self, span: Span, is_plain_else: bool) {
        self.scope.end_variables();
        if let Some(block) = self.scope.blocks.open.last_mut().filter(|_| is_plain_else) {
            block.last_else = Some(span);
        }
    }

    /// Closes the innermost block at `end`, which is a good line or else the place to blame.
    pub(super) fn close_block(&mut self, end: Span, is_good: bool) {
        self.scope.end_variables();
        if let Some(OpenBlock { header, opener, .. }) = self.scope.blocks.open.pop() {
            self.scope.blocks.last_closed = Some(ClosedBlock { header, opener, end });
            self.tree.close(is_good.then_some(end));
        }
    }

    /// Closes every block without a word, when the rest of a file goes unread.
    pub(super) fn abandon_blocks(&mut self) {
        while self.scope.blocks.open.pop().is_some() {
            self.tree.close(None);
        }
    }

    /// When indentation is trusted, closes the blocks that `line` has stepped out of.
    pub(super) fn follow_indentation(&mut self, line: &Line, reader: &Reader<'_>) {
        if self.scope.blocks.trusts_indentation && !self.scope.blocks.open.is_empty() {
            let first_word = key(&reader.text()[reader.tokens()[0].range()]);
            while self.is_outside_innermost_block(line, &first_word) {
                self.close_unclosed_block(Some(line.span));
            }
        }
        if let Some(block) = self.scope.blocks.open.last_mut() {
            block.inner_indent.get_or_insert(line.indent);
        }
    }

    fn is_outside_innermost_block(&self, line: &Line, first_word: &str) -> bool {
        let blocks = &self.scope.blocks;
        let Some(block) = blocks.innermost().filter(|_| !blocks.is_else_of_loop(line)) else {
            return false;
        };
        // An `else` or an `end` lines up with its header, and so may a misspelt one.
        let is_else =
            first_word.starts_with("el") && !matches!(line.parsed, Ok(Statement::Assign(..)));
        let belongs = match &line.parsed {
            _ if is_else => block.kind == BlockKind::If,
            Ok(Statement::Call(_)) => !self.scope.is_procedure(first_word),
            Ok(statement) => matches!(statement, Statement::End),
            Err(_) => first_word.starts_with(['e', '}']),
        };
        let has_clue = block.is_indented() || block.problem.is_some();
        line.indent < block.indent
            || (line.indent == block.indent && has_clue && !belongs && first_word != "{")
    }

    pub(super) fn close_unclosed_blocks(&mut self) {
        while !self.scope.blocks.open.is_empty() {
            self.close_unclosed_block(None);
        }
    }

    fn close_unclosed_block(&mut self, next_line: Option<Span>) {
        self.scope.blocks.are_in_doubt = true;
        let blocks = &self.scope.blocks;
        let Some(block) = blocks.innermost() else { return };
        let (header, last) = (block.header, blocks.last_line.unwrap_or(block.header));
        let after_last = line_end(self.sources.get(last.file).text(), last.end as usize);
        let end = (blocks.trusts_indentation && block.is_indented()).then(|| {
            (
                Span::new(last.file, after_last..after_last),
                format!("\n{}end", indentation(self.sources, header)),
            )
        });
        if let Some(index) = block.problem {
            // Its header has been reported: say the rest there.
            let problem = &mut self.problems[index];
            if let Some((span, text)) = end.filter(|_| !problem.fix.is_empty()) {
                problem.fix.push(Edit { span, text });
                problem
                    .help
                    .iter_mut()
                    .for_each(|help| help.push_str(", and close the block with `end`"));
            }
        } else if !self.recovery.has_unread_line_below(header) {
            let word = leading_word(self.sources.text(header));
            let opener = Span { end: header.start + word.len() as u32, ..header };
            let problem = Problem::new(
                Code::MissingEnd,
                format!("this `{word}` has no `end`"),
                opener,
                "its block starts here",
            );
            // An `if` straight below another may be an `else if` that has lost its `else`.
            let is_if = |line: Span| key(leading_word(self.sources.text(line))) == Word::If.text();
            let may_go_on = is_if(header) && next_line.is_some_and(is_if);
            self.problems.push(match end {
                Some(_) if may_go_on => problem.label(next_line, "this starts another `if`").help(
                    "write `end` above the next `if`; or, if they are one choice, make that an \
                     `else if`",
                ),
                Some((span, text)) => problem
                    .label(last, "this looks like its last line")
                    .help_to_write("`end` on a line of its own, below the block's last line")
                    .fix(span, text),
                None => problem
                    .label(next_line, "this line is outside it")
                    .help("write `end` on a line of its own, where the block should stop"),
            });
        }
        self.close_block(header, false);
    }
}
