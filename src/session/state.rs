//! Looking at a session between two pauses, and going back to an earlier moment.

use std::collections::HashMap;

use super::{Options, Session};
use crate::bytecode::Program;
use crate::source::Sources;
use crate::syntax::lexer::key;
use crate::value::Value;
use crate::vm::State;

/// A moment of a run that a session can go back to, as long as it compiles nothing meanwhile.
#[derive(Clone)]
pub(crate) struct Checkpoint(State);

impl Session {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.state.clone())
    }

    pub(crate) fn restore(&mut self, checkpoint: Checkpoint) {
        self.state = checkpoint.0;
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn program(&self) -> &Program {
        &self.program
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

    /// Whether both have the same game and variables. Values too large to compare count as
    /// different.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let mut budget = self.options.meter();
        let [ours, theirs] = [self, other].map(|session| {
            session
                .values()
                .into_iter()
                .map(|(name, value)| (key(name), value))
                .collect::<HashMap<_, _>>()
        });
        (self.game(), self.game_has_ended(), ours.len())
            == (other.game(), other.game_has_ended(), theirs.len())
            && ours.iter().all(|(name, value)| {
                theirs
                    .get(name)
                    .is_some_and(|twin| matches!(value.equals(twin, &mut budget), Ok(true)))
            })
    }

    /// Whether the user has made a variable or a procedure of this name.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.namespace.has(&key(name))
    }

    /// Each variable in sight with a preview of its value, in the order in which they were made.
    pub(crate) fn variables(&self) -> Vec<(&str, String)> {
        self.values().into_iter().map(|(name, value)| (name, value.preview())).collect()
    }

    fn values(&self) -> Vec<(&str, &Value)> {
        let thread = &self.state.thread;
        let mut globals: Vec<_> = self
            .namespace
            .globals()
            .filter(|&(index, _)| (index as usize) < thread.globals)
            .collect();
        globals.sort();
        let globals = globals.into_iter().map(|(index, name)| (name, index as usize));
        let locals =
            self.program.locals.iter().filter(|local| local.code.contains(&(thread.pc as u32)));
        let all =
            globals.chain(locals.map(|local| (local.name, thread.base + local.register as usize)));
        all.filter_map(|(name, index)| Some((self.sources.text(name), thread.stack.get(index)?)))
            .collect()
    }

    /// Each procedure's name and parameters as written, in the order of their definitions.
    pub(crate) fn procedures(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.namespace.procedures().collect();
        names.sort();
        names.into_iter().map(|name| self.sources.rest_of_line(name)).collect()
    }
}
