use engine::local::{LargeSearch, Verdict, Verifier};
use serde::{Deserialize, Serialize};

use super::Job;

/// The page reads this many in a few milliseconds.
const ROWS_IN_A_REPORT: usize = 50_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LargeProgress {
    pub placed: usize,
    /// The attacking pairs that the greedy start left.
    pub pairs_at_start: Option<usize>,
    pub pairs: usize,
    pub moves: u32,
    pub restarts: u32,
    /// Of the search alone.
    pub elapsed_ms: f64,
    pub verdict: Option<Verdict>,
    /// What the verifier says, once it has seen every row.
    pub is_verified: Option<bool>,
}

/// Solves a large board, and then sends its rows in parts, each of which the verifier sees.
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
    sent: usize,
    part: Vec<u32>,
}

impl LargeJob {
    pub fn new(n: usize, seed: u32) -> Self {
        Self {
            n,
            seed,
            progress: LargeProgress::default(),
            search: None,
            verifier: None,
            sent: 0,
            part: vec![],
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
        let part = &search.rows()[self.sent..self.n.min(self.sent + ROWS_IN_A_REPORT)];
        let verifier = self.verifier.get_or_insert_with(|| Verifier::new(self.n));
        verifier.check(part);
        self.part.extend(part);
        self.sent += part.len();
        self.progress.is_verified = (self.sent == self.n).then(|| verifier.is_solution());
    }

    fn is_done(&self) -> bool {
        self.progress.is_verified.is_some()
    }

    fn must_report(&self) -> bool {
        self.has_just_ended() || !self.part.is_empty()
    }

    fn note_time(&mut self, elapsed_ms: f64) {
        if self.progress.verdict.is_none() {
            self.progress.elapsed_ms = elapsed_ms;
        }
    }

    fn report(&mut self) -> Self::Report {
        self.progress.verdict = self.search.as_ref().and_then(LargeSearch::verdict);
        (self.progress, std::mem::take(&mut self.part))
    }
}
