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

    /// The target square of every possible move of a queen within its column, row by row.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.queen(square.column()) != square)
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

/// Scores the moves from a board by their attacking pairs, in constant time for each move.
pub struct Scores {
    queens: Columns,
    pairs: u32,
    /// The number of queens on each row, each main diagonal and each anti-diagonal.
    lines: [[u8; 2 * Size::MAX]; 3],
}

impl Scores {
    pub fn of(queens: Columns) -> Self {
        let mut scores = Self { queens, pairs: 0, lines: [[0; 2 * Size::MAX]; 3] };
        for queen in queens.iter() {
            for (counts, line) in scores.lines.iter_mut().zip(lines_of(queen)) {
                scores.pairs += u32::from(counts[line]);
                counts[line] += 1;
            }
        }
        scores
    }

    pub const fn queens(&self) -> &Columns {
        &self.queens
    }

    pub const fn pairs(&self) -> u32 {
        self.pairs
    }

    /// How many queens in other columns attack a square.
    pub fn threat(&self, square: Square) -> u32 {
        let own = u8::from(self.queens.queen(square.column()) == square);
        self.lines
            .iter()
            .zip(lines_of(square))
            .map(|(counts, line)| u32::from(counts[line] - own))
            .sum()
    }

    /// The number of attacking pairs after the queen of a square's column moves to that square.
    pub fn pairs_after(&self, square: Square) -> u32 {
        self.pairs - self.threat(self.queens.queen(square.column())) + self.threat(square)
    }

    /// The fewest attacking pairs that one move can leave, and the target squares of the moves that
    /// achieve it, row by row.
    pub fn best_moves(&self) -> (u32, Vec<Square>) {
        lowest(self.queens.moves().map(|square| (self.pairs_after(square), square)))
    }

    /// The squares of a column with the fewest attackers, from the top.
    pub fn safest_in(&self, column: usize) -> Vec<Square> {
        let squares =
            (0..self.queens.size.get()).map(|row| self.queens.size.square_at(row, column));
        lowest(squares.map(|square| (self.threat(square), square))).1
    }
}

/// The row and the two diagonals through a square. The column is left out, since no two queens
/// share one.
const fn lines_of(square: Square) -> [usize; 3] {
    let [row, _, main, anti] = square.lines();
    [row, main, anti]
}

/// The lowest score, and all the squares that have it.
fn lowest(scored: impl Iterator<Item = (u32, Square)>) -> (u32, Vec<Square>) {
    let (mut min_score, mut squares) = (u32::MAX, vec![]);
    for (score, square) in scored {
        if score < min_score {
            min_score = score;
            squares.clear();
        }
        if score == min_score {
            squares.push(square);
        }
    }
    (min_score, squares)
}
