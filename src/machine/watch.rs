//! Spots a loop that can never end: one that comes back to a state it was in.
//!
//! Now and then, at ever longer gaps, the state at the end of a round is noted, and each later
//! round is compared with it exactly. That is cheap, for three reasons:
//!
//! - The fast loop looks at just one number, the last that was seen to differ.
//! - Lists, texts and the game are noted only once all else has been seen to repeat.
//! - Comparing may take only so much time for each step that the script takes.
//!
//! A note shares nothing with the script's values, and costs no steps, so it can't change a run.

use std::rc::Rc;

use super::picture::{Picture, gist};
use super::registers::variable;
use super::state::Frame;
use super::world::World;
use super::{Machine, Meter, Random, Run, State, Thread};
use crate::compile::instruction::Slot;
use crate::value::Value;

const FIRST_GAP: u64 = 4;
/// The effort that the watch may spend before the script has earned it any.
const STARTING_CREDIT: u64 = 200_000;
/// The effort of leaving the fast loop, where 1 is that of looking at one value.
const VISIT_EFFORT: usize = 40;

#[derive(Clone)]
pub(super) struct Watch {
    pub(super) trigger: Trigger,
    note: Option<Rc<Note>>,
    /// The step at which to take a new note.
    due: u64,
    gap: u64,
    effort: u64,
}

impl Default for Watch {
    fn default() -> Self {
        Self { trigger: Trigger::NEVER, note: None, due: 0, gap: FIRST_GAP, effort: 0 }
    }
}

/// At which rounds the fast loop lets the watch look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Trigger {
    /// The addresses of the loop feet to look at: none, one or all.
    feet: (usize, usize),
    /// A round is passed over if this variable's gist is not `gist`.
    witness: Slot,
    gist: i64,
}

impl Trigger {
    const NEVER: Self = Self::at(0, 0);
    const ALWAYS: Self = Self::at(0, usize::MAX);

    /// At `count` addresses from `first` on, with a witness that no frame has.
    const fn at(first: usize, count: usize) -> Self {
        Self { feet: (first, count), witness: Slot::global(u32::MAX), gist: 0 }
    }

    #[inline(always)]
    pub(super) fn fires(&self, pc: usize, registers: &[Value], globals: &[Value]) -> bool {
        pc.wrapping_sub(self.feet.0) < self.feet.1
            && match variable(registers, globals, self.witness) {
                Some(Value::Number(number)) => *number == self.gist,
                Some(other) => gist(other) == self.gist,
                None => true,
            }
    }
}

/// What was found out about an endless loop.
pub(super) struct Cycle {
    /// Where its count of rounds is in the stack.
    pub(super) counter: usize,
    /// After how many rounds it repeats.
    pub(super) period: i64,
    /// Whether those rounds take any action in the game.
    pub(super) has_acted: bool,
}

/// A state at the end of a round.
#[derive(Clone)]
struct Note {
    pc: usize,
    frames: Vec<Frame>,
    random: Random,
    inputs: u64,
    gists: Vec<i64>,
    whole: Option<Whole>,
}

#[derive(Clone)]
struct Whole {
    values: Picture,
    world: World,
    /// Each loop's count of rounds, with its index in the stack.
    rounds: Vec<(usize, i64)>,
}

impl Watch {
    /// Drops the note, since something outside the thread may have changed.
    pub(super) fn forget(&mut self) {
        (self.note, self.trigger) = (None, Trigger::NEVER);
    }

    /// Sets the trigger for the steps ahead. Gives how many may pass before it is woken again.
    pub(super) fn wake(&mut self, meter: &Meter) -> u64 {
        match (&self.note, self.trigger) {
            _ if !self.has_credit(meter) => self.trigger = Trigger::NEVER,
            _ if meter.steps() >= self.due => self.trigger = Trigger::ALWAYS,
            (Some(note), Trigger::NEVER) => self.trigger = Trigger::at(note.pc, 1),
            _ => {}
        }
        self.due.checked_sub(meter.steps() + 1).map_or(self.gap.max(meter.steps() / 4), |steps| steps + 1)
    }

    fn has_credit(&self, meter: &Meter) -> bool {
        self.effort <= STARTING_CREDIT + meter.steps() + meter.work / 2
    }
}

