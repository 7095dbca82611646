use crate::{Board, Size, SizeIndex, Square, attacked, set_bits};

/// A row from the top, or a column from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    pub fn squares(self, size: Size) -> impl Iterator<Item = Square> {
        (0..size.get()).map(move |index| self.square(size, index))
    }

    fn square(self, size: Size, index: usize) -> Square {
        match self {
            Self::Row(row) => size.square_at(row, index),
            Self::Column(column) => size.square_at(index, column),
        }
    }
}

/// The state of a puzzle: its free squares, which are neither attacked nor crossed out, and the
/// lines that still need a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    /// For each row, a bit for each free square.
    free: [u32; Size::MAX],
    empty_rows: u32,
    empty_columns: u32,
}

impl Position {
    /// The position with these queens placed. They must not attack each other.
    pub fn of(queens: &Board) -> Self {
        let (size, all) = (queens.size(), queens.size().mask());
        let empty = Self { size, free: [all; Size::MAX], empty_rows: all, empty_columns: all };
        queens.queens().fold(empty, Self::with_queen)
    }

    pub fn with_queen(mut self, queen: Square) -> Self {
        let (row, column) = (self.size.row_index(queen), queen.column());
        for (other, free) in self.free[..self.size.get()].iter_mut().enumerate() {
            *free &= if other == row { 0 } else { !attacked(column, other.abs_diff(row)) };
        }
        self.empty_rows &= !(1 << row);
        self.empty_columns &= !(1 << column);
        self
    }

    pub fn with_cross(mut self, square: Square) -> Self {
        self.free[self.size.row_index(square)] &= !(1 << square.column());
        self
    }

    pub const fn is_solved(&self) -> bool {
        self.empty_rows == 0
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.free[self.size.row_index(square)] >> square.column() & 1 == 1
    }

    pub fn free_in(&self, line: Line) -> Vec<Square> {
        set_bits(self.free_bits(line)).map(|index| line.square(self.size, index)).collect()
    }

    pub(super) fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_free(square))
    }

    /// The lines with no queen: first the rows, and then the columns.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        set_bits(self.empty_rows)
            .map(Line::Row)
            .chain(set_bits(self.empty_columns).map(Line::Column))
    }

    /// The first line with no queen that has exactly `free` free squares.
    pub(super) fn line_with(&self, free: u32) -> Option<Line> {
        self.lines().find(|&line| self.free_bits(line).count_ones() == free)
    }

    fn free_bits(&self, line: Line) -> u32 {
        match line {
            Line::Row(row) => self.free[row],
            Line::Column(column) => {
                set_bits(self.empty_rows).map(|row| (self.free[row] >> column & 1) << row).sum()
            }
        }
    }
}
