use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::State;
use crate::Size;

/// How A* guesses the moves that are left.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Heuristic {
    /// N less the largest set of queens at peace. One move changes it by 1 at most, so A* finds a
    /// shortest path.
    MustMove,
    /// Attacking pairs. One move can end many of them, so this can overestimate.
    Pairs,
}

/// For each column's queen, a bit for each other that it attacks.
type Enemies = [u32; State::LARGEST];

impl Heuristic {
    pub(super) fn of(self, size: Size, state: State) -> u32 {
        let mut enemies = Enemies::default();
        for right in 1..size.get() {
            for left in 0..right {
                let rows_apart = state.row(left).abs_diff(state.row(right));
                let attacks = u32::from(rows_apart == 0 || rows_apart == right - left);
                enemies[left] |= attacks << right;
                enemies[right] |= attacks << left;
            }
        }
        match self {
            Self::MustMove => size.mask().count_ones() - most_at_peace(&enemies, size.mask()),
            Self::Pairs => enemies.iter().map(|enemies| enemies.count_ones()).sum::<u32>() / 2,
        }
    }
}

/// The size of the largest set of the `candidates` with no attacks in it.
fn most_at_peace(enemies: &Enemies, candidates: u32) -> u32 {
    if candidates == 0 {
        return 0;
    }
    let queen = candidates.trailing_zeros() as usize;
    let others = candidates & (candidates - 1);
    let with_it = 1 + most_at_peace(enemies, others & !enemies[queen]);
    // A queen with one enemy at most is never worth leaving out.
    if (others & enemies[queen]).count_ones() <= 1 {
        with_it
    } else {
        with_it.max(most_at_peace(enemies, others))
    }
}
