//! What an assignment asks for, and the rule that marks a text against it.

mod key;
mod mark;

use engine::Board;
use engine::completion::{Catalogue, Outcome, Search};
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
        Ok(Self { goal, n, givens: None })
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
        Ok(Self { goal, n: Some(n), givens })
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

    /// `None` if the task has no size, or if a short search cannot tell.
    pub fn has_solution(self) -> Option<bool> {
        const MAX_NODES: u64 = 1_000_000;
        let Some(givens) = self.givens else { return self.n.map(|n| !matches!(n, 2 | 3)) };
        match Search::completing(&givens).map(|mut search| search.next_within(MAX_NODES)) {
            Some(Outcome::Found) => Some(true),
            Some(Outcome::Exhausted) | None => Some(false),
            Some(Outcome::Paused) => None,
        }
    }
}
