//! Counts a whole subtree of `row_by_row`'s search by bit masks, a row at a time in place of a square.

use super::row_by_row::Checker;
use super::{Queens, Subtree};
use crate::engine::{Counters, RowAttacks, set_bits};

pub struct Census<'a> {
    queens: &'a mut Queens,
    last: u64,
    pub counters: Counters,
    pub boards_examined: u64,
    pub subtree: Subtree,
}

impl<'a> Census<'a> {
    /// The subtree under these queens, whose empty rows must be the last few. It is `None` if its
    /// steps go past the position `last`. The queens are left as they were.
    pub fn take<C: Checker>(queens: &'a mut Queens, counters: Counters, last: u64) -> Option<Self> {
        let rows = queens.size.get() - queens.top_empty_row();
        let attacks = RowAttacks::by(queens.all(), rows);
        let mut census =
            Self { queens, last, counters, boards_examined: 0, subtree: Subtree::default() };
        census.count_row::<C>(attacks, rows, 0);
        (census.counters.steps <= last).then_some(census)
    }

    /// `rank` is also the number of rows that are left. Each square takes two steps: its check, and
    /// its conflict or its placement.
    fn count_row<C: Checker>(&mut self, attacks: RowAttacks, rank: usize, depth: usize) {
        let size = self.queens.size;
        let (n, free) = (size.get() as u64, size.mask() & !attacks.all());
        let placements = u64::from(free.count_ones());
        self.counters.checks += n;
        self.counters.comparisons +=
            u64::from(C::comparisons(size.mask(), attacks, self.queens.all(), rank));
        self.counters.conflicts += n - placements;
        self.counters.placements += placements;
        self.counters.backtracks += placements;
        self.boards_examined += if rank == 1 { n } else { 0 };
        self.subtree.widths[depth] += free.count_ones();

        let mut settled = 0;
        for column in set_bits(free) {
            self.counters.steps += 2 * (column as u64 + 1 - settled);
            settled = column as u64 + 1;
            if rank == 1 {
                self.counters.steps += 1;
                self.counters.solutions += 1;
                self.subtree.solutions.push(self.counters.steps);
            } else if self.counters.steps <= self.last {
                self.queens.push(size.square(size.get() - rank, column));
                self.count_row::<C>(attacks.below(1 << column, 1), rank - 1, depth + 1);
                self.queens.pop();
            }
            // Its backtrack.
            self.counters.steps += 1;
        }
        self.counters.steps += 2 * (n - settled);
    }
}
