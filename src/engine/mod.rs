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

// The hidden modules are no API, but `jobs` passes their types on, so they would each need full docs.
mod attacks;
mod board;
#[doc(hidden)]
pub(crate) mod catalogue;
mod columns;
pub(crate) mod completion;
#[doc(hidden)]
pub(crate) mod count;
mod counters;
mod cursor;
#[doc(hidden)]
pub(crate) mod local;
pub mod notation;
#[doc(hidden)]
pub(crate) mod outline;
mod run;
#[doc(hidden)]
pub(crate) mod search;
mod size;
mod solvers;
pub(crate) mod spaces;
mod square;
mod step;
mod stretch;
mod symmetry;
mod trace;

pub(crate) use attacks::Attacks;
pub(crate) use board::set_bits;
pub use board::{Board, BoardError};
pub(crate) use columns::{Columns, Scores};
pub use counters::{Counters, Pruning};
pub use cursor::Cursor;
pub use run::{Run, RunError};
pub use size::Size;
pub use solvers::Algorithm;
pub(crate) use solvers::{Masks, Space, Workings};
pub use square::{Line, Square};
pub use step::Step;
pub(crate) use stretch::Stretch;
pub use symmetry::Symmetry;
pub use trace::{Extent, Trace};
