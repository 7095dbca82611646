//! The index of a trace, which can be built in parts and sent between threads.

use serde::{Deserialize, Serialize};

use super::cursor::State;
use crate::{Extent, Run, Step, Trace};

/// How close together checkpoints are.
#[derive(Clone, Copy)]
struct Spacing {
    /// A subtree with at least this many steps gets a checkpoint at its end, so the search tree can
    /// skip it without a replay.
    large_subtree: u64,
    /// The maximum number of steps between two checkpoints, and so the most that a seek replays.
    max_gap: u64,
}

impl Spacing {
    /// Most runs are short, so early checkpoints are close together. Later ones are far enough
    /// apart that the whole index for N = 14 fits in 64 MB.
    const fn after(position: u64) -> Self {
        if position < 1 << 25 {
            Self { large_subtree: 4_096, max_gap: 6_144 }
        } else {
            Self { large_subtree: 16_384, max_gap: 24_576 }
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
    /// The number of placements so far at each depth from 1 to N.
    widths: Vec<u32>,
    /// A copy of `widths` for each checkpoint, concatenated.
    checkpoint_widths: Vec<u32>,
    /// The position of the latest placement at each depth.
    placement_positions: Vec<u64>,
    latest_checkpoint: u64,
}

impl IndexPart {
    /// The index of a run's position 0 only.
    pub(super) fn first(run: &Run) -> Self {
        let n = run.size().get();
        let mut part = Self::starting_at(run.start().0, vec![0; n], vec![0; n], 0);
        part.save_checkpoint();
        part
    }

    fn starting_at(
        end: State,
        widths: Vec<u32>,
        placement_positions: Vec<u64>,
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
            placement_positions,
            latest_checkpoint,
        }
    }

    /// An empty part that starts where this one ends.
    pub fn next(&self) -> Self {
        Self::starting_at(
            self.end.clone(),
            self.widths.clone(),
            self.placement_positions.clone(),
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
        append_rounding_capacity(&mut self.checkpoints, next.checkpoints);
        append_rounding_capacity(&mut self.solutions, next.solutions);
        append_rounding_capacity(&mut self.checkpoint_widths, next.checkpoint_widths);
        (self.end, self.widths) = (next.end, next.widths);
        (self.placement_positions, self.latest_checkpoint) =
            (next.placement_positions, next.latest_checkpoint);
    }

    #[expect(clippy::cast_possible_truncation, reason = "a depth is at most 26")]
    pub fn extend(&mut self, steps: u64) {
        let last = self.end.counters.steps.saturating_add(steps).min(Trace::MAX_STEPS);
        let skip_from = self.end.depth_to_skip_from().unwrap_or(usize::MAX);
        while self.end.counters.steps < last && !self.end.is_finished() {
            let Spacing { large_subtree, max_gap } = Spacing::after(self.latest_checkpoint);
            let (next_checkpoint, mut ends_large_subtree) =
                (self.latest_checkpoint + max_gap, false);
            let mut may_skip = false;
            let Self { end, widths, placement_positions, solutions, .. } = self;
            end.advance_while(
                last.min(next_checkpoint),
                #[inline(always)]
                |step, counters| {
                    let depth = counters.depth() as usize;
                    match step {
                        Step::Place(_) => {
                            (widths[depth - 1], placement_positions[depth - 1]) =
                                (widths[depth - 1] + 1, counters.steps);
                            may_skip = depth >= skip_from;
                            return !may_skip;
                        }
                        Step::Backtrack(_)
                            if counters.steps - placement_positions[depth] >= large_subtree =>
                        {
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
                self.skip_subtree(
                    last.min(next_checkpoint).min(self.end.counters.steps + large_subtree - 1),
                );
            }
            if ends_large_subtree || self.end.counters.steps == next_checkpoint {
                self.save_checkpoint();
            }
        }
    }

    /// Counts the newest queen's subtree without stepping through it, provided that it ends by the
    /// position `last`. The caller chooses `last` so that no checkpoint is skipped.
    fn skip_subtree(&mut self, last: u64) {
        let depth = self.end.path().len();
        if let Some(subtree) = self.end.skip_subtree(last) {
            for (width, more) in self.widths[depth..].iter_mut().zip(subtree.widths) {
                *width += more;
            }
            self.solutions.extend(subtree.solutions);
        }
    }

    fn save_checkpoint(&mut self) {
        self.checkpoints.push(self.end.clone());
        self.checkpoint_widths.extend(&self.widths);
        self.latest_checkpoint = self.end.counters.steps;
    }

    pub(super) fn checkpoint_count_up_to(&self, position: u64) -> usize {
        self.checkpoints.partition_point(|state| state.counters.steps <= position)
    }

    /// The number of placements at each depth up to `position`. This part must start at position 0.
    pub(super) fn widths_at(&self, position: u64) -> Vec<u32> {
        let (checkpoint, n) = (self.checkpoint_count_up_to(position) - 1, self.widths.len());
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

/// Appends to a list and rounds its capacity up to a power of two, so that the memory used does not
/// depend on the sizes of the parts.
fn append_rounding_capacity<T>(list: &mut Vec<T>, more: Vec<T>) {
    list.reserve_exact((list.len() + more.len()).next_power_of_two() - list.len());
    list.extend(more);
}
