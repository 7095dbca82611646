//! The short replay that a first visitor sees: from the empty board to the first solution.

use crate::Tone;
use crate::playback::{StopAt, Timeline};
use crate::text::Narration;
use crate::text::format::floor_u64;

/// Anything that moves by itself for longer than five seconds needs a pause button (WCAG 2.2.2).
pub const DURATION_MS: f64 = 5_000.0;

/// The position after this much time. It starts slowly enough to follow, and then speeds up.
pub fn position(timeline: &impl Timeline, elapsed_ms: f64) -> u64 {
    let Some(&solution) = timeline.solution_positions().first() else { return 0 };
    let time = elapsed_ms / DURATION_MS;
    if time >= 1.0 {
        return solution;
    }
    let moves = timeline.stops_through(StopAt::Move, solution) as f64;
    let made = floor_u64(moves * (0.1 * time + 0.9 * time.powi(4))) + 1;
    timeline.stop_position(StopAt::Move, made).unwrap_or(0)
}

pub fn narration(is_solved: bool) -> Narration {
    if is_solved {
        let sentence = "No queen attacks another. Press Play to watch it again, step by step.";
        Narration::new(Tone::Solution, "Solved.", sentence)
    } else {
        let sentence =
            "The computer puts a queen in each row. When it is stuck, it takes one back.";
        Narration::new(Tone::Trying, "Solving.", sentence)
    }
}
