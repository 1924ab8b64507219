//! Blocks: choices, loops, procedures and cases.

use crate::compile::Compiler;
use crate::compile::instruction::{Address, Instruction, Register};
use crate::compile::names::Origin;
use crate::compile::program::{Loop, LoopKind, Procedure, steps_for};
use crate::source::Span;
use crate::syntax::Line;
use crate::syntax::ast::{Expr, ExprKind, Name, Repeat};
use crate::value::ValueKind;

/// What is left to do at a block's `end`.
pub(in crate::compile) enum Body {
    Choice {
        /// Jumps to the next `else`, or to the end.
        if_false: Vec<Address>,
        /// Its plain `else`, once that has come.
        last_else: Option<Span>,
    },
    Loop(OpenLoop),
    Procedure(OpenProcedure),
}

pub(in crate::compile) struct OpenLoop {
    start: Start,
    register: Register,
    kind: LoopKind,
    next: Next,
}

/// How a loop goes on to its next round.
enum Next {
    Count,
    /// With the jump that enters the loop at its foot, and the span of the list.
    Item(Address, Span),
    Test,
}

pub(in crate::compile) struct OpenProcedure {
    pub(in crate::compile) id: u32,
    pub(in crate::compile) is_case: bool,
    name: Span,
    arity: u32,
    start: Start,
    outer_frame_size: Register,
}

#[derive(Clone, Copy)]
struct Start {
    address: Address,
    lines_emitted: u32,
}

