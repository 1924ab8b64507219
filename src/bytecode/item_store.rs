//! Which item a store that is still ahead will replace, as in `let r = g[i]`, …, `g[i] = r`.

use std::collections::BTreeSet;

use super::effects::Effects;
use super::{Address, Change, Instruction, Program, Register, Slot};

/// What may happen on the way from one instruction to a store.
pub(super) struct Route {
    pub(super) start: Address,
    written: BTreeSet<usize>,
    jump_targets: BTreeSet<Address>,
    has_calls: bool,
}

impl Route {
    pub(super) fn starting_at(start: Address) -> Self {
        Self { start, written: BTreeSet::new(), jump_targets: BTreeSet::new(), has_calls: false }
    }

    /// Notes an instruction that may run on the way.
    pub(super) fn note(&mut self, instruction: Instruction, effects: &Effects) {
        self.written.extend(effects.writes.map(Slot::in_frame));
        self.jump_targets.extend(effects.jump);
        self.has_calls |= matches!(instruction, Instruction::Call { .. });
    }

    /// What `register` will hold at `address`, in terms of the registers at the start.
    fn foresee(
        &self,
        program: &Program,
        mut register: Register,
        mut address: Address,
    ) -> Option<FutureIndex> {
        let mut offset = 0;
        while self.written.contains(&(register as usize)) {
            // Only straight-line code can be followed backwards.
            if address == self.start + 1 || self.jump_targets.contains(&address) {
                return None;
            }
            address -= 1;
            let instruction = program.code[address as usize];
            if Effects::of(instruction).writes != Some(Slot::register(register)) {
                continue;
            }
            if let Instruction::Number { value, .. } = instruction {
                return Some(FutureIndex { register: None, offset: value.checked_add(offset)? });
            }
            let (source, step) = as_offset(instruction)?;
            (register, offset) = (source, offset + step);
        }
        Some(FutureIndex { register: Some(register), offset })
    }
}

/// An index as the number that a register holds now, if any, and a constant to add.
pub(crate) struct FutureIndex {
    pub(crate) register: Option<Register>,
    pub(crate) offset: i64,
}

pub(crate) struct ItemStore {
    /// Outermost first.
    pub(crate) indexes: Vec<FutureIndex>,
    /// Whether a procedure may run first, and so change an index that is a global.
    pub(crate) follows_call: bool,
}

impl ItemStore {
    /// Gives nothing unless every index of the store at `address` is known at the route's start.
    pub(super) fn foresee(program: &Program, address: Address, route: &Route) -> Option<Self> {
        let registers = indexes_set_by(program.code[address as usize])?;
        let indexes = registers.into_iter().map(|index| route.foresee(program, index, address));
        Some(Self { indexes: indexes.collect::<Option<_>>()?, follows_call: route.has_calls })
    }
}

/// The registers of the indexes, if the instruction replaces an item.
#[expect(clippy::wildcard_enum_match_arm, reason = "any other use of a list counts as a read")]
pub(super) fn indexes_set_by(instruction: Instruction) -> Option<Vec<Register>> {
    match instruction {
        Instruction::SetItem { index, .. } => Some(vec![index]),
        Instruction::SetInnerItem { row, column, .. } => Some(vec![row.into(), column]),
        Instruction::Change { change: Change::Set, first, count, .. } => {
            Some((first..first + count - 1).collect())
        }
        _ => None,
    }
}

/// The register that an instruction adds a constant to, and that constant.
#[expect(clippy::wildcard_enum_match_arm, reason = "any other result counts as unknown")]
fn as_offset(instruction: Instruction) -> Option<(Register, i64)> {
    match instruction {
        Instruction::Copy { from, .. } => Some((from, 0)),
        Instruction::AddNumber { a, b, .. } => Some((a, b.into())),
        Instruction::SubtractNumber { a, b, .. } => Some((a, -i64::from(b))),
        _ => None,
    }
}
