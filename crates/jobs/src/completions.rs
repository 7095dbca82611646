use engine::Board;
use engine::completion::{Outcome, Search};
use serde::{Deserialize, Serialize};

use super::Job;

const NODES_AT_A_TIME: u64 = 10_000;

/// A count that has found a solution stops after this many nodes, which take some seconds, so that
/// a page left open does not stay busy.
const MAX_NODES: u64 = 100_000_000;

/// The solutions that keep a board's queens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completions {
    pub count: u64,
    /// True if the search has finished. Otherwise `count` is only a lower bound.
    pub is_exact: bool,
    /// How many of the solutions have a queen on each square, row by row. Empty if N is above
    /// [`Completions::MAX_HEAT_MAP_SIZE`].
    pub per_square: Vec<u64>,
}

impl Completions {
    pub const MAX_HEAT_MAP_SIZE: usize = 12;
}

#[derive(Serialize, Deserialize)]
pub struct CompletionsJob {
    search: Option<Search>,
    n: usize,
    found: Completions,
}

impl CompletionsJob {
    pub fn new(board: &Board) -> Self {
        let search = Search::completing(board);
        let n = board.size().get();
        let per_square = vec![0; if n <= Completions::MAX_HEAT_MAP_SIZE { n * n } else { 0 }];
        Self { found: Completions { count: 0, is_exact: search.is_none(), per_square }, search, n }
    }
}

impl Job for CompletionsJob {
    type Report = Completions;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        let Some(search) = &mut self.search else { return };
        let limit = search.nodes() + NODES_AT_A_TIME;
        loop {
            match search.next_within(limit) {
                Outcome::Found => self.found.count += 1,
                Outcome::Exhausted => return self.found.is_exact = true,
                Outcome::Paused => return,
            }
            for (row, column) in
                self.found.per_square.chunks_mut(self.n).zip(search.partial().columns())
            {
                row[column] += 1;
            }
        }
    }

    fn is_done(&self) -> bool {
        let is_over_budget = |search: &Search| search.nodes() >= MAX_NODES;
        self.found.is_exact
            || self.found.count > 0 && self.search.as_ref().is_some_and(is_over_budget)
    }

    fn report(&mut self) -> Completions {
        self.found.clone()
    }
}
