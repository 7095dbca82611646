//! A program prints the same few lines again and again, so each need be read only once.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Enough for every move on the largest board, at several depths.
const MOST_REMEMBERED: usize = 4_096;

/// What was made of the first things to be read.
pub struct Memo<Key, Value>(FxHashMap<Key, Value>);

impl<Key: Eq + Hash, Value: Clone> Memo<Key, Value> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    pub fn get_or(&mut self, key: Key, read: impl FnOnce() -> Value) -> Value {
        if let Some(value) = self.0.get(&key) {
            return value.clone();
        }
        let value = read();
        if self.0.len() < MOST_REMEMBERED {
            self.0.insert(key, value.clone());
        }
        value
    }
}
