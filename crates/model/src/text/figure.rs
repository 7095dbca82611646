//! A figure is a statistic on the page: a number with a label and an explanation.

use super::format;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The element's `data-stat` attribute.
    pub id: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
}

/// The value of a figure at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The machine-readable value, for the `data-value` attribute. Empty while it is unknown.
    pub value: String,
    /// The value as it is displayed.
    pub text: String,
    /// Appended to the label, where the text would mislead without it.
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

    /// The reading of a figure that is still being worked out.
    pub fn unknown() -> Self {
        Self::new(&"", "–")
    }

    /// The reading of a figure that does not apply here. A card of figures leaves it out.
    pub fn not_applicable() -> Self {
        Self::new(&"", "n/a")
    }
}
