//! Benchmark: a count, and a sweep over sizes.

mod link;
pub mod words;

use std::fmt::Display;

use engine::Size;
use engine::count::{self, Tally, published};
pub use link::{BenchmarkLink, CountMethod};

use crate::text::format::{decimal, floor_u64};
use crate::text::{Figure, Reading, csv};
use crate::{Choice, Stage};

/// A sweep drops a method once a count takes this long, since the next size takes six times as
/// long.
const SLOW_MS: f64 = 1_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub size: Size,
    pub method: CountMethod,
    pub workers: u32,
}

impl Task {
    /// Returns this task with no more workers than fit in `memory` bytes, but at least one.
    pub fn limited_by_memory(self, memory: usize) -> Self {
        let megabytes_each = match (self.method, self.size.get()) {
            (CountMethod::Fastest, 20) => 128,
            (CountMethod::Fastest, 19) => 64,
            (CountMethod::Fastest, 18) => 24,
            _ => 12,
        };
        let max_workers = u32::try_from(memory / 1_000_000 / megabytes_each).unwrap_or(u32::MAX);
        Self { workers: self.workers.min(max_workers).max(1), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub task: Task,
    pub stage: Stage,
    pub tally: Tally,
    pub elapsed_ms: f64,
}

impl Count {
    /// Combines the workers' tallies into one count.
    pub fn of(task: Task, stage: Stage, parts: &[Tally], elapsed_ms: f64) -> Self {
        let tally = Tally {
            solutions: parts.iter().map(|part| part.solutions).sum(),
            nodes: parts.iter().map(|part| part.nodes).sum(),
            progress: parts.iter().map(|part| part.progress).sum::<f64>()
                / parts.len().max(1) as f64,
        };
        Self { task, stage, tally, elapsed_ms }
    }

    pub fn published(&self) -> u64 {
        published::solutions(self.task.size.get()).unwrap_or_default()
    }
}

pub type ReadFigure = fn(&Count) -> Reading;

pub const FIGURES: [(Figure, ReadFigure); 4] = [
    (words::SOLUTIONS, |count| Reading::count(count.tally.solutions)),
    (words::TIME, |count| {
        let is_known = count.stage == Stage::Finished || count.elapsed_ms > 0.0;
        if is_known { Reading::duration(count.elapsed_ms) } else { Reading::unknown() }
    }),
    (words::SOLUTIONS_PER_SECOND, |count| {
        if count.elapsed_ms > 0.0 {
            Reading::count(floor_u64(count.tally.solutions as f64 * 1000.0 / count.elapsed_ms))
        } else {
            Reading::unknown()
        }
    }),
    (words::NODES, |count| {
        if count.task.method == CountMethod::Bitwise {
            Reading::count(count.tally.nodes)
        } else {
            Reading::unknown()
        }
    }),
];

/// The next task of a sweep, if any. A sweep counts each size in turn, with each method that is not
/// yet too slow.
pub fn next_in_sweep(done: &[Count], workers: u32) -> Option<Task> {
    let next_for = |&method: &CountMethod| {
        let n = match done.iter().rfind(|count| count.task.method == method) {
            None => 4,
            Some(last) if last.elapsed_ms >= SLOW_MS || last.task.size.get() == count::LARGEST => {
                return None;
            }
            Some(last) => last.task.size.get() + 1,
        };
        Some(Task { size: Size::new(n).ok()?, method, workers })
    };
    CountMethod::ALL.iter().filter_map(next_for).min_by_key(|task| task.size)
}

/// A sweep as CSV. Every row is a finished count. The last column says whether the sweep as a whole
/// finished.
pub fn sweep_csv(counts: &[Count], stage: Stage) -> String {
    let heading =
        ["n", "method", "workers", "solutions", "equals-published", "elapsed-ms", "status"];
    let mut text = csv::row(heading);
    for count in counts {
        let (Task { size, method, workers }, solutions) = (count.task, count.tally.solutions);
        text += &csv::row([
            &size.get() as &dyn Display,
            &method.id(),
            &workers,
            &solutions,
            &(solutions == count.published()),
            &decimal(count.elapsed_ms, 1),
            &stage.id(),
        ]);
    }
    text
}
