//! The two jobs of a board with obstacles or regions: indexing its search, and counting its solutions.

use engine::Extent;
use engine::problem::{Solver, Trace};
use serde::{Deserialize, Serialize};

use super::Job;

const STEPS_AT_A_TIME: u64 = 4_000;

/// Indexes the rest of a trace. Each report is the piece since the previous report.
#[derive(Serialize, Deserialize)]
pub struct ProblemIndexJob(Trace);

impl ProblemIndexJob {
    pub fn continuing(trace: &Trace) -> Self {
        Self(trace.continuation())
    }
}

impl Job for ProblemIndexJob {
    type Report = Trace;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        self.0.extend(STEPS_AT_A_TIME);
    }

    fn is_done(&self) -> bool {
        self.0.extent() != Extent::Growing
    }

    fn report(&mut self) -> Trace {
        let next = self.0.continuation();
        std::mem::replace(&mut self.0, next)
    }
}

/// Runs a solver on. Each report is the solver, so a count that stops can be taken up again.
#[derive(Serialize, Deserialize)]
pub struct ProblemCountJob {
    solver: Solver,
    last_step: u64,
}

impl ProblemCountJob {
    /// A count pauses after this many steps, which take about a minute, so that a page left open
    /// does not stay busy.
    const MAX_STEPS: u64 = 300_000_000;

    pub const fn continuing(solver: Solver) -> Self {
        Self { last_step: solver.counts().steps + Self::MAX_STEPS, solver }
    }

    /// Whether a count is young enough to wait for. Once it has found many solutions, that is less long.
    pub const fn may_end_soon(solver: &Solver) -> bool {
        let counts = solver.counts();
        counts.steps < if counts.solutions > 1 { 500_000 } else { 20_000_000 }
    }
}

impl Job for ProblemCountJob {
    type Report = Solver;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        (0..STEPS_AT_A_TIME).zip(&mut self.solver).for_each(drop);
    }

    fn is_done(&self) -> bool {
        self.solver.is_finished() || self.solver.counts().steps >= self.last_step
    }

    fn report(&mut self) -> Solver {
        self.solver.clone()
    }
}
