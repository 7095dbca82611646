//! The words of Benchmark.

use engine::Size;
use engine::count::Tally;

use super::{Count, Task};
use crate::text::format::{counted, duration, floor_u64, grouped, listed};
use crate::text::{Figure, Narration};
use crate::{Choice, Stage, Tone};

pub const MEET_IN_THE_MIDDLE: &str = "Meet in the middle";
pub const TEXTBOOK_BITMASK: &str = "Textbook bitmask";
pub const EXPLANATION_TITLE: &str = "Why meeting in the middle is fast";
pub const EXPLANATION_PICTURE: &str = "A solution, cut into a top half and a bottom half. Each \
    half has one bit for each diagonal that crosses the cut. No bit is 1 in both halves.";
pub const CREDIT: &str =
    "Some ideas of this method come from Evgeny Kluev’s counter, N-Queens-Count-Sol.";
pub const METHOD: &str = "Method";
pub const SHARING_THE_WORK: &str = "Sharing the work";
pub const WORKERS: &str = "Workers";
pub const PROGRESS: &str = "Progress";
pub const NO_SIMD: &str =
    "The fastest method is slower in this browser, which has no WebAssembly SIMD.";
pub const CSV: &str = "CSV";
pub const SWEEP: &str = "Sweep";
const NO_SWEEP_YET: &str =
    "Press Sweep to time both methods on larger and larger boards. It stops when they get slow.";
pub const TIME_AGAINST_N: &str = "Time against N";
pub const CHART_TITLE: &str = "Milliseconds, on a log scale";
pub const COUNT_FAILED: &str = "The count did not finish. Try it again.";
pub const BOARD: &str = "Board";

pub const SOLUTIONS: Figure = Figure {
    id: "solutions",
    label: "Solutions",
    meaning: "How many solutions were counted. Rotations and mirror images count separately.",
};

pub const TIME: Figure = Figure {
    id: "elapsed-ms",
    label: "Time",
    meaning: "How long the count took. Loading the workers is not included.",
};

pub const SOLUTIONS_PER_SECOND: Figure = Figure {
    id: "solutions-per-second",
    label: "Solutions a second",
    meaning: "The solutions divided by the time.",
};

pub const NODES: Figure = Figure {
    id: "nodes",
    label: "Nodes",
    meaning: "Nodes of the search tree: the empty board, and one for each queen placed. Watch \
        calls them recursive calls. Meet in the middle has no search tree.",
};

impl Count {
    pub fn narration(&self) -> Narration {
        let (Tally { solutions, progress, .. }, size) = (self.tally, self.task.size);
        let (per_cent, workers) =
            (floor_u64(progress * 100.0), counted(self.task.workers.into(), "worker"));
        let partial = || {
            format!(
                "These figures are partial. They cover about {per_cent}% of the work for {size}."
            )
        };
        match self.stage {
            Stage::Running if progress <= 0.0 => {
                Narration::new(Tone::Trying, "Counting.", format!("Starting {workers}…"))
            }
            Stage::Ready | Stage::Running => {
                let left = duration(self.elapsed_ms * (1.0 - progress) / progress);
                Narration::new(
                    Tone::Trying,
                    "Counting.",
                    format!("{size} is {per_cent}% done on {workers}, with about {left} left."),
                )
            }
            Stage::Failed => Narration::new(Tone::Conflict, "The count failed.", partial()),
            Stage::Cancelled => Narration::new(Tone::Backtrack, "Cancelled.", partial()),
            Stage::Finished if solutions == self.published() => {
                let sentence = format!(
                    "{size} has {}, counted just now on {workers}. That equals the published total (OEIS A000170).",
                    counted(solutions, "solution")
                );
                Narration::new(Tone::Solution, "Finished.", sentence)
            }
            Stage::Finished => {
                let sentence = format!(
                    "The published total for {size} is {} (OEIS A000170).",
                    grouped(self.published())
                );
                Narration::new(Tone::Conflict, "This count is wrong.", sentence)
            }
        }
    }
}

/// The status line of a sweep that is running, was cancelled or failed.
pub fn sweep_note(stage: Stage, current: Option<Task>) -> Option<String> {
    if stage == Stage::Ready {
        return Some(NO_SWEEP_YET.into());
    }
    let task = current.map(|task| format!("{} by {}", task.size, task.method.name()))?;
    match stage {
        Stage::Running => Some(format!("Counting {task}…")),
        Stage::Cancelled => Some(format!("The sweep was cancelled at {task}.")),
        Stage::Failed => Some(format!("The sweep failed at {task}.")),
        Stage::Ready | Stage::Finished => None,
    }
}

pub fn ready(size: Size) -> Narration {
    Narration::new(Tone::Neutral, "Ready.", format!("Press Run to count the solutions of {size}."))
}

pub fn sweeping() -> Narration {
    Narration::new(Tone::Trying, "Sweeping.", "Its times appear in the chart.")
}

/// Says how far each method got. `counts` holds the last count of each method.
pub fn largest_sizes_reached<'a>(counts: impl Iterator<Item = &'a Count>) -> String {
    let part = |Count { task, elapsed_ms, .. }: &Count| {
        format!("{} took {} for {}", task.method.name(), duration(*elapsed_ms), task.size)
    };
    format!("{}.", listed(counts.map(part), "and"))
}

/// The paragraphs of the explanation, each split into its opening words and the rest.
pub const EXPLANATION: [(&str, &str); 3] = [
    (
        "The textbook method",
        " visits every partly filled board, one at a time. For 16×16 there are over a billion.",
    ),
    (
        "Cut the board in two.",
        " Take two halves that use different columns. They can attack each other only along the \
         diagonals that cross the cut. Each half stores those diagonals as bits. If no bit is 1 in \
         both halves, they make a solution. The picture shows the diagonals of one direction.",
    ),
    (
        "Count many at once.",
        " Each half is found only once, and kept in a list. Mirror images are not counted \
         again. The processor compares one half with 128 others at once (SIMD).",
    ),
];
