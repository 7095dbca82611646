//! A large board's search, and its solution as a file.

use std::fmt::Write;

use engine::local::Verdict;
use jobs::LargeProgress;

use crate::Stage;

const ROWS_PER_CHUNK: usize = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LargeRun {
    pub n: usize,
    pub stage: Stage,
    pub progress: LargeProgress,
    /// How many of the solution's rows the page has received.
    pub received: usize,
}

impl LargeRun {
    /// Whether the search found a solution and the verifier confirmed it.
    pub fn is_solved(&self) -> bool {
        let LargeProgress { verdict, is_verified, .. } = self.progress;
        (self.stage, verdict, is_verified) == (Stage::Finished, Some(Verdict::Solved), Some(true))
    }

    /// The progress from 0 to 1. The first half is the search, and the second is verification.
    pub fn fraction_done(&self) -> f64 {
        (self.progress.placed + self.received) as f64 / (2 * self.n.max(1)) as f64
    }
}

/// A solution's file, in chunks. It has a line for each column, holding the row of that column's
/// queen, counted from 1 at the top.
pub fn file_parts(rows: &[u32]) -> impl Iterator<Item = String> {
    rows.chunks(ROWS_PER_CHUNK).map(|part| {
        part.iter().fold(String::new(), |mut text, row| {
            _ = writeln!(text, "{}", row + 1);
            text
        })
    })
}
