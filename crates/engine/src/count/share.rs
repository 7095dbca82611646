//! Splitting a count into parts, and the progress that each part reports.

use serde::{Deserialize, Serialize};

/// What a count has found so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub solutions: u64,
    /// Nodes of the search tree: the empty board, and one for each queen placed. The fast method
    /// walks no tree, and leaves this at 0.
    pub nodes: u64,
    /// The fraction of the work that is done, from 0 to 1.
    pub progress: f64,
}

/// One of several parts of a count, whose tallies add up to the total. Neighbouring pieces of work
/// are similar in size, so assigning them round-robin gives parts of similar size.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Share {
    pub index: u32,
    /// The number of parts.
    pub of: u32,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub(super) fn has(self, piece: u64) -> bool {
        piece % u64::from(self.of) == u64::from(self.index)
    }
}
