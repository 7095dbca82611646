//! The conventions of the Watch page's solvers, and of their counters.

use engine::{Algorithm, Board, Cursor, Run, Step};
use serde::{Deserialize, Serialize};

use super::{Attempt, Candidate, Findings, distance, is_far_past};
use crate::MeasureJob;

const STEPS_AT_A_TIME: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolverConvention {
    /// The algorithm's id.
    pub algorithm: String,
    pub is_least_constraining: bool,
    pub is_by_column: bool,
    pub first_only: bool,
    pub counter: Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counter {
    Calls,
    Placements,
    Checks,
    Backtracks,
}

struct SolverAttempt {
    run: Run,
    is_by_column: bool,
    theirs: u64,
    cursor: Cursor,
}

pub fn attempts(fixed: Board, theirs: u64) -> Vec<Box<dyn Attempt>> {
    let mut runs: Vec<(Run, bool)> = vec![];
    for run in Algorithm::ALL.iter().filter_map(|&algorithm| Run::with_fixed(algorithm, fixed).ok())
    {
        for run in [run, run.least_constraining(true)] {
            for variant in [(run, false), (run.transposed(), true)] {
                if runs.iter().all(|&(other, _)| other != variant.0) {
                    runs.push(variant);
                }
            }
        }
    }
    let attempt = |(run, is_by_column): (Run, bool)| -> Box<dyn Attempt> {
        Box::new(SolverAttempt { run, is_by_column, theirs, cursor: run.start() })
    };
    runs.into_iter().map(attempt).collect()
}

impl Attempt for SolverAttempt {
    fn advance(&mut self, findings: &mut Findings) -> bool {
        for _ in 0..STEPS_AT_A_TIME {
            match self.cursor.next_skipping_checks() {
                Some(Step::Solution) if self.cursor.counters().solutions == 1 => {
                    self.add_candidates(true, findings)
                }
                Some(_) => {}
                None => {
                    self.add_candidates(false, findings);
                    return true;
                }
            }
        }
        let counters = self.cursor.counters();
        let lowest_count = counters.checks.min(counters.backtracks);
        let is_too_long = counters.steps >= MeasureJob::MAX_STEPS;
        findings.inconclusive += usize::from(is_too_long && lowest_count <= self.theirs);
        is_too_long || is_far_past(self.theirs, lowest_count)
    }
}

impl SolverAttempt {
    fn add_candidates(&self, first_only: bool, findings: &mut Findings) {
        let counters = self.cursor.counters();
        for (counter, ours) in [
            (Counter::Calls, counters.calls()),
            (Counter::Placements, counters.placements),
            (Counter::Checks, counters.checks),
            (Counter::Backtracks, counters.backtracks),
        ] {
            let convention = SolverConvention {
                algorithm: self.run.algorithm().id().into(),
                is_least_constraining: self.run.is_least_constraining(),
                is_by_column: self.is_by_column,
                first_only,
                counter,
            };
            findings
                .candidates
                .push((distance(self.theirs, ours), Candidate::Solver(convention, ours)));
        }
    }
}
