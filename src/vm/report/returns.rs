//! A call that gave back no value, and why it did not.

use crate::bytecode::{Instruction, Procedure, ResultUse};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::vm::Vm;

impl Vm<'_> {
    /// Goes back to the caller, whose loops and calls are the error's context.
    pub(in crate::vm) fn returned_nothing(&mut self) -> Problem {
        let (left_at, procedure) = (self.span(), self.current_procedure().cloned());
        let values = procedure
            .as_ref()
            .and_then(|procedure| self.parameter_values(procedure, self.state.thread.base));
        let thread = &mut self.state.thread;
        if let Some(frame) = thread.frames.pop() {
            (thread.pc, thread.base) = (frame.return_to as usize - 1, frame.base as usize);
        }
        let problem = self.no_value(self.span());
        let Some(procedure) = procedure else { return problem };
        let end = self.code_at(self.body_of(&procedure)).next_back().map(|(_, span)| span);
        let when = values.map(|values| format!(", when {values}")).unwrap_or_default();
        if end != Some(left_at) {
            return problem
                .label(left_at, format!("this `return` has no value{when}"))
                .help("write the value to give back after `return`, on the same line");
        }
        self.with_missing_return(problem, &procedure, left_at, &when)
    }

    /// For a built-in, or else for the solution's procedure whose name is at `defined`.
    pub(in crate::vm) fn gave_no_value(&self, call: Span, defined: Option<Span>) -> Problem {
        let mut procedures = self.program.procedures.iter();
        match procedures.find(|procedure| Some(procedure.name) == defined) {
            Some(procedure) => {
                let mut problem = self.no_value(call);
                problem.discreet = Some(self.no_value(procedure.name).message.clone());
                self.with_missing_return(problem, procedure, procedure.name, "")
            }
            None => self.no_value(call).help("put it on a line of its own"),
        }
    }

    fn no_value(&self, call: Span) -> Problem {
        let message = format!("{} gave back no value", self.quote(call));
        Problem::new(Code::NoValue, message, call, "a value is needed here")
    }

    fn with_missing_return(
        &self,
        problem: Problem,
        procedure: &Procedure,
        at: Span,
        when: &str,
    ) -> Problem {
        let body = || self.code_at(self.body_of(procedure));
        if body().any(|(instruction, _)| matches!(instruction, Instruction::Return { .. })) {
            let problem = problem.label(at, format!("it reached no `return` with a value{when}"));
            let is_bare_return = |&(instruction, span): &(Instruction, Span)| {
                matches!(instruction, Instruction::ReturnNothing) && self.reads_as(span, "return")
            };
            return match body().find(|&(instruction, _)| self.drops_result(instruction)) {
                Some((_, call)) => {
                    problem.label(call, "the value of this is thrown away").help(format!(
                        "perhaps write {}",
                        quoted(&format!("return {}", self.sources.text(call)))
                    ))
                }
                None if let Some((_, bare)) = body().find(is_bare_return) => {
                    problem.label(bare, "this gives back nothing").help(
                        "put a value after this `return`; every way through the procedure must \
                         reach one that has a value",
                    )
                }
                None => problem.help(
                    "every way through the procedure must reach a `return` with a value, so put \
                     one just above its last `end`",
                ),
            };
        }
        let problem = problem.label(at, "it ended without returning one");
        let says = body().any(|(instruction, _)| matches!(instruction, Instruction::Say { .. }));
        let next = self.program.code.get(self.state.thread.pc + 1);
        let is_said = matches!(next, Some(Instruction::Say { count: 1, .. }))
            && matches!(self.instruction(), Instruction::Call { .. });
        problem.help(match (says, is_said) {
            (true, true) => format!(
                "it prints by itself, so write {} with no `say`; or let it `return` what it says",
                self.quote(self.span())
            ),
            (true, false) => {
                "`say` only prints; to give a value back, write `return` and the value".into()
            }
            (false, _) => "to give a value back, end the procedure with `return` and the value; \
                           if it only does something, call it on a line of its own"
                .into(),
        })
    }

    /// Whether it is a call, on a line of its own, of a procedure that returns a value.
    fn drops_result(&self, instruction: Instruction) -> bool {
        let Instruction::Call { procedure, result: ResultUse::Optional, .. } = instruction else {
            return false;
        };
        self.code_at(self.body_of(&self.program.procedures[procedure as usize]))
            .any(|(instruction, _)| matches!(instruction, Instruction::Return { .. }))
    }
}
