//! What the Local search page shows.

pub mod experiment;
pub mod large;
mod link;
pub mod picture;
mod settings;
pub mod words;

use engine::local::{Event, Frame};
pub use link::{LocalLink, LocalPanel};

use crate::text::Labels;

/// A run's board at its start and after each step, one board per line.
pub fn boards_as_text(frames: &[Frame], labels: Labels) -> String {
    let taken = frames.iter().filter(|frame| !matches!(frame.event, Event::GiveUp(_)));
    taken.map(|frame| labels.queens(&frame.queens.board()).replace('\u{a0}', " ") + "\n").collect()
}

/// Downsamples a run for a chart. Keeps the frames with the most and the fewest attacking pairs in
/// each segment, and the last frame.
pub fn downsample(frames: &[Frame], segments: usize) -> Vec<&Frame> {
    let mut kept = vec![];
    for segment in frames.chunks(frames.len().div_ceil(segments).max(1)) {
        let ends = [
            segment.iter().max_by_key(|frame| frame.pairs),
            segment.iter().min_by_key(|frame| frame.pairs),
        ];
        if let [Some(high), Some(low)] = ends {
            kept.extend(if high.steps < low.steps { [high, low] } else { [low, high] });
        }
    }
    kept.extend(frames.last());
    kept.dedup();
    kept
}
