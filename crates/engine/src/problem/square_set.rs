use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::{Size, SizeIndex, Square};

/// A square of a problem's board, as 16 × its row + its column.
pub type Cell = usize;

pub fn cell_of(size: Size, square: Square) -> Cell {
    size.row_index(square) * Terrain::MAX_N + square.column()
}

pub fn square_of(size: Size, cell: Cell) -> Square {
    size.square_at(cell / Terrain::MAX_N, cell % Terrain::MAX_N)
}

/// A bit for each [`Cell`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquareSet([u64; 4]);

impl SquareSet {
    pub fn of(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        squares.into_iter().fold(Self::default(), |set, square| set.with(cell_of(size, square)))
    }

    pub const fn with(mut self, cell: Cell) -> Self {
        self.0[cell / 64] |= 1 << (cell % 64);
        self
    }

    pub const fn without(mut self, cell: Cell) -> Self {
        self.0[cell / 64] &= !(1 << (cell % 64));
        self
    }

    pub const fn has(self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub const fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        matches!(self.0, [0, 0, 0, 0])
    }

    /// Removes the first cell, in the order of reading.
    pub fn pop_first(&mut self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let cell = 64 * word + self.0[word].trailing_zeros() as usize;
        *self = self.without(cell);
        Some(cell)
    }

    pub fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop_first())
    }

    pub fn squares(self, size: Size) -> impl Iterator<Item = Square> {
        self.cells().map(move |cell| square_of(size, cell))
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] & a, self.0[1] & b, self.0[2] & c, self.0[3] & d])
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] | a, self.0[1] | b, self.0[2] | c, self.0[3] | d])
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, Self([a, b, c, d]): Self) -> Self {
        self & Self([!a, !b, !c, !d])
    }
}
