//! What the REPL and the stepper need of a session, beyond entries.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use super::{Outcome, Session};
use crate::compile::Purpose;
use crate::diagnostic::Reporter;
use crate::event::Host;
use crate::source::{Source, Sources};
use crate::syntax::lexer::key;
use crate::value::Value;
use crate::vm::Meter;

impl Session {
    /// Runs a file on top of the entries so far, and leaves its game open. If it fails, nothing changes.
    pub(crate) fn load(&mut self, source: Source, host: &mut (impl Host + Reporter)) -> io::Result<Outcome> {
        self.play_or_undo(source, Purpose::Load, host)
    }

    /// Readies a script for [`Self::resume`] to run a line at a time. Gives whether it passed the check.
    pub(crate) fn start_stepping(&mut self, source: Source, host: &mut (impl Host + Reporter)) -> bool {
        self.start(source, Purpose::Script, true, host)
    }

    pub(crate) fn sources(&self) -> &Sources {
        &self.sources
    }

    pub(crate) fn game_has_ended(&self) -> bool {
        self.state.game_has_ended()
    }

    /// How many calls are in progress.
    pub(crate) fn call_depth(&self) -> usize {
        self.state.thread.depth()
    }

    /// About how much memory a checkpoint made now would keep alive.
    pub(crate) fn checkpoint_bytes(&self) -> usize {
        self.state.bytes()
    }

    /// Whether both have the same game and variables. Values too large to compare count as different.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let mut budget = Meter::new(self.options.max_steps, Arc::clone(&self.options.interrupt));
        let [ours, theirs] = [self, other].map(|session| {
            session.values().into_iter().map(|(name, value)| (key(name), value)).collect::<HashMap<_, _>>()
        });
        (self.game(), self.game_has_ended(), ours.len()) == (other.game(), other.game_has_ended(), theirs.len())
            && ours.iter().all(|(name, value)| {
                theirs.get(name).is_some_and(|twin| matches!(value.equals(twin, &mut budget), Ok(true)))
            })
    }

    /// Whether the user has made a variable or a procedure of this name.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.has_procedure(name) || self.values().iter().any(|(variable, _)| key(variable) == key(name))
    }

    pub(super) fn has_procedure(&self, name: &str) -> bool {
        self.names.procedures().any(|signature| key(self.sources.text(signature.span)) == key(name))
    }

    /// Each variable in sight with a preview of its value, in the order in which they were made.
    pub(crate) fn variables(&self) -> Vec<(&str, String)> {
        self.values().into_iter().map(|(name, value)| (name, value.preview())).collect()
    }

    fn values(&self) -> Vec<(&str, &Value)> {
        let thread = &self.state.thread;
        let mut globals: Vec<_> =
            self.names.variables().filter(|variable| (variable.register as usize) < thread.globals).collect();
        globals.sort_by_key(|variable| variable.register);
        let globals = globals.iter().map(|variable| (variable.span, variable.register as usize));
        let locals = self.program.locals.iter().filter(|local| local.code.contains(&(thread.pc as u32)));
        let all = globals.chain(locals.map(|local| (local.name, thread.base + local.register as usize)));
        all.filter_map(|(name, index)| Some((self.sources.text(name), thread.stack.get(index)?))).collect()
    }

    /// Each procedure's name and parameters as written, in the order of their definitions.
    pub(crate) fn procedures(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.names.procedures().map(|signature| signature.span).collect();
        names.sort();
        names.into_iter().map(|name| self.sources.rest_of_line(name)).collect()
    }
}
