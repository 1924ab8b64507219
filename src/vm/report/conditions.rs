//! The variables that a loop's condition reads, and whether the loop can ever change them.

use crate::bytecode::{LoopKind, Slot};
use crate::diagnostic::Problem;
use crate::diagnostic::wording::listed;
use crate::source::Span;
use crate::vm::Vm;

pub(super) const CHANGE_THE_CONDITION: &str =
    "change something inside the loop that its condition looks at";

/// A variable's name in backticks, and its value.
type Named = (String, String);

/// `` `n` never changes``.
pub(super) fn never_change(names: &[Named]) -> String {
    let ending = if names.len() == 1 { "s" } else { "" };
    format!("{} never change{ending}", listed(names.iter().map(|(name, _)| name.clone()), "and"))
}

/// `` `n` stays 1``.
pub(super) fn stay(names: &[Named]) -> String {
    listed(names.iter().map(|(name, value)| format!("{name} stays {value}")), "and")
}

impl Vm<'_> {
    /// Each of these variables once, in the frame at `base`.
    pub(super) fn named_values(&self, variables: &[(Span, Slot)], base: usize) -> Vec<Named> {
        let mut names: Vec<Named> = Vec::new();
        for (span, slot) in variables.iter().take(8) {
            let index = if slot.is_global() { slot.in_globals() } else { base + slot.in_frame() };
            if names.iter().all(|(name, _)| *name != self.quote(*span)) {
                names.extend(
                    self.state
                        .thread
                        .stack
                        .get(index)
                        .map(|value| (self.quote(*span), value.preview())),
                );
            }
        }
        names
    }

    /// A loop that counts something up never repeats itself, so it runs into the step limit. If its
    /// condition can't change, that is the cause.
    pub(super) fn with_idle_condition(&self, mut problem: Problem) -> Problem {
        let thread = &self.state.thread;
        for info in self.program.loops_at(thread.pc) {
            if let LoopKind::Open { condition: Some(condition), variables, is_idle: true, .. } =
                &info.kind
            {
                let names = self.named_values(variables, thread.base);
                problem.message = format!(
                    "this loop can never end, because {}: {}",
                    never_change(&names),
                    problem.message
                );
                problem.labels[0] = (*condition, stay(&names));
                return problem.help(CHANGE_THE_CONDITION);
            }
        }
        problem
    }
}
