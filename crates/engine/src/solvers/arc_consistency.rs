//! AC-3, which forward checking may run after it has crossed out. A square has *support* in another
//! row if that row has a square left which it does not attack.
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

use super::{Queens, small};
use crate::{Counters, Step, attacked, set_bits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arcs {
    /// Each is a row, and the row in which its squares need support.
    pub queue: VecDeque<(u8, u8)>,
    /// What the revisions on the way to this position have taken out, oldest first.
    losses: Vec<Loss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Loss {
    /// The queens that were on the board.
    queens: u8,
    row: u8,
    squares: u32,
}

impl Arcs {
    pub fn queue_all(&mut self, empty_rows: u32) {
        for row in set_bits(empty_rows) {
            let others = set_bits(empty_rows & !(1 << row));
            self.queue.extend(others.map(|other| (small(row), small(other))));
        }
    }

    /// Revises the arc at the front of the queue.
    pub fn revise(&mut self, remaining: &mut [u32], queens: &Queens) -> Option<Step> {
        let (row, other) = self.queue.pop_front()?;
        let before = remaining[usize::from(row)];
        let (lost, comparisons) = unsupported(remaining, row, other);
        let after = before & !lost;
        remaining[usize::from(row)] = after;
        if lost != 0 {
            self.losses.push(Loss { queens: small(queens.all().len()), row, squares: lost });
            if after != 0 {
                self.queue_towards(row, queens.empty_rows & !(1 << row | 1 << other));
            }
        }
        let [tested, left] = [before, after].map(|squares| small(squares.count_ones()));
        Some(Step::Revise { row, other, tested, left, comparisons: small(comparisons) })
    }

    /// Takes and counts the revisions at the front of the queue that change nothing, up to `most`.
    /// It leaves the last arc, whose step decides what comes next.
    pub fn skip_idle_revisions(&mut self, remaining: &[u32], counters: &mut Counters, most: u64) {
        let last = counters.steps + most;
        while self.queue.len() > 1 && counters.steps < last {
            let (row, other) = self.queue[0];
            let (0, comparisons) = unsupported(remaining, row, other) else { return };
            self.queue.pop_front();
            let (tested, comparisons) =
                (small(remaining[usize::from(row)].count_ones()), small(comparisons));
            counters.record(Step::Revise { row, other, tested, left: tested, comparisons });
        }
    }

    /// Queues the arc to `target` from each of some rows, unless it is waiting already.
    fn queue_towards(&mut self, target: u8, rows: u32) {
        let waiting = self.queue.iter().filter(|&&(_, other)| other == target);
        let missing = waiting.fold(rows, |missing, &(row, _)| missing & !(1 << row));
        self.queue.extend(set_bits(missing).map(|row| (small(row), target)));
    }

    /// After a backtrack: forgets what followed from the queen that came off, and takes the
    /// earlier losses out of rows that have been restored.
    pub fn undo(&mut self, remaining: &mut [u32], queens: &Queens) {
        self.queue.clear();
        self.losses.retain(|loss| usize::from(loss.queens) <= queens.all().len());
        for loss in &self.losses {
            remaining[usize::from(loss.row)] &= !loss.squares;
        }
    }

    /// The squares that a row has lost on the way to this position.
    pub fn lost_in(&self, row: usize) -> u32 {
        let losses = self.losses.iter().filter(|loss| usize::from(loss.row) == row);
        losses.fold(0, |lost, loss| lost | loss.squares)
    }

    /// Whether any were lost since the board came to have so many queens.
    pub fn has_revised(&self, queens: usize) -> bool {
        self.losses.last().is_some_and(|loss| usize::from(loss.queens) == queens)
    }

    /// The squares that the latest revision to lose any took out of its row.
    pub fn latest_loss(&self) -> u32 {
        self.losses.last().map_or(0, |loss| loss.squares)
    }
}

/// The squares of a row that have no support in another, and the comparisons that it takes to tell.
///
/// Each square is compared with the other row's from the left, as far as the first that gives it
/// support. All of them take each comparison together here, so four rounds are the most it needs.
#[inline]
fn unsupported(remaining: &[u32], row: u8, other: u8) -> (u32, u32) {
    let (mut lost, mut comparisons) = (remaining[usize::from(row)], 0);
    for candidate in set_bits(remaining[usize::from(other)]) {
        comparisons += lost.count_ones();
        lost &= attacked(candidate, row.abs_diff(other).into());
        if lost == 0 {
            break;
        }
    }
    (lost, comparisons)
}
