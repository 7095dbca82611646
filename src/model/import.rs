//! A board that has been read from text.

use crate::engine::Board;
use crate::engine::notation::{Form, Reading};

/// A reading, or its transpose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Import {
    pub(super) reading: Reading,
    pub(super) is_transposed: bool,
}

impl Import {
    pub fn new(reading: Reading, vectors_by_column: bool) -> Self {
        Self { reading, is_transposed: vectors_by_column && reading.form == Form::Vector }
    }

    pub fn board(&self) -> Board {
        self.reading.transposed().filter(|_| self.is_transposed).unwrap_or(self.reading.board)
    }

    /// Whether the text has more boards than this one.
    pub const fn has_more(&self) -> bool {
        self.reading.boards > 1
    }

    /// The other way to read the same text, if there is one.
    pub fn other(self) -> Option<Self> {
        self.reading.transposed().map(|_| Self { is_transposed: !self.is_transposed, ..self })
    }
}

/// Where a text came from.
pub enum Source {
    Text,
    File(String),
}