impl Compiler<'_> {
    pub(super) fn open_choice(&mut self, condition: &Expr, line: &Line) {
        let if_false = self.branch(condition, false);
        self.open_block(Body::Choice { if_false, last_else: None }, line, self.next_register, Vec::new());
    }

    /// `else`, or `else if`.
    pub(super) fn continue_choice(&mut self, condition: Option<&Expr>, line: &Line) {
        if !matches!(self.blocks.last().map(|block| &block.body), Some(Body::Choice { .. })) {
            self.open_block(
                Body::Choice { if_false: Vec::new(), last_else: None },
                line,
                self.next_register,
                Vec::new(),
            );
        }
        self.end_variables();
        let done = self.jump(line.span);
        let Some(mut block) = self.blocks.pop() else { return };
        self.next_register = block.first_register;
        block.exits.push(done);
        if let Body::Choice { if_false, last_else } = &mut block.body {
            self.patch_jumps(if_false.drain(..));
            match condition {
                Some(condition) => {
                    self.mark_line(line.span);
                    *if_false = self.branch(condition, false);
                }
                None => *last_else = Some(line.span),
            }
        }
        self.blocks.push(block);
    }

    pub(super) fn open_repeat(&mut self, repeat: &Repeat, line: &Line) {
        let condition = match repeat {
            Repeat::Times(count) => {
                self.mark_line(line.span);
                return self.open_count(&Expr { kind: ExprKind::Number(1), span: count.span }, count, None, line);
            }
            Repeat::While(condition) | Repeat::Until(condition) => Some(condition),
            Repeat::Forever => None,
        };
        let rounds = self.allocate();
        self.emit(Instruction::FirstRound { rounds }, line.span, &[]);
        let start = self.start();
        self.mark_line(line.span);
        let mut variables = Vec::new();
        let mut exits = Vec::new();
        if let Some(condition) = condition {
            exits = self.branch(condition, matches!(repeat, Repeat::Until(_)));
            condition.walk(&mut |inner| {
                if let ExprKind::Name(key) = &inner.kind {
                    variables.extend(self.variable(key).map(|variable| (inner.span, self.slot(variable))));
                }
            });
        }
        let asks_game = condition.is_some_and(|condition| self.asks_game(condition));
        let kind = LoopKind::Open { condition: condition.map(|condition| condition.span), variables, asks_game };
        self.open_block(Body::Loop(OpenLoop { start, register: rounds, kind, next: Next::Test }), line, rounds, exits);
    }

    /// `for variable from first to last`, or `repeat last times`.
    pub(super) fn open_count(&mut self, first: &Expr, last: &Expr, variable: Option<&Name>, line: &Line) {
        let (counter, spans) = self.run_of([first, last]);
        let skip =
            self.emit(Instruction::CountFirst { counter, is_repeat: variable.is_none(), target: 0 }, line.span, &spans);
        let kind = variable.map_or(LoopKind::Times, |name| LoopKind::For(name.span));
        self.open_block(
            Body::Loop(OpenLoop { start: self.start(), register: counter, kind, next: Next::Count }),
            line,
            counter,
            vec![skip],
        );
        if let Some(name) = variable {
            self.declare(name, counter, Origin::Loop, Some(ValueKind::Number));
        }
    }

    pub(super) fn open_each(&mut self, variable: &Name, list: &Expr, line: &Line) {
        let (first, _) = self.run_of([list, &Expr { kind: ExprKind::Number(0), span: list.span }]);
        let register = self.allocate();
        let next = Next::Item(self.jump(line.span), list.span);
        self.open_block(
            Body::Loop(OpenLoop { start: self.start(), register, kind: LoopKind::For(variable.span), next }),
            line,
            first,
            Vec::new(),
        );
        self.declare(variable, register, Origin::Loop, None);
    }

    pub(super) fn stop(&mut self, span: Span) {
        let jump = self.jump(span);
        if let Some(block) = self.blocks.iter_mut().rfind(|block| matches!(block.body, Body::Loop(_))) {
            block.exits.push(jump);
        }
    }

    pub(super) fn open_procedure(&mut self, id: u32, name: Span, parameters: &[Name], is_case: bool, line: &Line) {
        let skip = self.jump(line.span);
        let (arity, outer_frame_size) = (parameters.len() as u32, self.frame_size);
        let open = OpenProcedure { id, is_case, name, arity, start: self.start(), outer_frame_size };
        self.open_block(Body::Procedure(open), line, self.next_register, vec![skip]);
        // Even with no parameters, a frame has room for its result.
        (self.next_register, self.frame_size) = (0, 1);
        for parameter in parameters {
            let register = self.allocate();
            self.declare(parameter, register, Origin::Parameter, None);
        }
    }

    /// Closes the innermost block at `end`.
    pub(in crate::compile) fn end_block(&mut self, end: Span) {
        self.lint_block_end();
        self.end_variables();
        let Some(block) = self.blocks.pop() else { return };
        match block.body {
            Body::Choice { if_false, .. } => self.patch_jumps(if_false),
            Body::Loop(open) => self.end_loop(open, block.header),
            Body::Procedure(open) => {
                self.emit(Instruction::ReturnNothing, end, &[]);
                let (entry, cost) = (open.start.address, self.cost_since(open.start));
                self.program.procedures[open.id as usize] =
                    Procedure { entry, arity: open.arity, frame_size: self.frame_size, cost, name: open.name };
                self.frame_size = open.outer_frame_size;
            }
        }
        self.patch_jumps(block.exits);
        self.next_register = block.first_register;
        self.recovery.last_end = Some((block.header, end));
    }

    fn end_loop(&mut self, OpenLoop { start, register, kind, next }: OpenLoop, header: Span) {
        let (target, cost) = (start.address, self.cost_since(start));
        self.next_register = register + if matches!(next, Next::Count) { 2 } else { 1 };
        match next {
            Next::Count => self.emit(Instruction::CountNext { counter: register, target, cost }, header, &[]),
            Next::Test => self.emit(Instruction::NextRound { rounds: register, target, cost }, header, &[]),
            Next::Item(entry, list) => {
                self.patch_jumps([entry]);
                self.emit(Instruction::EachNext { list: register - 2, target, cost }, header, &[list])
            }
        };
        self.program.loops.push(Loop { header, code: target..self.program.next_address(), register, kind });
    }

    fn start(&self) -> Start {
        Start { address: self.program.next_address(), lines_emitted: self.lines_emitted }
    }

    fn cost_since(&self, start: Start) -> u32 {
        let length = self.program.next_address() - start.address - (self.lines_emitted - start.lines_emitted);
        steps_for(length)
    }
}
