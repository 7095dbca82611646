//! A cache of parsed lines. A program prints the same few lines again and again, so each needs to
//! be parsed only once.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Enough for every move on the largest board, at several depths.
const MAX_ENTRIES: usize = 4_096;

/// The results for the first `MAX_ENTRIES` distinct keys. Nothing is ever evicted.
pub struct ParseCache<Key, Value>(FxHashMap<Key, Value>);

impl<Key: Eq + Hash, Value: Clone> ParseCache<Key, Value> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    pub fn get_or_insert_with(&mut self, key: Key, parse: impl FnOnce() -> Value) -> Value {
        if let Some(value) = self.0.get(&key) {
            return value.clone();
        }
        let value = parse();
        if self.0.len() < MAX_ENTRIES {
            self.0.insert(key, value.clone());
        }
        value
    }
}
