//! The rules and the algorithms: no browser, no clock and no global state.
//!
//! | to | use |
//! | --- | --- |
//! | make and edit a board | [`Board`] |
//! | read or write one as text | [`notation`] |
//! | judge all that a program prints | [`check`] |
//! | count the solutions of a size | [`count`] |
//! | complete a partly filled board | [`completion`] |
//! | run BFS, IDS or A* | [`search`] |
//! | run hill climbing, annealing or min-conflicts | [`local`] |
//! | solve a board with obstacles or regions | [`problem`] |
//! | follow a backtracking solver step by step | [`Run`], [`Cursor`] and [`Trace`] |
//!
//! A [`Run`] says what to solve. Its [`Cursor`] yields the [`Step`]s one by one, and a [`Trace`]
//! reaches any position in it.
//!
//! ```
//! use n_queens::engine::{Algorithm, Run, Size, Step};
//!
//! let mut cursor = Run::new(Algorithm::Backtracking, Size::new(8)?).start();
//! cursor.find(|&step| step == Step::Solution);
//!
//! assert_eq!(cursor.board().to_string(), "A8 B2 C4 D1 E7 F5 G3 H6");
//! assert_eq!(cursor.counters().checks, 876);
//! # Ok::<(), n_queens::engine::BoardError>(())
//! ```
//!
//! No function here panics on its arguments. Some types implement serde's traits, and a size, a
//! square or a board that could not have been made is refused when it is read. That form may change
//! from one version to the next: to store a board, use [`notation::write`].

pub use ::engine::{
    Algorithm, Board, BoardError, Counters, Cursor, Extent, Line, Pruning, Run, RunError, Size,
    Square, StartError, Step, Symmetry, Trace,
};

/// Judges all that a program prints: its boards, its totals, or the log of its search.
pub mod check {
    pub use ::check::{Figures, MAX_BYTES, Report, Verdict, decode, judge};
}

/// Looks ahead from a partly filled board, to the solutions that keep its queens.
pub mod completion {
    pub use ::engine::completion::{CompletionError, complete, solutions};
}

/// Counts solutions as fast as possible, with no trace.
pub mod count {
    pub use ::engine::count::{CountError, LARGEST, solutions};
}

/// Local search: start with a queen in every column, and repair the board one move at a time.
pub mod local {
    pub use ::engine::local::{Method, Outcome, Search, Verdict};
}

/// Reads and writes boards in the forms that people and their programs use.
pub mod notation {
    pub use ::check::notation::{
        Cause, ErrorKind, Form, MAX_BYTES, NotationError, Quote, Reading, read, write,
    };
}

/// Other boards: blocked squares, walls and regions, and one solver for all of them.
pub mod problem {
    pub use ::engine::problem::{
        Conflict, Counts, Flaw, Group, GroupKind, Problem, ProblemError, Search, Solver, Step,
        Terrain, Tile,
    };
}

/// State search: from one queen in each column, move attacked queens until none is attacked.
pub mod search {
    pub use ::engine::search::{
        Counting, Counts, GoalTest, Heuristic, MoveRule, NoPath, Outcome, Search, Strategy,
    };
}
