use serde::{Deserialize, Serialize};

use super::{Board, Line, Size, Symmetry};
use crate::{BoardIndex, SizeIndex};

/// A row from 0 at the top, and a column from 0 at the left.
pub type Place = (usize, usize);

/// Queens on a board of any size. Unlike a [`Board`], it is not limited to N = 26.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    n: usize,
    /// Sorted by row and then by column, with no duplicates.
    queens: Vec<Place>,
}

/// Two queens on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub line: Line,
    pub queens: [Place; 2],
}

impl Placement {
    /// Creates a placement. The caller must make sure that every place is on the board.
    pub fn new(n: usize, queens: impl IntoIterator<Item = Place>) -> Self {
        let mut queens = Vec::from_iter(queens);
        queens.sort_unstable();
        queens.dedup();
        Self { n, queens }
    }

    pub fn of(board: &Board) -> Self {
        let size = board.size();
        Self::new(size.get(), board.queens().map(|queen| (size.row_index(queen), queen.column())))
    }

    pub const fn n(&self) -> usize {
        self.n
    }

    pub fn queens(&self) -> &[Place] {
        &self.queens
    }

    /// The same queens as a [`Board`], or `None` if N is not a valid [`Size`].
    pub fn board(&self) -> Option<Board> {
        let size = Size::new(self.n).ok()?;
        let squares = self.queens.iter().map(|&(row, column)| size.square_at(row, column));
        Some(squares.fold(Board::empty(size), Board::with))
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |&(row, column): &Place| symmetry.apply_to_place(self.n, row, column);
        Self::new(self.n, self.queens.iter().map(image))
    }

    /// One example of an attack for each kind of line that has any.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        let mut by_line = vec![];
        let lines = [Line::Row, Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
        lines.into_iter().filter_map(move |line| {
            let line_index = |(row, column): Place| match line {
                Line::Row => row,
                Line::Column => column,
                Line::MainDiagonal => self.n + row - column,
                Line::AntiDiagonal => row + column,
            };
            // Fast path: if a bit set shows that every queen is on a different line, skip the sort.
            // That covers nearly every small board.
            let taken = self
                .queens
                .iter()
                .fold(0_u64, |taken, &queen| taken | 1 << (line_index(queen) % 64));
            if taken.count_ones() as usize == self.queens.len() {
                return None;
            }
            by_line.clear();
            by_line
                .extend((0..).zip(&self.queens).map(|(index, &queen)| (line_index(queen), index)));
            by_line.sort_unstable();
            let pair = by_line.windows(2).find(|pair| pair[0].0 == pair[1].0)?;
            Some(Attack { line, queens: [self.queens[pair[0].1], self.queens[pair[1].1]] })
        })
    }

    pub fn is_solution(&self) -> bool {
        self.queens.len() == self.n && self.attacks().next().is_none()
    }
}
