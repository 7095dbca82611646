//! The results of many runs, as a table and as a file.

use std::fmt::Write;

use crate::engine::local::Plan;
use crate::jobs::Trials;
use crate::model::text::format::decimal;
use crate::model::{Choice, Stage};

pub const USUAL_RUNS: u64 = 1_000;
pub const MOST_RUNS: u64 = 100_000;

impl Trials {
    /// The per cent solved, and the mean moves of the runs that were solved and of the others.
    pub fn means(&self) -> [Option<f64>; 3] {
        let mean = |total: u64, runs: u32| (runs > 0).then(|| total as f64 / f64::from(runs));
        [
            mean(100 * u64::from(self.solved), self.runs()),
            mean(self.moves_when_solved, self.solved),
            mean(self.moves_when_failed, self.failed),
        ]
    }
}

/// Every algorithm, run from the random starts of consecutive seeds.
#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub plan: Plan,
    /// The runs that were asked for.
    pub runs: u64,
    pub stage: Stage,
    pub results: Vec<Trials>,
}

impl Experiment {
    pub const fn new(plan: Plan, runs: u64, stage: Stage) -> Self {
        Self { plan, runs, stage, results: vec![] }
    }

    pub fn csv(&self) -> String {
        let mut text = String::from(
            "n,algo,first-seed,temperature,half-life,runs,solved,solved-per-cent,mean-moves-solved,mean-moves-failed,status\n",
        );
        let Plan { size, seed, schedule, .. } = self.plan;
        let (temperature, status) = (decimal(schedule.temperature(0), 2), self.stage.id());
        for trials in &self.results {
            let means = trials
                .means()
                .map(|mean| mean.map(|mean| decimal(mean, 2)).unwrap_or_default())
                .join(",");
            let (n, algo, runs) = (size.get(), trials.method.id(), trials.runs());
            _ = writeln!(
                text,
                "{n},{algo},{seed},{temperature},{},{runs},{},{means},{status}",
                schedule.half_life, trials.solved
            );
        }
        text
    }
}
