use engine::local::{LargeSearch, Verdict, Verifier};
use serde::{Deserialize, Serialize};

use super::Job;

/// The page can decode this many rows in a few milliseconds.
const ROWS_PER_REPORT: usize = 50_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LargeProgress {
    pub placed: usize,
    /// The attacking pairs that the greedy start left.
    pub pairs_at_start: Option<usize>,
    pub pairs: usize,
    pub moves: u32,
    pub restarts: u32,
    /// The time taken by the search, without verifying or sending the rows.
    pub elapsed_ms: f64,
    pub verdict: Option<Verdict>,
    /// Whether the board is a solution. `None` until the verifier has seen every row.
    pub is_verified: Option<bool>,
}

/// Solves a large board, and then sends its rows in batches, verifying each batch as it goes.
#[derive(Serialize, Deserialize)]
pub struct LargeJob {
    n: usize,
    seed: u32,
    progress: LargeProgress,
    /// Made in the worker.
    #[serde(skip)]
    search: Option<LargeSearch>,
    #[serde(skip)]
    verifier: Option<Verifier>,
    rows_sent: usize,
    batch: Vec<u32>,
}

impl LargeJob {
    pub fn new(n: usize, seed: u32) -> Self {
        Self {
            n,
            seed,
            progress: LargeProgress::default(),
            search: None,
            verifier: None,
            rows_sent: 0,
            batch: vec![],
        }
    }

    fn has_just_ended(&self) -> bool {
        self.progress.verdict.is_none()
            && self.search.as_ref().and_then(LargeSearch::verdict).is_some()
    }
}

impl Job for LargeJob {
    type Report = (LargeProgress, Vec<u32>);

    fn advance(&mut self) {
        let search = self.search.get_or_insert_with(|| LargeSearch::new(self.n, self.seed));
        if search.verdict().is_none() {
            search.advance();
            (self.progress.placed, self.progress.pairs) = (search.placed(), search.pairs());
            (self.progress.moves, self.progress.restarts) = (search.moves, search.restarts);
            let pairs = self.progress.pairs_at_start.unwrap_or(search.pairs());
            self.progress.pairs_at_start = (search.placed() == self.n).then_some(pairs);
            return;
        }
        let batch = &search.rows()[self.rows_sent..self.n.min(self.rows_sent + ROWS_PER_REPORT)];
        let verifier = self.verifier.get_or_insert_with(|| Verifier::new(self.n));
        verifier.check(batch);
        self.batch.extend(batch);
        self.rows_sent += batch.len();
        self.progress.is_verified = (self.rows_sent == self.n).then(|| verifier.is_solution());
    }

    fn is_done(&self) -> bool {
        self.progress.is_verified.is_some()
    }

    fn must_report(&self) -> bool {
        self.has_just_ended() || !self.batch.is_empty()
    }

    fn set_elapsed_ms(&mut self, elapsed_ms: f64) {
        if self.progress.verdict.is_none() {
            self.progress.elapsed_ms = elapsed_ms;
        }
    }

    fn report(&mut self) -> Self::Report {
        self.progress.verdict = self.search.as_ref().and_then(LargeSearch::verdict);
        (self.progress, std::mem::take(&mut self.batch))
    }
}
