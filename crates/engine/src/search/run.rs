//! A state search from start to finish.

use super::{Counting, Counts, Ending, GoalTest, Heuristic, MoveRule, Problem, State, Strategy};
use crate::{Board, Columns, Size, StartError};

/// What to search, and how. By default it makes [`MoveRule::Safer`] moves, uses
/// [`Heuristic::MustMove`], and keeps its states within 768 MB.
///
/// ```
/// use n_queens::engine::Size;
/// use n_queens::engine::search::{Search, Strategy};
///
/// let outcome = Search::new(Strategy::AStar, Size::new(6)?)?.run();
/// let path = outcome.path?;
/// assert_eq!(path[0].to_string(), "A6 B6 C6 D6 E6 F6");
/// assert!(path[5].is_solution());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    strategy: Strategy,
    problem: Problem,
    memory: usize,
}

/// What a search found, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The boards from the start to a solution. Its cost is one less than its length.
    pub path: Result<Vec<Board>, NoPath>,
    /// The work done, over all rounds for IDS.
    pub counts: Counts,
}

/// Why a search ended with no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPath {
    /// No moves under the rule lead from the start to a solution.
    #[error("no solution can be reached from this start")]
    Unreachable,
    /// There may be a path, but the search ran out of memory before it found one.
    #[error("the search reached its memory limit")]
    MemoryLimit,
}

impl Search {
    /// A search that starts with every queen in the top row.
    ///
    /// # Errors
    /// If N is over 16.
    pub fn new(strategy: Strategy, size: Size) -> Result<Self, StartError> {
        Self::from_board(strategy, &Columns::top_row(size).board())
    }

    /// A search that starts from a board.
    ///
    /// # Errors
    /// If N is over 16, or a column does not have exactly one queen.
    ///
    /// ```
    /// use n_queens::engine::search::{Search, Strategy};
    /// use n_queens::engine::{Size, notation};
    ///
    /// let start = notation::read("a2 b4 c1 d1", Size::new(4)?)?.board;
    /// assert_eq!(Search::from_board(Strategy::Bfs, &start)?.run().path?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board(strategy: Strategy, start: &Board) -> Result<Self, StartError> {
        let problem = Problem::new(start.size(), State::of(start)?);
        Ok(Self { strategy, problem, memory: 768_000_000 })
    }

    /// Sets where a queen may move.
    pub const fn moves(mut self, moves: MoveRule) -> Self {
        self.problem.moves = moves;
        self
    }

    /// Sets the heuristic, which only A* uses.
    pub const fn heuristic(mut self, heuristic: Heuristic) -> Self {
        self.problem.heuristic = heuristic;
        self
    }

    /// Sets when BFS tests for the goal. The default is [`GoalTest::Generated`].
    ///
    /// ```
    /// use n_queens::engine::Size;
    /// use n_queens::engine::search::{Counting, GoalTest, Search, Strategy};
    ///
    /// let bfs = Search::new(Strategy::Bfs, Size::new(6)?)?;
    /// assert_eq!(bfs.goal_test(GoalTest::Expanded).run().counts.generated, 120_904);
    /// assert_eq!(bfs.counting(Counting::New).run().counts.generated, 11_604);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn goal_test(mut self, goal_test: GoalTest) -> Self {
        self.problem.goal_test = goal_test;
        self
    }

    /// Sets which states count as generated. The default is [`Counting::All`].
    pub const fn counting(mut self, counting: Counting) -> Self {
        self.problem.counting = counting;
        self
    }

    /// Sets the limit, in bytes, on the memory that the stored states may use.
    ///
    /// ```
    /// use n_queens::engine::Size;
    /// use n_queens::engine::search::{NoPath, Search, Strategy};
    ///
    /// let search = Search::new(Strategy::Bfs, Size::new(12)?)?.memory_limit(1_000_000);
    /// assert_eq!(search.run().path, Err(NoPath::MemoryLimit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn memory_limit(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Searches to the end, on the calling thread. IDS has no limit to stop it: from the top row
    /// of 8×8 it generates five billion states.
    pub fn run(&self) -> Outcome {
        let mut searcher = self.strategy.start(self.problem, self.memory);
        let path = loop {
            match searcher.expand() {
                Some(Ending::Solved(states)) => {
                    break Ok(states.iter().map(|state| state.board(self.problem.size)).collect());
                }
                Some(Ending::Unreachable) => break Err(NoPath::Unreachable),
                Some(Ending::MemoryLimit) => break Err(NoPath::MemoryLimit),
                None => {}
            }
        };
        Outcome { path, counts: searcher.counts().by(self.problem.counting) }
    }
}
