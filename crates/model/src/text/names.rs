//! What squares, rows and columns are called. Every sentence that names one goes through here.

use engine::{Board, Size, SizeIndex, Square};
use strum::{IntoStaticStr, VariantArray};

use super::Direction;
use super::words::frame as words;
use crate::Named;

/// A notation for squares. Links, `data-` attributes and stored boards always use chess notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Labels {
    #[default]
    Chess,
    #[strum(serialize = "one")]
    FromOne,
    #[strum(serialize = "zero")]
    FromZero,
}

impl Named for Labels {
    fn label(self) -> &'static str {
        match self {
            Self::Chess => words::AS_IN_CHESS,
            Self::FromOne => words::FROM_ONE,
            Self::FromZero => words::FROM_ZERO,
        }
    }
}

impl Labels {
    pub const fn on(self, size: Size) -> Names {
        Naming::by_row(self).on(size)
    }

    /// A board's queens, as in `A2 B4` or `(1, 2) (3, 1)`.
    pub fn queens(self, board: &Board) -> String {
        self.on(board.size()).queens(board)
    }

    /// The number of the top row and of the left column, where both have numbers.
    pub const fn base(self) -> Option<usize> {
        match self {
            Self::Chess => None,
            Self::FromOne => Some(1),
            Self::FromZero => Some(0),
        }
    }
}

/// The notation and the direction in which Watch names squares, independent of the board size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    pub labels: Labels,
    pub direction: Direction,
}

impl Naming {
    pub const fn by_row(labels: Labels) -> Self {
        Self { labels, direction: Direction::ByRow }
    }

    pub const fn on(self, size: Size) -> Names {
        Names { labels: self.labels, size, direction: self.direction }
    }
}

/// Names the squares, rows and columns of one board. The methods take squares and rows as a solver
/// sees them, which is always by row, and name them as the page shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    pub labels: Labels,
    pub size: Size,
    pub direction: Direction,
}

impl Names {
    /// `C7` or `(2, 3)`.
    pub fn square(self, square: Square) -> String {
        self.spaced(square, " ")
    }

    /// `A1 and C3`.
    pub fn pair(self, (one, other): (Square, Square)) -> String {
        format!("{} and {}", self.square(one), self.square(other))
    }

    /// A square's name with no space in it, for a picture.
    pub fn compact_square(self, square: Square) -> String {
        self.spaced(square, "")
    }

    pub fn queens(self, board: &Board) -> String {
        if self.labels == Labels::Chess {
            return self.direction.board(*board).to_string();
        }
        // A long list wraps between two queens, and never inside one.
        let names = board.queens_from_top().into_iter().map(|queen| self.spaced(queen, "\u{a0}"));
        names.collect::<Vec<_>>().join(" ")
    }

    /// The label beside a row on the board's edge. `row` counts from 0 at the top.
    pub fn row_label(self, row: usize) -> String {
        match self.direction {
            Direction::ByRow => self.left_edge(row),
            Direction::ByColumn => self.bottom_edge(row),
        }
    }

    pub fn column_label(self, column: usize) -> String {
        match self.direction {
            Direction::ByRow => self.bottom_edge(column),
            Direction::ByColumn => self.left_edge(column),
        }
    }

    /// `row 7`, or by column `column B`.
    pub fn row(self, row: usize) -> String {
        format!("{} {}", self.direction.words("$row"), self.row_label(row))
    }

    pub fn column(self, column: usize) -> String {
        format!("{} {}", self.direction.words("$column"), self.column_label(column))
    }

    pub fn row_of(self, square: Square) -> String {
        self.row(self.size.row_index(square))
    }

    fn spaced(self, square: Square, space: &str) -> String {
        let shown = self.direction.square(self.size, square);
        match self.labels.base().zip(self.size.row_of(shown)) {
            Some((base, row)) => format!("({},{space}{})", row + base, shown.column() + base),
            None => shown.to_string(),
        }
    }

    fn left_edge(self, row: usize) -> String {
        self.labels.base().map_or(self.size.get() - row, |base| row + base).to_string()
    }

    fn bottom_edge(self, column: usize) -> String {
        match self.labels.base() {
            None => self.size.square_at(0, column).file().into(),
            Some(base) => (column + base).to_string(),
        }
    }
}
