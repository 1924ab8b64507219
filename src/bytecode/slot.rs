//! Where a variable is, as an instruction names it.

use super::Register;

/// Where a variable lives: in the current frame or, seen from a procedure, in the outermost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u32);

impl Slot {
    const GLOBAL: u32 = 1 << 31;

    pub(crate) fn register(register: Register) -> Self {
        Self(register)
    }

    pub(crate) const fn global(register: Register) -> Self {
        Self(register | Self::GLOBAL)
    }

    pub(crate) fn is_global(self) -> bool {
        self.0 >= Self::GLOBAL
    }

    /// Its index in the current frame. A global's is out of range, so one bounds check tells them
    /// apart.
    pub(crate) fn in_frame(self) -> usize {
        self.0 as usize
    }

    /// Its index among the top-level variables. A local's is out of range.
    pub(crate) fn in_globals(self) -> usize {
        (self.0 ^ Self::GLOBAL) as usize
    }
}
