//! The blocks that are open at the line being read, and the clues that their layout gives.

use crate::source::{Sources, Span, line_start};
use crate::syntax::Line;
use crate::syntax::ast::{BlockKind, Statement};
use crate::syntax::lexer::is_space;
use crate::words::Word;

#[derive(Default)]
pub(super) struct OpenBlocks {
    /// From the outermost to the innermost.
    pub(super) open: Vec<OpenBlock>,
    /// Whether this reading lets the indentation say where blocks end.
    pub(super) trusts_indentation: bool,
    /// Whether blocks and `end`s have failed to pair up.
    pub(super) are_in_doubt: bool,
    /// The statement above this one.
    pub(super) last_line: Option<Span>,
    pub(super) last_closed: Option<ClosedBlock>,
}

pub(super) struct OpenBlock {
    pub(super) kind: BlockKind,
    /// The line that opened it.
    pub(super) header: Span,
    /// The keyword that its header starts with. A bad header may have none.
    pub(super) opener: Option<Word>,
    /// The key of each of its variables, and where that is made.
    pub(super) variables: Vec<(String, Span)>,
    /// The plain `else` of an `if`, once that has come.
    pub(super) last_else: Option<Span>,
    /// The index of the problem with its header, if there was one.
    pub(super) problem: Option<usize>,
    /// Whether its header was so broken that it could be any kind of block.
    pub(super) is_unknown: bool,
    pub(super) indent: usize,
    /// The indentation of the first line inside it.
    pub(super) inner_indent: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct ClosedBlock {
    pub(super) header: Span,
    pub(super) opener: Option<Word>,
    pub(super) end: Span,
}

impl OpenBlock {
    pub(super) fn new(kind: BlockKind, opener: Option<Word>, header: &Line) -> Self {
        Self {
            kind,
            header: header.span,
            opener,
            variables: Vec::new(),
            last_else: None,
            problem: None,
            is_unknown: false,
            indent: header.indent,
            inner_indent: None,
        }
    }

    pub(super) fn is_indented(&self) -> bool {
        self.inner_indent.is_some_and(|inner| inner > self.indent)
    }
}

impl OpenBlocks {
    pub(super) fn innermost(&self) -> Option<&OpenBlock> {
        self.open.last()
    }

    /// Whether a procedure, a case or a contest is open.
    pub(super) fn in_procedure(&self) -> bool {
        self.open.iter().any(|block| matches!(block.kind, BlockKind::Procedure | BlockKind::Case))
    }

    pub(super) fn in_case(&self) -> bool {
        self.open.first().is_some_and(|block| block.kind == BlockKind::Case)
    }

    pub(super) fn in_loop(&self) -> bool {
        self.open.iter().any(|block| block.kind == BlockKind::Loop)
    }

    /// Whether one of them could be any kind of block.
    pub(super) fn has_unknown(&self) -> bool {
        self.open.iter().any(|block| block.is_unknown)
    }

    /// Whether `line` is an `else` that its indentation gives to a loop, which can't have one.
    pub(super) fn is_else_of_loop(&self, line: &Line) -> bool {
        matches!(line.parsed, Ok(Statement::Else | Statement::ElseIf(_)))
            && self.innermost().is_some_and(|block| {
                block.kind == BlockKind::Loop && block.is_indented() && block.indent == line.indent
            })
    }
}

/// The spaces before a statement.
pub(super) fn indentation(sources: &Sources, statement: Span) -> &str {
    let text = sources.get(statement.file).text();
    let line = &text[line_start(text, statement.start as usize)..];
    &line[..line.len() - line.trim_start_matches(is_space).len()]
}
