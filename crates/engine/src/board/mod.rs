//! Sizes, squares and boards, and the attacks between queens.

mod attacks;
mod columns;
mod edit;
mod indexing;
mod placement;
mod row_attacks;
mod size;
mod square;
mod symmetry;

use std::fmt;

pub use attacks::Attacks;
pub use columns::{Columns, StartError};
pub use indexing::{BoardIndex, SizeIndex};
pub use placement::{Attack, Place, Placement};
pub use row_attacks::{RowAttacks, attacked};
use serde::{Deserialize, Serialize};
pub use size::Size;
pub use square::{Line, Square};
pub use symmetry::Symmetry;

/// Queens on an N×N board: any number of them, attacking or not.
///
/// ```
/// use n_queens::engine::{Board, Size};
///
/// let board = Board::with_queens(Size::new(4)?, ["d3".parse()?, "a3".parse()?])?;
/// assert_eq!(board.to_string(), "A3 D3");
/// assert_eq!(board.attacking_pairs().count(), 1);
/// assert_eq!(board.threat("b3".parse()?), 2);
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBoard")]
pub struct Board {
    size: Size,
    /// For each column, a bit for each row that has a queen.
    columns: [u32; Size::MAX],
}

#[derive(Deserialize)]
#[serde(rename = "Board")]
struct UncheckedBoard {
    size: Size,
    columns: [u32; Size::MAX],
}

impl TryFrom<UncheckedBoard> for Board {
    type Error = &'static str;

    fn try_from(UncheckedBoard { size, columns }: UncheckedBoard) -> Result<Self, Self::Error> {
        let (inside, outside) = columns.split_at(size.get());
        let fits =
            inside.iter().all(|&rows| rows <= size.mask()) && outside.iter().all(|&rows| rows == 0);
        fits.then_some(Self { size, columns }).ok_or("a queen is off the board")
    }
}

/// Why a size, a square or a board cannot be created, or why a board cannot be edited.
///
/// ```
/// use n_queens::engine::{BoardError, Size};
///
/// assert_eq!(Size::new(27), Err(BoardError::BadSize(27)));
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// N is out of range.
    #[error("N must be from 1 to 26, not {0}")]
    BadSize(usize),
    /// The text does not name a square.
    #[error("“{0}” is not a square from A1 to Z26")]
    BadSquare(String),
    /// The board is too small to have the square.
    #[error("{0} is off the {1} board")]
    OffBoard(Square, Size),
    /// A queen cannot go where another stands.
    #[error("there is a queen on {0} already")]
    Occupied(Square),
    /// There is no queen to remove.
    #[error("there is no queen on {0}")]
    NoQueen(Square),
}

impl Board {
    /// A board with no queens.
    pub const fn empty(size: Size) -> Self {
        Self { size, columns: [0; Size::MAX] }
    }

    /// A board with a queen on each of the squares.
    ///
    /// # Errors
    /// If one of them is off the board.
    pub fn with_queens(
        size: Size,
        queens: impl IntoIterator<Item = Square>,
    ) -> Result<Self, BoardError> {
        queens.into_iter().try_fold(Self::empty(size), |board, queen| {
            if size.contains(queen) {
                Ok(board.with(queen))
            } else {
                Err(BoardError::OffBoard(queen, size))
            }
        })
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether a queen stands on the square.
    pub fn has_queen(&self, square: Square) -> bool {
        self.size.contains(square) && self.columns[square.column()] & self.row_bit(square) != 0
    }

    /// How many queens stand on the board.
    pub fn queen_count(&self) -> usize {
        self.columns.iter().map(|rows| rows.count_ones() as usize).sum()
    }

    /// The queens by file, and from top to bottom within one.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let size = self.size;
        (self.columns.into_iter().enumerate()).flat_map(move |(column, rows)| {
            set_bits(rows).map(move |row| size.square_at(row, column))
        })
    }

    /// The queens row by row from the top.
    pub fn queens_from_top(&self) -> Vec<Square> {
        self.size.squares().filter(|&square| self.has_queen(square)).collect()
    }

    /// The squares with no queen, row by row from the top.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| !self.has_queen(square))
    }

    /// The queens that attack a square. A queen on the square itself is not included.
    ///
    /// ```
    /// use n_queens::engine::{Board, Size};
    ///
    /// let board = Board::with_queens(Size::new(4)?, ["a1".parse()?, "b4".parse()?])?;
    /// assert!(board.attackers("c3".parse()?).eq(board.queens()));
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub fn attackers(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        self.queens().filter(move |queen| queen.attacks(square))
    }

    /// How many queens attack a square.
    pub fn threat(&self, square: Square) -> usize {
        self.attackers(square).count()
    }

    /// Every pair of queens that share a line, once each.
    pub fn attacking_pairs(&self) -> impl Iterator<Item = (Square, Square)> + use<> {
        let queens: Vec<_> = self.queens().collect();
        let count = queens.len();
        (0..count)
            .flat_map(move |first| (first + 1..count).map(move |second| (first, second)))
            .map(move |(first, second)| (queens[first], queens[second]))
            .filter(|&(first, second)| first.attacks(second))
    }

    /// Whether there are N queens, and none attacks another.
    ///
    /// ```
    /// use n_queens::engine::{Board, Size};
    ///
    /// let mut board = Board::empty(Size::new(1)?);
    /// assert!(!board.is_solution());
    /// board.place("a1".parse()?)?;
    /// assert!(board.is_solution());
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub fn is_solution(&self) -> bool {
        self.queen_count() == self.size.get() && self.attacking_pairs().next().is_none()
    }

    /// The same queens on a board of another size, without those that do not fit.
    ///
    /// ```
    /// use n_queens::engine::{Board, Size};
    ///
    /// let board = Board::with_queens(Size::new(8)?, ["a1".parse()?, "h7".parse()?])?;
    /// assert_eq!(board.resized(Size::new(4)?).to_string(), "A1");
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub fn resized(&self, size: Size) -> Self {
        self.queens().filter(|&queen| size.contains(queen)).fold(Self::empty(size), Self::with)
    }

    /// A bit for each row that has no queen.
    pub fn empty_rows(&self) -> u32 {
        self.columns.iter().fold(self.size.mask(), |empty, rows| empty & !rows)
    }

    /// The empty squares of a row that no queen attacks, from the left.
    pub fn safe_squares_in(self, row: usize) -> impl Iterator<Item = Square> {
        (0..self.size().get())
            .filter_map(move |column| self.size().square(row, column))
            .filter(move |&square| !self.has_queen(square) && self.threat(square) == 0)
    }

    /// The topmost row that has no queen and no safe square for one.
    pub fn first_dead_row(self) -> Option<usize> {
        set_bits(self.empty_rows()).find(|&row| self.safe_squares_in(row).next().is_none())
    }

    fn row_bit(&self, square: Square) -> u32 {
        1 << self.size.row_index(square)
    }
}

/// The indices of the set bits, lowest first.
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Writes the board's label, such as `A2 B4 C1 D3`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.queens().enumerate().try_for_each(|(index, queen)| {
            write!(f, "{}{queen}", if index == 0 { "" } else { " " })
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} [{self}]", self.size)
    }
}
