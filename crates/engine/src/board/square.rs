use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BoardError, Size};

/// A square by its name, from A1 at the bottom left to Z26. The name is the same on any board.
///
/// ```
/// use n_queens::engine::{Line, Square};
///
/// let (b3, e6): (Square, Square) = ("b3".parse()?, "E6".parse()?);
/// assert_eq!(b3.line_to(e6), Some(Line::AntiDiagonal));
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSquare")]
pub struct Square {
    column: u8,
    rank: u8,
}

#[derive(Deserialize)]
#[serde(rename = "Square")]
struct UncheckedSquare {
    column: u8,
    rank: u8,
}

impl TryFrom<UncheckedSquare> for Square {
    type Error = &'static str;

    fn try_from(UncheckedSquare { column, rank }: UncheckedSquare) -> Result<Self, Self::Error> {
        let is_in_range = usize::from(column) < Size::MAX && (1..=Size::MAX).contains(&rank.into());
        is_in_range.then_some(Self { column, rank }).ok_or("a square is from A1 to Z26")
    }
}

/// A line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Top left to bottom right, where row − column is constant.
    MainDiagonal,
    /// Bottom left to top right, where row + column is constant.
    AntiDiagonal,
}

impl Square {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "callers have checked both against 26")]
    pub(super) const fn new(column: usize, rank: usize) -> Self {
        Self { column: column as u8, rank: rank as u8 }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The letter of the column.
    pub const fn file(self) -> char {
        (b'A' + self.column) as char
    }

    /// The number of the row, from 1 at the bottom.
    pub const fn rank(self) -> usize {
        self.rank as usize
    }

    /// The line on which a queen here attacks another square, if there is one.
    #[inline]
    pub fn line_to(self, other: Self) -> Option<Line> {
        let right = i32::from(other.column) - i32::from(self.column);
        let up = i32::from(other.rank) - i32::from(self.rank);
        match (right, up) {
            (0, 0) => None,
            (0, _) => Some(Line::Column),
            (_, 0) => Some(Line::Row),
            _ if right == -up => Some(Line::MainDiagonal),
            _ if right == up => Some(Line::AntiDiagonal),
            _ => None,
        }
    }

    /// Whether a queen here attacks another square. Queens in between make no difference.
    pub fn attacks(self, other: Self) -> bool {
        self.line_to(other).is_some()
    }

    /// The indices of the four lines through this square: its row, its column and its two
    /// diagonals. Each is below 2 × [`Size::MAX`].
    pub(super) const fn lines(self) -> [usize; 4] {
        let (column, rank) = (self.column(), self.rank());
        [rank, column, column + rank, column + Size::MAX - rank]
    }
}

impl FromStr for Square {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let parse = || {
            let (file, digits) = name.as_bytes().split_first()?;
            if !file.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let rank = name[1..].parse().ok().filter(|rank| (1..=Size::MAX).contains(rank))?;
            Some(Self::new(usize::from(file.to_ascii_uppercase() - b'A'), rank))
        };
        parse().ok_or_else(|| BoardError::BadSquare(name.to_owned()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
