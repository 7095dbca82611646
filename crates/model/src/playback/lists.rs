//! A replay's log and its gallery. Neither is stored: the lines in view are replayed.

use std::ops::Range;

use engine::Board;

use super::{StopAt, Timeline};
use crate::Tone;
use crate::text::format;

/// The maximum number of lines in the log. Going to its first line shows the lines before that.
const MAX_LOG_LINES: u64 = 10_000;

/// The range of playback stops that the log lists, one on each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogSpan {
    pub stop_at: StopAt,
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
    pub fn new(timeline: &dyn Timeline, stop_at: StopAt, cleared_at: u64, position: u64) -> Self {
        let last = timeline.stops_through(stop_at, position);
        let cleared = timeline.stops_through(stop_at, cleared_at.min(position));
        let stops_before = cleared.max(last.saturating_sub(MAX_LOG_LINES));
        Self { stop_at, stops_before, lines: format::index(last - stops_before) }
    }

    /// The numbers of the stops on some lines.
    pub fn stops(self, lines: Range<usize>) -> impl Iterator<Item = u64> {
        lines.map(move |line| self.stops_before + line as u64 + 1)
    }
}
