use serde::{Deserialize, Serialize};

use crate::{Board, BoardIndex, Columns, Size, SizeIndex, Square, StartError};

/// One queen in each column, as four bits for each queen's row from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State(u64);

impl State {
    /// The largest N that fits.
    pub const MAX_N: usize = 16;
    pub const TOP_ROW: Self = Self(0);

    /// # Errors
    /// If the board is too large, or a column does not have exactly one queen.
    pub fn of(board: &Board) -> Result<Self, StartError> {
        let size = board.size();
        if size.get() > Self::MAX_N {
            return Err(StartError::TooLarge { largest: Self::MAX_N });
        }
        let moved = |state: Self, queen: Square| state.with(queen.column(), size.row_index(queen));
        Ok(Columns::of(board)?.iter().fold(Self::TOP_ROW, moved))
    }

    #[inline]
    pub const fn row(self, column: usize) -> usize {
        (self.0 >> (4 * column) & 15) as usize
    }

    #[inline]
    pub const fn with(self, column: usize, row: usize) -> Self {
        Self(self.0 & !(15 << (4 * column)) | (row as u64) << (4 * column))
    }

    pub fn queen(self, size: Size, column: usize) -> Square {
        size.square_at(self.row(column), column)
    }

    pub fn board(self, size: Size) -> Board {
        (0..size.get()).map(|column| self.queen(size, column)).fold(Board::empty(size), Board::with)
    }

    /// The column in which the two states differ, if they differ in exactly one.
    #[inline]
    pub const fn moved_column(self, other: Self) -> Option<usize> {
        let difference = self.0 ^ other.0;
        let column = difference.trailing_zeros() as usize / 4;
        if difference != 0 && difference >> (4 * column) < 16 { Some(column) } else { None }
    }
}
