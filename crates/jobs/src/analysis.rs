use program::{Analysis, Interruption, Request};
use serde::{Deserialize, Serialize};

use super::{Job, LineIndex};

/// Judges a program's run, and finds its board and its fault. It is one piece of work, which takes a
/// second or two for the longest record.
#[derive(Serialize, Deserialize)]
pub struct AnalysisJob {
    request: Request,
    interruption: Option<Interruption>,
    #[serde(with = "serde_bytes")]
    record: Vec<u8>,
    #[serde(skip)]
    analysis: Option<Analysis>,
}

impl AnalysisJob {
    pub const fn new(
        request: Request,
        record: Vec<u8>,
        interruption: Option<Interruption>,
    ) -> Self {
        Self { request, interruption, record, analysis: None }
    }
}

impl Job for AnalysisJob {
    /// The analysis, and the lines of its output.
    type Report = Option<(Box<Analysis>, LineIndex)>;

    fn advance(&mut self) {
        let record = std::mem::take(&mut self.record);
        self.analysis = Some(Analysis::of(&self.request, &record, self.interruption));
    }

    fn is_done(&self) -> bool {
        self.analysis.is_some()
    }

    fn report(&mut self) -> Self::Report {
        let analysis = self.analysis.take()?;
        let lines = LineIndex::of(&analysis.output);
        Some((Box::new(analysis), lines))
    }
}
