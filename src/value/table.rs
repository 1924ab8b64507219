//! Tables: hash maps that keep their keys in the order in which they were added.
//!
//! The entries lie in that order, and the hash table holds their indexes. Removing one leaves a
//! gap. The gaps are closed when the entries would otherwise have to grow, or when little else is
//! left, so that takes constant time on average.

use std::cell::Cell;
use std::hash::{BuildHasher, Hasher};
use std::{iter, mem};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::Value;
use super::shared::{Contents, Duplicate, HEADER_BYTES, Memory, Shared};

/// About what one entry takes, with its share of the hash table.
pub(super) const ENTRY_BYTES: usize = size_of::<Entry>() + 2 * size_of::<Bucket>();

/// Numbers that differ only in these last bits get neighbouring buckets.
const NEIGHBOUR_BITS: u32 = 5;
const NEIGHBOURS: u32 = 1 << NEIGHBOUR_BITS;

/// An odd multiplier that spreads bits well.
const GOLDEN_RATIO: u32 = 0x9E37_79B9;

/// A number from 0 up to this has a hash below it, which no other key has. So finding one takes no
/// look at its entry, which would be a second wait for memory.
const EXACT_HASHES: u32 = 1 << 31;

/// A table that is being emptied closes its gaps once it has this many places for each key.
const MOST_PLACES_PER_KEY: usize = 8;

#[derive(Debug)]
pub(crate) struct Table {
    entries: Vec<Entry>,
    buckets: HashTable<Bucket>,
    /// Seeded at random, so that no script can make its keys collide. No result depends on it.
    hasher: RandomState,
    /// The same, for the exact hashes.
    seed: [u32; 2],
    /// Whether it has only ever held numbers, so that an entry can go without being looked at.
    is_numeric: bool,
    /// The bucket and the entry that were last found. A script often asks for a key, reads it, and
    /// then sets or removes it.
    latest: Cell<(u32, u32)>,
    /// As for a list.
    pub(super) depth: Cell<usize>,
}

/// A gap has [`Value::Nothing`] for its key.
#[derive(Clone, Debug, Default)]
struct Entry {
    key: Value,
    value: Value,
}

impl Entry {
    fn is_gap(&self) -> bool {
        matches!(self.key, Value::Nothing)
    }
}

/// With the hash here, neither a miss nor growth has to look at the entries.
#[derive(Clone, Copy, Debug)]
struct Bucket {
    hash: u32,
    index: u32,
}

impl Bucket {
    #[inline(always)]
    fn holds(self, hash: u32, key: &Value, entries: &[Entry]) -> bool {
        self.hash == hash
            && (hash < EXACT_HASHES || entries[self.index as usize].key.is_same_key(key))
    }
}

/// The hash table picks a bucket by the low bits of a hash, and tells neighbours apart by the high.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash.wrapping_mul(GOLDEN_RATIO)) << 32 | u64::from(hash)
}

// Every key that is passed in must hold no table, and its weight must have been paid for.
impl Table {
    /// From keys and values in turn. A repeated key keeps its first place and its last value.
    pub(super) fn new(pairs: &[Value]) -> Self {
        let depth = 1 + pairs.iter().map(Value::depth).max().unwrap_or(0);
        let hasher = RandomState::default();
        let mut table = Self {
            entries: Vec::new(),
            buckets: HashTable::new(),
            seed: [0, 1].map(|half| hasher.hash_one(half) as u32),
            hasher,
            is_numeric: true,
            latest: Cell::new((0, 0)),
            depth: Cell::new(depth),
        };
        for [key, value] in pairs.as_chunks().0 {
            table.insert(key, value.clone());
        }
        table
    }

    pub(crate) fn size(&self) -> usize {
        self.buckets.len()
    }

    /// Notes that the table may now be this deep.
    pub(crate) fn deepen(&self, depth: usize) {
        self.depth.set(self.depth.get().max(depth));
    }

