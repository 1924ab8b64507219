//! All that a run knows.

use std::collections::{BTreeSet, HashSet};

use super::guests::Hosting;
use super::input::Asking;
use super::loop_detector::LoopDetector;
use super::report::Clues;
use super::seats::{Seat, Turn};
use super::world::World;
use super::{CaseRun, Meter, Random};
use crate::bytecode::{Address, Liveness, Procedure, Register, Script, Slot};
use crate::engine::{Game, Robot};
use crate::source::Span;
use crate::value::Value;

/// The most calls that can be in progress.
pub(super) const MAX_CALLS: usize = 10_000;

#[derive(Clone)]
pub(crate) struct State {
    /// The script that is running: in a test or a match, the host or one of its guests.
    pub(crate) thread: Thread,
    pub(super) world: World,
    pub(crate) meter: Meter,
    pub(super) hosting: Option<Hosting>,
    pub(crate) case_run: Option<CaseRun>,
    /// In a match, one for each guest.
    pub(crate) seats: Vec<Seat>,
    pub(super) turn: Option<Turn>,
    /// Whether the game ends when the script does. In the REPL it stays open.
    pub(super) ends_game: bool,
    /// The `ask` that the current instruction is in the middle of.
    pub(super) asking: Option<Asking>,
    /// The lines that have been skipped with a warning in this script or entry.
    pub(super) warned: HashSet<Span>,
    pub(super) liveness: Liveness,
    pub(super) clues: Clues,
}

impl State {
    pub(crate) fn new(random: Random, meter: Meter) -> Self {
        Self {
            thread: Thread::new(random),
            world: World::default(),
            meter,
            hosting: None,
            case_run: None,
            seats: Vec::new(),
            turn: None,
            ends_game: true,
            asking: None,
            warned: HashSet::new(),
            liveness: Liveness::default(),
            clues: Clues::default(),
        }
    }

    /// Goes to the start of `script` with all its steps, keeping the game and the globals.
    pub(crate) fn start(&mut self, script: &Script, ends_game: bool) {
        self.thread.start(script);
        self.meter.restart();
        // The REPL may have defined a procedure again, which now reads other globals.
        self.liveness = Liveness::default();
        (self.warned, self.clues.board_work) = (HashSet::new(), 0);
        (self.ends_game, self.asking) = (ends_game, None);
    }

    /// Gives a waiting `ask` its line, or `None` at the end of input.
    pub(crate) fn answer(&mut self, line: Option<String>) {
        if let Some(asking) = &mut self.asking {
            asking.answer = Some(line);
        }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.world.game.as_ref()
    }

    pub(crate) fn game_has_ended(&self) -> bool {
        self.world.ended_at.is_some()
    }

    /// The hp that a robot has lost to attacks in this game.
    pub(crate) fn wounds(&self, robot: Robot) -> u64 {
        self.world.history.wounds[robot.index()]
    }
}

/// One script's variables and calls.
#[derive(Clone)]
pub(crate) struct Thread {
    pub(crate) stack: Vec<Value>,
    pub(super) frames: Vec<Frame>,
    /// The address of the current instruction.
    pub(crate) pc: usize,
    /// Where the current frame starts in `stack`.
    pub(crate) base: usize,
    /// How many top-level variables have been made.
    pub(crate) globals: usize,
    /// Those past that count which a solution has, when it is called without being run.
    pub(super) presets: BTreeSet<usize>,
    pub(crate) random: Random,
    /// How often it has heard from outside. Any change makes its state new.
    pub(crate) inputs: u64,
    pub(super) reads_counters: bool,
    /// Whether its first frame was made by [`Self::call_from_outside`], and so has no call site.
    pub(super) is_called_from_outside: bool,
    pub(super) detector: LoopDetector,
    /// The indexes lately emptied far from the top of the stack, which likely will be again.
    pub(super) far_holders: Vec<usize>,
}

/// Where a call goes back to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) return_to: u32,
    pub(super) base: u32,
}

impl Thread {
    pub(crate) fn new(random: Random) -> Self {
        Self {
            stack: Vec::new(),
            frames: Vec::new(),
            pc: 0,
            base: 0,
            globals: 0,
            presets: BTreeSet::new(),
            random,
            inputs: 0,
            reads_counters: false,
            is_called_from_outside: false,
            detector: LoopDetector::default(),
            far_holders: Vec::new(),
        }
    }

    /// Goes to the start of `script`, keeping the top-level variables.
    pub(crate) fn start(&mut self, script: &Script) {
        self.stack.truncate(self.globals);
        self.stack.resize(script.frame_size as usize, Value::Nothing);
        self.frames.clear();
        (self.pc, self.base, self.is_called_from_outside) = (script.entry as usize, 0, false);
        self.reads_counters = script.reads_counters;
        self.detector = LoopDetector::default();
    }

    /// Enters a procedure of a script that is at rest. It returns to the script's end.
    pub(super) fn call_from_outside(
        &mut self,
        script: &Script,
        procedure: &Procedure,
        values: Vec<Value>,
    ) {
        self.base = script.globals as usize;
        self.stack.resize(self.base, Value::Nothing);
        self.stack.extend(values);
        self.stack.resize(self.base + procedure.frame_size as usize, Value::Nothing);
        self.frames = vec![Frame { return_to: script.halt, base: 0 }];
        (self.pc, self.is_called_from_outside) = (procedure.entry as usize, true);
        self.reads_counters = script.reads_counters;
        self.detector.forget();
    }

    /// How many calls are in progress.
    pub(crate) fn depth(&self) -> usize {
        self.frames.len()
    }

    /// Whether this index of the stack holds a top-level variable that has been made.
    pub(super) fn is_global(&self, index: usize) -> bool {
        index < self.globals || self.presets.contains(&index)
    }

    /// Makes just these top-level variables of a script that has not run.
    pub(super) fn preset(&mut self, script: &Script, presets: &[(Register, Value)]) {
        self.stack.resize(script.globals as usize, Value::Nothing);
        for (global, value) in presets {
            self.stack[*global as usize] = value.clone();
            self.presets.insert(*global as usize);
        }
        // The fast loop reaches only those before the first gap.
        while self.presets.remove(&self.globals) {
            self.globals += 1;
        }
    }

    /// Where a variable is in the stack, unless it is a top-level one that is not made yet.
    pub(super) fn index_of(&self, slot: Slot) -> Option<usize> {
        if slot.is_global() {
            Some(slot.in_globals()).filter(|&index| self.is_global(index))
        } else {
            Some(self.base + slot.in_frame())
        }
    }

    /// The address and the base of the frame that `depth` calls led to, unless it is at rest.
    pub(super) fn frame_at(&self, depth: usize) -> Option<(Address, usize)> {
        match self.frames.get(depth) {
            None => Some((self.pc as Address, self.base)),
            Some(_) if depth == 0 && self.is_called_from_outside => None,
            Some(frame) => Some((frame.return_to - 1, frame.base as usize)),
        }
    }

    /// The depth of the frame that has this index of the stack.
    pub(super) fn depth_of(&self, index: usize) -> usize {
        if index >= self.base {
            return self.depth();
        }
        self.frames.partition_point(|frame| frame.base as usize <= index) - 1
    }

    /// The address and the base of the current frame, then of each call that led to it.
    pub(super) fn trace(&self) -> impl Iterator<Item = (usize, usize)> {
        let callers = self.frames
            [usize::from(self.is_called_from_outside).min(self.frames.len())..]
            .iter()
            .rev();
        [(self.pc, self.base)]
            .into_iter()
            .chain(callers.map(|frame| (frame.return_to as usize - 1, frame.base as usize)))
    }
}
