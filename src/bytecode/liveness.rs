//! Liveness: whether the value that a variable holds at some instruction can still be read.
//!
//! The answer is a search forwards, along every path, for a read that comes before a write. It is
//! made on demand and then kept, since only a value that is about to be copied needs one. So it
//! costs a compilation nothing, and sees each procedure as the REPL last defined it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::effects::Effects;
use super::item_store::{ItemAccess, ItemStore, Route};
use super::{Address, Instruction, Loop, LoopKind, Program, Register, Slot};

/// A search gives up after this many instructions, and takes the value to be live.
const FAR: usize = 1 << 16;
/// The same, while searches have taken more effort than the run has earned them.
const NEAR: usize = 64;
/// The effort that searches may take before the run has earned them any.
const STARTING_CREDIT: u64 = 100_000;
const MOST_ANSWERS: usize = 1 << 16;
/// A list that is used in more places than this before a store is taken to be read.
const MOST_ACCESSES: usize = 8;

/// A variable or a temporary, as one frame sees it. In the outermost frame a global is both.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Storage {
    pub(crate) register: Option<Register>,
    pub(crate) global: Option<Register>,
}

impl Storage {
    fn is(self, slot: Slot) -> bool {
        self.register.map(Slot::register) == Some(slot)
            || self.global.map(Slot::global) == Some(slot)
    }
}

/// Where a frame has got to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub(crate) address: Address,
    /// Whether that instruction has read its operands, and has only its result left to write.
    pub(crate) has_read: bool,
}

/// What a frame will do with a value.
#[derive(Clone)]
pub(crate) enum Fate {
    /// It may be read.
    Live,
    /// It is replaced, or goes out of scope, before any read.
    Dead,
    /// This store will replace one of its items, which may thus be dead.
    ItemDead(Rc<ItemStore>),
    /// It is a global that the frame does not read, so the caller decides.
    UpToCaller,
}

#[derive(Clone)]
pub(crate) struct Outlook {
    pub(crate) fate: Fate,
    /// Whether a stepper or an error may show a preview of the value, even once it is dead.
    pub(crate) is_shown: bool,
}

/// The answers so far. They hold until a procedure is defined again.
#[derive(Clone, Default)]
pub(crate) struct Liveness {
    answers: BTreeMap<(Point, Storage), Outlook>,
    /// How many instructions and loops have been looked at.
    effort: u64,
}

impl Liveness {
    /// What becomes of the value that is in `storage` at `point`.
    ///
    /// `earned` is the run's own effort, to which that of the searches is kept in proportion.
    pub(crate) fn outlook(
        &mut self,
        program: &Program,
        point: Point,
        storage: Storage,
        earned: u64,
    ) -> Outlook {
        if let Some(known) = self.answers.get(&(point, storage)) {
            return known.clone();
        }
        let horizon = if self.effort <= STARTING_CREDIT + earned { FAR } else { NEAR };
        let mut search = ReadSearch::new(program, storage, point);
        let fate = search.run(horizon);
        let is_shown = program.loops.len() > horizon || is_shown(program, point.address, storage);
        self.effort += (search.seen.len() + program.loops.len().min(horizon)) as u64;

        let is_final = fate.is_some() || horizon == FAR;
        let outlook = Outlook { fate: fate.unwrap_or(Fate::Live), is_shown };
        if self.answers.len() == MOST_ANSWERS {
            self.answers.clear();
        }
        if is_final {
            self.answers.insert((point, storage), outlook.clone());
        }
        outlook
    }
}

/// An instruction that a search has reached, and whether by way of a call.
type Visit = (Address, bool);

struct ReadSearch<'a> {
    program: &'a Program,
    storage: Storage,
    pending: Vec<Visit>,
    seen: BTreeSet<Visit>,
    route: Route,
    may_return: bool,
    is_replaced: bool,
}

impl<'a> ReadSearch<'a> {
    fn new(program: &'a Program, storage: Storage, Point { address, has_read }: Point) -> Self {
        let (pending, seen, route) = (Vec::new(), BTreeSet::new(), Route::starting_at(address));
        let mut search =
            Self { program, storage, pending, seen, route, may_return: false, is_replaced: false };
        if has_read {
            search.pass((address, false), &Effects::of(program.code[address as usize]));
        } else {
            search.pending.push((address, false));
        }
        search
    }

