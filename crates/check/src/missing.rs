//! Lists the solutions that a set of boards lacks.

use engine::completion::{Catalogue, Outcome, Partial, RowOrder, Search};
use engine::{Placement, Size};
use rustc_hash::FxHashSet;

use super::boards::BoardSet;
use crate::Packed;

/// A few milliseconds of searching.
const NODES_PER_BATCH: u64 = 200_000;

pub struct MissingSearch {
    n: usize,
    total: u64,
    search: Search,
    present: FxHashSet<u64>,
    solutions_seen: u64,
    missing: Packed<Placement>,
}

impl MissingSearch {
    /// `None` if the size has too many solutions, or the given queens attack each other.
    pub fn of(set: &BoardSet) -> Option<Self> {
        let size = Size::new(set.n).ok().filter(|size| size.get() <= Catalogue::MAX_N)?;
        let start = set.givens.map_or(Some(Partial::empty(size)), |givens| Partial::of(&givens))?;
        let present = set
            .found_solutions()
            .map(|solution| board_key(solution.queens().iter().map(|queen| queen.1)));
        Some(Self {
            n: set.n,
            total: set.total?,
            search: Search::new(start, RowOrder::FromTheTop),
            present: present.collect(),
            solutions_seen: 0,
            missing: Packed::default(),
        })
    }

    pub fn fraction_done(&self) -> f64 {
        self.solutions_seen as f64 / self.total.max(1) as f64
    }

    /// Searches the next batch of nodes, and returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let limit = self.search.nodes() + NODES_PER_BATCH;
        loop {
            match self.search.next_within(limit) {
                Outcome::Found => {
                    let columns = || self.search.partial().columns();
                    self.solutions_seen += 1;
                    if !self.present.contains(&board_key(columns())) {
                        self.missing.push(&Placement::new(self.n, columns().enumerate()));
                    }
                }
                Outcome::Paused => return true,
                Outcome::Exhausted => return false,
            }
        }
    }

    pub fn finish(self) -> Packed<Placement> {
        self.missing
    }
}

/// Packs a board of up to 16×16 into one number, with four bits per row.
pub fn board_key(columns: impl Iterator<Item = usize>) -> u64 {
    columns.fold(0, |key, column| key << 4 | column as u64)
}
