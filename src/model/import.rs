//! What the page says of a board that it has read from text.

use crate::engine::notation::{Form, Reading};
use crate::engine::{Attacks, Board};
use crate::model::text::format::grouped;

/// A reading, or its transpose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Import {
    reading: Reading,
    is_transposed: bool,
}

impl Import {
    pub fn new(reading: Reading, vectors_by_column: bool) -> Self {
        Self { reading, is_transposed: vectors_by_column && reading.form == Form::Vector }
    }

    pub fn board(&self) -> Board {
        self.reading.transposed().filter(|_| self.is_transposed).unwrap_or(self.reading.board)
    }

    /// The other way to read the same text, if there is one.
    pub fn other(self) -> Option<Self> {
        self.reading.transposed().map(|_| Self { is_transposed: !self.is_transposed, ..self })
    }

    pub fn how_it_was_read(&self) -> String {
        let base = u8::from(self.reading.is_one_based);
        let form = match (self.reading.form, self.is_transposed) {
            (Form::Squares, _) => "a list of squares".into(),
            (Form::Vector, false) => {
                format!("a {base}-based vector: the column of the queen in each row, from the top")
            }
            (Form::Vector, true) => {
                format!("a {base}-based vector: the row, from the top, of the queen in each column")
            }
            (Form::Grid, false) => "a grid, top row first".into(),
            (Form::Grid, true) => "a grid, left column first".into(),
            (Form::CspLib, false) => "CSPLib [row, column] pairs, from 0 at the top left".into(),
            (Form::CspLib, true) => "CSPLib [column, row] pairs, from 0 at the top left".into(),
            (Form::Fen, _) => "FEN".into(),
            (Form::Latex, _) => String::from("a LaTeX chessboard"),
        };
        match self.reading.boards {
            1 => format!("Read as {form}."),
            boards => format!(
                "Read as {form}. This is the first of {} boards in the text.",
                grouped(boards as u64)
            ),
        }
    }

    pub fn whether_it_is_a_solution(&self) -> String {
        let board = self.board();
        let (size, queens, attacks) = (board.size(), board.queen_count(), Attacks::on(&board));
        let reason = match (attacks.spans().next(), attacks.pairs()) {
            (Some((first, second)), 1) => format!("{first} and {second} attack each other"),
            (Some((first, second)), pairs) => {
                format!("it has {} attacking pairs, such as {first} and {second}", grouped(pairs))
            }
            (None, _) if queens < size.get() => {
                format!("it has {queens} of the {} queens, with no attacks", size.get())
            }
            (None, _) => return format!("It is a solution of {size}."),
        };
        format!("It is not a solution of {size}: {reason}.")
    }
}
