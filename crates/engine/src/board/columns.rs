//! Boards with exactly one queen in each column, which state search and local search work on.

use serde::{Deserialize, Serialize};

use crate::{Board, BoardIndex, Size, SizeIndex, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    size: Size,
    /// Each queen's row, from the top.
    rows: [u8; Size::MAX],
}

/// Why a state search or a local search cannot start from a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// These searches move each queen within a column of its own.
    #[error("a start has one queen in each column, but column {file} has {queens}")]
    NotOneInColumn {
        /// The letter of the first column that is wrong.
        file: char,
        /// How many queens it has.
        queens: usize,
    },
    /// The board is too large for state search.
    #[error("state search goes up to N = {largest}")]
    TooLarge {
        /// The largest N.
        largest: usize,
    },
}

impl Columns {
    pub const fn top_row(size: Size) -> Self {
        Self { size, rows: [0; Size::MAX] }
    }

    /// `rows` has each queen's row, from the top.
    pub fn of_rows(size: Size, rows: &[u8]) -> Self {
        let mut queens = Self::top_row(size);
        queens.rows[..size.get()].copy_from_slice(rows);
        queens
    }

    pub fn rows(&self) -> &[u8] {
        &self.rows[..self.size.get()]
    }

    /// # Errors
    /// If a column does not have exactly one queen.
    pub fn of(board: &Board) -> Result<Self, StartError> {
        let size = board.size();
        for column in 0..size.get() {
            let count = board.queens().filter(|queen| queen.column() == column).count();
            if count != 1 {
                let file = size.square_at(0, column).file();
                return Err(StartError::NotOneInColumn { file, queens: count });
            }
        }
        Ok(board.queens().fold(Self::top_row(size), Self::with))
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of pairs of queens, attacking or not.
    pub const fn all_pairs(&self) -> u32 {
        let n = self.size.mask().count_ones();
        n * (n - 1) / 2
    }

    pub fn queen(&self, column: usize) -> Square {
        self.size.square_at(self.rows[column].into(), column)
    }

    pub fn iter(&self) -> impl Iterator<Item = Square> {
        (0..self.size.get()).map(|column| self.queen(column))
    }

    /// Moves the queen of a square's column to that square.
    #[expect(clippy::cast_possible_truncation, reason = "a row is below 26")]
    pub fn with(mut self, square: Square) -> Self {
        self.rows[square.column()] = self.size.row_index(square) as u8;
        self
    }

    pub fn board(&self) -> Board {
        self.iter().fold(Board::empty(self.size), Board::with)
    }
}