    /// Gives nothing if it would have to look at more than `horizon` instructions.
    fn run(&mut self, horizon: usize) -> Option<Fate> {
        while let Some(visit) = self.pending.pop() {
            if self.seen.len() >= horizon {
                return None;
            }
            if self.seen.insert(visit) && self.is_read_at(visit) {
                return Some(Fate::Live);
            }
        }
        Some(match (self.route.accesses.is_empty(), self.may_return) {
            // An entry that can only fail or be stopped leaves the global to the next one.
            (true, false) if self.may_outlive_run() && !self.is_replaced => Fate::Live,
            (true, false) => Fate::Dead,
            (true, true) => Fate::UpToCaller,
            (false, false) => {
                self.route.store(self.program).map(Rc::new).map_or(Fate::Live, Fate::ItemDead)
            }
            (false, true) => Fate::Live,
        })
    }

    fn may_outlive_run(&self) -> bool {
        self.storage.global.is_some() && !self.program.is_final
    }

    /// Looks at one instruction. If the value outlasts it unread, queues those that may follow.
    fn is_read_at(&mut self, visit @ (address, is_in_callee): Visit) -> bool {
        let (instruction, storage) = (self.program.code[address as usize], self.seen_from(visit));
        let effects = Effects::of(instruction);
        if let Some(register) = storage.register {
            if effects.reads.contains(&register) {
                return true;
            }
            // Its block or its statement is over.
            if register as usize >= self.program.live_registers(address as usize) {
                return false;
            }
            if effects.run.is_some_and(|first| register >= first) {
                return true;
            }
        }
        if effects.subject.is_some_and(|subject| storage.is(subject)) {
            let can_follow = !is_in_callee && self.route.accesses.len() < MOST_ACCESSES;
            let Some(access) = ItemAccess::of(instruction).filter(|_| can_follow) else {
                return true;
            };
            let is_store = matches!(access, ItemAccess::Store(_));
            self.route.accesses.push((address, access));
            if is_store {
                return false;
            }
        }
        if storage.global.is_some() {
            // The REPL's next entry, or a case, may read any global after the script's end.
            if matches!(instruction, Instruction::Halt) && self.may_outlive_run() {
                return true;
            }
            if let Instruction::Call { procedure, count, .. } = instruction {
                let called = self.program.procedures.get(procedure as usize);
                let entry =
                    called.filter(|called| called.arity == count).map(|called| called.entry);
                self.pending.extend(entry.map(|entry| (entry, true)));
            }
            self.may_return |= !is_in_callee
                && matches!(instruction, Instruction::Return { .. } | Instruction::ReturnNothing);
        }
        self.pass(visit, &effects);
        false
    }

    /// Goes on past an instruction, unless it replaces the value.
    fn pass(&mut self, visit @ (address, is_in_callee): Visit, effects: &Effects) {
        if effects.writes.is_some_and(|written| self.seen_from(visit).is(written)) {
            self.is_replaced = true;
            return;
        }
        if !is_in_callee {
            self.route.note(self.program.code[address as usize], effects);
        }
        let next = effects.jump.into_iter().chain((!effects.ends_block).then_some(address + 1));
        self.pending.extend(next.map(|next| (next, is_in_callee)));
    }

    /// A callee has registers of its own.
    fn seen_from(&self, (_, is_in_callee): Visit) -> Storage {
        Storage { register: self.storage.register.filter(|_| !is_in_callee), ..self.storage }
    }
}

/// Whether a stepper or an error about a loop could show `storage` while at `address`.
fn is_shown(program: &Program, address: Address, storage: Storage) -> bool {
    let shows = |info: &Loop| match (&info.kind, storage.global) {
        (LoopKind::Times, _) | (LoopKind::For(_), Some(_)) => false,
        (LoopKind::For(_), None) => {
            info.code.contains(&address) && storage.is(Slot::register(info.register))
        }
        (LoopKind::Open { variables, .. }, None) => {
            info.code.contains(&address) && variables.iter().any(|&(_, slot)| storage.is(slot))
        }
        // The loop may be in any frame that is waiting.
        (LoopKind::Open { variables, .. }, global @ Some(_)) => {
            variables.iter().any(|&(_, slot)| Storage { register: global, global }.is(slot))
        }
    };
    program.is_stepped || program.loops.iter().any(shows)
}
