//! The results of many runs, as a table and as a file.

use std::fmt::Write;

use crate::jobs::{Plan, Trials};
use crate::player::Choice;
use crate::player::format::decimal;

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

pub fn csv(plan: &Plan, results: &[Trials]) -> String {
    let mut text = String::from(
        "n,algo,first-seed,temperature,half-life,runs,solved,solved-per-cent,mean-moves-solved,mean-moves-failed\n",
    );
    let temperature = decimal(plan.schedule.temperature(0), 2);
    for trials in results {
        let means = trials
            .means()
            .map(|mean| mean.map(|mean| decimal(mean, 2)).unwrap_or_default())
            .join(",");
        let (n, algo, runs) = (plan.size.get(), trials.climber.id(), trials.runs());
        _ = writeln!(
            text,
            "{n},{algo},{},{temperature},{},{runs},{},{means}",
            plan.seed, plan.schedule.half_life, trials.solved
        );
    }
    text
}
