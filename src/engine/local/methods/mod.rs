//! The methods that there are, and what a step of one can do. Each has a file of its own.

mod annealing;
mod hill_climbing;
mod min_conflicts;

use serde::{Deserialize, Serialize};

use super::{Verdict, Walk};
use crate::engine::Square;
pub use annealing::Schedule;
pub use hill_climbing::MOST_SIDEWAYS;

/// How the next move is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// An attacked queen goes to the safest square of its column, for 2,000 steps at most.
    MinConflicts,
    /// The move that leaves the fewest attacking pairs, for as long as that helps.
    HillClimbing,
    /// Hill climbing that may make 100 moves in a row that leave the pairs as they are.
    Sideways,
    /// Hill climbing that starts again from a random board, for 10,000 steps at most.
    RandomRestart,
    /// A random move, which is taken even if it is worse, but less often as time goes on.
    Annealing,
}

impl Method {
    /// Changes the walk's board, or its whole population, and says what it did.
    pub(super) fn step(self, walk: &mut Walk) -> Event {
        match self {
            Self::MinConflicts => min_conflicts::step(walk),
            Self::HillClimbing => hill_climbing::steepest(walk),
            Self::Sideways => hill_climbing::with_sideways_moves(walk),
            Self::RandomRestart => hill_climbing::with_restarts(walk),
            Self::Annealing => annealing::step(walk),
        }
    }
}

/// What a step did.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Start,
    /// `ties` counts the moves that were as good, this one included.
    Move {
        from: Square,
        to: Square,
        ties: usize,
    },
    /// Min-conflicts left a queen where it was.
    Stay(Square),
    /// Annealing turned a worse move down.
    Refuse {
        from: Square,
        to: Square,
    },
    Restart,
    /// The last step of a run that has found no solution.
    GiveUp(Verdict),
}
