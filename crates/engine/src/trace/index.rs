//! The index of a trace, which can be made in pieces and sent between threads.

use serde::{Deserialize, Serialize};

use super::cursor::State;
use crate::{Extent, Run, Step, Trace};

/// How close together checkpoints are.
#[derive(Clone, Copy)]
struct Spacing {
    /// A subtree of this many steps has one at its end, so the search tree skips it at once.
    large_subtree: u64,
    /// The most steps between two, and so the most that a seek replays.
    longest_gap: u64,
}

impl Spacing {
    /// Most runs end early, so there they are close. Later they are far enough apart that all of N = 14
    /// fits in 64 MB.
    const fn after(position: u64) -> Self {
        if position < 1 << 25 {
            Self { large_subtree: 4_096, longest_gap: 6_144 }
        } else {
            Self { large_subtree: 16_384, longest_gap: 24_576 }
        }
    }
}

/// The index of consecutive steps of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IndexPart {
    pub(super) start: u64,
    pub(super) checkpoints: Vec<State>,
    pub(super) solutions: Vec<u64>,
    pub(super) end: State,
    /// The placements so far at each depth from 1 to N.
    widths: Vec<u32>,
    /// Those at each checkpoint, end to end.
    checkpoint_widths: Vec<u32>,
    /// The position of the latest placement at each depth.
    entries: Vec<u64>,
    latest_checkpoint: u64,
}

impl IndexPart {
    /// Position 0 of a run.
    pub(super) fn first(run: &Run) -> Self {
        let n = run.size().get();
        let mut part = Self::starting_at(run.start().0, vec![0; n], vec![0; n], 0);
        part.keep_checkpoint();
        part
    }

    fn starting_at(
        end: State,
        widths: Vec<u32>,
        entries: Vec<u64>,
        latest_checkpoint: u64,
    ) -> Self {
        let (start, checkpoints, solutions) = (end.counters.steps, vec![], vec![]);
        Self {
            start,
            checkpoints,
            solutions,
            end,
            widths,
            checkpoint_widths: vec![],
            entries,
            latest_checkpoint,
        }
    }

    /// An empty part that starts where this one ends.
    pub fn next(&self) -> Self {
        Self::starting_at(
            self.end.clone(),
            self.widths.clone(),
            self.entries.clone(),
            self.latest_checkpoint,
        )
    }

    /// An empty part that starts where a trace ends, to be extended elsewhere and then appended.
    pub fn after(trace: &Trace) -> Self {
        trace.index.next()
    }

    /// # Panics
    /// If this part does not start where the trace ends.
    pub fn append_to(self, trace: &mut Trace) {
        assert_eq!(self.start, trace.known_steps(), "a part must continue the index");
        trace.index.append(self);
    }

    fn append(&mut self, next: Self) {
        lengthen(&mut self.checkpoints, next.checkpoints);
        lengthen(&mut self.solutions, next.solutions);
        lengthen(&mut self.checkpoint_widths, next.checkpoint_widths);
        (self.end, self.widths) = (next.end, next.widths);
        (self.entries, self.latest_checkpoint) = (next.entries, next.latest_checkpoint);
    }

    #[expect(clippy::cast_possible_truncation, reason = "a depth is at most 26")]
    pub fn extend(&mut self, steps: u64) {
        let last = self.end.counters.steps.saturating_add(steps).min(Trace::MAX_STEPS);
        let skip_from = self.end.depth_to_skip_from().unwrap_or(usize::MAX);
        while self.end.counters.steps < last && !self.end.is_finished() {
            let Spacing { large_subtree, longest_gap } = Spacing::after(self.latest_checkpoint);
            let (due, mut ends_large_subtree) = (self.latest_checkpoint + longest_gap, false);
            let mut may_skip = false;
            let Self { end, widths, entries, solutions, .. } = self;
            end.advance_while(
                last.min(due),
                #[inline(always)]
                |step, counters| {
                    let depth = counters.depth() as usize;
                    match step {
                        Step::Place(_) => {
                            (widths[depth - 1], entries[depth - 1]) =
                                (widths[depth - 1] + 1, counters.steps);
                            may_skip = depth >= skip_from;
                            return !may_skip;
                        }
                        Step::Backtrack(_) if counters.steps - entries[depth] >= large_subtree => {
                            ends_large_subtree = true;
                            return false;
                        }
                        Step::Solution => solutions.push(counters.steps),
                        _ => {}
                    }
                    true
                },
            );
            if may_skip {
                self.skip_subtree(last.min(due).min(self.end.counters.steps + large_subtree - 1));
            }
            if ends_large_subtree || self.end.counters.steps == due {
                self.keep_checkpoint();
            }
        }
    }

    /// Counts the newest queen's subtree at once, if no checkpoint is due before the position `last`.
    fn skip_subtree(&mut self, last: u64) {
        let depth = self.end.path().len();
        if let Some(subtree) = self.end.skip_subtree(last) {
            for (width, more) in self.widths[depth..].iter_mut().zip(subtree.widths) {
                *width += more;
            }
            self.solutions.extend(subtree.solutions);
        }
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.end.clone());
        self.checkpoint_widths.extend(&self.widths);
        self.latest_checkpoint = self.end.counters.steps;
    }

    pub(super) fn checkpoints_through(&self, position: u64) -> usize {
        self.checkpoints.partition_point(|state| state.counters.steps <= position)
    }

    /// The placements at each depth by a position, in a part that starts at position 0.
    pub(super) fn widths_at(&self, position: u64) -> Vec<u32> {
        let (checkpoint, n) = (self.checkpoints_through(position) - 1, self.widths.len());
        let (mut state, mut widths) = (
            self.checkpoints[checkpoint].clone(),
            self.checkpoint_widths[checkpoint * n..][..n].to_vec(),
        );
        while state.counters.steps < position {
            if let Some(Step::Place(_)) = state.advance(position) {
                widths[state.path().len() - 1] += 1;
            }
        }
        widths
    }

    pub fn extent(&self) -> Extent {
        if self.end.is_finished() {
            Extent::Complete
        } else if self.end.counters.steps == Trace::MAX_STEPS {
            Extent::Truncated
        } else {
            Extent::Growing
        }
    }
}

/// Grows by powers of two, so that the memory taken does not depend on the sizes of the pieces.
fn lengthen<T>(list: &mut Vec<T>, more: Vec<T>) {
    list.reserve_exact((list.len() + more.len()).next_power_of_two() - list.len());
    list.extend(more);
}
