use engine::local::{Frame, Plan, Walk};
use serde::{Deserialize, Serialize};

use super::Job;

const STEPS_AT_A_TIME: usize = 100;
/// This many boards of a population cost about as much as one step of any other method.
const BOARDS_PER_STEP: usize = 10;

/// Runs one local search. Each report holds the frames since the previous report.
#[derive(Serialize, Deserialize)]
pub struct WalkJob {
    walk: Walk,
    report: WalkReport,
}

#[derive(Default, Serialize, Deserialize)]
pub struct WalkReport {
    pub frames: Vec<Frame>,
    /// The job's running time, by the worker's clock.
    pub elapsed_ms: f64,
}

impl WalkJob {
    pub fn new(plan: Plan) -> Self {
        Self { walk: Walk::new(plan), report: WalkReport::default() }
    }
}

impl Job for WalkJob {
    type Report = WalkReport;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        let steps =
            STEPS_AT_A_TIME.div_ceil(1 + self.walk.searcher.population.len() / BOARDS_PER_STEP);
        self.report.frames.extend(self.walk.by_ref().take(steps));
    }

    fn is_done(&self) -> bool {
        self.walk.searcher.verdict().is_some()
    }

    fn must_report(&self) -> bool {
        self.report.frames.len() >= 50 * STEPS_AT_A_TIME
    }

    fn set_elapsed_ms(&mut self, elapsed_ms: f64) {
        self.report.elapsed_ms = elapsed_ms;
    }

    fn report(&mut self) -> WalkReport {
        std::mem::take(&mut self.report)
    }
}
