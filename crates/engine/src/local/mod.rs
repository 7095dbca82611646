//! Local search: start with a queen in every column, and repair the board one move at a time.
//!
//! A search is a [`Neighbourhood`], a [`Score`], a [`Method`] that chooses each move, and a rule for
//! restarting. A [`Search`] is seeded, so it makes the same moves on any machine, and on the website.

mod landscape;
mod large;
mod lines;
mod methods;
mod rng;
mod run;
mod scores;
mod searcher;
mod tuning;
mod verify;
mod walk;

pub use landscape::{Landscape, Move, Neighbourhood};
pub use large::LargeSearch;
pub use methods::{Event, Member, Method, Origin, Schedule};
pub use rng::SeededRng;
pub use run::{Outcome, Search};
pub use scores::{Score, Scores};
pub use searcher::{Counts, Searcher, Setup};
use serde::{Deserialize, Serialize};
pub use tuning::{Ties, Tuning};
pub use verify::Verifier;
pub use walk::{Frame, Plan, Walk};

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// No queen attacks another.
    Solved,
    /// At a local minimum, or on a plateau with no sideways move or restart left.
    Stuck,
    /// At the method's limit on steps or generations, or at annealing's minimum temperature.
    OutOfMoves,
}
