//! What the Local search page shows.

pub mod experiment;
pub mod large;
mod link;
pub mod picture;
mod settings;
pub mod words;

use engine::local::{Event, Frame, Neighbourhood, Plan, Score};
pub use link::{LocalLink, LocalPanel};

use crate::text::Labels;

/// A run's board at its start and after each step, one board per line.
pub fn boards_as_text(plan: &Plan, frames: &[Frame], labels: Labels) -> String {
    // Boards that are mostly one queen's move apart show by themselves that they are no answers.
    // With other moves or with restarts, the cost beside each shows that.
    let rules = plan.rules();
    let has_costs = rules.neighbourhood != Neighbourhood::Column
        || rules.score != Score::Pairs
        || rules.may_restart;
    let line = |frame: &Frame| {
        let board = labels.queens(&frame.queens.board()).replace('\u{a0}', " ");
        match frame.event {
            Event::GiveUp(_) if frame.counts.moves > 0 && !has_costs => None,
            Event::GiveUp(_) => Some("No solution found.\n".into()),
            _ if has_costs => Some(format!("{board}  cost = {}\n", frame.score)),
            _ => Some(board + "\n"),
        }
    };
    frames.iter().filter_map(line).collect()
}

/// Downsamples a run for a chart. Keeps the frames with the highest and the lowest score in
/// each segment, and the last frame.
pub fn downsample(frames: &[Frame], segments: usize) -> Vec<&Frame> {
    let mut kept = vec![];
    for segment in frames.chunks(frames.len().div_ceil(segments).max(1)) {
        let ends = [
            segment.iter().max_by_key(|frame| frame.score),
            segment.iter().min_by_key(|frame| frame.score),
        ];
        if let [Some(high), Some(low)] = ends {
            kept.extend(if high.counts.steps < low.counts.steps {
                [high, low]
            } else {
                [low, high]
            });
        }
    }
    kept.extend(frames.last());
    kept.dedup();
    kept
}
