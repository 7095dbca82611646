//! Counts a whole subtree of `row_by_row`'s search with bit masks, handling a row at a time instead
//! of a square at a time.

use super::row_by_row::Checker;
use super::{Queens, Subtree};
use crate::{Counters, RowAttacks, Size, set_bits};

pub struct SubtreeCount {
    pub counters: Counters,
    pub boards_examined: u64,
    pub subtree: Subtree,
}

impl SubtreeCount {
    /// Counts the subtree below these queens. All the empty rows must be at the bottom of the
    /// board. Returns `None` if the subtree's steps go past the position `last`.
    #[inline(never)]
    pub fn compute<C: Checker>(queens: &Queens, mut counters: Counters, last: u64) -> Option<Self> {
        let (size, placed) = (queens.size, queens.all());
        let (n, rows) = (size.get() as u64, size.get() - placed.len());
        let attacks = RowAttacks::by(placed, rows);
        let mut scan_costs = ScanCosts::default();
        for (cost, rank) in scan_costs.iter_mut().zip((1..=rows).rev()).filter(|_| C::SCANS_QUEENS)
        {
            *cost = C::comparisons(size.mask(), attacks, placed, rank);
        }
        let mut traversal =
            Traversal { size, rows, last, comparisons: 0, subtree: Subtree::default() };
        counters.steps = traversal.count_row::<C>(attacks, &scan_costs, 0, counters.steps);
        if counters.steps > last {
            return None;
        }

        // One full row is checked for the root, and one for each placement that does not complete a
        // solution.
        let Traversal { subtree, comparisons, .. } = traversal;
        let width = |depth: usize| u64::from(subtree.widths[depth]);
        let (placements, solutions) = ((0..rows).map(width).sum::<u64>(), width(rows - 1));
        let checks = n * (1 + placements - solutions);
        counters.checks += checks;
        counters.comparisons += comparisons;
        counters.conflicts += checks - placements;
        counters.placements += placements;
        counters.backtracks += placements;
        counters.solutions += solutions;
        Some(Self { counters, boards_examined: n * rows.checked_sub(2).map_or(1, width), subtree })
    }
}

/// For the current row and each row below it, the comparisons needed to check all of its squares
/// against the queens placed so far.
type ScanCosts = [u32; Subtree::MAX_ROWS];

struct Traversal {
    size: Size,
    rows: usize,
    last: u64,
    comparisons: u64,
    subtree: Subtree,
}

impl Traversal {
    /// Counts a row and everything below it, starting at the position `start`, and returns the
    /// position at the end. Each square takes two steps: its check, and then its conflict or its
    /// placement.
    fn count_row<C: Checker>(
        &mut self,
        attacks: RowAttacks,
        scan_costs: &ScanCosts,
        depth: usize,
        mut start: u64,
    ) -> u64 {
        let (all, rank) = (self.size.mask(), self.rows - depth);
        let free = all & !attacks.all();
        let comparisons =
            if C::SCANS_QUEENS { scan_costs[0] } else { C::comparisons(all, attacks, &[], rank) };
        self.comparisons += u64::from(comparisons);
        self.subtree.widths[depth] += free.count_ones();

        // This row's queen will be compared with each square below that no earlier queen attacks.
        let mut below = ScanCosts::default();
        if C::SCANS_QUEENS && free != 0 {
            for distance in 1..scan_costs.len() {
                let unattacked = all & !attacks.below(0, distance).all();
                below[distance - 1] = scan_costs[distance] + unattacked.count_ones();
            }
        }
        for column in set_bits(free) {
            let placed = start + 2 * (column as u64 + 1);
            let done = if rank == 1 {
                self.subtree.solutions.push(placed + 1);
                placed + 1
            } else if placed <= self.last {
                self.count_row::<C>(attacks.below(1 << column, 1), &below, depth + 1, placed)
            } else {
                placed
            };
            // The queen's subtree and its backtrack step delay the steps of the squares that
            // follow.
            start += done - placed + 1;
        }
        start + 2 * self.size.get() as u64
    }
}
