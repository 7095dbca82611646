//! A local search from start to finish.

use super::{Method, Plan, Verdict, Walk};
use crate::{Board, Columns, Size, StartError};

/// A method, a start and a seed. It always makes the same moves.
///
/// ```
/// use n_queens::engine::Size;
/// use n_queens::engine::local::{Method, Search, Verdict};
///
/// let size = Size::new(8)?;
/// assert_eq!(Search::new(Method::HillClimbing, size).seed(3).run().verdict, Verdict::Stuck);
/// assert!(Search::new(Method::RandomRestart, size).seed(3).run().board.is_solution());
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search(Plan);

/// Where a search ended, and the work that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it ended.
    pub verdict: Verdict,
    /// The last board, which is a solution only if the verdict says so.
    pub board: Board,
    /// The number of steps, whether or not a queen moved in them. Giving up counts as a step.
    pub steps: u64,
    /// How many times a queen changed its square. A restart does not count as a move.
    pub moves: u64,
    /// How many times the search restarted from a random board.
    pub restarts: u64,
}

impl Search {
    /// A search from the random board that its seed gives. The seed is 0 until it is set.
    pub const fn new(method: Method, size: Size) -> Self {
        Self(Plan::new(method, size))
    }

    /// A search that starts from a board.
    ///
    /// # Errors
    /// If a column does not have exactly one queen.
    ///
    /// ```
    /// use n_queens::engine::local::{Method, Search};
    /// use n_queens::engine::{Size, notation};
    ///
    /// let start = notation::read("a2 b4 c1 d1", Size::new(4)?)?.board;
    /// let outcome = Search::from_board(Method::HillClimbing, &start)?.run();
    /// assert_eq!((outcome.board.to_string().as_str(), outcome.moves), ("A2 B4 C1 D3", 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board(method: Method, start: &Board) -> Result<Self, StartError> {
        Ok(Self(Plan { start: Some(Columns::of(start)?), ..Self::new(method, start.size()).0 }))
    }

    /// Sets the seed, which decides every tie and every random choice.
    pub const fn seed(self, seed: u32) -> Self {
        Self(Plan { seed, ..self.0 })
    }

    /// Searches to the end, which every method reaches within some thousands of steps.
    pub fn run(&self) -> Outcome {
        let (verdict, end) = Walk::new(self.0).finish();
        Outcome {
            verdict,
            board: end.queens.board(),
            steps: end.counts.steps.into(),
            moves: end.counts.moves.into(),
            restarts: end.counts.restarts.into(),
        }
    }
}
