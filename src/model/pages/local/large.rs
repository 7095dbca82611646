//! A large board's search, in words and as a file.

use std::fmt::Write;

use crate::engine::local::Verdict;
use crate::jobs::LargeProgress;
use crate::model::text::Narration;
use crate::model::text::format::{counted, grouped};
use crate::model::{Stage, Tone};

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

    pub fn narration(&self) -> Narration {
        let LargeProgress { placed, pairs, moves, restarts, verdict, .. } = self.progress;
        let (n, pairs) = (grouped(self.n as u64), counted(pairs as u64, "attacking pair"));
        let (tone, lead, sentence) = match (self.stage, verdict) {
            (Stage::Ready, _) => {
                (Tone::Neutral, "Ready.", format!("Press Run to place {n} queens."))
            }
            (Stage::Cancelled, _) => (
                Tone::Backtrack,
                "Cancelled.",
                "The figures are partial, and there is no board to show.".into(),
            ),
            (Stage::Failed, _) => {
                (Tone::Conflict, "The search failed.", "There is no board to show.".into())
            }
            (Stage::Running, Some(_)) => (
                Tone::Trying,
                "Verifying.",
                format!("{} of {n} queens are checked.", grouped(self.received as u64)),
            ),
            (Stage::Running, None) if placed < self.n => (
                Tone::Trying,
                "Greedy start.",
                format!("{} of {n} queens are placed.", grouped(placed as u64)),
            ),
            (Stage::Running, None) => {
                (Tone::Trying, "Repairing.", format!("It is down to {pairs}."))
            }
            _ if self.is_solved() => {
                let again = if restarts > 0 {
                    format!(" and {}", counted(restarts.into(), "restart"))
                } else {
                    String::new()
                };
                let sentence = format!(
                    "It took {}{again}. Separate code found no attack among the {n} queens.",
                    counted(moves.into(), "repair move")
                );
                (Tone::Solution, "Solved and verified.", sentence)
            }
            (_, Some(Verdict::Solved)) => (
                Tone::Conflict,
                "Not a solution.",
                "The search claimed one, but the verifier found an attack.".into(),
            ),
            _ => (
                Tone::Conflict,
                "Out of moves.",
                format!("It ended with {pairs}: this is not a solution. Try another seed."),
            ),
        };
        Narration::new(tone, lead, sentence)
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
