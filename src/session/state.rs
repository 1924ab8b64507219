//! Looking at a session between two pauses, and going back to an earlier moment.

use std::collections::HashMap;
use std::mem;

use super::{Options, Session};
use crate::analysis::Namespace;
use crate::bytecode::{Address, Program};
use crate::engine::Robot;
use crate::source::{Sources, Span};
use crate::syntax::lexer::key;
use crate::value::Value;
use crate::vm::{SOLUTION, State, Thread};

/// A moment of a run that a session can go back to, as long as it compiles nothing meanwhile.
#[derive(Clone)]
pub(crate) struct Checkpoint(State);

impl Session {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.state.clone())
    }

    /// About how much memory a checkpoint would keep alive, unless that is more than `most`.
    pub(crate) fn bytes_within(&self, most: usize) -> Option<usize> {
        Some(self.state.bytes_up_to(most)).filter(|&bytes| bytes <= most)
    }

    pub(crate) fn restore(&mut self, checkpoint: Checkpoint) {
        self.state = checkpoint.0;
    }

    /// In [`Mode::Step`](crate::codegen::Mode::Step), runs past this many lines before it next
    /// pauses at one. Gives how many of the number before were not passed.
    pub(crate) fn pass_lines(&mut self, count: u64) -> u64 {
        mem::replace(&mut self.state.meter.lines_to_pass, count)
    }

    /// The statement that was last passed or paused at. There must have been one.
    pub(crate) fn latest_line(&self) -> Span {
        self.program.span(self.state.meter.latest_line as usize)
    }

    /// Where the run has failed or is asking, if a stepper may show that place.
    pub(crate) fn stopping_place(&self) -> Option<Span> {
        let pc = self.state.thread.pc;
        let is_marked = self.program.marked.iter().any(|code| code.contains(&(pc as Address)));
        is_marked.then(|| self.program.span(pc))
    }

    /// The steps and the work of the run so far, in steps.
    pub(crate) fn effort(&self) -> u64 {
        self.state.meter.effort()
    }

    /// The hp that a robot has lost to attacks in this game.
    pub(crate) fn wounds(&self, robot: Robot) -> u64 {
        self.state.wounds(robot)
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
        previews(self.values())
    }

    /// The same, but for any of an exercise's, which may give its answers away.
    pub(crate) fn learners_variables(&self) -> Vec<(&str, String)> {
        let is_in_exercise = self.state.case_run.is_some() && self.state.running_guest().is_none();
        match self.state.thread_of(SOLUTION).filter(|_| is_in_exercise) {
            Some(thread) => previews(self.globals(thread, &self.namespace)),
            None => self.variables(),
        }
    }

    /// A referee's are never shown, since they may hold what the bots must find out.
    fn values(&self) -> Vec<(&str, &Value)> {
        let Self { state, seat_names, .. } = self;
        if state.seats.is_empty() {
            // In a test the globals are the solution's, since its names were compiled last.
            let owner = state.thread_of(SOLUTION).unwrap_or(&state.thread);
            return [self.globals(owner, &self.namespace), self.locals(&state.thread)].concat();
        }
        let seat = seat_names.seat.or(state.running_guest());
        let bot = seat.and_then(|seat| Some((state.thread_of(seat)?, &seat_names.names[seat])));
        bot.map_or(Vec::new(), |(thread, names)| {
            [self.globals(thread, names), self.locals(thread)].concat()
        })
    }

    fn locals<'a>(&'a self, thread: &'a Thread) -> Vec<(&'a str, &'a Value)> {
        let in_sight =
            self.program.locals.iter().filter(|local| local.code.contains(&(thread.pc as u32)));
        let locals = in_sight.filter_map(|local| {
            let value = thread.stack.get(thread.base + local.register as usize)?;
            Some((self.sources.text(local.name), value))
        });
        locals.collect()
    }

    fn globals<'a>(&'a self, thread: &'a Thread, names: &Namespace) -> Vec<(&'a str, &'a Value)> {
        let mut made: Vec<_> =
            names.globals().filter(|&(index, _)| (index as usize) < thread.globals).collect();
        made.sort();
        let named = |(index, name): (u32, Span)| {
            Some((self.sources.text(name), thread.stack.get(index as usize)?))
        };
        made.into_iter().filter_map(named).collect()
    }

    /// Each procedure's name and parameters as written, in the order of their definitions.
    pub(crate) fn procedures(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.namespace.procedures().collect();
        names.sort();
        names.into_iter().map(|name| self.sources.rest_of_line(name)).collect()
    }
}

fn previews<'a>(values: Vec<(&'a str, &Value)>) -> Vec<(&'a str, String)> {
    values.into_iter().map(|(name, value)| (name, value.preview())).collect()
}
