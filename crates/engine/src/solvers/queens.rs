use serde::{Deserialize, Serialize};

use crate::{Board, BoardIndex, Size, SizeIndex, Square};

/// The queens that a solver has on its board: the fixed ones from the top, and then its call
/// stack, with one queen for each level of the recursion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queens {
    pub size: Size,
    all: Vec<Square>,
    fixed_count: usize,
    /// A bit for each row that has no queen. Valid only for solvers that put one queen in each row.
    pub empty_rows: u32,
}

impl Queens {
    pub fn new(fixed: &Board) -> Self {
        let (size, all) = (fixed.size(), fixed.queens_from_top());
        Self { size, fixed_count: all.len(), all, empty_rows: fixed.empty_rows() }
    }

    #[inline]
    pub fn all(&self) -> &[Square] {
        &self.all
    }

    /// The queens that the search placed, in that order.
    #[inline]
    pub fn path(&self) -> &[Square] {
        &self.all[self.fixed_count..]
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.all.len() == self.size.get()
    }

    #[inline]
    pub fn can_backtrack(&self) -> bool {
        self.all.len() > self.fixed_count
    }

    #[inline]
    pub const fn top_empty_row(&self) -> usize {
        self.empty_rows.trailing_zeros() as usize
    }

    #[inline]
    pub fn push(&mut self, queen: Square) {
        self.all.push(queen);
        self.empty_rows &= !(1 << self.size.row_index(queen));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Square> {
        let queen = self.all.pop()?;
        self.empty_rows |= 1 << self.size.row_index(queen);
        Some(queen)
    }

    pub fn board(&self) -> Board {
        self.all.iter().copied().fold(Board::empty(self.size), Board::with)
    }
}
