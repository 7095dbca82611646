use crate::{Algorithm, Board, Cursor, Size, Square, Symmetry};

/// What to solve, and how. It always yields the same steps.
///
/// ```
/// use n_queens::engine::{Algorithm, Board, Run, Size, Step};
///
/// let fixed = Board::with_queens(Size::new(8)?, ["b4".parse()?, "d5".parse()?])?;
/// let run = Run::with_fixed(Algorithm::BranchAndBound, fixed)?;
/// assert_eq!(run.start().filter(|&step| step == Step::Solution).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    algorithm: Algorithm,
    fixed: Board,
    first_only: bool,
    is_least_constraining: bool,
}

/// Why a run cannot start.
///
/// ```
/// use n_queens::engine::{Algorithm, Board, Run, RunError, Size};
///
/// let fixed = Board::with_queens(Size::new(8)?, ["a1".parse()?, "h8".parse()?])?;
/// let refused = Run::with_fixed(Algorithm::Mrv, fixed);
/// assert!(matches!(refused, Err(RunError::FixedQueensAttack(..))));
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    /// No solution can keep both of these queens.
    #[error("the fixed queens on {0} and {1} attack each other")]
    FixedQueensAttack(Square, Square),
    /// The algorithm takes no fixed queens.
    #[error("{} starts from an empty board only", .0.id())]
    NeedsEmptyBoard(Algorithm),
}

impl Run {
    /// A search of an empty board for every solution.
    pub const fn new(algorithm: Algorithm, size: Size) -> Self {
        Self {
            algorithm,
            fixed: Board::empty(size),
            first_only: false,
            is_least_constraining: false,
        }
    }

    /// A search for every solution that keeps the queens of `fixed` where they are.
    ///
    /// # Errors
    /// If two of them attack each other, or the algorithm takes no fixed queens.
    pub fn with_fixed(algorithm: Algorithm, fixed: Board) -> Result<Self, RunError> {
        match fixed.attacking_pairs().next() {
            Some((first, second)) => Err(RunError::FixedQueensAttack(first, second)),
            None if fixed.queen_count() > 0 && !algorithm.takes_fixed_queens() => {
                Err(RunError::NeedsEmptyBoard(algorithm))
            }
            None => Ok(Self { fixed, ..Self::new(algorithm, fixed.size()) }),
        }
    }

    /// Sets whether the run ends at its first solution.
    pub const fn first_only(self, first_only: bool) -> Self {
        Self { first_only, ..self }
    }

    /// Whether the run ends at its first solution.
    pub const fn is_first_only(&self) -> bool {
        self.first_only
    }

    /// Sets whether a row's squares are tried least constraining first: in order of how many
    /// remaining squares they attack in the other empty rows, with ties broken from the left. It
    /// has no effect unless [`Algorithm::orders_values`] is true.
    ///
    /// ```
    /// use n_queens::engine::{Algorithm, Run, Size};
    ///
    /// let run = Run::new(Algorithm::ForwardChecking, Size::new(8)?).first_only(true);
    /// let mut cursor = run.least_constraining(true).start();
    /// cursor.by_ref().for_each(drop);
    /// assert_eq!(cursor.counters().placements, 47);
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub const fn least_constraining(self, is_on: bool) -> Self {
        Self { is_least_constraining: is_on && self.algorithm.orders_values(), ..self }
    }

    /// Whether a row's squares are tried least constraining first.
    pub const fn is_least_constraining(&self) -> bool {
        self.is_least_constraining
    }

    /// The same search, with its fixed queens mirrored in the diagonal from the top left.
    pub fn transposed(self) -> Self {
        Self { fixed: self.fixed.transformed(Symmetry::Transpose), ..self }
    }

    /// The solver.
    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.fixed.size()
    }

    /// The board before the first step.
    pub const fn fixed(&self) -> Board {
        self.fixed
    }

    /// The run at position 0.
    pub fn start(&self) -> Cursor {
        Cursor::new(self)
    }
}
