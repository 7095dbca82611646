//! A stored record: a JSON object with a version.

use engine::{Board, Size};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Parses a list of squares such as `A2 B4`. Returns `None` if any of it is invalid.
pub fn board_from_label(size: Size, label: &str) -> Option<Board> {
    let queens: Result<Vec<_>, _> = label.split_whitespace().map(str::parse).collect();
    Board::with_queens(size, queens.ok()?).ok()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(Map<String, Value>);

impl Record {
    /// Parses JSON. Invalid text gives a record with no fields.
    pub fn parse(text: &str) -> Self {
        Self::of(serde_json::from_str(text).unwrap_or_default())
    }

    pub fn of(object: Value) -> Self {
        if let Value::Object(fields) = object { Self(fields) } else { Self::default() }
    }

    /// The record as JSON, without its null fields.
    pub fn text(mut self) -> String {
        self.0.retain(|_, value| !value.is_null());
        Value::Object(self.0).to_string()
    }

    /// A field of the wrong type counts as missing.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.0.get(name)?).ok()
    }

    /// A nested record. It is empty if the field is missing or is not an object.
    pub fn part(&self, name: &str) -> Self {
        Self::of(self.0.get(name).cloned().unwrap_or_default())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn version(&self) -> Option<u64> {
        self.get("version")
    }

    /// Merges this record over a stored one. The stored record's other fields are kept, since a
    /// later release may have added them. Null fields are removed.
    ///
    /// Returns `None` if the stored record has a later version, and so must be left alone.
    pub fn merged_over(self, mut stored: Self) -> Option<Self> {
        (stored.version() <= self.version()).then(|| {
            stored.0.extend(self.0);
            stored.0.retain(|_, value| !value.is_null());
            stored
        })
    }
}
