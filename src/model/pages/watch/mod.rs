//! What the Watch page shows, all of it derived from a run and a position.

pub mod code;
pub mod compare;
mod figures;
mod link;
mod lists;
mod narration;
pub mod race;
mod scene;
pub mod strip;
pub mod tree;

pub use figures::{MAIN_FIGURES, MORE_FIGURES, ReadFigure, lane_figures};
pub use link::{CodePanel, WatchLink, WatchPanel};
pub use lists::{Found, LogLine, LogSpan, found_solutions};

use crate::engine::{Cursor, Extent, Run, Square, Step, Trace};
use crate::model::Tone;

/// One position of a run, with all that is needed to describe it.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub run: Run,
    pub cursor: Cursor,
    pub extent: Extent,
    /// The last position on the timeline, once it has stopped growing.
    pub last_position: Option<u64>,
}

impl Moment {
    /// A position past the index gives the start.
    pub fn at(trace: &Trace, position: u64) -> Self {
        let (run, extent) = (*trace.run(), trace.extent());
        let cursor = trace.seek(position).unwrap_or_else(|| run.start());
        let last_position = (extent != Extent::Growing).then_some(trace.known_steps());
        Self { run, cursor, extent, last_position }
    }

    /// The step to show: none at the start, nor once the search has returned from its last branch.
    fn step(&self) -> Option<Step> {
        self.cursor.last_step().filter(|&step| step == Step::Solution || !self.cursor.is_finished())
    }

    /// The colour of the step to show.
    pub fn tone(&self) -> Tone {
        self.step().map_or(Tone::Neutral, |step| tone_of(&self.run, step))
    }

    /// The first row below a square that the search fills.
    fn free_row_below(&self, square: Square) -> Option<usize> {
        let row = self.run.size().row_of(square);
        crate::engine::set_bits(self.run.fixed().empty_rows()).find(|&free| free > row)
    }
}

fn tone_of(run: &Run, step: Step) -> Tone {
    match step {
        // Generate and test does not know yet whether the square is safe.
        Step::Place(_) if run.algorithm().space().is_some() => Tone::Neutral,
        Step::Place(_) => Tone::Safe,
        Step::Conflict { .. } | Step::Reject { .. } | Step::WipeOut { .. } => Tone::Conflict,
        Step::Backtrack(_) => Tone::Backtrack,
        Step::Solution => Tone::Solution,
        Step::Check { .. }
        | Step::Test { .. }
        | Step::Mask { .. }
        | Step::Pick(_)
        | Step::CrossOut { .. }
        | Step::Choose { .. } => Tone::Trying,
    }
}

/// A row as a reader knows it: by the rank on the board's edge.
fn rank_of(run: &Run, row: impl Into<usize>) -> usize {
    run.size().get() - row.into()
}
