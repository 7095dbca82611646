//! The totals of solutions that a text states, compared with the published ones.

use engine::Size;
use engine::count::published;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::boards::BoardSet;
use crate::notation::{Findings, Total};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub line: usize,
    pub n: Option<usize>,
    pub count: u64,
    /// The total counts one solution for each family of symmetric solutions.
    pub counts_families: bool,
}

impl Claim {
    pub fn true_count(&self) -> Option<u64> {
        if self.counts_families {
            published::families(self.n?)
        } else {
            published::solutions(self.n?)
        }
    }

    pub fn is_right(&self) -> Option<bool> {
        self.true_count().map(|expected| expected == self.count)
    }
}

/// The last total for each size. Earlier totals for that size are treated as a running count.
pub fn of(findings: &Findings, sets: &[BoardSet]) -> Vec<Claim> {
    let mut starts: Vec<_> = sets
        .iter()
        .map(|set| (set.boards.get(0).map_or(0, |first| *first.found.lines.start()), set))
        .collect();
    starts.sort_by_key(|&(line, _)| line);
    let claim = |total: &Total| {
        // A total may come before its boards or after them.
        let after = starts.partition_point(|&(line, _)| line <= total.line);
        let mut neighbours = starts[after.saturating_sub(1)..].iter().take(2).map(|&(_, set)| set);
        let nearest = neighbours
            .clone()
            .find(|set| set.boards.len() as u64 == total.count)
            .or(neighbours.next());
        let n = total.n.or(nearest.map(|set| set.n)).or(findings.options.size.map(Size::get));
        let distance =
            |expected: Option<u64>| expected.map(|expected| expected.abs_diff(total.count));
        let counts_families = total.may_be_families
            && distance(n.and_then(published::families))
                < distance(n.and_then(published::solutions));
        Claim { line: total.line, n, count: total.count, counts_families }
    };
    let solved: FxHashSet<_> =
        sets.iter().filter(|set| set.valid > 0).map(|set| Some(set.n)).collect();
    let last_board = findings
        .boards
        .get(findings.boards.len().saturating_sub(1))
        .map_or(0, |last| *last.lines.start());
    let mut seen = FxHashSet::default();
    let mut claims: Vec<_> = findings
        .totals
        .iter()
        .rev()
        .map(claim)
        // A search that restarts may find no solution, and then one.
        .filter(|claim| claim.count > 0 || !solved.contains(&claim.n) || claim.line > last_board)
        .filter(|claim| {
            seen.insert((
                claim.n.filter(|&n| published::solutions(n).is_some()),
                claim.counts_families,
            ))
        })
        .collect();
    claims.sort_by_key(|claim| claim.line);
    claims
}
