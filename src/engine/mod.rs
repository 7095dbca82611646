//! The rules and the algorithms: no browser, no clock and no global state.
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
//! Some types implement serde's traits, so that a page can send them to a worker of the same
//! build. That form is unchecked and may change: to store a board, use [`notation::write`].

mod board;
#[doc(hidden)]
pub(crate) mod completion;
#[doc(hidden)]
pub(crate) mod count;
#[doc(hidden)]
pub(crate) mod local;
pub mod notation;
#[doc(hidden)]
pub(crate) mod search;
pub(crate) mod solvers;
pub(crate) mod trace;

pub(crate) use board::{Attacks, Columns, RowAttacks, Scores, set_bits};
pub use board::{Board, BoardError, Line, Size, Square, Symmetry};
pub use solvers::{Algorithm, Step};
pub(crate) use solvers::{Masks, Space, Workings};
pub(crate) use trace::IndexPart;
pub use trace::{Counters, Cursor, Extent, Pruning, Run, RunError, Trace};
