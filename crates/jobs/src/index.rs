use engine::{Extent, IndexPart, Trace};
use serde::{Deserialize, Serialize};

use super::Job;

/// The first batch covers the whole of any run up to N = 8, and enough of a longer run to start
/// playing it.
const STEPS_AT_A_TIME: u64 = 100_000;

/// Indexes the rest of a trace. Each report holds the part indexed since the previous report.
#[derive(Serialize, Deserialize)]
pub struct IndexJob(IndexPart);

impl IndexJob {
    pub fn continuing(trace: &Trace) -> Self {
        Self(IndexPart::after(trace))
    }

    pub fn apply(report: IndexPart, trace: &mut Trace) {
        report.append_to(trace);
    }
}

impl Job for IndexJob {
    type Report = IndexPart;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        self.0.extend(STEPS_AT_A_TIME);
    }

    fn is_done(&self) -> bool {
        self.0.extent() != Extent::Growing
    }

    fn report(&mut self) -> IndexPart {
        let next = self.0.next();
        std::mem::replace(&mut self.0, next)
    }
}
