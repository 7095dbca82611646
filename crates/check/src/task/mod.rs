//! What an assignment asks for, and the rule that marks a text against it.

mod key;
mod mark;

use engine::Board;
use engine::completion::{Catalogue, Outcome, Search};
use engine::problem::{self, Problem, Solver, Step};
pub use key::AnswerKey;
pub use mark::{Grade, Mark, Reason};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// At least one solution, and no wrong answer.
    One,
    All,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    goal: Goal,
    n: Option<usize>,
    givens: Option<Board>,
    /// A board with obstacles or regions, or another number of queens.
    board: Option<Problem>,
}

/// How a task differs from the usual puzzle of its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub has_givens: bool,
    pub has_own_board: bool,
}

impl Conditions {
    pub const fn are_usual(self) -> bool {
        !self.has_givens && !self.has_own_board
    }
}

/// Why the answers to a task could not be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskError {
    TooLarge {
        largest: usize,
    },
    /// The solutions that keep the given queens would take too long to count.
    TooLargeWithGivens {
        largest: usize,
    },
}

impl Goal {
    /// The largest N whose answers can be checked.
    pub const fn largest_n(self) -> usize {
        match self {
            Self::One => 1_000_000,
            Self::All | Self::Count => engine::Size::MAX,
        }
    }
}

impl Task {
    /// With no `n`, the task is for whatever sizes a text has.
    ///
    /// # Errors
    /// If N is too large for the goal.
    pub fn new(goal: Goal, n: Option<usize>) -> Result<Self, TaskError> {
        if n > Some(goal.largest_n()) {
            return Err(TaskError::TooLarge { largest: goal.largest_n() });
        }
        Ok(Self { goal, n, givens: None, board: None })
    }

    /// A task for this board's size, whose answers must keep its queens.
    ///
    /// # Errors
    /// If N is too large for the goal.
    pub fn with_givens(goal: Goal, board: Board) -> Result<Self, TaskError> {
        let (n, givens) = (board.size().get(), Some(board).filter(|it| it.queen_count() > 0));
        if givens.is_some() && goal != Goal::One && n > Catalogue::MAX_N {
            return Err(TaskError::TooLargeWithGivens { largest: Catalogue::MAX_N });
        }
        Ok(Self { goal, n: Some(n), givens, board: None })
    }

    /// A task on any board, whose answers must keep the given queens.
    ///
    /// # Errors
    /// If N is too large for the goal.
    pub fn on_board(goal: Goal, board: &Problem, givens: Board) -> Result<Self, TaskError> {
        let (size, givens) = (board.size(), givens.resized(board.size()));
        if Problem::plain(size) == Ok(*board) {
            return Self::with_givens(goal, givens);
        }
        let givens = Some(givens).filter(|it| it.queen_count() > 0);
        Ok(Self { goal, n: Some(size.get()), givens, board: Some(*board) })
    }

    pub const fn goal(self) -> Goal {
        self.goal
    }

    pub const fn n(self) -> Option<usize> {
        self.n
    }

    pub const fn givens(self) -> Option<Board> {
        self.givens
    }

    pub const fn board(self) -> Option<Problem> {
        self.board
    }

    pub const fn conditions(self) -> Conditions {
        Conditions { has_givens: self.givens.is_some(), has_own_board: self.board.is_some() }
    }

    /// A search of the task's own board, if it has one.
    pub(crate) fn solver(self) -> Option<Solver> {
        Some(solver_of(&self.board?, self.givens))
    }

    /// `None` if the task has no size, or if a short search cannot tell.
    pub fn has_solution(self) -> Option<bool> {
        const MAX_NODES: u64 = 1_000_000;
        const MAX_STEPS: usize = 30_000;
        if let Some(mut solver) = self.solver() {
            let is_solved = solver.by_ref().take(MAX_STEPS).any(|step| step == Step::Solution);
            return (is_solved || solver.is_finished()).then_some(is_solved);
        }
        let Some(givens) = self.givens else { return self.n.map(|n| !matches!(n, 2 | 3)) };
        match Search::completing(&givens).map(|mut search| search.next_within(MAX_NODES)) {
            Some(Outcome::Found) => Some(true),
            Some(Outcome::Exhausted) | None => Some(false),
            Some(Outcome::Paused) => None,
        }
    }
}

/// A search for the solutions of a board that keep the given queens.
pub(crate) fn solver_of(board: &Problem, givens: Option<Board>) -> Solver {
    let search = problem::Search::new(board);
    problem::Search { fixed: givens.unwrap_or(search.fixed), ..search }.start()
}
