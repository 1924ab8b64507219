//! Statements with blocks: choices, loops, procedures, cases and contests.

use std::mem;

use super::condition::asks_game;
use super::{FrameLayout, Generator, LoopJumps};
use crate::analysis::symbols::{ProcedureId, VariableId};
use crate::analysis::tree::{
    Block, BoundExpr, BoundKind, Branch, CaseHeader, ContestHeader, LoopHeader, Node, NodeKind,
    ProcedureHeader,
};
use crate::bytecode::{
    Address, Case, ContestBlock, Instruction, Local, Loop, LoopKind, Procedure, Register, steps_for,
};
use crate::source::Span;
use crate::value::Value;

/// Where a body starts, for working out its cost at its end.
#[derive(Clone, Copy)]
struct BodyStart {
    address: Address,
    line_markers: u32,
}

impl Generator<'_> {
    /// Emits a block, whose own `variables` are already in these registers, and then ends them all.
    fn block(&mut self, block: &Block, variables: &[(VariableId, Register)]) {
        let first_local = self.program.locals.len();
        for &(variable, register) in variables {
            self.start_local(variable, register);
        }
        self.with_temporaries(|this| this.statements(&block.nodes));
        let end = self.program.next_address();
        for local in &mut self.program.locals[first_local..] {
            local.code.end = local.code.end.min(end);
        }
    }

    /// Notes that a local lives in `register`, from here to the end of its block.
    pub(super) fn start_local(&mut self, variable: VariableId, register: Register) {
        if let VariableId::Local(id) = variable {
            self.locals.insert(id, register);
            let (name, start) =
                (self.analysis.symbols.definition(variable), self.program.next_address());
            self.program.locals.push(Local { name, register, code: start..Address::MAX });
        }
    }

    pub(super) fn if_statement(&mut self, branches: &[Branch]) {
        let (mut exits, mut if_false) = (Vec::new(), Vec::new());
        for (index, Branch { condition, body }) in branches.iter().enumerate() {
            if index > 0 {
                exits.push(self.jump(body.header));
                self.patch_jumps(mem::take(&mut if_false));
            }
            if let Some(condition) = condition {
                if index > 0 {
                    self.mark_line(body.header);
                }
                self.note_calls([condition]);
                if_false = self.branch(condition, false);
            }
            self.block(body, &[]);
        }
        self.patch_jumps(if_false.into_iter().chain(exits));
    }

    pub(super) fn loop_statement(&mut self, header: &LoopHeader, body: &Block) {
        self.loops.push(LoopJumps::default());
        match header {
            LoopHeader::Forever => self.open_loop(None, false, body),
            LoopHeader::While(condition) => self.open_loop(Some(condition), false, body),
            LoopHeader::Until(condition) => self.open_loop(Some(condition), true, body),
            LoopHeader::Times(count) => {
                self.counting_loop(None, [&number(1, count.span), count], body)
            }
            LoopHeader::Range { variable, first, last, is_down: false, step: None } => {
                self.counting_loop(Some(*variable), [first, last], body)
            }
            LoopHeader::Range { variable, first, last, is_down, step } => {
                let one = number(1, body.header);
                self.stepping_loop(
                    *variable,
                    [first, last, step.as_ref().unwrap_or(&one)],
                    *is_down,
                    body,
                )
            }
            LoopHeader::Each { variable, list } => self.each_loop(*variable, list, body),
        }
        let jumps = self.loops.pop().unwrap_or_default();
        self.patch_jumps(jumps.exits);
    }

    pub(super) fn stop(&mut self, span: Span) {
        let jump = self.jump(span);
        self.leave_loop_by([jump]);
    }

    pub(super) fn next_round(&mut self, span: Span) {
        let jump = self.jump(span);
        if let Some(innermost) = self.loops.last_mut() {
            innermost.to_foot.push(jump);
        }
    }

    fn leave_loop_by(&mut self, jumps: impl IntoIterator<Item = Address>) {
        if let Some(innermost) = self.loops.last_mut() {
            innermost.exits.extend(jumps);
        }
    }

    /// Emits a loop's block. The loop's foot comes next.
    fn loop_body(&mut self, body: &Block, variables: &[(VariableId, Register)]) {
        self.block(body, variables);
        let jumps = self.loops.last_mut().map(|innermost| mem::take(&mut innermost.to_foot));
        self.patch_jumps(jumps.into_iter().flatten());
    }

    /// A loop that might never end. It is left when its condition comes out as `leave_when`.
    fn open_loop(&mut self, condition: Option<&BoundExpr>, leave_when: bool, body: &Block) {
        let rounds = self.allocate();
        self.emit(Instruction::FirstRound { rounds }, body.header, &[]);
        let start = self.body_start();
        self.mark_line(body.header);
        let mut variables = Vec::new();
        if let Some(condition) = condition {
            let exits = self.branch(condition, leave_when);
            self.leave_loop_by(exits);
            condition.walk(&mut |inner| {
                if let BoundKind::Variable(variable) = inner.kind {
                    variables.push((inner.span, variable));
                }
            });
        }
        self.loop_body(body, &[]);
        let (target, cost) = (start.address, self.cost_since(start));
        self.emit(Instruction::NextRound { rounds, target, cost }, body.header, &[]);

        let asks_game = condition.is_some_and(asks_game);
        let mut read: Vec<VariableId> = variables.iter().map(|(_, variable)| *variable).collect();
        read.sort();
        let is_idle = !asks_game
            && !read.is_empty()
            && !condition.is_some_and(|condition| condition.contains(BoundExpr::is_call))
            && !may_end_loop(body, &read);
        let variables =
            variables.into_iter().map(|(span, variable)| (span, self.slot(variable))).collect();
        let target = condition.and_then(|condition| self.target(condition, leave_when, body));
        let condition = condition.map(|condition| condition.span);
        self.add_loop(
            body,
            start,
            rounds,
            LoopKind::Open { condition, variables, asks_game, is_idle, target },
        );
    }

    /// `for variable from first to last`, or `repeat last times`.
    fn counting_loop(&mut self, variable: Option<VariableId>, ends: [&BoundExpr; 2], body: &Block) {
        self.mark_line(body.header);
        let (counter, spans) = self.run_of(ends);
        let first = Instruction::CountFirst { counter, is_repeat: variable.is_none(), target: 0 };
        let if_no_rounds = self.emit(first, body.header, &spans);
        self.leave_loop_by([if_no_rounds]);
        let start = self.body_start();
        self.loop_body(body, variable.map(|variable| (variable, counter)).as_slice());
        let (target, cost) = (start.address, self.cost_since(start));
        self.emit(Instruction::CountNext { counter, target, cost }, body.header, &[]);
        let name = variable.map(|variable| self.analysis.symbols.definition(variable));
        self.add_loop(body, start, counter, name.map_or(LoopKind::Times, LoopKind::For));
    }

    /// A `for` with `down` or `by`, given its first value, its last and its step.
    fn stepping_loop(
        &mut self,
        variable: VariableId,
        range: [&BoundExpr; 3],
        is_down: bool,
        body: &Block,
    ) {
        self.mark_line(body.header);
        let (counter, spans) = self.run_of(range);
        let if_no_rounds =
            self.emit(Instruction::StepFirst { counter, is_down, target: 0 }, body.header, &spans);
        self.leave_loop_by([if_no_rounds]);
        let start = self.body_start();
        self.loop_body(body, &[(variable, counter)]);
        let (target, cost) = (start.address, self.cost_since(start));
        self.emit(Instruction::StepNext { counter, target, cost }, body.header, &[]);
        let name = self.analysis.symbols.definition(variable);
        self.add_loop(body, start, counter, LoopKind::For(name));
    }

    /// `for variable in list`, which is entered at its foot.
    fn each_loop(&mut self, variable: VariableId, list: &BoundExpr, body: &Block) {
        self.mark_line(body.header);
        let (first, _) = self.run_of([list, &number(0, list.span)]);
        let register = self.allocate();
        let to_foot = self.jump(body.header);
        let start = self.body_start();
        self.loop_body(body, &[(variable, register)]);
        let (target, cost) = (start.address, self.cost_since(start));
        self.patch_jumps([to_foot]);
        self.emit(Instruction::EachNext { list: first, target, cost }, body.header, &[list.span]);
        self.add_loop(
            body,
            start,
            register,
            LoopKind::For(self.analysis.symbols.definition(variable)),
        );
    }

    /// Records the loop that has just been emitted, for errors to describe.
    fn add_loop(&mut self, body: &Block, start: BodyStart, register: Register, kind: LoopKind) {
        let code = start.address..self.program.next_address();
        self.program.loops.push(Loop { header: body.header, code, register, kind });
    }

    pub(super) fn define(
        &mut self,
        ProcedureHeader { id, name, parameters }: &ProcedureHeader,
        body: &Block,
    ) {
        self.script.procedures.insert(name.key.clone(), id.0);
        self.procedure(*id, name.span, parameters, body);
    }

    pub(super) fn case(
        &mut self,
        CaseHeader { id, name, rounds, points }: &CaseHeader,
        body: &Block,
    ) {
        if self.use_depth == 0 {
            self.script.outline.cases.push(Case {
                name: name.text.clone(),
                rounds: *rounds,
                points: *points,
                procedure: id.0,
            });
        }
        self.procedure(*id, name.span, &[], body);
    }

    pub(super) fn contest(
        &mut self,
        ContestHeader { id, name, seats }: &ContestHeader,
        body: &Block,
    ) {
        if self.use_depth == 0 {
            let (name, seats) = (name.text.clone(), seats[0]..=seats[1]);
            self.script.outline.contest = Some(ContestBlock { name, seats, procedure: id.0 });
        }
        self.procedure(*id, name.span, &[], body);
    }

    /// Emits a body where it stands, with a jump over it.
    fn procedure(&mut self, id: ProcedureId, name: Span, parameters: &[VariableId], body: &Block) {
        let skip = self.jump(body.header);
        let start = self.body_start();
        // Even with no parameters, a frame has room for its result.
        let outer =
            mem::replace(&mut self.frame, FrameLayout { next: 0, size: 1, is_procedure: true });
        let parameters: Vec<_> =
            parameters.iter().map(|&parameter| (parameter, self.allocate())).collect();
        self.block(body, &parameters);
        self.emit(Instruction::ReturnNothing, body.end.unwrap_or(body.header), &[]);
        self.program.procedures[id.0 as usize] = Procedure {
            entry: start.address,
            arity: parameters.len() as u32,
            frame_size: self.frame.size,
            cost: self.cost_since(start),
            name,
        };
        self.frame = outer;
        self.patch_jumps([skip]);
    }

    fn body_start(&self) -> BodyStart {
        BodyStart { address: self.program.next_address(), line_markers: self.line_markers }
    }

    fn cost_since(&self, start: BodyStart) -> u32 {
        steps_for(
            self.program.next_address() - start.address - (self.line_markers - start.line_markers),
        )
    }
}

fn number(value: i64, span: Span) -> BoundExpr {
    BoundExpr { kind: BoundKind::Literal(Value::Number(value)), span }
}

/// Whether anything in `block` could end a loop around it, whose condition reads these sorted
/// `variables`.
fn may_end_loop(block: &Block, variables: &[VariableId]) -> bool {
    block.nodes.iter().any(|node: &Node| {
        matches!(
            node.kind,
            NodeKind::Stop | NodeKind::Return(_) | NodeKind::Expect(..) | NodeKind::Map(_)
        ) || node
            .changed_place()
            .is_some_and(|place| variables.binary_search(&place.variable).is_ok())
            || node.expressions().iter().any(|expr| expr.contains(BoundExpr::is_call))
            || node.blocks().iter().any(|inner| may_end_loop(inner, variables))
    })
}
