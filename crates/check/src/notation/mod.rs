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

mod abbreviations;
pub(crate) mod cache;
mod cause;
mod chains;
mod crash;
mod csplib;
mod entries;
mod error;
mod fen;
mod findings;
mod grid;
mod latex;
pub(crate) mod leftovers;
mod literals;
mod merge;
mod moves;
pub(crate) mod numerals;
mod pairs;
pub(crate) mod prompts;
mod scan;
pub(crate) mod sizes;
mod squares;
pub(crate) mod text;
mod totals;
pub(crate) mod variants;
mod vector;
pub(crate) mod vocabulary;

pub use cause::{Cause, Quote};
pub use crash::Crash;
use engine::{Board, Placement, Size, SizeIndex, Symmetry};
pub use error::{ErrorKind, NotationError};
use findings::MAX_N;
pub(crate) use findings::MIN_CONFIDENT_N;
pub use findings::{Ambiguity, Findings, Found, Layout, Options, Style};
pub use moves::Target;
pub use pairs::read_known_pairs;
pub use scan::Scan;
use serde::{Deserialize, Serialize};
use text::lines;
pub use text::{MAX_BYTES, check_length};
pub use totals::{Total, TotalKind};
pub use variants::{read_problem, write_problem};

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// The form that the board was written in.
    pub form: Form,
    /// For a vector: whether it counts from 1 and not from 0.
    pub is_one_based: bool,
    /// How many boards the text has.
    pub boards: usize,
    pub style: Style,
}

impl Reading {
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

/// Reads the first board in a text. A few squares with no stated size are put on a board of the
/// `current` size, or on the smallest larger board that holds them. To judge all the boards, see
/// [`check`](crate::judge).
///
/// # Errors
/// If the text is over [`MAX_BYTES`], has no board, or has one with something wrong in it.
pub fn read(text: &str, current: Size) -> Result<Reading, NotationError> {
    check_length(text.len())?;
    let options = Options { size: Some(current), ..Options::default() };
    let (findings, rest) = Scan::new(text::normalise(text), options).finish();
    let first = findings.boards.get(0);
    // A problem that comes after the first board is ignored.
    let is_before = |problem: &&NotationError| {
        first.as_ref().is_none_or(|first| problem.line() <= Some(*first.lines.start()))
    };
    if let Some(problem) = findings.problems.iter().find(is_before) {
        return Err(problem.clone());
    }
    // A size such as `n = 8`, with no letters or digits after it, is an empty board.
    let empty_board = || {
        let (line, n) = findings
            .sizes
            .first_line()
            .and_then(|line| Some((line, findings.sizes.stated_on(line)?)))?;
        let is_last = !lines(&rest)
            .any(|(other, text)| other >= line && text.contains(char::is_alphanumeric));
        is_last.then(|| Found::new(line..=line, Style::Squares, Placement::new(n, [])))
    };
    let Some(Found { style, placement, lines, .. }) =
        first.or(findings.best_guess.clone()).or_else(empty_board)
    else {
        return Err(Cause::NoBoard.into());
    };
    let (line, length) = (*lines.start(), placement.n());
    if let (Style::Vector { .. }, Some(stated)) =
        (style, findings.sizes.conflicting_with(length, line))
    {
        return Err(Cause::WrongLength { length, stated, line }.on_line(line));
    }
    let size = match style.form() {
        form @ (Form::Vector | Form::Grid) => size_for(length, form)?,
        _ => sizes::to_size(length)?,
    };
    Ok(Reading {
        board: placement.board().unwrap_or(Board::empty(size)),
        form: style.form(),
        is_one_based: matches!(
            style,
            Style::Vector { base: 1, .. } | Style::Entries { column_base: 1, .. }
        ),
        boards: findings.boards.len().max(1),
        style,
    })
}

/// Writes a board as text that [`read`] turns back into the same board.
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

/// Validates N for a form whose length shows the size, such as a vector or a grid.
fn size_for(n: usize, form: Form) -> Result<Size, NotationError> {
    let Ok(size) = Size::new(n) else {
        return Err(Cause::FormOutOfRange { form, n, largest: Size::MAX }.into());
    };
    Ok(size)
}

/// Whether each square has a queen, row by row from the top.
fn rows_of(board: &Board) -> impl Iterator<Item = Vec<bool>> {
    let (size, n) = (board.size(), board.size().get());
    (0..n)
        .map(move |row| (0..n).map(|column| board.has_queen(size.square_at(row, column))).collect())
}

fn too_large<T>(n: usize) -> Result<T, NotationError> {
    Err(Cause::SizeOutOfRange { n, largest: MAX_N }.into())
}
