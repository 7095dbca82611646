//! A long list that is stored compactly.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A list whose items stay serialised until they are read. A million boards then take a few bytes
/// per queen, and are sent from a worker to the page in a single copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed<T> {
    #[serde(with = "serde_bytes")]
    items: Vec<u8>,
    /// The offset of each item in `items`, as four little-endian bytes.
    #[serde(with = "serde_bytes")]
    starts: Vec<u8>,
    item: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Packed<T> {
    /// # Panics
    /// Past 4 GB of items, which is far more than the longest text holds.
    pub fn push(&mut self, item: &T) {
        let start = u32::try_from(self.items.len()).expect("the limit on text is far below 4 GB");
        self.starts.extend(start.to_le_bytes());
        self.items = postcard::to_extend(item, std::mem::take(&mut self.items))
            .expect("plain data can always be encoded");
    }

    pub const fn len(&self) -> usize {
        self.starts.len() / 4
    }

    pub const fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<T> {
        self.decode_at(*self.starts.as_chunks().0.get(index)?)
    }

    /// The index of the first item for which `is_before` is false. Every item for which it is true
    /// must come earlier, as for [`slice::partition_point`].
    pub fn partition_point(&self, is_before: impl Fn(T) -> bool) -> usize {
        self.starts
            .as_chunks()
            .0
            .partition_point(|&start| self.decode_at(start).is_some_and(&is_before))
    }

    fn decode_at(&self, start: [u8; 4]) -> Option<T> {
        postcard::from_bytes(self.items.get(u32::from_le_bytes(start) as usize..)?).ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = T> {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

impl<T> Default for Packed<T> {
    fn default() -> Self {
        Self { items: vec![], starts: vec![], item: PhantomData }
    }
}

impl<T: Serialize + DeserializeOwned> FromIterator<T> for Packed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut packed = Self::default();
        items.into_iter().for_each(|item| packed.push(&item));
        packed
    }
}
