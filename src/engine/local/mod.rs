//! Local search: start with a queen in every column, and repair the board one move at a time.
//!
//! A [`Search`] is seeded, so it makes the same moves on any machine, and in the site.

mod dice;
#[doc(hidden)]
pub(crate) mod large;
mod lines;
pub(crate) mod methods;
mod run;
mod tuning;
#[doc(hidden)]
pub(crate) mod verify;
#[doc(hidden)]
pub(crate) mod walk;

use serde::{Deserialize, Serialize};

pub(crate) use dice::Dice;
pub(crate) use large::LargeSearch;
pub use methods::Method;
pub(crate) use methods::{Birth, Event, Member, Schedule};
pub use run::{Outcome, Search};
pub(crate) use tuning::{Ties, Tuning};
pub(crate) use verify::Verifier;
pub(crate) use walk::{Frame, Plan, Walk};

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// No queen attacks another.
    Solved,
    /// At a local minimum, or on a plateau with no sideways move or restart left.
    Stuck,
    /// At the method's limit on steps or generations, or with annealing frozen.
    OutOfMoves,
}
