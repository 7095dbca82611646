//! The log and the gallery. Neither is stored: the lines in view are replayed from the trace.

use std::ops::Range;

use engine::{Board, Cursor, Run, Trace};

use super::words;
use crate::Tone;
use crate::algorithms::solvers::{Role, RunState, explain};
use crate::playback::{StopAt, Timeline};
use crate::text::{Direction, Names, Naming, format};

/// The maximum number of lines in the log. Going to its first line shows the lines before that.
const MAX_LOG_LINES: u64 = 10_000;

/// The range of playback stops that the log lists, one on each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogSpan {
    stop_at: StopAt,
    stops_before: u64,
    pub lines: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub position: u64,
    pub tone: Tone,
    pub text: String,
}

/// A solution in the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub number: u64,
    pub position: u64,
    pub board: Board,
}

impl LogSpan {
    /// The latest stops after `cleared_at`, up to and including `position`.
    pub fn new(trace: &Trace, stop_at: StopAt, cleared_at: u64, position: u64) -> Self {
        let last = trace.stops_through(stop_at, position);
        let cleared = trace.stops_through(stop_at, cleared_at.min(position));
        let stops_before = cleared.max(last.saturating_sub(MAX_LOG_LINES));
        Self { stop_at, stops_before, lines: format::index(last - stops_before) }
    }

    pub fn lines(&self, trace: &Trace, lines: Range<usize>, naming: Naming) -> Vec<LogLine> {
        let names = naming.on(trace.run().size());
        let numbers = lines.map(|line| self.stops_before + line as u64 + 1);
        stops(trace, self.stop_at, numbers)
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
