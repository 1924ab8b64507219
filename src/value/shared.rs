//! The one way onto the heap for any part of a value.
//!
//! The `Rc` is private to this file. Making, copying and changing what is behind it all take a
//! [`Memory`], and charge it by measuring, so no kind of value can forget to pay.

use std::convert::Infallible;
use std::iter;
use std::ops::Deref;
use std::rc::Rc;

use super::table::ENTRY_BYTES;
use super::{List, Table, Value};

/// About what a list or a text takes beside its contents.
pub(crate) const HEADER_BYTES: usize = 80;

/// Pays for the bytes that values take.
pub(crate) trait Memory {
    type Full;

    fn allocate(&mut self, bytes: usize) -> Result<(), Self::Full>;
}

/// What a value keeps on the heap.
pub(crate) trait Contents {
    /// About how much memory it takes, without what the values inside it point to.
    fn bytes(&self) -> usize;
}

/// Copying is for this module alone, which is why contents are not `Clone`.
pub(super) trait Duplicate: Contents {
    /// A copy with room to grow by this many bytes.
    fn duplicate(&self, room: usize) -> Self;
}

/// Contents that any number of values may hold, and that are copied before a shared one changes.
#[derive(Debug)]
pub(crate) struct Shared<T>(Rc<T>);

/// What can be said of any [`Shared`], whatever its contents.
pub(crate) struct Allocation {
    pub(crate) address: usize,
    pub(crate) is_shared: bool,
    pub(crate) bytes: usize,
}

impl<T> Shared<T> {
    #[inline(always)]
    pub(crate) fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }

    /// Where the contents are, which tells them from an equal copy.
    pub(crate) fn address(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    pub(super) fn allocation(&self) -> Allocation
    where
        T: Contents,
    {
        Allocation { address: self.address(), is_shared: self.is_shared(), bytes: self.bytes() }
    }

    #[inline]
    pub(super) fn new<M: Memory>(contents: T, memory: &mut M) -> Result<Self, M::Full>
    where
        T: Contents,
    {
        memory.allocate(contents.bytes())?;
        Ok(Self(Rc::new(contents)))
    }

    /// Edits the contents, or a copy if they are shared, and pays for what they grow by. The copy
    /// is made with `room` more bytes.
    pub(super) fn change<M: Memory>(
        &mut self,
        room: usize,
        memory: &mut M,
        edit: impl FnOnce(&mut T),
    ) -> Result<(), M::Full>
    where
        T: Duplicate,
    {
        let contents = match Rc::get_mut(&mut self.0) {
            Some(contents) => contents,
            None => self.copy_out(room, memory)?,
        };
        let before = contents.bytes();
        edit(contents);
        memory.allocate(contents.bytes().saturating_sub(before))
    }

    fn copy_out<M: Memory>(&mut self, room: usize, memory: &mut M) -> Result<&mut T, M::Full>
    where
        T: Duplicate,
    {
        *self = Self::new(self.duplicate(room), memory)?;
        Ok(Rc::get_mut(&mut self.0).expect("nothing shares a new copy"))
    }
}

// The fast loop has these two, which never copy and need not measure.
impl Shared<List> {
    /// An item to replace, unless the list is shared. That is free, as the new one is paid for.
    #[inline(always)]
    pub(crate) fn item_mut(&mut self, place: usize) -> Option<&mut Value> {
        Rc::get_mut(&mut self.0)?.items.get_mut(place)
    }

    /// Adds an item, unless the list is shared. It is made last, so that it is written straight to
    /// its place.
    #[inline(always)]
    pub(crate) fn try_push(
        &mut self,
        item: impl FnOnce() -> Value,
        memory: &mut impl Memory<Full = Infallible>,
    ) -> Option<()> {
        Rc::get_mut(&mut self.0)?.items.extend(iter::once_with(item));
        memory.allocate(size_of::<Value>()).ok()
    }
}

impl Shared<Table> {
    /// A key's value to replace, unless the table is shared.
    pub(crate) fn value_mut(&mut self, key: &Value) -> Option<&mut Value> {
        Rc::get_mut(&mut self.0)?.get_mut(key)
    }

    /// Replaces or adds, unless the table is shared.
    #[inline(always)]
    pub(crate) fn try_insert(
        &mut self,
        key: &Value,
        value: Value,
        memory: &mut impl Memory<Full = Infallible>,
    ) -> Option<()> {
        let table = Rc::get_mut(&mut self.0)?;
        let is_new = if let Value::Number(number) = value {
            table.insert_number(key, number)
        } else {
            table.insert(key, value)
        };
        memory.allocate(ENTRY_BYTES * usize::from(is_new)).ok()
    }

    /// Removes a key, unless it is not there or the table is shared.
    #[inline(always)]
    pub(crate) fn try_remove(&mut self, key: &Value) -> Option<()> {
        Rc::get_mut(&mut self.0)?.remove(key).then_some(())
    }
}

impl<T> Clone for Shared<T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}
