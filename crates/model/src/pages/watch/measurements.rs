//! The runs that Compare, Complexity and Work against N ask of the workers, and what they report.

use engine::Run;
use jobs::{MeasureJob, Measurement, Progress, Subject};

use crate::algorithms::solvers::{Contender, describe};

/// A run to measure, which starts from an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub subject: Subject,
    pub is_timed: bool,
}

impl Trial {
    pub const fn untimed(run: Run) -> Self {
        Self { subject: Subject::Solver(run), is_timed: false }
    }

    pub fn job(self) -> MeasureJob {
        MeasureJob::new(self.subject, self.is_timed)
    }

    /// Whether this trial is sure to take longer than `other`. A larger board means a longer run,
    /// except that a backtracking solver may find its first solution sooner.
    fn is_longer_than(self, other: Self) -> bool {
        let (Subject::Solver(run), Subject::Solver(other)) = (self.subject, other.subject) else {
            return false;
        };
        Contender::of(&run) == Contender::of(&other)
            && run.is_first_only() == other.is_first_only()
            && run.size().get() > other.size().get()
            && (!run.is_first_only() || describe(run.algorithm()).space.is_some())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measurements {
    trials: Vec<(Trial, Measurement)>,
    /// How many of the trials have been started or skipped.
    started: usize,
}

impl Measurements {
    /// Plans some trials, reusing any result in `earlier` so that its trial need not run again.
    pub fn of(trials: &[Trial], earlier: &Self) -> Self {
        let plan = |&trial: &Trial| (trial, earlier.get(trial).cloned().unwrap_or_default());
        Self { trials: trials.iter().map(plan).collect(), started: 0 }
    }

    /// Copies the final results of untimed trials from `other`. Times are always measured again.
    pub fn add_final_results(&mut self, other: &Self) {
        for (trial, measurement) in &other.trials {
            // A skipped trial has no counts, and Compare still needs its first solution.
            let is_final = matches!(measurement.progress, Progress::Finished | Progress::CutOff)
                && measurement.so_far.steps > 0;
            if is_final && !trial.is_timed && self.get(*trial).is_none() {
                self.trials.push((*trial, measurement.clone()));
            }
        }
    }

    pub fn get(&self, trial: Trial) -> Option<&Measurement> {
        self.trials.iter().find(|(planned, _)| *planned == trial).map(|(_, measured)| measured)
    }

    /// The next trial to run, and its index. A trial that is sure to be cut off is marked as cut
    /// off and skipped.
    pub fn start_next(&mut self) -> Option<(usize, Trial)> {
        while let Some((trial, measurement)) = self.trials.get(self.started) {
            let (index, trial) = (self.started, *trial);
            self.started += 1;
            if measurement.progress != Progress::Running {
                continue;
            }
            let implies_cut_off = |(other, measured): &(Trial, Measurement)| {
                measured.progress == Progress::CutOff && trial.is_longer_than(*other)
            };
            if !self.trials.iter().any(implies_cut_off) {
                return Some((index, trial));
            }
            self.trials[index].1.progress = Progress::CutOff;
        }
        None
    }

    pub fn record(&mut self, index: usize, measurement: Measurement) {
        self.trials[index].1 = measurement;
    }

    pub fn running(&self) -> usize {
        self.trials.iter().filter(|(_, run)| run.progress == Progress::Running).count()
    }

    pub fn cancel(&mut self) {
        for (_, run) in self.trials.iter_mut().filter(|(_, run)| run.progress == Progress::Running)
        {
            run.progress = Progress::Cancelled;
        }
    }
}
