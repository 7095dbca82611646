//! An experiment: several setups of local search, each run from many seeds.

mod design;
mod files;
mod report;
mod scope;
mod view;
pub mod words;

use std::sync::Arc;

pub use design::{Design, MAX_VALUES, Values, Varied};
use engine::local::{Method, Plan, Setup, Verdict};
use jobs::{ExperimentReport, RunRecord, RunResults, setup_of_run};
pub use scope::{Scope, Spacing};
pub use view::{Average, Statistic, View};

use super::LocalLink;
use crate::pages::Link;
use crate::{Choice, Stage};

pub const DEFAULT_RUNS: u64 = 1_000;
pub const MAX_RUNS: u64 = 100_000;
/// The limit on runs across all setups, since every run is kept in memory.
pub const MAX_TOTAL_RUNS: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub design: Design,
    /// The number of runs requested for each setup.
    pub runs: u64,
    pub stage: Stage,
    /// One for each setup. Empty until the first report arrives.
    pub results: Vec<RunResults>,
    /// Each report's batch of runs, with the index of its first run. The batches are shared between
    /// clones, since there may be a million runs.
    batches: Vec<(usize, Arc<Vec<RunRecord>>)>,
}

impl Experiment {
    pub const fn new(design: Design, runs: u64, stage: Stage) -> Self {
        Self { design, runs, stage, results: vec![], batches: vec![] }
    }

    pub fn record(&mut self, report: ExperimentReport, stage: Stage) {
        self.batches.push((self.runs_made(), Arc::new(report.runs)));
        (self.results, self.stage) = (report.results, stage);
    }

    pub fn runs_made(&self) -> usize {
        self.batches.last().map_or(0, |(first, runs)| first + runs.len())
    }

    pub fn run(&self, index: usize) -> Option<(Setup, RunRecord)> {
        let (first, runs) =
            self.batches[..self.batches.partition_point(|&(first, _)| first <= index)].last()?;
        Some((setup_of_run(&self.design.setups, index), *runs.get(index - first)?))
    }

    /// The indices of the runs that found no solution.
    pub fn failures(&self) -> Vec<usize> {
        let runs = self.batches.iter().flat_map(|(_, runs)| runs.iter()).enumerate();
        runs.filter(|(_, run)| run.verdict != Verdict::Solved).map(|(index, _)| index).collect()
    }

    fn rows(&self) -> impl Iterator<Item = (&Setup, &RunResults)> {
        self.design.setups.iter().zip(&self.results)
    }

    /// The milliseconds that are left, and whether that is only a lower bound. A setup that has had
    /// no run yet is taken to be as quick as its method was on the last board that it had.
    pub fn time_left(&self) -> (f64, bool) {
        let (mut total, mut mean_ms) = (0.0, [0.0; Method::ALL.len()]);
        for (setup, results) in self.rows() {
            let mean_ms = &mut mean_ms[setup.method as usize];
            *mean_ms = Statistic::Time.of(results, Average::Mean).unwrap_or(*mean_ms);
            total += *mean_ms * (self.runs - results.runs as u64) as f64;
        }
        (total, self.results.iter().any(|results| results.runs == 0))
    }
}

/// The link that replays a run, unless its board is too large for that.
pub fn replay_link(setup: Setup) -> Option<String> {
    Some(Link::Local(LocalLink::to(Plan::of(setup)?)).fragment())
}
