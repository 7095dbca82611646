//! Watch's log and gallery.

use std::ops::Range;

use engine::{Cursor, Run, Trace};

use super::words;
use crate::algorithms::solvers::{Role, RunState, explain};
use crate::playback::{Found, LogLine, LogSpan, StopAt};
use crate::text::{Direction, Names, Naming};

impl LogSpan {
    pub fn lines(&self, trace: &Trace, lines: Range<usize>, naming: Naming) -> Vec<LogLine> {
        let names = naming.on(trace.run().size());
        stops(trace, self.stop_at, self.stops(lines))
            .filter_map(|cursor| log_line(trace.run(), &cursor, self.stop_at, names))
            .collect()
    }
}

/// The solutions at these indices, counting from 0.
pub fn found_solutions(trace: &Trace, indices: Range<usize>, direction: Direction) -> Vec<Found> {
    let found = |cursor: Cursor| {
        let counters = cursor.counters();
        Found {
            number: counters.solutions,
            position: counters.steps,
            board: direction.board(cursor.board()),
        }
    };
    stops(trace, StopAt::Solution, indices.map(|index| index as u64 + 1)).map(found).collect()
}

fn stops(
    trace: &Trace,
    stop_at: StopAt,
    numbers: impl Iterator<Item = u64>,
) -> impl Iterator<Item = Cursor> {
    numbers.scan(None, move |previous: &mut Option<Cursor>, number| {
        *previous = stop_at.seek(trace, number, previous.as_ref());
        previous.clone()
    })
}

fn log_line(run: &Run, cursor: &Cursor, stop_at: StopAt, names: Names) -> Option<LogLine> {
    let (counters, step) = (cursor.counters(), explain(RunState { run, cursor, names })?);
    let tone = step.tone();
    let text = match (step.role, stop_at, cursor.path().last()) {
        // The move that completes a solution has no line of its own, so this line names it.
        (Role::Solution, StopAt::Move, Some(&queen)) => {
            words::placed_for_solution(&names.square(queen), counters.solutions)
        }
        _ => step.log_line,
    };
    Some(LogLine { position: counters.steps, tone, text })
}
