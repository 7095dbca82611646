//! Counts a whole subtree of `row_by_row`'s search by bit masks, a row at a time in place of a square.

use super::row_by_row::Checker;
use super::{Queens, Subtree};
use crate::{Counters, RowAttacks, Size, set_bits};

pub struct Census {
    pub counters: Counters,
    pub boards_examined: u64,
    pub subtree: Subtree,
}

impl Census {
    /// The subtree under these queens, whose empty rows must be the last few. It is `None` if its
    /// steps go past the position `last`.
    #[inline(never)]
    pub fn take<C: Checker>(queens: &Queens, mut counters: Counters, last: u64) -> Option<Self> {
        let (size, placed) = (queens.size, queens.all());
        let (n, rows) = (size.get() as u64, size.get() - placed.len());
        let attacks = RowAttacks::by(placed, rows);
        let mut scans = Scans::default();
        for (scan, rank) in scans.iter_mut().zip((1..=rows).rev()).filter(|_| C::SCANS_QUEENS) {
            *scan = C::comparisons(size.mask(), attacks, placed, rank);
        }
        let mut walk = Walk { size, rows, last, comparisons: 0, subtree: Subtree::default() };
        counters.steps = walk.row::<C>(attacks, &scans, 0, counters.steps);
        if counters.steps > last {
            return None;
        }

        // The root has a row to check, and so has every queen but those that end a solution.
        let Walk { subtree, comparisons, .. } = walk;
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

/// For a row and those under it, the comparisons of all their squares with the queens so far.
type Scans = [u32; Subtree::MOST_ROWS];

struct Walk {
    size: Size,
    rows: usize,
    last: u64,
    comparisons: u64,
    subtree: Subtree,
}

impl Walk {
    /// Goes through a row and all that is under it, from the position `start`, and gives the
    /// position after that. Each square takes two steps: its check, and its conflict or its placement.
    fn row<C: Checker>(
        &mut self,
        attacks: RowAttacks,
        scans: &Scans,
        depth: usize,
        mut start: u64,
    ) -> u64 {
        let (all, rank) = (self.size.mask(), self.rows - depth);
        let free = all & !attacks.all();
        let comparisons =
            if C::SCANS_QUEENS { scans[0] } else { C::comparisons(all, attacks, &[], rank) };
        self.comparisons += u64::from(comparisons);
        self.subtree.widths[depth] += free.count_ones();

        // This row's queen will be compared with each square below that no queen before her attacks.
        let mut below = Scans::default();
        if C::SCANS_QUEENS && free != 0 {
            for distance in 1..scans.len() {
                let unattacked = all & !attacks.below(0, distance).all();
                below[distance - 1] = scans[distance] + unattacked.count_ones();
            }
        }
        for column in set_bits(free) {
            let placed = start + 2 * (column as u64 + 1);
            let done = if rank == 1 {
                self.subtree.solutions.push(placed + 1);
                placed + 1
            } else if placed <= self.last {
                self.row::<C>(attacks.below(1 << column, 1), &below, depth + 1, placed)
            } else {
                placed
            };
            // The queen's subtree and her backtrack put off the squares that follow.
            start += done - placed + 1;
        }
        start + 2 * self.size.get() as u64
    }
}
