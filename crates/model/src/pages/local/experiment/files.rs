//! An experiment's two CSV files: a summary, and a list of every run. New columns go at the end.

use std::fmt::Display;

use engine::local::{Setup, Verdict};
use jobs::{Measure, RunResults};

use super::{Average, Experiment, Statistic, replay_link};
use crate::Choice;
use crate::algorithms::local::Setting;
use crate::text::csv;
use crate::text::format::{decimal, three_figures};

const RUN_COLUMNS: [&str; 15] = [
    "n",
    "algo",
    "seed",
    "verdict",
    "steps",
    "moves",
    "restarts",
    "attacking-pairs",
    "status",
    "link",
    "evaluations",
    "final-score",
    "time-ms",
    "sweep",
    "value",
];

impl Experiment {
    /// The name of one of its files, which has the sizes that it covers.
    pub fn file_name(&self, suffix: &str) -> String {
        let (from, to) = self.design.sizes().into_inner();
        let sizes = if from == to { from.to_string() } else { format!("{from}-to-{to}") };
        format!("n-queens-{sizes}-{suffix}")
    }

    /// The summary CSV, with a row for each setup.
    pub fn csv(&self) -> String {
        let mut text = String::new();
        for (setup, results) in self.rows() {
            let (heading, cells): (Vec<_>, Vec<_>) =
                self.summary_cells(setup, results).into_iter().unzip();
            if text.is_empty() {
                text = csv::row(heading);
            }
            text += &csv::row(cells);
        }
        text
    }

    /// Each cell of a row, with the name of its column.
    fn summary_cells(&self, setup: &Setup, results: &RunResults) -> Vec<(String, String)> {
        let Setup { n, method, seed, schedule, tuning } = *setup;
        let figure = |value: Option<f64>| value.map(|value| decimal(value, 2)).unwrap_or_default();
        let mean = |measure| figure(results.spread(measure).map(|it| it.mean));
        let deviation = |measure| figure(results.spread(measure).and_then(|it| it.deviation));
        let mut cells = vec![
            ("n", n.to_string()),
            ("algo", method.id().into()),
            ("first-seed", seed.to_string()),
            ("temperature", decimal(schedule.temperature(0), 2)),
            ("half-life", schedule.half_life.to_string()),
            ("runs", results.runs.to_string()),
            ("solved", results.solved.to_string()),
            ("solved-per-cent", figure(Statistic::Solved.of(results, Average::Mean))),
            ("mean-moves-solved", mean(Measure::MovesIfSolved)),
            ("mean-moves-failed", mean(Measure::MovesIfNot)),
            ("status", self.stage.id().into()),
            ("mean-steps-solved", mean(Measure::StepsIfSolved)),
            ("sd-steps-solved", deviation(Measure::StepsIfSolved)),
            ("mean-steps-failed", mean(Measure::StepsIfNot)),
            ("sd-steps-failed", deviation(Measure::StepsIfNot)),
            ("mean-restarts", mean(Measure::Restarts)),
            ("ties", tuning.ties.id().into()),
        ];
        cells.extend(Setting::ALL.iter().map(|limit| (limit.id(), limit.of(tuning).to_string())));
        let rules = tuning.for_method(method);
        cells.extend([
            ("neighbours", rules.neighbourhood.id().into()),
            ("score", rules.score.id().into()),
            ("restart", u8::from(rules.may_restart).to_string()),
            ("fixed", rules.fixed.map(|queen| queen.to_string()).unwrap_or_default()),
        ]);
        let mut cells: Vec<_> =
            cells.into_iter().map(|(name, cell)| (name.to_owned(), cell)).collect();
        for &statistic in &Statistic::ALL[1..] {
            for &average in Average::ALL {
                let value = statistic.of(results, average);
                let (name, cell) = if statistic == Statistic::Time {
                    (
                        format!("{}-time-ms", average.id()),
                        value.map(three_figures).unwrap_or_default(),
                    )
                } else {
                    (format!("{}-{}", average.id(), statistic.id()), figure(value))
                };
                if cells.iter().all(|(earlier, _)| *earlier != name) {
                    cells.push((name, cell));
                }
            }
        }
        cells
    }

    /// The CSV of every run, produced one row at a time.
    pub fn runs_csv(&self) -> impl Iterator<Item = String> {
        let row = |index: usize| {
            let ((setup, run), varied) = (self.run(index)?, self.design.varied);
            let verdict = match run.verdict {
                Verdict::Solved => "solved",
                Verdict::Stuck => "stuck",
                Verdict::OutOfMoves => "out-of-moves",
            };
            Some(csv::row([
                &setup.n as &dyn Display,
                &setup.method.id(),
                &setup.seed,
                &verdict,
                &run.steps,
                &run.moves,
                &run.restarts,
                &run.pairs,
                &self.stage.id(),
                &replay_link(setup).unwrap_or_default(),
                &run.evaluations,
                &run.score,
                &three_figures(self.results[index % self.results.len()].pace.ms_of(&run)),
                &varied.id(),
                &varied.label_of(varied.value_in(&setup)),
            ]))
        };
        std::iter::once(csv::row(RUN_COLUMNS)).chain((0..).map_while(row))
    }
}
