//! A number on the page, with its name and its meaning.

use super::format;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Its `data-stat`.
    pub id: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
}

/// The value of a figure at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// For programs, as `data-value`. Empty while it is unknown.
    pub value: String,
    /// For people.
    pub text: String,
    /// Follows the label, where the text would mislead without it.
    pub qualifier: &'static str,
}

impl Reading {
    pub fn new(value: &impl ToString, text: impl Into<String>) -> Self {
        Self { value: value.to_string(), text: text.into(), qualifier: "" }
    }

    pub fn count(count: u64) -> Self {
        Self::new(&count, format::grouped(count))
    }

    pub fn duration(ms: f64) -> Self {
        Self::new(&format::decimal(ms, 1), format::duration(ms))
    }

    pub fn unknown() -> Self {
        Self::new(&"", "–")
    }

    /// For a figure that means nothing for the algorithm on show.
    pub fn meaningless() -> Self {
        Self::new(&"", "n/a")
    }
}
