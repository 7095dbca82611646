//! How a variable's numbers stand for queens.

use engine::{Board, BoardIndex, Size, Square};

use super::cells::{Cell, Cells, Form, Symbol};

/// Which squares of a grid have queens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Is(Symbol),
    /// A program may number its queens, so that only the empty squares are alike.
    IsNot(Symbol),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub form: Form,
    /// `None` for a program that solves several sizes in turn.
    pub size: Option<Size>,
    /// The first index and the first value: each is 0 or 1.
    pub bases: [i32; 2],
    pub mark: Option<Mark>,
    pub drops_stale_entries: bool,
    /// The index is a column, and the value is a row.
    pub is_by_column: bool,
}

/// A value read as a board.
#[derive(Clone, Copy)]
pub struct Reading {
    pub board: Board,
    /// The queen that the value lists last.
    pub last: Option<Square>,
    /// How many of its queens are off the board.
    pub strays: usize,
}

impl Layout {
    /// `None` if the value has another form.
    pub fn read(&self, value: &Cells, size: Size, stale_from: Option<usize>) -> Option<Reading> {
        if value.form.is_some_and(|form| form != self.form) {
            return None;
        }
        let stale_from = stale_from.filter(|_| self.drops_stale_entries);
        let is_in_use = |cell: &&Cell| {
            stale_from.is_none_or(|from| usize::try_from(cell.index).is_ok_and(|it| it < from))
        };
        let mut reading = Reading { board: Board::empty(size), last: None, strays: 0 };
        for cell in value.cells.iter().filter(is_in_use).filter(|cell| self.is_marked(cell)) {
            match self.place(cell).map(|(row, column)| size.square(row, column)) {
                Some(Some(queen)) => {
                    (reading.board, reading.last) = (reading.board.with(queen), Some(queen))
                }
                // A number below the first stands for "no queen".
                None if self.mark.is_none() => {}
                _ => reading.strays += 1,
            }
        }
        Some(reading)
    }

    /// The smallest N that has room for a value.
    pub fn extent(&self, value: &Cells) -> usize {
        let reach = |cell: &Cell| {
            cell.index.saturating_sub(self.bases[0]).max(cell.value.saturating_sub(self.bases[1]))
        };
        value
            .cells
            .iter()
            .filter_map(|cell| usize::try_from(reach(cell)).ok())
            .max()
            .map_or(0, |it| it + 1)
    }

    fn is_marked(&self, cell: &Cell) -> bool {
        match self.mark {
            Some(Mark::Is(queen)) => cell.symbol == Some(queen),
            Some(Mark::IsNot(blank)) => cell.symbol != Some(blank),
            None => true,
        }
    }

    /// A cell's row and column, from 0.
    fn place(&self, cell: &Cell) -> Option<(usize, usize)> {
        let from_zero = |number: i32, base| usize::try_from(number.saturating_sub(base)).ok();
        let (index, value) =
            (from_zero(cell.index, self.bases[0])?, from_zero(cell.value, self.bases[1])?);
        Some(if self.is_by_column { (value, index) } else { (index, value) })
    }
}
