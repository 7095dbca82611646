use engine::search::{Counts, Ending, Problem, Searcher, Strategy};
use serde::{Deserialize, Serialize};

use super::Job;

/// How many successors are generated between checks of the clock. A* computes a heuristic for each.
const SUCCESSORS_AT_A_TIME: u64 = 5_000;

/// The problem to solve, the strategy to use, and the memory limit in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SearchPlan {
    pub problem: Problem,
    pub strategy: Strategy,
    pub memory: usize,
}

impl SearchPlan {
    pub(super) fn start(self) -> Box<dyn Searcher> {
        self.strategy.start(self.problem, self.memory)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SearchReport {
    pub elapsed_ms: f64,
    pub counts: Counts,
    /// Samples of (expansions so far, largest fringe since the previous sample). The number of
    /// expansions grows by about 4% from one sample to the next.
    pub fringe_sizes: Vec<(u64, u64)>,
    pub rounds: Vec<Counts>,
    pub ending: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
pub struct SearchJob {
    plan: SearchPlan,
    /// Made in the worker, since it is far too large to send.
    #[serde(skip)]
    searcher: Option<Box<dyn Searcher>>,
    report: SearchReport,
    /// The largest fringe since the last sample.
    recent_peak: u64,
}

impl SearchJob {
    pub fn new(plan: SearchPlan) -> Self {
        Self { plan, searcher: None, report: SearchReport::default(), recent_peak: 0 }
    }
}

impl Job for SearchJob {
    type Report = SearchReport;

    fn advance(&mut self) {
        let searcher = self.searcher.get_or_insert_with(|| self.plan.start());
        let report = &mut self.report;
        let limit = report.counts.generated + SUCCESSORS_AT_A_TIME;
        let mut last_sample = report.fringe_sizes.last().map_or(0, |&(expanded, _)| expanded);
        loop {
            let ending = searcher.expand();
            let counts = searcher.counts();
            self.recent_peak = self.recent_peak.max(counts.fringe);
            if 25 * counts.expanded > 26 * last_sample
                || ending.is_some() && counts.expanded > last_sample
            {
                report.fringe_sizes.push((counts.expanded, std::mem::take(&mut self.recent_peak)));
                last_sample = counts.expanded;
            }
            if ending.is_some() || counts.generated >= limit {
                (report.counts, report.ending) = (counts, ending);
                return;
            }
        }
    }

    fn is_done(&self) -> bool {
        self.report.ending.is_some()
    }

    fn set_elapsed_ms(&mut self, elapsed_ms: f64) {
        self.report.elapsed_ms = elapsed_ms;
    }

    fn report(&mut self) -> SearchReport {
        let rounds = self.searcher.as_ref().map(|searcher| searcher.rounds()).unwrap_or_default();
        let reported = |counts: Counts| counts.by(self.plan.problem.counting);
        let (counts, rounds) =
            (reported(self.report.counts), rounds.into_iter().map(reported).collect());
        SearchReport { counts, rounds, ..self.report.clone() }
    }
}