impl Machine<'_> {
    /// Looks at the state at the end of a round, and fails if it has been seen before.
    pub(super) fn watch_round(&mut self) -> Run {
        let State { thread, meter, world, .. } = &mut *self.state;
        let live = thread.base + self.program.live_registers(thread.pc);
        let mut watch = std::mem::take(&mut thread.watch);
        let repeat = watch.look(thread, &thread.stack[..live], world, meter);
        thread.watch = watch;
        repeat.map_or(Ok(()), |cycle| Err(self.endless_loop(cycle).into()))
    }
}

impl Watch {
    fn look(&mut self, thread: &Thread, values: &[Value], world: &World, meter: &Meter) -> Option<Cycle> {
        if !self.has_credit(meter) {
            self.trigger = Trigger::NEVER;
            return None;
        }
        self.effort += VISIT_EFFORT as u64;
        let repeat = self.compare(thread, values, world, meter.steps());
        if repeat.is_none() && meter.steps() >= self.due {
            let (pc, inputs, gists) = (thread.pc, thread.inputs, values.iter().map(gist).collect());
            self.note = Some(Rc::new(Note {
                pc,
                frames: thread.frames.clone(),
                random: thread.random.clone(),
                inputs,
                gists,
                whole: None,
            }));
            self.effort += values.len() as u64;
            self.gap += 1 + self.gap / 4;
            (self.due, self.trigger) = (meter.steps() + self.gap, Trigger::at(pc, 1));
        }
        repeat
    }

    fn compare(&mut self, thread: &Thread, values: &[Value], world: &World, steps: u64) -> Option<Cycle> {
        let note = self.note.as_mut().filter(|note| note.pc == thread.pc)?;
        if note.random != thread.random || note.inputs != thread.inputs {
            // Neither ever comes back.
            self.forget();
            return None;
        }
        let slot_of = |index: usize| {
            index.checked_sub(thread.base).map_or(Slot::global(index as u32), |register| Slot::local(register as u32))
        };
        let differs = |&index: &usize| note.gists.get(index) != Some(&gist(&values[index]));
        let nearest_first = (thread.base..values.len()).chain(0..thread.base);
        if let Some(index) = nearest_first.inspect(|_| self.effort += 1).find(differs) {
            self.trigger = Trigger {
                feet: (note.pc, 1),
                witness: slot_of(index),
                gist: note.gists.get(index).copied().unwrap_or(0),
            };
            return None;
        }
        self.trigger = Trigger::at(note.pc, 1);
        if note.frames != thread.frames {
            return None;
        }

        let rounds = || {
            values.iter().enumerate().filter_map(|(index, value)| {
                if let Value::Rounds(count) = value { Some((index, *count)) } else { None }
            })
        };
        let cells = world.game.as_ref().map_or(0, |game| game.size().0 * game.size().1) as u64;
        let Some(whole) = &note.whole else {
            let values = Picture::of(values);
            let effort = values.effort() + cells;
            self.effort += effort;
            // A costly note is kept until the script has earned the comparing of it.
            self.due = steps + self.gap.max(if effort > STARTING_CREDIT / 8 { 2 * effort } else { 0 });
            Rc::make_mut(note).whole = Some(Whole { values, world: world.clone(), rounds: rounds().collect() });
            return None;
        };
        let (is_same, effort) = whole.values.matches(values);
        self.effort += effort + if is_same { cells / 8 } else { 0 };
        if !is_same || !whole.world.is_same_as(world, thread.reads_counters) {
            return None;
        }
        // The loops around the endless one have not moved on, and it has.
        rounds().zip(&whole.rounds).find(|(now, then)| now.1 != then.1).map(|(now, then)| Cycle {
            counter: now.0,
            period: now.1 - then.1,
            has_acted: world.actions != whole.world.actions,
        })
    }
}

impl World {
    fn is_same_as(&self, other: &Self, counters_matter: bool) -> bool {
        let flags = |world: &Self| {
            (
                world.strict_at.is_some(),
                world.ended_at.is_some(),
                counters_matter.then_some((world.actions, world.fails)),
            )
        };
        flags(self) == flags(other) && self.game == other.game
    }
}
