use crate::{Board, BoardIndex, Size, Square};

/// One of the eight ways to rotate or reflect a board. Each maps a solution to a solution.
///
/// ```
/// use n_queens::engine::{Board, Size, Symmetry};
///
/// let corner = Board::with_queens(Size::new(8)?, ["a8".parse()?])?;
/// assert_eq!(corner.transformed(Symmetry::QuarterTurn).to_string(), "H8");
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// 90° clockwise.
    QuarterTurn,
    /// 180°.
    HalfTurn,
    /// 270° clockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Rows and columns change places: a reflection in the main diagonal.
    Transpose,
    /// A reflection in the anti-diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where a square of a board goes, or `None` if the square is off the board.
    pub fn apply(self, size: Size, square: Square) -> Option<Square> {
        let (row, column) = self.apply_to_place(size.get(), size.row_of(square)?, square.column());
        size.square(row, column)
    }

    #[inline]
    pub(crate) const fn apply_to_place(
        self,
        n: usize,
        row: usize,
        column: usize,
    ) -> (usize, usize) {
        let last = n - 1;
        match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, last - row),
            Self::HalfTurn => (last - row, last - column),
            Self::ThreeQuarterTurn => (last - column, row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (last - column, last - row),
        }
    }
}

impl Board {
    /// The board rotated or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = self.size();
        self.queens()
            .filter_map(|queen| symmetry.apply(size, queen))
            .fold(Self::empty(size), Self::with)
    }
}
