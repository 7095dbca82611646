//! The local search methods, and the events that their steps produce. Each has a file of its own.

mod annealing;
mod genetic;
mod hill_climbing;
mod min_conflicts;

pub use annealing::Schedule;
pub use genetic::{Member, Origin};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Tuning, Verdict, Walk};
use crate::Square;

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
    /// Changes the walk's board, or its whole population, and returns what it did.
    pub(super) fn step(self, walk: &mut Walk) -> Event {
        if Some(walk.frame.steps) == self.max_steps(&walk.plan.tuning) {
            return Event::GiveUp(Verdict::OutOfMoves);
        }
        match self {
            Self::MinConflicts => min_conflicts::step(walk),
            Self::HillClimbing => hill_climbing::steepest(walk),
            Self::Sideways => hill_climbing::with_sideways_moves(walk),
            Self::RandomRestart => hill_climbing::with_restarts(walk),
            Self::Annealing => annealing::step(walk),
            Self::FirstChoice => hill_climbing::first_choice(walk),
            Self::RestartSideways => hill_climbing::with_sideways_and_restarts(walk),
            Self::Genetic => genetic::step(walk),
        }
    }

    /// Adds to a walk's first frame whatever the method needs besides one board.
    pub(super) fn prepare(self, walk: &mut Walk) {
        if self == Self::Genetic {
            genetic::populate(walk);
        }
    }

    /// The method's step limit, or `None` if it has no limit and stops by itself.
    fn max_steps(self, tuning: &Tuning) -> Option<u32> {
        match self {
            Self::Genetic => Some(tuning.max_generations),
            _ if tuning.max_steps > 0 => Some(tuning.max_steps),
            Self::MinConflicts => Some(2_000),
            Self::RandomRestart | Self::RestartSideways => Some(10_000),
            Self::HillClimbing | Self::Sideways | Self::Annealing | Self::FirstChoice => None,
        }
    }
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Start,
    /// A queen moved. `ties` counts the moves that were equally good, this one included. For
    /// first-choice hill climbing it counts the moves that were tried.
    Move {
        from: Square,
        to: Square,
        ties: usize,
    },
    /// Min-conflicts left a queen where it was.
    Stay(Square),
    /// Annealing rejected a worse move.
    Reject {
        from: Square,
        to: Square,
    },
    Restart,
    /// The genetic algorithm bred a new population.
    Generation,
    /// The last step of a run that has found no solution.
    GiveUp(Verdict),
}
