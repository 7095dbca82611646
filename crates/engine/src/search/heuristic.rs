use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::State;
use crate::Size;

/// How A* estimates the number of moves that are left.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Heuristic {
    /// N minus the size of the largest set of queens that do not attack each other. One move
    /// changes it by 1 at most, so A* finds a shortest path.
    MustMove,
    /// The number of attacking pairs. One move can remove many of them, so this can overestimate.
    Pairs,
}

/// For each column's queen, a bit for each other queen that it attacks.
type ConflictGraph = [u32; State::MAX_N];

impl Heuristic {
    pub(super) fn of(self, size: Size, state: State) -> u32 {
        let mut conflicts = ConflictGraph::default();
        for right in 1..size.get() {
            for left in 0..right {
                let rows_apart = state.row(left).abs_diff(state.row(right));
                let attacks = u32::from(rows_apart == 0 || rows_apart == right - left);
                conflicts[left] |= attacks << right;
                conflicts[right] |= attacks << left;
            }
        }
        match self {
            Self::MustMove => {
                size.mask().count_ones() - max_independent_set(&conflicts, size.mask())
            }
            Self::Pairs => {
                conflicts.iter().map(|conflicts| conflicts.count_ones()).sum::<u32>() / 2
            }
        }
    }
}

/// The size of the largest subset of `candidates` in which no two queens attack each other.
fn max_independent_set(conflicts: &ConflictGraph, candidates: u32) -> u32 {
    if candidates == 0 {
        return 0;
    }
    let queen = candidates.trailing_zeros() as usize;
    let others = candidates & (candidates - 1);
    let with_it = 1 + max_independent_set(conflicts, others & !conflicts[queen]);
    // Leaving out a queen that attacks at most one other candidate never gives a larger set.
    if (others & conflicts[queen]).count_ones() <= 1 {
        with_it
    } else {
        with_it.max(max_independent_set(conflicts, others))
    }
}
