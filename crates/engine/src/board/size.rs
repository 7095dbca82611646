use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BoardError, SizeIndex, Square};

/// The N of an N×N board: 1 to 26, since each file is named by a letter.
///
/// Algorithms count rows from the top and columns from the left, both from 0, while a square's
/// name counts ranks from the bottom. The size converts between the two.
///
/// ```
/// let size = n_queens::engine::Size::new(8)?;
/// assert_eq!(size.square(0, 2), Some("c8".parse()?));
/// assert_eq!(size.row_of("c1".parse()?), Some(7));
/// assert_eq!(size.square(8, 0), None);
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size(u8);

impl Size {
    /// The largest N.
    pub const MAX: usize = 26;

    /// A size that is checked at compile time.
    pub const fn of<const N: u8>() -> Self {
        const { assert!(N >= 1 && N as usize <= Self::MAX) };
        Self(N)
    }

    /// The size N×N.
    ///
    /// # Errors
    /// If `n` is not from 1 to [`Size::MAX`].
    pub fn new(n: usize) -> Result<Self, BoardError> {
        match u8::try_from(n) {
            Ok(side) if (1..=Self::MAX).contains(&n) => Ok(Self(side)),
            _ => Err(BoardError::BadSize(n)),
        }
    }

    /// N.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Whether a board of this size has the square.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        square.column() < self.get() && square.rank() <= self.get()
    }

    /// The square in a row and a column, or `None` if either is N or more.
    #[inline]
    pub fn square(self, row: usize, column: usize) -> Option<Square> {
        (row < self.get() && column < self.get()).then(|| Square::new(column, self.get() - row))
    }

    /// The row of a square, or `None` if the square is off the board.
    #[inline]
    pub fn row_of(self, square: Square) -> Option<usize> {
        self.contains(square).then(|| self.get() - square.rank())
    }

    /// Every square, row by row from the top.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let n = self.get();
        (0..n * n).map(move |index| self.square_at(index / n, index % n))
    }

    /// Whether a board of this size has a solution. Only 2×2 and 3×3 have none.
    pub const fn has_solution(self) -> bool {
        !matches!(self.0, 2 | 3)
    }

    /// One set bit for each row, or for each column.
    pub const fn mask(self) -> u32 {
        (1 << self.0) - 1
    }
}

impl TryFrom<usize> for Size {
    type Error = BoardError;

    fn try_from(n: usize) -> Result<Self, BoardError> {
        Self::new(n)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.get()
    }
}

/// Writes `8×8`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
