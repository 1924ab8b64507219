//! Growing a vector that may hold a whole huge script, where doubling would ask for a gigabyte too
//! many.

const LONG: usize = 1 << 20;

/// Makes room for `more` items. A short vector is left to double.
#[inline]
pub(crate) fn make_room<T>(vector: &mut Vec<T>, more: usize) {
    if vector.capacity() - vector.len() < more && vector.len() >= LONG {
        vector.reserve_exact(more.max(vector.len() / 16));
    }
}
