//! An exact record of some values, which shares no memory with them.

use std::collections::HashMap;

use crate::value::{Shared, Text, Value};

/// The tag of a value that has been written before.
const BACK_REFERENCE: u8 = u8::MAX;
/// Past this many bytes, even a short text is written only once. A list may hold one text millions
/// of times, and its snapshot must not be much larger than it is.
const LARGE: usize = 32 << 20;

/// One number that sums up a value. Equal values have equal fingerprints.
#[inline(never)]
pub(super) fn fingerprint(value: &Value) -> i64 {
    match value {
        Value::Number(number) => *number,
        Value::Truth(truth) => i64::from(*truth),
        Value::Robot(robot) => robot.index() as i64,
        Value::Direction(direction) => *direction as i64,
        Value::Text(text) => text.size() as i64,
        Value::List(list) => list.items.len() as i64,
        Value::Table(table) => table.size() as i64,
        // A count of rounds never repeats, and is no part of the script's state.
        Value::Nothing | Value::Rounds(_) => 0,
    }
}

/// Values as bytes. A list that is met again is written as the place where it was first met, so
/// `x = [x, x]` stays small. Equal values may thus differ by their sharing, but a loop that repeats
/// its values comes to repeat that too.
#[derive(Clone)]
pub(super) struct Snapshot(Vec<u8>);

impl Snapshot {
    pub(super) fn of(values: &[Value]) -> Self {
        let mut bytes = Vec::new();
        let put = |_: usize, piece: &[u8]| {
            bytes.extend_from_slice(piece);
            true
        };
        Serializer { put, length: 0, seen: HashMap::new() }.serialize_all(values.iter());
        Self(bytes)
    }

    /// About how many values it holds.
    pub(super) fn effort(&self) -> u64 {
        self.0.len() as u64 / 8
    }

    /// Whether it is a snapshot of `values`, and the effort of finding out.
    pub(super) fn matches(&self, values: &[Value]) -> (bool, u64) {
        let put = |at: usize, piece: &[u8]| self.0.get(at..at + piece.len()) == Some(piece);
        let mut serializer = Serializer { put, length: 0, seen: HashMap::new() };
        (
            serializer.serialize_all(values.iter()) && serializer.length == self.0.len(),
            serializer.length as u64 / 8 + 8 * serializer.seen.len() as u64,
        )
    }
}

struct Serializer<Put> {
    /// Takes the bytes for an offset, and gives whether to go on.
    put: Put,
    length: usize,
    /// The offset of each shared value, by its address.
    seen: HashMap<usize, usize>,
}

impl<Put: FnMut(usize, &[u8]) -> bool> Serializer<Put> {
    fn serialize_all<'a>(&mut self, mut values: impl Iterator<Item = &'a Value>) -> bool {
        values.all(|value| self.serialize(value))
    }

    fn serialize(&mut self, value: &Value) -> bool {
        let tag = value.kind() as u8;
        match value {
            Value::List(list) => match self.earlier(list) {
                Some(offset) => self.entry(BACK_REFERENCE, offset as i64),
                None => {
                    self.entry(tag, fingerprint(value)) && self.serialize_all(list.items.iter())
                }
            },
            // Its keys go in order, since a script can see that order.
            Value::Table(table) => match self.earlier(table) {
                Some(offset) => self.entry(BACK_REFERENCE, offset as i64),
                None => self.entry(tag, fingerprint(value)) && self.serialize_all(table.contents()),
            },
            Value::Text(text) => match self.earlier_text(text) {
                Some(offset) => self.entry(BACK_REFERENCE, offset as i64),
                None => {
                    self.entry(tag, text.as_str().len() as i64)
                        && self.bytes(text.as_str().as_bytes())
                }
            },
            Value::Number(_)
            | Value::Truth(_)
            | Value::Robot(_)
            | Value::Direction(_)
            | Value::Nothing
            | Value::Rounds(_) => self.entry(tag, fingerprint(value)),
        }
    }

    fn earlier_text(&mut self, text: &Shared<Text>) -> Option<usize> {
        if text.size() > 32 || self.length > LARGE { self.earlier(text) } else { None }
    }

    fn earlier<T>(&mut self, shared: &Shared<T>) -> Option<usize> {
        let first =
            shared.is_shared().then(|| *self.seen.entry(shared.address()).or_insert(self.length));
        first.filter(|&offset| offset < self.length)
    }

    fn entry(&mut self, tag: u8, number: i64) -> bool {
        self.bytes(&[tag]) && self.bytes(&number.to_le_bytes())
    }

    fn bytes(&mut self, piece: &[u8]) -> bool {
        self.length += piece.len();
        (self.put)(self.length - piece.len(), piece)
    }
}
