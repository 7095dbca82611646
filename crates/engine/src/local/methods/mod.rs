//! The local search methods, and the events that their steps produce. Each has a file of its own.

mod annealing;
mod genetic;
mod hill_climbing;
mod min_conflicts;

pub use annealing::Schedule;
pub use genetic::{Member, Origin};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Move, Searcher, Verdict};

/// How the next move is chosen.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// An attacked queen goes to the safest square of its column, for 2,000 steps at most.
    MinConflicts,
    /// Makes the move that leaves the fewest attacking pairs, for as long as that is an
    /// improvement.
    HillClimbing,
    /// Tries moves in a random order and makes the first improvement, for as long as there is one.
    FirstChoice,
    /// Makes a move that is drawn evenly from those that improve, for as long as there is one.
    Stochastic,
    /// Hill climbing that may make 100 moves in a row that leave the number of pairs unchanged.
    Sideways,
    /// Hill climbing that starts again from a random board, for 10,000 steps at most.
    RandomRestart,
    /// Hill climbing with sideways moves, which restarts when it is stuck, for 10,000 steps at
    /// most.
    RestartSideways,
    /// A random move, which is taken even if it is worse, but less often as time goes on.
    Annealing,
    /// A population of 100 boards, bred for 1,000 generations at most. Its board is the fittest.
    Genetic,
}

impl Method {
    /// Whether it uses the chosen neighbourhood and score, and may restart.
    pub const fn uses_landscape(self) -> bool {
        !matches!(self, Self::MinConflicts | Self::Genetic)
    }

    pub const fn always_restarts(self) -> bool {
        matches!(self, Self::RandomRestart | Self::RestartSideways)
    }

    /// Changes the board, or the whole population, and returns what it did.
    pub(super) fn step(self, searcher: &mut Searcher) -> Event {
        match self {
            Self::MinConflicts => min_conflicts::step(searcher),
            Self::HillClimbing | Self::Sideways | Self::RandomRestart | Self::RestartSideways => {
                hill_climbing::steepest(searcher)
            }
            Self::FirstChoice => hill_climbing::first_choice(searcher),
            Self::Stochastic => hill_climbing::stochastic(searcher),
            Self::Annealing => annealing::step(searcher),
            Self::Genetic => genetic::step(searcher),
        }
    }

    /// Creates the first population of the genetic algorithm. Other methods need no setup. `start`
    /// is the board that was given.
    pub(super) fn prepare(self, searcher: &mut Searcher, start: Option<Vec<u8>>) {
        if self == Self::Genetic {
            genetic::populate(searcher, start);
        }
    }
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Start,
    Move {
        change: Move,
        /// How many moves it was chosen from: those that tied, or that would improve the score. For
        /// first-choice hill climbing, it is how many were tried.
        among: usize,
    },
    /// Min-conflicts left the queen of this column where it was.
    Stay(u8),
    /// Annealing rejected a worse move.
    Reject(Move),
    Restart,
    /// The genetic algorithm bred a new population.
    Generation,
    /// The last step of a run that has found no solution.
    GiveUp(Verdict),
}

impl Event {
    /// How a run ends, if this event ends it. `score` is the score after it.
    pub(super) const fn verdict(self, score: u32) -> Option<Verdict> {
        match self {
            Self::GiveUp(verdict) => Some(verdict),
            _ if score == 0 => Some(Verdict::Solved),
            _ => None,
        }
    }
}
