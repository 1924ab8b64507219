//! `xs = grow(xs)` hands the list over to the procedure, which can then change it without a copy.
//!
//! The variable is emptied for the length of the call. No script can tell, unless it is a
//! top-level one that some procedure names, and that is known only once all is compiled.

use crate::compile::Compiler;
use crate::compile::instruction::{Instruction, ResultUse, Slot};
use crate::compile::names::Variable;
use crate::syntax::ast::{Expr, ExprKind, Name, Statement};

impl Compiler<'_> {
    /// Lowers `name = value` if it has this shape. Gives whether it did.
    pub(super) fn hand_over(&mut self, name: &Name, variable: Variable, value: &Expr) -> bool {
        let ExprKind::Call(call) = &value.kind else { return false };
        let is_passed =
            call.arguments.iter().any(|value| matches!(&value.kind, ExprKind::Name(key) if *key == name.key));
        // A stepper would show the variable as empty.
        let is_worthwhile = is_passed && !call.of_solution && !self.slot(variable).is_global() && !self.stepping;
        let Some(signature) = self.procedure(&call.name.key).filter(|_| is_worthwhile) else { return false };

        let (first, _) = self.run_of(&call.arguments);
        let release = self.emit(Instruction::Release { variable: Slot::local(variable.register) }, name.span, &[]);
        if variable.depth == 0 {
            self.handovers.push((variable.register, release));
        }
        let (procedure, count) = (signature.id, call.arguments.len() as u32);
        self.emit(
            Instruction::Call { procedure, first, count, result: ResultUse::Needed },
            value.span,
            &[call.name.span],
        );
        self.copy(first, variable.register, value.span);
        true
    }

    /// Notes the top-level variables that a statement in a procedure names.
    pub(super) fn note_reached_globals(&mut self, statement: &Statement) {
        let mut note = |key: &str| {
            let global = self.variable(key).filter(|variable| variable.depth == 0);
            self.names.reached_globals.extend(global.map(|variable| variable.register));
        };
        statement.changed_place().into_iter().for_each(|place| note(&place.name.key));
        statement.walk(&mut |expr| {
            if let ExprKind::Name(key) = &expr.kind {
                note(key);
            }
        });
    }

    /// Takes back the handing over of variables that a procedure could look at meanwhile.
    pub(in crate::compile) fn settle_handovers(&mut self) {
        for &(_, release) in self.handovers.iter().filter(|(register, _)| self.names.reached_globals.contains(register))
        {
            self.program.code[release as usize] = Instruction::Jump { target: release + 1 };
        }
    }
}
