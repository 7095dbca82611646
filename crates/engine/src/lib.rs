//! The rules and the algorithms: no browser, no clock and no global state.
//!
//! The other crates of the workspace may use everything that is public here. Programs outside the
//! workspace use only the part that `n_queens::engine` re-exports.

mod board;
pub mod completion;
pub mod count;
pub mod local;
pub mod problem;
pub mod puzzle;
pub mod search;
pub mod solvers;
pub mod trace;

pub use board::{
    Attack, Attacks, Board, BoardError, BoardIndex, Columns, Line, Place, Placement, RowAttacks,
    Size, SizeIndex, Square, StartError, Symmetry, attacked, set_bits,
};
pub use solvers::{Algorithm, SolverData, Space, Step};
pub use trace::{Counters, Cursor, Extent, IndexPart, Pruning, Run, RunError, Trace};
