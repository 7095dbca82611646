use engine::Size;
use engine::local::{Method, Plan, Verdict, Walk};
use serde::{Deserialize, Serialize};

use super::Job;

/// Which runs an experiment makes. They are ordered seed by seed, so that an experiment that is
/// stopped early has about as many runs of each kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExperimentPlan {
    /// Supplies the first seed and the settings for every run.
    pub base: Plan,
    /// Every combination of board size and method to run.
    pub kinds: Vec<(Size, Method)>,
}

impl ExperimentPlan {
    /// The plan of the run at this index, counting from 0.
    pub fn plan(&self, index: usize) -> Plan {
        let (size, method) = self.kinds[index % self.kinds.len()];
        let round = u32::try_from(index / self.kinds.len()).unwrap_or(u32::MAX);
        Plan { size, method, seed: self.base.seed.wrapping_add(round), start: None, ..self.base }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunRecord {
    pub verdict: Verdict,
    pub steps: u32,
    pub moves: u32,
    pub restarts: u32,
    pub pairs: u32,
}

/// Totals over a set of runs, from which the means and the standard deviation of the steps follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunTotals {
    pub runs: u32,
    pub steps: u64,
    pub squared_steps: u64,
    pub moves: u64,
}

impl RunTotals {
    /// The sample standard deviation of the steps. `None` with fewer than two runs.
    pub fn deviation(&self) -> Option<f64> {
        let (steps, runs) = (self.steps as f64, f64::from(self.runs));
        let squares = self.squared_steps as f64 - steps * (steps / runs);
        (self.runs > 1).then(|| (squares.max(0.0) / (runs - 1.0)).sqrt())
    }

    pub fn mean_moves(&self) -> Option<f64> {
        (self.runs > 0).then(|| self.moves as f64 / f64::from(self.runs))
    }
}

/// The results of all the runs of one size and method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResults {
    pub solved: RunTotals,
    pub failed: RunTotals,
    pub restarts: u64,
}

impl RunResults {
    pub const fn runs(&self) -> u32 {
        self.solved.runs + self.failed.runs
    }

    fn add(&mut self, run: RunRecord) {
        let totals =
            if run.verdict == Verdict::Solved { &mut self.solved } else { &mut self.failed };
        totals.runs += 1;
        totals.steps += u64::from(run.steps);
        totals.squared_steps += u64::from(run.steps).pow(2);
        totals.moves += u64::from(run.moves);
        self.restarts += u64::from(run.restarts);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExperimentReport {
    /// The totals so far, for each kind.
    pub trials: Vec<RunResults>,
    /// The runs finished since the previous report.
    pub runs: Vec<RunRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct ExperimentJob {
    design: ExperimentPlan,
    total: usize,
    done: usize,
    report: ExperimentReport,
}

impl ExperimentJob {
    pub fn new(design: ExperimentPlan, runs_of_each: usize) -> Self {
        let report = ExperimentReport {
            trials: vec![RunResults::default(); design.kinds.len()],
            runs: vec![],
        };
        Self { total: runs_of_each * design.kinds.len(), done: 0, design, report }
    }
}

impl Job for ExperimentJob {
    type Report = ExperimentReport;

    fn advance(&mut self) {
        let (verdict, end) = Walk::new(self.design.plan(self.done)).finish();
        let run = RunRecord {
            verdict,
            steps: end.steps_taken(),
            moves: end.moves,
            restarts: end.restarts,
            pairs: end.pairs,
        };
        self.report.trials[self.done % self.design.kinds.len()].add(run);
        self.report.runs.push(run);
        self.done += 1;
    }

    fn is_done(&self) -> bool {
        self.done == self.total
    }

    fn report(&mut self) -> ExperimentReport {
        ExperimentReport {
            trials: self.report.trials.clone(),
            runs: std::mem::take(&mut self.report.runs),
        }
    }
}
