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

mod board;
pub mod check;
pub mod completion;
pub mod count;
pub mod local;
pub mod notation;
mod packed;
pub(crate) mod puzzle;
pub mod search;
pub(crate) mod solvers;
pub(crate) mod trace;

pub(crate) use board::{
    Attack, Attacks, Columns, Place, Placement, RowAttacks, Scores, attacked, set_bits,
};
pub use board::{Board, BoardError, Line, Size, Square, StartError, Symmetry};
pub(crate) use packed::Packed;
pub use solvers::{Algorithm, Step};
pub(crate) use solvers::{Space, Workings};
pub(crate) use trace::IndexPart;
pub use trace::{Counters, Cursor, Extent, Pruning, Run, RunError, Trace};
