//! Shortcuts for squares that are known to be on the board.
//!
//! These methods relate to [`Size::square`] and [`Board::place`] as `list[i]` relates to
//! `list.get(i)`: a square that is off the board is a bug, and panics. They are in traits so that
//! the public library, in which nothing panics, can leave them out.

use super::{Board, Size, Square};

pub trait SizeIndex {
    /// The square in a row and a column.
    fn square_at(self, row: usize, column: usize) -> Square;

    /// The row of a square, from 0 at the top.
    fn row_index(self, square: Square) -> usize;
}

impl SizeIndex for Size {
    #[inline]
    fn square_at(self, row: usize, column: usize) -> Square {
        self.square(row, column).expect("the row and the column are on the board")
    }

    #[inline]
    fn row_index(self, square: Square) -> usize {
        self.row_of(square).expect("the square is on the board")
    }
}

pub trait BoardIndex {
    /// A board from the column of each row's queen, top row first.
    fn from_columns(size: Size, columns: impl Iterator<Item = usize>) -> Self;

    /// This board with a queen on the square.
    fn with(self, square: Square) -> Self;

    /// This board with no queen on the square.
    fn without(self, square: Square) -> Self;
}

impl BoardIndex for Board {
    fn from_columns(size: Size, columns: impl Iterator<Item = usize>) -> Self {
        columns
            .enumerate()
            .map(|(row, column)| size.square_at(row, column))
            .fold(Self::empty(size), Self::with)
    }

    fn with(mut self, square: Square) -> Self {
        self.columns[square.column()] |= self.row_bit(square);
        self
    }

    fn without(mut self, square: Square) -> Self {
        self.columns[square.column()] &= !self.row_bit(square);
        self
    }
}
