use serde::{Deserialize, Serialize};

use super::{Outcome, Partial, RowOrder, Search};
use crate::{Board, Square};

/// One test of whether a set of queens can be completed gives up after this many nodes.
const MAX_NODES_PER_TEST: u64 = 50_000;

/// Looks for the solution that keeps the most of a board's queens, by branch and bound: each queen
/// in turn is kept or dropped. It finds a first answer almost at once, and then improves on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FewestRemovals {
    queens: Vec<Square>,
    pending: Vec<Branch>,
    best: Option<(usize, Board)>,
    has_hit_node_limit: bool,
    work: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Branch {
    kept: Partial,
    kept_count: usize,
    /// An index into `queens`. All the queens before it have been kept or dropped.
    next: usize,
    /// Whether `kept` is already known to have a completion.
    is_tested: bool,
}

impl FewestRemovals {
    pub fn new(board: &Board) -> Self {
        let mut queens: Vec<_> = board.queens().collect();
        // The least attacked are the likeliest to stay, so a good answer comes early.
        queens.sort_by_cached_key(|&queen| board.threat(queen));
        let root =
            Branch { kept: Partial::empty(board.size()), kept_count: 0, next: 0, is_tested: false };
        Self { queens, pending: vec![root], best: None, has_hit_node_limit: false, work: 0 }
    }

    /// The best solution so far.
    pub fn best(&self) -> Option<Board> {
        self.best.map(|(_, solution)| solution)
    }

    pub fn is_finished(&self) -> bool {
        self.pending.is_empty()
    }

    /// Whether it is certain that no solution keeps more queens than the best one found.
    pub fn is_proven(&self) -> bool {
        self.is_finished() && !self.has_hit_node_limit
    }

    /// The work done, in units that each take about as long as one search node.
    pub const fn work(&self) -> u64 {
        self.work
    }

    /// Processes one pending branch.
    pub fn advance(&mut self) {
        let Some(branch) = self.pending.pop() else { return };
        self.work += 1 + self.queens.len() as u64 / 8;
        if !self.could_improve(&branch) || !(branch.is_tested || self.can_complete(branch.kept)) {
            return;
        }
        let mut undecided =
            (branch.next..self.queens.len()).map(|index| (index + 1, self.queens[index]));
        if let Some((next, kept)) =
            undecided.find_map(|(next, queen)| Some((next, branch.kept.with(queen)?)))
        {
            self.pending.push(Branch { next, is_tested: true, ..branch });
            self.pending.push(Branch {
                kept,
                kept_count: branch.kept_count + 1,
                next,
                is_tested: false,
            });
        }
    }

    /// The bound of branch and bound: a branch can keep at most one more queen in each row, and one
    /// in each column.
    fn could_improve(&self, branch: &Branch) -> bool {
        let (mut ranks, mut files) = (0_u32, 0_u32);
        for queen in self.queens[branch.next..].iter().filter(|&&queen| branch.kept.allows(queen)) {
            ranks |= 1 << queen.rank();
            files |= 1 << queen.column();
        }
        let upper_bound = branch.kept_count + ranks.count_ones().min(files.count_ones()) as usize;
        self.best.is_none_or(|(best, _)| upper_bound > best)
    }

    fn can_complete(&mut self, kept: Partial) -> bool {
        let mut search = Search::new(kept, RowOrder::FewestSquares);
        let outcome = search.next_within(MAX_NODES_PER_TEST);
        self.work += search.nodes();
        self.has_hit_node_limit |= outcome == Outcome::Paused;
        if outcome == Outcome::Found {
            let solution = search.partial().board();
            let overlap = self.queens.iter().filter(|&&queen| solution.has_queen(queen)).count();
            if self.best.is_none_or(|(best, _)| overlap > best) {
                self.best = Some((overlap, solution));
            }
        }
        outcome == Outcome::Found
    }
}
