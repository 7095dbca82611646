//! The words of an experiment.

use std::ops::RangeInclusive;

use engine::local::{Method, Setup, Tuning, Verdict};
use jobs::{RunRecord, RunResults};

use super::{Experiment, MAX_TOTAL_RUNS, MAX_VALUES, Statistic, Varied};
use crate::algorithms::local::{Setting, describe};
use crate::pages::local::words::{MAY_RESTART, SCORE};
use crate::text::format::{counted, floor_u64, grouped};
use crate::{Choice, Stage};

pub const RUNS: &str = "Runs";
pub const RUN_EXPERIMENT: &str = "Run experiment";
pub const CANCEL_EXPERIMENT: &str = "Cancel experiment";
pub const CSV: &str = "CSV";
pub const SOLVED: &str = "Solved";
pub const PER_CENT_SOLVED: &str = "Per cent solved";
pub const STEPS_IF_SOLVED: &str = "Steps if solved";
pub const STEPS_IF_NOT: &str = "Steps if not";
pub const RESTARTS: &str = "Restarts";
pub const FROM_N: &str = "From N";
pub const TO_N: &str = "to N";
pub const PLOT: &str = "Measure";
pub const SAVE_RUNS: &str = "Save every run";
pub const EVERY_RUN: &str = "Every run. Choose one to replay it (up to N = 26)";
pub const ONLY_FAILED: &str = "Only those that failed";
pub const ONLY_FAILED_HINT: &str = "Leave out the runs that found a solution";
pub const ALGORITHM_HINT: &str = "Run this algorithm, or leave it out";
pub const NO_ALGORITHM: &str = "Choose one or more algorithms first.";
pub const RESULTS: &str = "Results";
pub const EXPERIMENT_FAILED: &str = "The experiment did not finish.";
pub const EVALUATIONS: &str = "Evaluations";
pub const FINAL_SCORE: &str = "Final score";
pub const TIME: &str = "Time in ms";
pub const AVERAGE: &str = "Figure to plot";
pub const MEAN: &str = "Mean";
pub const LOWER_QUARTILE: &str = "Lower quartile";
pub const MEDIAN: &str = "Median";
pub const UPPER_QUARTILE: &str = "Upper quartile";
pub const AT_N: &str = "At N";
pub const VARY: &str = "Vary";
pub const VALUES: &str = "Values";
pub const SPACING: &str = "Sizes";
pub const ONE_SIZE: &str = "Size to show";
pub const SAVE_BOX_PLOT: &str = "Save box plot";
pub const OVERVIEW_NOTE: &str = "These are means, and ± is one standard deviation. Choose a \
    measure for its median, quartiles and box plot. A step is one turn of the search, even if no \
    queen moves. In the genetic algorithm, it is one generation. An evaluation is scoring one \
    board. A final score of 0 is a solution.";
pub const SPREAD_NOTE: &str =
    "± is one standard deviation. Half of the runs lie between the two quartiles.";
pub const TIME_NOTE: &str = "Times are measured in this browser. Those under 5 ms are estimates.";
pub const BOX_NOTE: &str = "A box goes from the lower to the upper quartile. Its bar is the \
    median. The whiskers end at the minimum and the maximum.";
pub const HALF_LIFE: &str = "Steps to halve the temperature";
pub const ONE_SIZE_NOTE: &str = "The table shows one size. The CSV has them all.";

impl Experiment {
    /// The settings under Options that affect this experiment, each as a sentence.
    pub fn settings_notes(&self) -> Vec<String> {
        let Some(&Setup { schedule, tuning, .. }) = self.design.setups.first() else {
            return vec![];
        };
        let (usual, varied) = (Tuning::DEFAULT, self.design.varied);
        let is_used =
            |by: &dyn Fn(Method) -> bool| self.design.setups.iter().any(|it| by(it.method));
        let mut notes = vec![];
        if is_used(&|method| describe(method).has_temperature) {
            let start = format!("starts at {:.2}", schedule.temperature(0));
            let fall = format!("halves in {}", counted(schedule.half_life.into(), "step"));
            notes.push(match varied {
                Varied::Temperature => format!("Annealing’s temperature {fall}."),
                Varied::HalfLife => format!("Annealing’s temperature {start}."),
                _ => format!("Annealing’s temperature {start}, and {fall}."),
            });
        }
        let choices = [
            (tuning.neighbourhood != usual.neighbourhood, tuning.neighbourhood.name().into()),
            (
                tuning.score != usual.score,
                format!("{SCORE}: {}", tuning.score.name().to_lowercase()),
            ),
            (tuning.may_restart, MAY_RESTART.into()),
        ];
        let changed: Vec<_> = choices.into_iter().filter(|it| it.0).map(|it| it.1 + ".").collect();
        if !changed.is_empty() && is_used(&Method::uses_landscape) {
            notes.extend(changed);
            if is_used(&|method| !method.uses_landscape()) {
                notes.push(
                    "Min-conflicts and the genetic algorithm keep their own moves and score."
                        .into(),
                );
            }
        }
        notes.extend(tuning.fixed.map(|queen| {
            format!(
                "A queen is fixed in column {} from the left and row {} from the bottom.",
                queen.column() + 1,
                queen.rank()
            )
        }));
        if tuning.ties != usual.ties && is_used(&|method| describe(method).has_ties) {
            notes.push(format!("{}.", tuning.ties.name()));
        }
        // A sweep names all the settings that it holds constant.
        let is_named = |&it: &Setting| match varied.setting() {
            Some(swept) => it != swept,
            None => it.of(tuning) != it.of(usual),
        };
        for setting in Setting::ALL.iter().copied().filter(is_named) {
            if is_used(&|method| setting.affects(method, tuning)) {
                notes.push(format!("{}: {}.", setting.name(), grouped(setting.of(tuning))));
            }
        }
        notes
    }