    /// Each key with its value, in order.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&Value, &Value)> + Clone {
        self.entries.iter().filter(|entry| !entry.is_gap()).map(|entry| (&entry.key, &entry.value))
    }

    /// Keys and values in turn.
    pub(crate) fn contents(&self) -> impl Iterator<Item = &Value> + Clone {
        self.pairs().flat_map(|(key, value)| [key, value])
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: &Value) -> Option<&Value> {
        self.find(key).ok().map(|index| &self.entries[index].value)
    }

    pub(super) fn get_mut(&mut self, key: &Value) -> Option<&mut Value> {
        self.is_numeric = false;
        self.find(key).ok().map(|index| &mut self.entries[index].value)
    }

    #[inline(always)]
    fn hash(&self, key: &Value) -> u32 {
        if let Some(hash) = self.exact_hash(key) {
            return hash;
        }
        let mut hasher = self.hasher.build_hasher();
        // Scripts count, so a run of numbers is kept together in memory.
        if let Value::Number(number) = key {
            hasher.write_i64(number >> NEIGHBOUR_BITS);
            return (hasher.finish() as u32 ^ (*number as u32 % NEIGHBOURS)) | EXACT_HASHES;
        }
        key.hash_key(&mut hasher);
        hasher.finish() as u32 | EXACT_HASHES
    }

    /// Each step can be undone, so no two numbers come out the same.
    #[inline(always)]
    fn exact_hash(&self, key: &Value) -> Option<u32> {
        let &Value::Number(number) = key else { return None };
        let number = u32::try_from(number).ok().filter(|&number| number < EXACT_HASHES)?;
        let mix = |run: u32, seed: u32| {
            let product = (run ^ seed).wrapping_mul(GOLDEN_RATIO) % (EXACT_HASHES / NEIGHBOURS);
            product ^ (product >> 14)
        };
        let run = self.seed.into_iter().fold(number / NEIGHBOURS, mix);
        Some(run * NEIGHBOURS + (number ^ (run >> 20)) % NEIGHBOURS)
    }

    /// The index of the key's entry, or else its hash.
    #[inline(always)]
    fn find(&self, key: &Value) -> Result<usize, u32> {
        let latest = self.latest.get().1 as usize;
        if !matches!(key, Value::Number(_))
            && self.entries.get(latest).is_some_and(|entry| entry.key.is_same_key(key))
        {
            return Ok(latest);
        }
        let hash = self.hash(key);
        for place in self.buckets.iter_hash_buckets(widen(hash)) {
            if let Some(bucket) = self.buckets.get_bucket(place)
                && bucket.holds(hash, key, &self.entries)
            {
                self.latest.set((place as u32, bucket.index));
                return Ok(bucket.index as usize);
            }
        }
        Err(hash)
    }

    /// Gives whether the key is new.
    pub(super) fn insert(&mut self, key: &Value, value: Value) -> bool {
        self.is_numeric &= matches!(value, Value::Number(_));
        let (place, is_new) = self.place_for(key);
        *place = value;
        is_new
    }

    /// The same for a number, which is written straight to its place.
    #[inline(always)]
    pub(super) fn insert_number(&mut self, key: &Value, number: i64) -> bool {
        let (place, is_new) = self.place_for(key);
        if let Value::Number(old) = place {
            *old = number
        } else {
            *place = Value::Number(number)
        }
        is_new
    }

    /// Where the key's value goes, and whether the key has just been added.
    #[inline(always)]
    fn place_for(&mut self, key: &Value) -> (&mut Value, bool) {
        let found = self.find(key);
        if let Err(hash) = found {
            let places = self.entries.len();
            if places == self.entries.capacity() && places > 2 * self.buckets.len() {
                self.close_gaps();
            }
            let bucket = Bucket { hash, index: self.entries.len() as u32 };
            self.buckets.insert_unique(widen(hash), bucket, |bucket| widen(bucket.hash));
            self.is_numeric &= matches!(key, Value::Number(_));
            let entry = || Entry { key: key.clone(), value: Value::Number(0) };
            self.entries.extend(iter::once_with(entry));
        }
        let index = found.unwrap_or_else(|_| self.entries.len() - 1);
        (&mut self.entries[index].value, found.is_err())
    }

    /// Gives whether the key was there.
    #[inline(always)]
    pub(super) fn remove(&mut self, key: &Value) -> bool {
        let Ok(index) = self.find(key) else { return false };
        let mut place = self.latest.get().0 as usize;
        // The buckets may have moved since.
        if self.buckets.get_bucket(place).is_none_or(|bucket| bucket.index as usize != index) {
            place = self.bucket_of(index);
        }
        if let Ok(bucket) = self.buckets.get_bucket_entry(place) {
            bucket.remove();
        }
        if self.is_numeric {
            mem::forget(mem::take(&mut self.entries[index]));
        } else {
            self.entries[index] = Entry::default();
        }
        if self.entries.len() > MOST_PLACES_PER_KEY * self.buckets.len() + 8 {
            self.close_gaps();
        }
        true
    }

    #[cold]
    fn bucket_of(&self, index: usize) -> usize {
        let hash = widen(self.hash(&self.entries[index].key));
        let found = self.buckets.find_bucket_index(hash, |bucket| bucket.index as usize == index);
        found.expect("every entry has a bucket")
    }

    #[inline(never)]
    fn close_gaps(&mut self) {
        let Self { entries, buckets, .. } = self;
        let kept_before = entries.iter().scan(0, |kept: &mut u32, entry| {
            Some(mem::replace(kept, *kept + u32::from(!entry.is_gap())))
        });
        let new_indexes: Vec<u32> = kept_before.collect();
        for bucket in buckets.iter_mut() {
            bucket.index = new_indexes[bucket.index as usize];
        }
        // A gap changes places with a gap, so there is no branch for the processor to guess.
        for (old, &new) in new_indexes.iter().enumerate() {
            entries.swap(old, new as usize);
        }
        entries.truncate(buckets.len());
        // Spare room is not measured, so an emptied table must not keep much.
        if entries.capacity() > 6 * entries.len() + 16 {
            entries.shrink_to_fit();
            buckets.shrink_to_fit(|bucket| widen(bucket.hash));
        }
    }
}

impl Shared<Table> {
    /// Copies the table if it is shared, so that its values can be replaced.
    pub(crate) fn unshare<M: Memory>(&mut self, memory: &mut M) -> Result<(), M::Full> {
        self.change(0, memory, |_| {})
    }

    /// Replaces or adds. The caller sees to the depth.
    pub(crate) fn insert<M: Memory>(
        &mut self,
        key: &Value,
        value: Value,
        memory: &mut M,
    ) -> Result<(), M::Full> {
        self.change(0, memory, |table| {
            table.insert(key, value);
        })
    }

    /// Gives whether the key was there.
    pub(crate) fn remove<M: Memory>(
        &mut self,
        key: &Value,
        memory: &mut M,
    ) -> Result<bool, M::Full> {
        let mut was_there = false;
        self.change(0, memory, |table| was_there = table.remove(key))?;
        Ok(was_there)
    }
}

impl Contents for Table {
    fn bytes(&self) -> usize {
        2 * HEADER_BYTES + self.entries.len() * ENTRY_BYTES
    }
}

impl Duplicate for Table {
    fn duplicate(&self, _: usize) -> Self {
        let Self { entries, buckets, hasher, latest, depth, .. } = self;
        Self {
            entries: entries.clone(),
            buckets: buckets.clone(),
            latest: latest.clone(),
            hasher: hasher.clone(),
            depth: depth.clone(),
            ..*self
        }
    }
}
