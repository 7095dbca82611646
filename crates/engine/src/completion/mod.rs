//! Looking ahead from a partly filled board, to the solutions that keep its queens.

mod catalogue;
mod removals;
mod search;

pub use catalogue::Catalogue;
pub use removals::FewestRemovals;
pub use search::{Outcome, Partial, RowOrder, Search};

use super::{Board, Square};

/// Why a board cannot be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompletionError {
    /// No solution can keep both of these queens.
    #[error("the queens on {0} and {1} attack each other")]
    QueensAttack(Square, Square),
    /// No queen attacks another, but the other rows cannot all be filled.
    #[error("no solution keeps these queens")]
    NoSolution,
}

/// A solution that keeps the queens of a board: the first of its [`solutions`].
///
/// # Errors
/// If there is none.
///
/// ```
/// use n_queens::engine::{Board, Size, completion};
///
/// let board = Board::with_queens(Size::new(4)?, ["b4".parse()?])?;
/// assert_eq!(completion::complete(&board)?.to_string(), "A2 B4 C1 D3");
///
/// let corner = Board::with_queens(Size::new(4)?, ["a4".parse()?])?;
/// assert_eq!(completion::complete(&corner), Err(completion::CompletionError::NoSolution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn complete(board: &Board) -> Result<Board, CompletionError> {
    match board.attacking_pairs().next() {
        Some((first, second)) => Err(CompletionError::QueensAttack(first, second)),
        None => solutions(board).next().ok_or(CompletionError::NoSolution),
    }
}

/// A lazy iterator over every solution that keeps the queens of a board. The order is the same each
/// time, but may differ in another version.
///
/// ```
/// use n_queens::engine::{Board, Size, completion};
///
/// let board = Board::with_queens(Size::new(8)?, ["a1".parse()?])?;
/// assert_eq!(completion::solutions(&board).count(), 4);
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
pub fn solutions(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let mut search = Search::completing(board);
    std::iter::from_fn(move || {
        let search = search.as_mut()?;
        (search.next_within(u64::MAX) == Outcome::Found).then(|| search.partial().board())
    })
}
