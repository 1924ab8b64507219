//! The one unknown name that the check lets pass.

use crate::diagnostic::{Code, Problem};
use crate::syntax::lexer::key;
use crate::vm::Vm;

impl Vm<'_> {
    /// An `else if` has named a variable of the branch above it.
    pub(in crate::vm) fn ended_variable(&self) -> Problem {
        let (span, pc) = (self.span(), self.state.thread.pc);
        let name = key(self.sources.text(span));
        let made = self.program.locals.iter().rfind(|local| {
            local.code.end as usize <= pc && key(self.sources.text(local.name)) == name
        });
        let message =
            format!("{} lasts only to the end of the block that made it", self.quote(span));
        Problem::new(Code::UnknownName, message, span, "it is gone by here")
            .label(made.map(|local| local.name), "made here, in another branch of the `if`")
            .help("make it with `let` above the `if`, so that every branch can see it")
    }
}
