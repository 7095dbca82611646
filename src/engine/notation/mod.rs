//! Boards as text: the forms that people and their programs write them in.
//!
//! ```
//! use n_queens::engine::Size;
//! use n_queens::engine::notation::{self, Form};
//!
//! let reading = notation::read("Qs = [2, 4, 1, 3]", Size::new(8)?)?;
//! assert_eq!(reading.board.to_string(), "A2 B4 C1 D3");
//! assert_eq!(notation::write(&reading.board, Form::Fen)?, "1Q2/3Q/Q3/2Q1 w - - 0 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod csplib;
mod error;
mod fen;
mod grid;
mod latex;
mod squares;
mod text;
mod vector;

use serde::{Deserialize, Serialize};

use super::{Board, Size, Symmetry};
use error::refuse;
pub use error::{ErrorKind, NotationError};
pub use text::{MAX_BYTES, decode};
pub(crate) use text::{check_length, quoted};

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Form {
    /// `A2 B4 C1 D3`, after `n=8` where the size would otherwise be lost.
    Squares,
    /// `[1, 3, 0, 2]`: the column of each row's queen, from the top.
    Vector,
    /// Rows of `.` and `Q`, from the top.
    Grid,
    /// Forsyth–Edwards Notation.
    Fen,
    /// An instance of CSPLib problem 079: `n`, and `[row, column]` pairs.
    CspLib,
    /// A command of LaTeX's `chessboard` package.
    Latex,
}

/// A board, and how it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The first board in the text.
    pub board: Board,
    /// The form that it was in.
    pub form: Form,
    /// For a vector: whether it counts from 1 and not from 0.
    pub is_one_based: bool,
    /// How many boards the text has.
    pub boards: usize,
}

impl Reading {
    const fn new(board: Board, form: Form, boards: usize) -> Self {
        Self { board, form, is_one_based: false, boards }
    }

    /// The board if rows and columns were meant the other way round, for the forms that leave that
    /// open. A wrong guess cannot be seen, since a transposed solution is still a solution.
    ///
    /// ```
    /// use n_queens::engine::{Size, notation};
    ///
    /// let reading = notation::read("[1, 3, 0, 2]", Size::new(4)?)?;
    /// assert_eq!(reading.transposed().unwrap().to_string(), "A3 B1 C4 D2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transposed(&self) -> Option<Board> {
        matches!(self.form, Form::Vector | Form::Grid | Form::CspLib)
            .then(|| self.board.transformed(Symmetry::Transpose))
    }
}

const NO_BOARD: &str = "there is no board in the text: no squares, vector or FEN, and no grid with Q or 1 for its queens";

/// What the reader of one form makes of a text: `None` if it is not in that form at all.
type Attempt = Option<Result<Reading, NotationError>>;

/// Reads the first board in a text. A few squares with no size go on a board of the `current`
/// size, or the smallest larger one that has them.
///
/// # Errors
/// If the text is over [`MAX_BYTES`], has no board, or has one with something wrong in it.
pub fn read(text: &str, current: Size) -> Result<Reading, NotationError> {
    check_length(text.len())?;
    let text = &text::tidy(text);
    // Where a text fits two forms, the earlier one wins.
    latex::read(text)
        .or_else(|| csplib::read(text))
        .or_else(|| fen::read(text))
        .or_else(|| grid::read(text))
        .or_else(|| squares::read(text, current))
        .or_else(|| vector::read(text))
        .or_else(|| squares::read_size_alone(text))
        .unwrap_or_else(|| refuse!(NoBoard, "{NO_BOARD}"))
}

/// Writes a board so that [`read`] gives it back.
///
/// # Errors
/// If the form cannot hold the board: a vector has one queen in a row at most.
///
/// ```
/// use n_queens::engine::notation::{self, Form};
/// use n_queens::engine::{Board, Size};
///
/// let board = Board::with_queens(Size::new(2)?, ["b2".parse()?])?;
/// assert_eq!(notation::write(&board, Form::Grid)?, ". Q\n. .");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(board: &Board, form: Form) -> Result<String, NotationError> {
    Ok(match form {
        Form::Squares => squares::write(board),
        Form::Vector => vector::write(board)?,
        Form::Grid => grid::write(board),
        Form::Fen => fen::write(board),
        Form::CspLib => csplib::write(board),
        Form::Latex => latex::write(board),
    })
}

/// The size of a board with this many of something.
fn size_for(count: usize, things: &str) -> Result<Size, NotationError> {
    let Ok(size) = Size::new(count) else {
        return refuse!(BadSize, "there are {count} {things}, but a board has 1 to {}", Size::MAX);
    };
    Ok(size)
}

/// Whether each square has a queen, row by row from the top.
fn rows_of(board: &Board) -> impl Iterator<Item = Vec<bool>> {
    let (size, n) = (board.size(), board.size().get());
    (0..n).map(move |row| (0..n).map(|column| board.has_queen(size.square(row, column))).collect())
}

/// The inverse of [`rows_of`], for rows that are known to be square.
fn board_of<'a>(size: Size, rows: impl Iterator<Item = &'a Vec<bool>>) -> Board {
    let queens = size.squares().zip(rows.flatten()).filter(|&(_, &has_queen)| has_queen);
    queens.map(|(square, _)| square).fold(Board::empty(size), Board::with)
}
