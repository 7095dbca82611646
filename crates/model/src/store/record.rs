//! A stored record: a JSON object with a version.

use engine::{Board, Size};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// A board from its label, whole or not at all.
pub fn board_of(size: Size, label: &str) -> Option<Board> {
    let queens: Result<Vec<_>, _> = label.split_whitespace().map(str::parse).collect();
    Board::with_queens(size, queens.ok()?).ok()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(Map<String, Value>);

impl Record {
    /// A damaged one has no fields.
    pub fn parse(text: &str) -> Self {
        Self::of(serde_json::from_str(text).unwrap_or_default())
    }

    pub fn of(object: Value) -> Self {
        if let Value::Object(fields) = object { Self(fields) } else { Self::default() }
    }

    /// A null field is left out.
    pub fn text(mut self) -> String {
        self.0.retain(|_, value| !value.is_null());
        Value::Object(self.0).to_string()
    }

    /// A field of the wrong type counts as missing.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.0.get(name)?).ok()
    }

    /// A field that has fields of its own. Any other has none.
    pub fn part(&self, name: &str) -> Self {
        Self::of(self.0.get(name).cloned().unwrap_or_default())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn version(&self) -> Option<u64> {
        self.get("version")
    }

    /// This record written over a stored one, whose other fields stay: a later release may have
    /// added them. A null field is removed.
    ///
    /// It is `None` if the stored one is of a later version, which must be left alone.
    pub fn over(self, mut stored: Self) -> Option<Self> {
        (stored.version() <= self.version()).then(|| {
            stored.0.extend(self.0);
            stored.0.retain(|_, value| !value.is_null());
            stored
        })
    }
}
