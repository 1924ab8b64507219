//! Spots a loop that can never end: one that comes back to a state it was in.
//!
//! Now and then, at ever longer gaps, the state at the end of a round is sampled, and each later
//! round is compared with it exactly. That is cheap, for three reasons:
//!
//! - The fast loop looks at just one number, the last that was seen to differ.
//! - Lists, texts and the game are sampled only once all else has been seen to repeat.
//! - Comparing may take only so much time for each step that the script takes.
//!
//! A sample shares nothing with the script's values, and costs no steps, so it can't change a run.

use std::hint::cold_path;
use std::rc::Rc;

use super::registers::variable;
use super::snapshot::{Snapshot, fingerprint};
use super::state::Frame;
use super::world::World;
use super::{Meter, Random, State, Thread, Vm, VmResult};
use crate::bytecode::Slot;
use crate::value::Value;

const FIRST_GAP: u64 = 4;
/// The effort that the detector may spend before the script has earned it any.
const STARTING_CREDIT: u64 = 200_000;
/// The effort of leaving the fast loop, where 1 is that of looking at one value.
const VISIT_EFFORT: usize = 40;

#[derive(Clone)]
pub(super) struct LoopDetector {
    pub(super) trigger: Trigger,
    sample: Option<Rc<Sample>>,
    /// The step at which to take a new sample.
    due: u64,
    gap: u64,
    effort: u64,
}

impl Default for LoopDetector {
    fn default() -> Self {
        Self { trigger: Trigger::NEVER, sample: None, due: 0, gap: FIRST_GAP, effort: 0 }
    }
}

/// At which rounds the fast loop lets the detector look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Trigger {
    /// The heads of the loops to look at: none, one or all.
    heads: (usize, usize),
    /// A round is passed over if this variable's fingerprint is not `fingerprint`.
    witness: Slot,
    fingerprint: i64,
}

impl Trigger {
    const NEVER: Self = Self::at(0, 0);
    const ALWAYS: Self = Self::at(0, usize::MAX);

    /// At `count` addresses from `first` on, with a witness that no frame has.
    const fn at(first: usize, count: usize) -> Self {
        Self { heads: (first, count), witness: Slot::global(u32::MAX), fingerprint: 0 }
    }

    #[inline(always)]
    pub(super) fn fires(&self, head: usize, registers: &[Value], globals: &[Value]) -> bool {
        if head.wrapping_sub(self.heads.0) >= self.heads.1 {
            return false;
        }
        if let Some(&Value::Number(number)) = registers.get(self.witness.in_frame()) {
            return number == self.fingerprint;
        }
        cold_path();
        self.is_witness_unchanged(registers, globals)
    }

