//! An exact record of some values, which shares no memory with them.

use std::collections::HashMap;
use std::rc::Rc;

use crate::value::Value;

/// One number that sums up a value. Equal values have equal fingerprints.
#[inline(never)]
pub(super) fn fingerprint(value: &Value) -> i64 {
    match value {
        Value::Number(number) => *number,
        Value::Truth(truth) => i64::from(*truth),
        Value::Robot(robot) => robot.index() as i64,
        Value::Direction(direction) => *direction as i64,
        _ => value.size().unwrap_or(0) as i64,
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
        let earlier = match value {
            Value::List(list) => self.earlier(list),
            Value::Text(text) if text.size() > 32 => self.earlier(text),
            _ => None,
        };
        match (earlier, value) {
            (Some(offset), _) => self.entry(u8::MAX, offset as i64),
            (_, Value::List(list)) => {
                self.entry(value.kind() as u8, fingerprint(value)) && self.serialize_all(list.items.iter())
            }
            (_, Value::Text(text)) => {
                self.entry(value.kind() as u8, text.as_str().len() as i64) && self.bytes(text.as_str().as_bytes())
            }
            _ => self.entry(value.kind() as u8, fingerprint(value)),
        }
    }

    fn earlier<T>(&mut self, shared: &Rc<T>) -> Option<usize> {
        let first =
            (Rc::strong_count(shared) > 1).then(|| *self.seen.entry(Rc::as_ptr(shared).addr()).or_insert(self.length));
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