    pub fn summary(&self) -> String {
        let Some(&Setup { seed, .. }) = self.design.setups.first() else {
            return NO_ALGORITHM.into();
        };
        let size = match self.design.sizes().into_inner() {
            (from, to) if from == to => board(from),
            (from, to) => format!("{} to {}", board(from), board(to)),
        };
        // Until every row has had a run, count those of all the rows together.
        let (done, total) = match self.results.last().map_or(0, |results| results.runs) {
            0 if self.runs_made() > 0 => {
                (self.runs_made(), self.runs * self.design.setups.len() as u64)
            }
            of_each => (of_each, self.runs),
        };
        let (done, runs) = (grouped(done as u64), counted(total, "run"));
        let what =
            if self.design.varied == Varied::Size { "algorithm" } else { "value of the setting" };
        match self.stage {
            Stage::Ready => {
                format!(
                    "Try each {what} on {size}. Each run uses a new random seed. The first is {seed}."
                )
            }
            Stage::Running => format!("{done} of {runs} so far…{}", self.time_left_note()),
            Stage::Finished => format!("{runs} of each on {size}. The first seed is {seed}."),
            Stage::Cancelled => {
                format!("Cancelled after {done} of {runs} on {size}. The first seed is {seed}.")
            }
            Stage::Failed => {
                format!("Failed after {done} of {runs} on {size}. The first seed is {seed}.")
            }
        }
    }

    fn time_left_note(&self) -> String {
        let (ms, is_lower_bound) = self.time_left();
        let rounded = |unit_ms: f64, name| counted(floor_u64(ms / unit_ms + 0.5), name);
        let time = match ms {
            ..2_000.0 => return String::new(),
            ..90_000.0 => rounded(1_000.0, "second"),
            ..5_400_000.0 => rounded(60_000.0, "minute"),
            _ => rounded(3_600_000.0, "hour"),
        };
        format!(" {} {time} left.", if is_lower_bound { "At least" } else { "About" })
    }
}

/// Stands in a table's cell when no run has the measure.
pub const fn no_such_run(statistic: Statistic, results: &RunResults) -> &'static str {
    match statistic {
        _ if results.runs == 0 => "not run",
        Statistic::StepsIfSolved => "none solved",
        Statistic::StepsIfNot => "none failed",
        _ => "not measured",
    }
}

/// Such as "8×8". The board may be larger than a `Size`.
pub fn board(n: usize) -> String {
    format!("{n}×{n}")
}

pub fn algorithms_chosen(count: usize) -> String {
    format!("Algorithms: {count}")
}

pub fn too_many_runs(setups: u64) -> String {
    format!(
        "An experiment has {} runs at most in all. With these sizes and algorithms, Runs must be from 1 to {}.",
        grouped(MAX_TOTAL_RUNS),
        grouped(MAX_TOTAL_RUNS / setups)
    )
}

pub fn fixed_queen_is_off(n: usize) -> String {
    format!(
        "The fixed queen is off the {} board. Raise N, or change that queen under Options.",
        board(n)
    )
}

pub const NEEDS_SWEEP: &str = "it needs a “sweep”, to say which setting they are for";
pub const TOO_MANY_KEPT: &str =
    "“Fittest boards kept” must be less than the population. Change one of them.";

pub fn bad_values(varied: Varied, allowed: &RangeInclusive<u64>) -> String {
    let [from, to] = [allowed.start(), allowed.end()].map(|&value| varied.label_of(value));
    format!(
        "it must be a list of 1 to {MAX_VALUES} numbers from {from} to {to}, with commas between them"
    )
}

pub fn values_refused(reason: &str) -> String {
    format!("“{VALUES}” was not changed: {reason}.")
}

pub fn run_line(name: &str, seed: u32, run: RunRecord) -> String {
    let verdict = match run.verdict {
        Verdict::Solved => "solved",
        Verdict::Stuck => "stuck",
        Verdict::OutOfMoves => "out of moves",
    };
    format!("{name}, seed {seed}: {verdict} after {}", counted(run.steps.into(), "step"))
}