    #[inline(never)]
    fn is_witness_unchanged(&self, registers: &[Value], globals: &[Value]) -> bool {
        variable(registers, globals, self.witness)
            .is_none_or(|value| fingerprint(value) == self.fingerprint)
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
struct Sample {
    /// The address at which the loop's rounds start.
    head: usize,
    frames: Vec<Frame>,
    random: Random,
    inputs: u64,
    fingerprints: Vec<i64>,
    whole: Option<FullSample>,
}

#[derive(Clone)]
struct FullSample {
    values: Snapshot,
    world: World,
    /// Each loop's count of rounds, with its index in the stack.
    rounds: Vec<(usize, i64)>,
}

impl LoopDetector {
    /// Drops the sample, since something outside the thread may have changed.
    pub(super) fn forget(&mut self) {
        (self.sample, self.trigger) = (None, Trigger::NEVER);
    }

    /// Sets the trigger for the steps ahead. Gives how many may pass before it is woken again.
    pub(super) fn wake(&mut self, meter: &Meter) -> u64 {
        match (&self.sample, self.trigger) {
            _ if !self.has_credit(meter) => self.trigger = Trigger::NEVER,
            _ if meter.steps() >= self.due => self.trigger = Trigger::ALWAYS,
            (Some(sample), Trigger::NEVER) => self.trigger = Trigger::at(sample.head, 1),
            _ => {}
        }
        self.due
            .checked_sub(meter.steps() + 1)
            .map_or(self.gap.max(meter.steps() / 4), |steps| steps + 1)
    }

    fn has_credit(&self, meter: &Meter) -> bool {
        self.effort <= STARTING_CREDIT + meter.steps() + meter.work / 2
    }
}

impl Vm<'_> {
    /// Looks at the state at the end of a round, and fails if it has been seen before.
    pub(super) fn detect_endless_loop(&mut self, head: usize) -> VmResult {
        let State { thread, meter, world, .. } = &mut *self.state;
        let live = thread.base + self.program.live_registers(thread.pc);
        let mut detector = std::mem::take(&mut thread.detector);
        let repeat = detector.look(head, thread, &thread.stack[..live], world, meter);
        thread.detector = detector;
        repeat.map_or(Ok(()), |cycle| Err(self.endless_loop(cycle).into()))
    }
}

impl LoopDetector {
    fn look(
        &mut self,
        head: usize,
        thread: &Thread,
        values: &[Value],
        world: &World,
        meter: &Meter,
    ) -> Option<Cycle> {
        if !self.has_credit(meter) {
            self.trigger = Trigger::NEVER;
            return None;
        }
        self.effort += VISIT_EFFORT as u64;
        let repeat = self.compare(head, thread, values, world, meter.steps());
        if repeat.is_none() && meter.steps() >= self.due {
            let (inputs, fingerprints) = (thread.inputs, values.iter().map(fingerprint).collect());
            self.sample = Some(Rc::new(Sample {
                head,
                frames: thread.frames.clone(),
                random: thread.random.clone(),
                inputs,
                fingerprints,
                whole: None,
            }));
            self.effort += values.len() as u64;
            self.gap += 1 + self.gap / 4;
            (self.due, self.trigger) = (meter.steps() + self.gap, Trigger::at(head, 1));
        }
        repeat
    }

    fn compare(
        &mut self,
        head: usize,
        thread: &Thread,
        values: &[Value],
        world: &World,
        steps: u64,
    ) -> Option<Cycle> {
        let sample = self.sample.as_mut().filter(|sample| sample.head == head)?;
        if sample.random != thread.random || sample.inputs != thread.inputs {
            // Neither ever comes back.
            self.forget();
            return None;
        }
        let slot_of = |index: usize| {
            index
                .checked_sub(thread.base)
                .map_or(Slot::global(index as u32), |register| Slot::register(register as u32))
        };
        let differs =
            |&index: &usize| sample.fingerprints.get(index) != Some(&fingerprint(&values[index]));
        let nearest_first = (thread.base..values.len()).chain(0..thread.base);
        if let Some(index) = nearest_first.inspect(|_| self.effort += 1).find(differs) {
            self.trigger = Trigger {
                heads: (sample.head, 1),
                witness: slot_of(index),
                fingerprint: sample.fingerprints.get(index).copied().unwrap_or(0),
            };
            return None;
        }
        self.trigger = Trigger::at(sample.head, 1);
        if sample.frames != thread.frames {
            return None;
        }

        let rounds = || {
            values.iter().enumerate().filter_map(|(index, value)| {
                if let Value::Rounds(count) = value { Some((index, *count)) } else { None }
            })
        };
        let cells = world.game.as_ref().map_or(0, |game| game.size().0 * game.size().1) as u64;
        let Some(whole) = &sample.whole else {
            let values = Snapshot::of(values);
            let effort = values.effort() + cells;
            self.effort += effort;
            // A costly sample is kept until the script has earned the comparing of it.
            self.due =
                steps + self.gap.max(if effort > STARTING_CREDIT / 8 { 2 * effort } else { 0 });
            Rc::make_mut(sample).whole =
                Some(FullSample { values, world: world.clone(), rounds: rounds().collect() });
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
                world.strict_cell_at.is_some(),
                world.ended_at.is_some(),
                counters_matter.then_some((world.actions, world.fails)),
            )
        };
        flags(self) == flags(other) && self.game == other.game
    }
}
