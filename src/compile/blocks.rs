//! The blocks that are open, and who is to blame when they don't pair up with their `end`s.

use super::Compiler;
use super::instruction::{Address, Register};
use super::lower::Body;
use crate::diagnostic::wording::leading_word;
use crate::diagnostic::{Code, Problem};
use crate::source::{Span, line_end, line_start};
use crate::syntax::ast::Statement;
use crate::syntax::lexer::{is_space, key};
use crate::syntax::{Line, Reader};

pub(super) struct Block {
    pub(super) body: Body,
    /// The line that opened it.
    pub(super) header: Span,
    /// The first register that is free again after it.
    pub(super) first_register: Register,
    /// The keys of its variables, each with its index in the program's locals.
    pub(super) variables: Vec<(String, usize)>,
    /// Jumps to just past its end.
    pub(super) exits: Vec<Address>,
    /// The `stop` or `return` that has left it, until a line after that is warned of.
    pub(super) left_at: Option<Span>,
    /// The index of the problem with its header, if there was one.
    pub(super) problem: Option<usize>,
    /// Whether its header was so broken that it could be any kind of block.
    pub(super) is_unknown: bool,
    indent: usize,
    /// The indentation of the first line inside it.
    inner_indent: Option<usize>,
}

impl Block {
    fn is_indented(&self) -> bool {
        self.inner_indent.is_some_and(|inner| inner > self.indent)
    }
}

impl Compiler<'_> {
    pub(super) fn in_procedure(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block.body, Body::Procedure(_)))
    }

    pub(super) fn in_loop(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block.body, Body::Loop(_)))
    }

    pub(super) fn open_block(&mut self, body: Body, line: &Line, first_register: Register, exits: Vec<Address>) {
        self.blocks.push(Block {
            body,
            header: line.span,
            first_register,
            variables: Vec::new(),
            exits,
            left_at: None,
            problem: None,
            is_unknown: false,
            indent: line.indent,
            inner_indent: None,
        });
    }

    /// Ends the variables of the innermost block, or of the part of an `if` above its `else`.
    pub(super) fn end_variables(&mut self) {
        let Some(block) = self.blocks.last_mut() else { return };
        block.left_at = None;
        for (key, index) in block.variables.drain(..) {
            self.program.locals[index].code.end = self.program.next_address();
            self.locals.remove(&key);
            self.recovery.ended_variables.insert(key, (self.program.locals[index].name, block.header));
        }
    }

    /// When indentation is trusted, closes the blocks that `line` has stepped out of.
    pub(super) fn follow_indentation(&mut self, line: &Line, reader: &Reader<'_>) {
        if self.recovery.trusts_indentation {
            let first_word = key(&reader.text()[reader.tokens()[0].range()]);
            let is_else = first_word.starts_with("el") && !matches!(line.parsed, Ok(Statement::Assign(..)));
            let may_close = match &line.parsed {
                Ok(Statement::Call(_)) => !self.is_procedure(&first_word),
                Ok(statement) => matches!(statement, Statement::End),
                Err(_) => first_word.starts_with(['e', '}']) && !is_else,
            };
            while let Some(block) = self.blocks.last().filter(|_| !self.is_else_of_loop(line)) {
                let belongs = if is_else { matches!(block.body, Body::Choice { .. }) } else { may_close };
                let is_outside =
                    line.indent < block.indent || (line.indent == block.indent && !belongs && first_word != "{");
                let has_clue = block.is_indented() || block.problem.is_some() || line.indent < block.indent;
                if !(is_outside && has_clue) {
                    break;
                }
                self.close_unclosed_block(Some(line.span));
            }
        }
        if let Some(block) = self.blocks.last_mut() {
            block.inner_indent.get_or_insert(line.indent);
        }
    }

    /// Whether `line` is an `else` that its indentation gives to a loop, which can't have one.
    pub(super) fn is_else_of_loop(&self, line: &Line) -> bool {
        let [.., block] = &self.blocks[..] else { return false };
        matches!(line.parsed, Ok(Statement::Else | Statement::ElseIf(_)))
            && matches!(block.body, Body::Loop(_))
            && block.is_indented()
            && block.indent == line.indent
    }

    /// Whether an `end` here would be one too many.
    pub(super) fn is_extra_end(&self, span: Span) -> bool {
        let Some(block) = self.blocks.last() else { return true };
        let indent = || self.indentation(span).chars().count() > self.indentation(block.header).chars().count();
        self.recovery.trusts_indentation
            && span.file == block.header.file
            && block.is_indented()
            && !self.recovery.is_trying
            && indent()
    }

    pub(super) fn close_unclosed_blocks(&mut self) {
        while !self.blocks.is_empty() {
            self.close_unclosed_block(None);
        }
    }

    fn close_unclosed_block(&mut self, next_line: Option<Span>) {
        let Some(block) = self.blocks.last() else { return };
        self.recovery.blocks_in_doubt = true;
        let (header, last) = (block.header, self.recovery.last_line.unwrap_or(block.header));
        let text = self.sources.get(last.file).text();
        let after_last = line_end(text, last.end as usize);
        let end = (self.recovery.trusts_indentation && block.is_indented())
            .then(|| (Span::new(last.file, after_last..after_last), format!("\n{}end", self.indentation(header))));
        let is_forgiven = self
            .recovery
            .unread_lines
            .last()
            .is_some_and(|unread| unread.file == header.file && unread.start > header.start);
        if let Some(index) = block.problem {
            // Its header has been reported: say the rest there.
            let problem = &mut self.problems[index];
            if let Some((span, text)) = end.filter(|_| !problem.fix.is_empty()) {
                *problem = problem.clone().fix(span, text);
                problem.help.iter_mut().for_each(|help| help.push_str(", and close the block with `end`"));
            }
        } else if !is_forgiven {
            let word = leading_word(self.sources.text(header));
            let opener = Span { end: header.start + word.len() as u32, ..header };
            let problem =
                Problem::new(Code::MissingEnd, format!("this `{word}` has no `end`"), opener, "its block starts here");
            self.problems.push(match end {
                Some((span, text)) => problem
                    .label(last, "this looks like its last line")
                    .help_to_write("`end` on a line of its own, below the block's last line")
                    .fix(span, text),
                None => problem
                    .label(next_line, "this line is outside it")
                    .help("write `end` on a line of its own, where the block should stop"),
            });
        }
        self.end_block(header);
    }

    /// The spaces before a statement.
    pub(super) fn indentation(&self, span: Span) -> &str {
        let text = self.sources.get(span.file).text();
        let line = &text[line_start(text, span.start as usize)..];
        &line[..line.len() - line.trim_start_matches(is_space).len()]
    }
}
