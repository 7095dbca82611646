//! What a player needs to know about the thing that it replays.

use engine::{Counters, Cursor, Extent, Step, Trace};
use strum::{IntoStaticStr, VariantArray};

use crate::Named;
use crate::text::format;
use crate::text::words::transport as words;

/// Which steps playback stops at. Positions are the same whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum StopAt {
    Step,
    Move,
    Solution,
}

impl Named for StopAt {
    fn label(self) -> &'static str {
        match self {
            Self::Step => words::EVERY_CHECK,
            Self::Move => words::MOVES_ONLY,
            Self::Solution => words::SOLUTIONS_ONLY,
        }
    }
}

impl StopAt {
    /// The cursor at the stop with this number, replayed from `nearby` if that is just before it.
    pub fn seek(self, trace: &Trace, number: u64, nearby: Option<&Cursor>) -> Option<Cursor> {
        match self {
            Self::Step => trace.seek_near(number, nearby),
            Self::Move => {
                let moved = trace.seek_count(Counters::moves, number, nearby)?;
                Some(solution_ahead(&moved).unwrap_or(moved))
                    .filter(|stop| stop.counters().steps <= trace.known_steps())
            }
            Self::Solution => trace.seek_count(|counters| counters.solutions, number, nearby),
        }
    }
}

/// If the cursor's last move completed a solution, returns the cursor at the `Solution` step, a
/// step or two later. Playback by moves stops there instead of at the move itself.
fn solution_ahead(cursor: &Cursor) -> Option<Cursor> {
    let is_due = matches!(cursor.last_step()?, Step::Place(_) | Step::Test { .. })
        && cursor.board().is_solution();
    let mut ahead = is_due.then(|| cursor.clone())?;
    ahead.find(|&step| step == Step::Solution).map(|_| ahead)
}

/// Positions from 0 to an end that may still be growing. A stop is a position that playback stops
/// at, as chosen by [`StopAt`]. Stops are numbered from 1.
pub trait Timeline {
    fn known_steps(&self) -> u64;
    fn extent(&self) -> Extent;
    fn solution_positions(&self) -> &[u64];

    /// How many moves there are up to and including a known position.
    fn moves_through(&self, position: u64) -> u64 {
        position
    }

    fn move_position(&self, number: u64) -> Option<u64> {
        (number <= self.known_steps()).then_some(number)
    }

    /// How many stops there are up to and including a position.
    fn stops_through(&self, stop_at: StopAt, position: u64) -> u64 {
        match stop_at {
            StopAt::Step => position,
            StopAt::Move => self.moves_through(position),
            StopAt::Solution => {
                self.solution_positions().partition_point(|&found| found <= position) as u64
            }
        }
    }

    /// Where a stop is, if it is known. Stop 0 is the start.
    fn stop_position(&self, stop_at: StopAt, number: u64) -> Option<u64> {
        match stop_at {
            _ if number == 0 => Some(0),
            StopAt::Step => (number <= self.known_steps()).then_some(number),
            StopAt::Move => self.move_position(number),
            StopAt::Solution => self.solution_positions().get(format::index(number - 1)).copied(),
        }
    }

    /// Cuts the timeline into equal slots, and counts the solutions in each.
    fn solutions_by_slot(&self, slots: u64) -> Vec<u64> {
        let mut later = self.solution_positions();
        let count = |slot| {
            let end = self.known_steps() * slot / slots;
            let count = later.partition_point(|&found| found <= end);
            later = &later[count..];
            count as u64
        };
        (1..=slots).map(count).collect()
    }
}

impl Timeline for Trace {
    fn known_steps(&self) -> u64 {
        self.known_steps()
    }

    fn extent(&self) -> Extent {
        self.extent()
    }

    fn solution_positions(&self) -> &[u64] {
        self.solution_positions()
    }

    fn moves_through(&self, position: u64) -> u64 {
        let stops = |cursor: Cursor| {
            cursor.counters().moves() - u64::from(solution_ahead(&cursor).is_some())
        };
        self.seek(position).map_or(0, stops)
    }

    fn move_position(&self, number: u64) -> Option<u64> {
        StopAt::Move.seek(self, number, None).map(|cursor| cursor.counters().steps)
    }
}

/// A timeline of positions that are all stored.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredSteps {
    last: u64,
    extent: Extent,
    /// The last position, if it is a solution.
    solutions: Vec<u64>,
}

impl StoredSteps {
    pub fn new(last: usize, extent: Extent, ends_solved: bool) -> Self {
        let last = last as u64;
        Self {
            last,
            extent,
            solutions: (ends_solved && last > 0).then_some(last).into_iter().collect(),
        }
    }
}

impl Timeline for StoredSteps {
    fn known_steps(&self) -> u64 {
        self.last
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn solution_positions(&self) -> &[u64] {
        &self.solutions
    }
}
