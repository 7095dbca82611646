//! AC-3, which forward checking may run after crossing out attacked squares. A square has *support*
//! in another row if that row has a remaining square that it does not attack.
//!
//! ```text
//! queue = every arc (row, other) between two empty rows
//! while the queue has an arc:
//!     take out of row each square with no support in other      Revise
//!     if row has none left: fail                                WipeOut
//!     if it lost any: queue (k, row) for each third row k
//! ```

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Queens, to_u8};
use crate::{Counters, Step, attacked, set_bits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arcs {
    /// The arcs to revise. Each is a row, and the row in which its squares need support.
    pub queue: VecDeque<(u8, u8)>,
    /// The squares that revisions have removed along the current path, oldest first.
    removals: Vec<Removal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Removal {
    /// How many queens were on the board at the time.
    queens: u8,
    row: u8,
    squares: u32,
}

impl Arcs {
    pub fn queue_all(&mut self, empty_rows: u32) {
        for row in set_bits(empty_rows) {
            let others = set_bits(empty_rows & !(1 << row));
            self.queue.extend(others.map(|other| (to_u8(row), to_u8(other))));
        }
    }

    /// Revises the arc at the front of the queue.
    pub fn revise(&mut self, remaining: &mut [u32], queens: &Queens) -> Option<Step> {
        let (row, other) = self.queue.pop_front()?;
        let before = remaining[usize::from(row)];
        let (removed, comparisons) = unsupported(remaining, row, other);
        let after = before & !removed;
        remaining[usize::from(row)] = after;
        if removed != 0 {
            self.removals.push(Removal {
                queens: to_u8(queens.all().len()),
                row,
                squares: removed,
            });
            if after != 0 {
                self.queue_towards(row, queens.empty_rows & !(1 << row | 1 << other));
            }
        }
        let [tested, left] = [before, after].map(|squares| to_u8(squares.count_ones()));
        Some(Step::Revise { row, other, tested, left, comparisons: to_u8(comparisons) })
    }

    /// Takes and counts up to `max_steps` revisions from the front of the queue, for as long as
    /// they remove nothing. It leaves the last arc in the queue, since its step decides what comes
    /// next.
    pub fn skip_no_op_revisions(
        &mut self,
        remaining: &[u32],
        counters: &mut Counters,
        max_steps: u64,
    ) {
        let last = counters.steps + max_steps;
        while self.queue.len() > 1 && counters.steps < last {
            let (row, other) = self.queue[0];
            let (0, comparisons) = unsupported(remaining, row, other) else { return };
            self.queue.pop_front();
            let (tested, comparisons) =
                (to_u8(remaining[usize::from(row)].count_ones()), to_u8(comparisons));
            counters.record(Step::Revise { row, other, tested, left: tested, comparisons });
        }
    }

    /// Queues the arc to `target` from each of `rows`, unless that arc is in the queue already.
    fn queue_towards(&mut self, target: u8, rows: u32) {
        let queued = self.queue.iter().filter(|&&(_, other)| other == target);
        let missing = queued.fold(rows, |missing, &(row, _)| missing & !(1 << row));
        self.queue.extend(set_bits(missing).map(|row| (to_u8(row), target)));
    }

    /// Called after a backtrack. Discards the removals that depended on the removed queen, and
    /// applies the earlier removals again to the rows that have been restored.
    pub fn undo(&mut self, remaining: &mut [u32], queens: &Queens) {
        self.queue.clear();
        self.removals.retain(|removal| usize::from(removal.queens) <= queens.all().len());
        for removal in &self.removals {
            remaining[usize::from(removal.row)] &= !removal.squares;
        }
    }

    /// The squares that revisions have removed from a row along the current path.
    pub fn removed_from(&self, row: usize) -> u32 {
        let removals = self.removals.iter().filter(|removal| usize::from(removal.row) == row);
        removals.fold(0, |removed, removal| removed | removal.squares)
    }

    /// Whether the latest removal was made while the board had exactly this many queens.
    pub fn has_removal_at(&self, queens: usize) -> bool {
        self.removals.last().is_some_and(|removal| usize::from(removal.queens) == queens)
    }

    /// The squares of the latest removal, or 0 if there has been none.
    pub fn last_removed(&self) -> u32 {
        self.removals.last().map_or(0, |removal| removal.squares)
    }
}

/// The squares of `row` that have no support in `other`, and the number of comparisons needed to
/// find them.
///
/// Each square is compared with the other row's squares from the left, until one supports it. The
/// bit mask does each comparison for all the squares at once. A square attacks at most three
/// squares of another row, so the loop runs at most four times.
#[inline]
fn unsupported(remaining: &[u32], row: u8, other: u8) -> (u32, u32) {
    let (mut removed, mut comparisons) = (remaining[usize::from(row)], 0);
    for candidate in set_bits(remaining[usize::from(other)]) {
        comparisons += removed.count_ones();
        removed &= attacked(candidate, row.abs_diff(other).into());
        if removed == 0 {
            break;
        }
    }
    (removed, comparisons)
}
