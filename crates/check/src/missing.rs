//! Lists the solutions that a set of boards lacks.

use engine::completion::{Catalogue, Outcome, Partial, RowOrder, Search};
use engine::problem::{Solver, Step};
use engine::{Placement, Size};
use rustc_hash::FxHashSet;

use super::boards::BoardSet;
use crate::Packed;
use crate::task::solver_of;

/// A few milliseconds of searching.
const NODES_PER_BATCH: u64 = 200_000;
const STEPS_PER_BATCH: usize = 20_000;
/// A task's own board may have far more solutions than the plain one of its size.
const MAX_LISTED: u64 = 100_000;

/// A search, and the solutions that the text has.
enum Source {
    Plain(Box<Search>, FxHashSet<u64>),
    OwnBoard(Box<Solver>, FxHashSet<Placement>),
}

pub struct MissingSearch {
    n: usize,
    total: u64,
    source: Source,
    solutions_seen: u64,
    missing: Packed<Placement>,
}

impl MissingSearch {
    /// `None` if there are too many solutions, or the given queens attack each other.
    pub fn of(set: &BoardSet) -> Option<Self> {
        let total = set.total?;
        let source = if let Some(board) = &set.own_board {
            let solver = (total <= MAX_LISTED).then(|| solver_of(board, set.givens))?;
            Source::OwnBoard(solver.into(), set.found_solutions().collect())
        } else {
            let size = Size::new(set.n).ok().filter(|size| size.get() <= Catalogue::MAX_N)?;
            let start = set.givens.map_or(Some(Partial::empty(size)), |it| Partial::of(&it))?;
            let key =
                |solution: Placement| board_key(solution.queens().iter().map(|queen| queen.1));
            Source::Plain(
                Search::new(start, RowOrder::FromTheTop).into(),
                set.found_solutions().map(key).collect(),
            )
        };
        Some(Self { n: set.n, total, source, solutions_seen: 0, missing: Packed::default() })
    }

    pub fn fraction_done(&self) -> f64 {
        self.solutions_seen as f64 / self.total.max(1) as f64
    }

    /// Searches the next batch of nodes, and returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        match &mut self.source {
            Source::Plain(search, present) => {
                let limit = search.nodes() + NODES_PER_BATCH;
                loop {
                    match search.next_within(limit) {
                        Outcome::Found => self.solutions_seen += 1,
                        Outcome::Paused => return true,
                        Outcome::Exhausted => return false,
                    }
                    let columns = || search.partial().columns();
                    if !present.contains(&board_key(columns())) {
                        self.missing.push(&Placement::new(self.n, columns().enumerate()));
                    }
                }
            }
            Source::OwnBoard(solver, present) => {
                if solver.by_ref().take(STEPS_PER_BATCH).any(|step| step == Step::Solution) {
                    self.solutions_seen += 1;
                    let solution = Placement::of(&solver.board());
                    if !present.contains(&solution) {
                        self.missing.push(&solution);
                    }
                }
                self.solutions_seen < self.total && !solver.is_finished()
            }
        }
    }

    pub fn finish(self) -> Packed<Placement> {
        self.missing
    }
}

/// Packs a board of up to 16×16 into one number, with four bits per row.
pub fn board_key(columns: impl Iterator<Item = usize>) -> u64 {
    columns.fold(0, |key, column| key << 4 | column as u64)
}
