use engine::Size;
use engine::search::{Ending, State, Strategy};
use jobs::SearchReport;

use super::words;
use crate::algorithms::strategies::describe;
use crate::text::{Figure, Reading};

/// One strategy's search, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub strategy: Strategy,
    pub report: SearchReport,
    pub verdict: Verdict,
    /// True for a hidden search that runs only to find the lowest cost, for comparison.
    pub is_baseline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Searching,
    Solved,
    Unreachable,
    MemoryLimit,
    Cancelled,
    Crashed,
    /// The search's worker could not be loaded.
    NotStarted,
}

impl Outcome {
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            report: SearchReport::default(),
            verdict: Verdict::Searching,
            is_baseline: false,
        }
    }

    pub fn record(&mut self, report: SearchReport) {
        self.verdict = match report.ending {
            None => Verdict::Searching,
            Some(Ending::Solved(_)) => Verdict::Solved,
            Some(Ending::Unreachable) => Verdict::Unreachable,
            Some(Ending::MemoryLimit) => Verdict::MemoryLimit,
        };
        self.report = report;
    }

    /// Marks the search as stopped with `verdict`, unless it has already ended.
    pub fn stop(&mut self, verdict: Verdict) {
        if self.verdict == Verdict::Searching {
            self.verdict = verdict;
        }
    }

    /// Whether the search has not run to its end, so that its counts are incomplete.
    pub const fn is_partial(&self) -> bool {
        !matches!(self.verdict, Verdict::Solved | Verdict::Unreachable)
    }

    /// Whether the search was cancelled, crashed or could not start.
    pub const fn was_interrupted(&self) -> bool {
        matches!(self.verdict, Verdict::Cancelled | Verdict::Crashed | Verdict::NotStarted)
    }

    /// Whether this search's path costs more than `shortest`, the lowest cost that any search
    /// found.
    pub fn is_suboptimal(&self, shortest: Option<u64>) -> bool {
        self.cost().zip(shortest).is_some_and(|(cost, shortest)| cost > shortest)
    }

    pub fn path(&self) -> Option<&[State]> {
        if let Some(Ending::Solved(path)) = &self.report.ending { Some(path) } else { None }
    }

    /// Whether the search is running and could reach the memory limit. Up to N = 8 there are too
    /// few states for that.
    pub fn may_fill_memory(&self, size: Size) -> bool {
        self.verdict == Verdict::Searching
            && describe(self.strategy).keeps_every_state
            && size.get() > 8
    }

    /// Returns `reading`, or "unknown" in place of zero until the worker has sent a report.
    fn if_reported(&self, reading: Reading) -> Reading {
        if self.report == SearchReport::default() { Reading::unknown() } else { reading }
    }

    pub fn cost(&self) -> Option<u64> {
        self.path().map(|path| path.len() as u64 - 1)
    }
}

type ReadFigure = fn(&Outcome) -> Reading;

pub const FIGURES: [(Figure, ReadFigure); 5] = [
    (words::COST, |outcome| outcome.cost().map_or_else(Reading::unknown, Reading::count)),
    (words::GENERATED, |outcome| {
        outcome.if_reported(Reading::count(outcome.report.counts.generated))
    }),
    (words::EXPANDED, |outcome| {
        outcome.if_reported(Reading::count(outcome.report.counts.expanded))
    }),
    (words::MAX_FRINGE, |outcome| {
        outcome.if_reported(Reading::count(outcome.report.counts.max_fringe))
    }),
    (words::TIME, |outcome| outcome.if_reported(Reading::duration(outcome.report.elapsed_ms))),
];

/// The memory limit for each search, in bytes. The budget is divided among the strategies that keep
/// every state, since the others need none of it.
pub fn memory_per_search(budget: usize, strategies: &[Strategy]) -> usize {
    const WORKER_OVERHEAD: usize = 4_000_000;
    let memory_users =
        strategies.iter().filter(|&&strategy| describe(strategy).keeps_every_state).count();
    budget.saturating_sub(strategies.len() * WORKER_OVERHEAD) / memory_users.max(1)
}
