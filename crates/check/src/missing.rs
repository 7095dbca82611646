//! Lists the solutions that a set of boards lacks.

use engine::completion::{Catalogue, Outcome, Partial, RowOrder, Search};
use engine::count::published;
use engine::{Placement, Size};
use rustc_hash::FxHashSet;

use super::boards::BoardSet;
use crate::Packed;

/// A few milliseconds' worth.
const NODES_A_PIECE: u64 = 200_000;

pub struct Listing {
    n: usize,
    search: Search,
    present: FxHashSet<u64>,
    met: u64,
    missing: Packed<Placement>,
}

impl Listing {
    /// `None` if the size has too many solutions.
    pub fn of(set: &BoardSet) -> Option<Self> {
        let size = Size::new(set.n).ok().filter(|size| size.get() <= Catalogue::LARGEST)?;
        let solutions = set.sound.iter().filter_map(|index| set.boards.get(index));
        let present = solutions
            .map(|judged| key(judged.found.placement.queens().iter().map(|queen| queen.1)));
        Some(Self {
            n: set.n,
            search: Search::new(Partial::empty(size), RowOrder::FromTheTop),
            present: present.collect(),
            met: 0,
            missing: Packed::default(),
        })
    }

    pub fn share_done(&self) -> f64 {
        self.met as f64 / published::solutions(self.n).unwrap_or(1).max(1) as f64
    }

    /// Whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let limit = self.search.nodes() + NODES_A_PIECE;
        loop {
            match self.search.next_within(limit) {
                Outcome::Found => {
                    let columns = || self.search.partial().columns();
                    self.met += 1;
                    if !self.present.contains(&key(columns())) {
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

/// A board of up to 16×16, in four bits a row.
pub fn key(columns: impl Iterator<Item = usize>) -> u64 {
    columns.fold(0, |key, column| key << 4 | column as u64)
}
