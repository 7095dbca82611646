//! The boards that a total may be counting.

use rustc_hash::FxHashMap;

use super::Claim;
use crate::outline::{Entry, Role};

/// The answers of one size, and the solutions that a search reaches.
#[derive(Default)]
pub struct Printed {
    /// The first line and the list of each, in order.
    boards: Vec<(usize, usize)>,
    list_lengths: FxHashMap<usize, usize>,
    pub longest_list: usize,
}

impl Printed {
    pub fn by_size(entries: &[Entry]) -> FxHashMap<usize, Self> {
        let mut sizes = FxHashMap::<_, Self>::default();
        for entry in entries.iter().filter(|entry| entry.role != Role::Aside) {
            let printed = sizes.entry(entry.n).or_default();
            if entry.role == Role::Answer || entry.is_solution() {
                printed.boards.push((entry.lines.0, entry.list));
                let length = printed.list_lengths.entry(entry.list).or_default();
                *length += 1;
                printed.longest_list = printed.longest_list.max(*length);
            }
        }
        sizes
    }

    pub const fn count(&self) -> usize {
        self.boards.len()
    }

    fn count_up_to(&self, line: usize) -> usize {
        self.boards.partition_point(|&(first_line, _)| first_line <= line)
    }

    /// The line of the first board after this line.
    pub fn next_after(&self, line: usize) -> Option<usize> {
        Some(self.boards.get(self.count_up_to(line))?.0)
    }

    /// Whether a total is the number of boards above it or below it, in a list next to it, or in the
    /// longest list. `around` has the lines of the totals before and after it.
    pub fn are_counted_by(&self, claim: &Claim, around: [usize; 2]) -> bool {
        let [before, own, after] =
            [around[0], claim.line, around[1]].map(|line| self.count_up_to(line));
        let nearest = self.boards[own.saturating_sub(1)..].iter().take(2);
        let mut counts = [own, own - before, after - own, self.count(), self.longest_list]
            .into_iter()
            .chain(nearest.map(|(_, list)| self.list_lengths[list]));
        // Two lists of every solution are not twice as many solutions.
        let is_possible = Some(claim.count) < claim.true_count || self.longest_list == 1;
        claim.count > 0 && is_possible && counts.any(|count| count as u64 == claim.count)
    }
}
