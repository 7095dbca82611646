//! A large board's search, and its solution as a file.

use std::fmt::Write;

use engine::local::Verdict;
use jobs::LargeProgress;

use crate::Stage;

const ROWS_IN_A_PART: usize = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LargeRun {
    pub n: usize,
    pub stage: Stage,
    pub progress: LargeProgress,
    /// The rows that have reached the page.
    pub received: usize,
}

impl LargeRun {
    /// The search says so, and so does the verifier.
    pub fn is_solved(&self) -> bool {
        let LargeProgress { verdict, is_verified, .. } = self.progress;
        (self.stage, verdict, is_verified) == (Stage::Finished, Some(Verdict::Solved), Some(true))
    }

    /// From 0 to 1: the first half is the search, and the second the verifying.
    pub fn share_done(&self) -> f64 {
        (self.progress.placed + self.received) as f64 / (2 * self.n.max(1)) as f64
    }
}

/// The text of a solution, in parts: a line for each column, with its queen's row from 1 at the top.
pub fn file_parts(rows: &[u32]) -> impl Iterator<Item = String> {
    rows.chunks(ROWS_IN_A_PART).map(|part| {
        part.iter().fold(String::new(), |mut text, row| {
            _ = writeln!(text, "{}", row + 1);
            text
        })
    })
}
