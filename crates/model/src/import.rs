//! A board that has been parsed from text.

use check::notation::{Form, Reading};
use engine::{Board, Symmetry};

/// A parsed board, and how to orient it on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Import {
    pub(super) reading: Reading,
    pub(super) is_transposed: bool,
    /// True if the text's numbers are chess ranks, which count from the bottom.
    pub(super) has_ranks: bool,
}

impl Import {
    pub fn new(reading: Reading, vectors_by_column: bool) -> Self {
        Self {
            reading,
            is_transposed: vectors_by_column && reading.form == Form::Vector,
            has_ranks: false,
        }
    }

    /// Treats a text of bare digits, such as `24748552`, as the ranks of the queens in each column.
    /// This is for a page that writes boards in that way, so that what it writes loads as the same
    /// board.
    pub fn detect_ranks(self, text: &str) -> Self {
        let is_bare = text.chars().all(|letter| letter.is_ascii_digit() || letter.is_whitespace());
        Self { has_ranks: self.is_transposed && self.reading.is_one_based && is_bare, ..self }
    }

    pub fn board(&self) -> Board {
        let board =
            self.reading.transposed().filter(|_| self.is_transposed).unwrap_or(self.reading.board);
        if self.has_ranks { board.transformed(Symmetry::Flip) } else { board }
    }

    /// Whether the text has more boards than this one.
    pub const fn has_more(&self) -> bool {
        self.reading.boards > 1
    }

    /// The other way to read the same text, if there is one.
    pub fn other(self) -> Option<Self> {
        if self.has_ranks {
            return Some(Self { has_ranks: false, ..self });
        }
        self.reading.transposed().map(|_| Self { is_transposed: !self.is_transposed, ..self })
    }
}

/// Where a text came from.
pub enum Source {
    Text,
    File(String),
}
