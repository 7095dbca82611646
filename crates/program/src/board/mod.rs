//! Finds the variables that hold a board, by their shapes and never by their names.
//!
//! | step | in | gives |
//! | --- | --- | --- |
//! | follow | `samples.rs`, `stale.rs` | each variable's values over the run |
//! | unpack | `cells.rs` | each value as rows and columns, if it has a board's shape |
//! | fit | `layout.rs`, `fit.rs` | N, where the numbers start, and which mark is a queen |
//! | rank | `search.rs` | the variables that act most like a search's board |

mod cells;
mod fit;
mod history;
mod layout;
mod samples;
mod search;
mod stale;

pub(crate) use cells::Cells;
pub use cells::Form;
use check::Packed;
use engine::Board;
pub(crate) use history::{Change, History};
pub(crate) use samples::Held;
pub use samples::{Part, Variable};
pub(crate) use search::{Clues, find_boards};
use serde::{Deserialize, Serialize};

/// A smaller board is a solution, or matches a printed one, too easily by chance.
const MIN_TELLING_N: usize = 4;

/// One variable's board at every step.
#[derive(Debug, Serialize, Deserialize)]
pub struct Track {
    pub variable: Variable,
    pub form: Form,
    /// Whether the program counts from 1 in the numbers that it stores. A list's index may still
    /// count from 0.
    pub counts_from_one: bool,
    /// The steps at which the board changes.
    pub change_steps: Vec<u64>,
    /// The steps at which it becomes a solution.
    pub solution_steps: Vec<u64>,
    pub distinct_solutions: usize,
    first: Board,
    boards: Packed<Board>,
}

impl Track {
    pub fn is_solved_at(&self, step: usize) -> bool {
        let changes = self.change_steps.partition_point(|&changed| changed <= step as u64);
        self.change_steps[..changes]
            .last()
            .is_some_and(|it| self.solution_steps.binary_search(it).is_ok())
    }

    pub fn board_at(&self, step: usize) -> Board {
        let changes = self.change_steps.partition_point(|&change| change <= step as u64);
        changes.checked_sub(1).and_then(|index| self.boards.get(index)).unwrap_or(self.first)
    }
}
