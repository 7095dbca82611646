//! The textbook bitmask counter: three bit masks hold the attacked squares of the next row.

use serde::{Deserialize, Serialize};

use super::{Share, Tally};
use crate::{RowAttacks, Size};

/// A subtree with at most this many empty rows is counted in one call of `advance`, which takes a
/// millisecond or two at most.
const MAX_ROWS_PER_BATCH: u32 = 10;

/// A partly filled board, as the squares of its next row that are attacked along each line.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Node(RowAttacks);

impl Node {
    /// The boards with one more queen. `all` has a bit for each column.
    #[inline]
    fn children(self, all: u32) -> impl Iterator<Item = Self> {
        let mut free = !self.0.all() & all;
        std::iter::from_fn(move || {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            (bit != 0).then_some(Self(self.0.below(bit, 1)))
        })
    }

    fn count(self, all: u32, tally: &mut Tally) {
        tally.nodes += 1;
        tally.solutions += u64::from(self.0.columns == all);
        for child in self.children(all) {
            child.count(all, tally);
        }
    }
}

/// A count that is done a subtree at a time, so that it can report progress and be stopped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BitwiseCount {
    all: u32,
    /// The subtrees still to count, each with its estimated fraction of the whole tree. The
    /// estimate assumes that siblings are the same size.
    pending: Vec<(Node, f64)>,
    share: Share,
    subtrees_seen: u64,
    tally: Tally,
}

impl BitwiseCount {
    pub fn new(size: Size, share: Share) -> Self {
        Self {
            all: size.mask(),
            pending: vec![(Node::default(), 1.0)],
            share,
            subtrees_seen: 0,
            tally: Tally::default(),
        }
    }

    /// Counts one small subtree, splitting larger ones until it has one.
    pub fn advance(&mut self) {
        while let Some((node, fraction)) = self.pending.pop() {
            let empty_rows = (self.all & !node.0.columns).count_ones();
            let branches = node.children(self.all).count();
            if empty_rows <= MAX_ROWS_PER_BATCH || branches == 0 {
                if self.share.has(self.subtrees_seen) {
                    node.count(self.all, &mut self.tally);
                }
                self.subtrees_seen += 1;
                self.tally.progress =
                    if self.is_done() { 1.0 } else { self.tally.progress + fraction };
                return;
            }
            // Every share walks the top of the tree, but only the first counts it.
            self.tally.nodes += u64::from(self.share.index == 0);
            self.pending
                .extend(node.children(self.all).map(|child| (child, fraction / branches as f64)));
        }
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    pub const fn tally(&self) -> Tally {
        self.tally
    }
}
