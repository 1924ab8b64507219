//! Statements to a program. Each line is checked, then lowered to instructions, then dropped.
//!
//! A line that fails is reported once, and a stand-in takes its place, so that the lines after it
//! are checked as if it had been right.

pub(crate) mod arguments;
mod blocks;
mod check;
mod files;
pub(crate) mod instruction;
mod lint;
mod lower;
mod mend;
mod names;
mod passages;
pub(crate) mod program;
mod recover;
mod repeats;
mod second_look;
mod stand_in;

use std::collections::HashMap;

use blocks::Block;
pub(crate) use files::{Files, unreadable_file};
use instruction::{Address, Instruction, Register};
pub(crate) use names::Names;
use names::Variable;
use program::{Exercise, Program, Script};
use repeats::Repeats;
pub(crate) use second_look::Job;

use crate::diagnostic::Problem;
use crate::source::{FileId, Sources, Span};
use crate::syntax::ast::{ExprKind, Statement};
use crate::syntax::{Line, MAX_NESTING, Reader};

/// Past this many errors the rest of a script goes unread, and past this many warnings no more
/// are given, to bound the memory that they take.
const MAX_PROBLEMS: usize = 200_000;

/// What a source is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To be run, or tested.
    Script,
    /// Only to be checked: it may well be a file for others to use.
    Check,
    /// Typed in the REPL.
    Entry,
    /// A file run in the REPL.
    Load,
    /// A learner's answer to an exercise.
    Solution,
}

struct Compiler<'a> {
    program: &'a mut Program,
    names: &'a mut Names,
    sources: &'a mut Sources,
    files: &'a mut dyn Files,
    purpose: Purpose,
    /// Whether to emit [`Instruction::Line`].
    stepping: bool,

    /// The index in `names` of the file being compiled.
    module: usize,
    blocks: Vec<Block>,
    /// The variables of the open blocks.
    locals: HashMap<String, Variable>,
    next_register: Register,
    frame_size: Register,
    /// Whether the statement calls a procedure, which could change a top-level variable midway.
    statement_calls: bool,
    /// How many [`Instruction::Line`]s were emitted, as they must not add to the cost of a body.
    lines_emitted: u32,
    /// Top-level variables that are emptied for the length of a call, and where.
    handovers: Vec<(Register, Address)>,

    exercise: Exercise,
    /// Where each case is named.
    case_names: HashMap<String, Span>,
    problems: Vec<Problem>,
    recovery: recover::Recovery,
    lints: lint::Lints,
}

impl Compiler<'_> {
    fn script(&mut self, file: FileId) -> Script {
        let entry = self.program.next_address();
        (self.next_register, self.frame_size) = (self.names.globals, self.names.globals);
        self.main_file(file);
        self.settle_handovers();
        self.finish_lints();
        self.forgive_mended_names();
        let end = self.recovery.last_line.unwrap_or(Span::new(file, 0..0));
        let halt = self.emit(Instruction::Halt, end, &[]);
        let offered = self.module().procedures.iter().filter(|_| self.purpose == Purpose::Solution);
        Script {
            entry,
            halt,
            frame_size: self.frame_size,
            globals: self.names.globals,
            reads_counters: self.names.reads_counters,
            procedures: offered.map(|(name, signature)| (name.clone(), signature.id)).collect(),
            exercise: std::mem::take(&mut self.exercise),
        }
    }

    fn lines(&mut self, reader: &mut Reader<'_>) {
        let mut repeats = Repeats::default();
        while let Some(line) = reader.line(self.may_echo()) {
            let span = line.span;
            self.line(line, reader);
            self.note_repeatable(&mut repeats, span, reader.text());
            self.repeated_lines(&repeats, reader);
            if self.problems.len() >= MAX_PROBLEMS + self.lints.warnings || self.blocks.len() > MAX_NESTING {
                return self.blocks.clear();
            }
        }
        self.close_unclosed_blocks();
    }

    fn line(&mut self, mut line: Line, reader: &mut Reader<'_>) {
        if self.may_echo() {
            line.parsed = line.parsed.map(|statement| self.echoed(statement));
        }
        self.follow_indentation(&line, reader);
        let text = reader.text();
        let checked = match &line.parsed {
            Ok(statement) => self.check(statement, line.span, text).map(|()| statement),
            Err(error) => Err(error.explain(text, line.span.file, reader.tokens())),
        };
        match checked {
            Ok(statement) => {
                self.lint(statement, line.span, reader);
                self.statement(statement, &line, reader);
            }
            Err(problem) => self.recover(problem, &line, reader),
        }
        self.recovery.last_line = Some(line.span);
    }

    fn may_echo(&self) -> bool {
        self.purpose == Purpose::Entry && self.module == 0 && self.blocks.is_empty()
    }

    fn is_in_repl(&self) -> bool {
        matches!(self.purpose, Purpose::Entry | Purpose::Load) && self.module == 0
    }

    /// In the REPL a call prints what it returns, and a lone name that is no procedure is a value.
    fn echoed(&self, statement: Statement) -> Statement {
        let Statement::Call(mut expr) = statement else { return statement };
        if let ExprKind::Call(call) = &expr.kind
            && call.name.span == expr.span
            && !self.is_procedure(&call.name.key)
            && self.is_value(&call.name.key)
        {
            expr.kind = ExprKind::Name(call.name.key.clone());
        }
        Statement::Echo(expr)
    }
}
