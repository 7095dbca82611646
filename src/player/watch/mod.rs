//! What the Watch page shows, all of it derived from a run and a position.

mod figures;
mod lists;
mod narration;
mod scene;

pub use figures::{MAIN_FIGURES, MORE_FIGURES, ReadFigure};
pub use lists::{Found, LogLine, LogSpan, found_solutions};

use crate::engine::{Cursor, Extent, Run, Square, Trace};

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

    /// The first row below a square that the search fills.
    fn free_row_below(&self, square: Square) -> Option<usize> {
        let row = self.run.size().row_of(square);
        crate::engine::set_bits(self.run.fixed().empty_rows()).find(|&free| free > row)
    }
}
