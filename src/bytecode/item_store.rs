//! Which item a store that is still ahead will replace, as in `let r = g[i]`, …, `g[i] = r`.

use std::collections::BTreeSet;

use super::effects::Effects;
use super::{Address, Change, Instruction, Program, Register, Slot};
use crate::syntax::ast::Operator;

/// An index as a sum that can be worked out now: a start, then each step in turn.
pub(crate) struct FutureIndex {
    pub(crate) start: IndexStart,
    pub(crate) steps: Vec<(Operator, u32)>,
}

#[derive(Clone, Copy)]
pub(crate) enum IndexStart {
    Number(i64),
    Register(Register),
}

/// Each path is a list of indexes, outermost first.
pub(crate) struct ItemStore {
    pub(crate) path: Vec<FutureIndex>,
    /// The items that may be read first. The one replaced is dead only if it is apart from these.
    pub(crate) paths_read: Vec<Vec<FutureIndex>>,
    /// Whether a procedure may run first, and so change an index that is a global.
    pub(crate) follows_call: bool,
}

/// What an instruction does to a list, if it touches no more than one item.
pub(super) enum ItemAccess {
    Size,
    Read(Vec<IndexStart>),
    Store(Vec<IndexStart>),
}

impl ItemAccess {
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other use counts as reading it all")]
    pub(super) fn of(instruction: Instruction) -> Option<Self> {
        use IndexStart::{Number, Register};
        Some(match instruction {
            Instruction::Size { .. } => Self::Size,
            Instruction::Item { index, .. } => Self::Read(vec![Register(index)]),
            Instruction::ItemAt { index, .. } => Self::Read(vec![Number(index.into())]),
            Instruction::InnerItem { row, column, .. } => {
                Self::Read(vec![Register(row.into()), Register(column)])
            }
            Instruction::SetItem { index, .. } => Self::Store(vec![Register(index)]),
            Instruction::SetInnerItem { row, column, .. } => {
                Self::Store(vec![Register(row.into()), Register(column)])
            }
            Instruction::Change { change: Change::Set, first, count, .. } => {
                Self::Store((first..first + count - 1).map(Register).collect())
            }
            _ => return None,
        })
    }
}

/// What may happen on the way from one instruction to a store into a list.
#[derive(Default)]
pub(super) struct Route {
    start: Address,
    written: BTreeSet<usize>,
    jump_targets: BTreeSet<Address>,
    has_calls: bool,
    /// Each use of the list.
    pub(super) accesses: Vec<(Address, ItemAccess)>,
}

impl Route {
    pub(super) fn starting_at(start: Address) -> Self {
        Self { start, ..Self::default() }
    }

    /// Notes an instruction that may run on the way.
    pub(super) fn note(&mut self, instruction: Instruction, effects: &Effects) {
        self.written.extend(effects.writes.map(Slot::in_frame));
        self.jump_targets.extend(effects.jump);
        self.has_calls |= matches!(instruction, Instruction::Call { .. });
    }

    /// The store at the route's end, if it has just one and all the indexes are known at its start.
    pub(super) fn store(&self, program: &Program) -> Option<ItemStore> {
        let (mut stores, mut paths_read) = (Vec::new(), Vec::new());
        for (address, access) in &self.accesses {
            let (paths, indexes) = match access {
                ItemAccess::Size => continue,
                ItemAccess::Read(indexes) => (&mut paths_read, indexes),
                ItemAccess::Store(indexes) => (&mut stores, indexes),
            };
            let path = indexes.iter().map(|&index| self.foresee(program, index, *address));
            paths.push(path.collect::<Option<_>>()?);
        }
        let [path] = stores.try_into().ok()?;
        Some(ItemStore { path, paths_read, follows_call: self.has_calls })
    }

    /// What `index` will be at `address`, in terms of the registers at the start.
    fn foresee(
        &self,
        program: &Program,
        mut index: IndexStart,
        mut address: Address,
    ) -> Option<FutureIndex> {
        let mut steps = Vec::new();
        while let IndexStart::Register(register) = index
            && self.written.contains(&(register as usize))
        {
            // Only straight-line code can be followed backwards.
            if (self.start..=self.start + 1).contains(&address)
                || self.jump_targets.contains(&address)
            {
                return None;
            }
            address -= 1;
            let instruction = program.code[address as usize];
            if Effects::of(instruction).writes == Some(Slot::register(register)) {
                index = source_of(instruction, &mut steps)?;
            }
        }
        steps.reverse();
        Some(FutureIndex { start: index, steps })
    }
}

/// What an instruction works its number out from. Adds the step that it takes to `steps`.
#[expect(clippy::wildcard_enum_match_arm, reason = "any other result counts as unknown")]
fn source_of(instruction: Instruction, steps: &mut Vec<(Operator, u32)>) -> Option<IndexStart> {
    let (source, step) = match instruction {
        Instruction::Number { value, .. } => return Some(IndexStart::Number(value)),
        Instruction::Copy { from, .. } => return Some(IndexStart::Register(from)),
        Instruction::AddNumber { a, b, .. } => (a, (Operator::Add, b)),
        Instruction::SubtractNumber { a, b, .. } => (a, (Operator::Subtract, b)),
        Instruction::MultiplyNumber { a, b, .. } => (a, (Operator::Multiply, b)),
        Instruction::DivideNumber { a, b, .. } => (a, (Operator::Divide, b)),
        Instruction::ModNumber { a, b, .. } => (a, (Operator::Mod, b)),
        _ => return None,
    };
    steps.push(step);
    Some(IndexStart::Register(source))
}
