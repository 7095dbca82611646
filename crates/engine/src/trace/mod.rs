//! A run of a solver, and the index that reaches any position in it.

mod counters;
mod cursor;
mod index;
pub mod outline;
mod run;

pub use counters::{Counters, Pruning};
pub use cursor::Cursor;
use cursor::State;
pub use index::IndexPart;
pub use run::{Run, RunError};

use super::Square;

/// Reaches any position of a run without storing its steps.
///
/// The trace keeps a copy of the solver at checkpoints, and replays from the last checkpoint before
/// the requested position. It is built incrementally, and the part that is built can be used
/// straight away.
///
/// ```
/// use n_queens::engine::{Algorithm, Extent, Run, Size, Trace};
///
/// let mut trace = Trace::new(Run::new(Algorithm::Backtracking, Size::new(8)?));
/// while trace.extent() == Extent::Growing {
///     trace.extend(10_000);
/// }
/// assert_eq!(trace.known_steps(), 33_588);
/// assert_eq!(trace.seek(2_976).unwrap().board().to_string(), "A8 B5 E6 F4 G7");
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    run: Run,
    index: IndexPart,
}

type Counter = fn(&Counters) -> u64;

/// How much of its run a trace spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Only the start of the run. [`Trace::extend`] indexes more.
    Growing,
    /// The whole run.
    Complete,
    /// The first [`Trace::MAX_STEPS`] steps, though the run has more.
    Truncated,
}

impl Trace {
    /// The maximum number of steps in a trace. That is enough for a whole run of backtracking up to
    /// N = 14, but not for generate and test: brute force exceeds it at N = 8.
    pub const MAX_STEPS: u64 = 1 << 30;

    /// A trace that has only position 0 indexed.
    pub fn new(run: Run) -> Self {
        Self { run, index: IndexPart::first(&run) }
    }

    /// The run that this is a trace of.
    pub const fn run(&self) -> &Run {
        &self.run
    }

    /// Indexes up to this many more steps.
    pub fn extend(&mut self, steps: u64) {
        self.index.extend(steps);
    }

    /// How much of the run is indexed.
    pub fn extent(&self) -> Extent {
        self.index.extent()
    }

    /// The last position that can be reached so far.
    pub const fn known_steps(&self) -> u64 {
        self.index.end.counters.steps
    }

    /// The position of each `Solution` step so far, in order.
    pub fn solution_positions(&self) -> &[u64] {
        &self.index.solutions
    }

    /// The run after `position` steps, or `None` if that is past [`Trace::known_steps`].
    pub fn seek(&self, position: u64) -> Option<Cursor> {
        self.seek_near(position, None)
    }

    /// Like [`Trace::seek`], but replays from `nearby` if that is closer than a checkpoint.
    /// Visiting neighbouring positions in order then costs no more than one seek. `nearby` must be
    /// a cursor of the same run.
    pub fn seek_near(&self, position: u64, nearby: Option<&Cursor>) -> Option<Cursor> {
        self.replay(|counters| counters.steps, position, position, nearby)
    }

    /// The first position at which a counter of moves or of solutions has reached `count`.
    /// `nearby` is as for [`Trace::seek_near`].
    pub fn seek_count(
        &self,
        counter: Counter,
        count: u64,
        nearby: Option<&Cursor>,
    ) -> Option<Cursor> {
        self.replay(counter, count, u64::MAX, nearby)
    }

    /// Replays to the first position at which `counter` reaches `count`. Checks may be skipped in
    /// bulk on the way, but never past the position `last`.
    fn replay(
        &self,
        counter: Counter,
        count: u64,
        last: u64,
        nearby: Option<&Cursor>,
    ) -> Option<Cursor> {
        let is_before_target = |state: &State| counter(&state.counters) < count;
        if is_before_target(&self.index.end) {
            return None;
        }
        let checkpoints = &self.index.checkpoints;
        let checkpoint =
            &checkpoints[checkpoints.partition_point(is_before_target).saturating_sub(1)];
        let mut state = nearby
            .map(|cursor| &cursor.0)
            .filter(|state| {
                is_before_target(state) && state.counters.steps > checkpoint.counters.steps
            })
            .unwrap_or(checkpoint)
            .clone();
        while is_before_target(&state) {
            state.advance(last)?;
        }
        Some(Cursor(state))
    }

    /// How many nodes of the search tree the run has reached by `position`, at each depth from the
    /// root at 0 down to N. Returns `None` if `position` is past [`Trace::known_steps`].
    ///
    /// ```
    /// use n_queens::engine::{Algorithm, Run, Size, Trace};
    ///
    /// let mut trace = Trace::new(Run::new(Algorithm::Backtracking, Size::new(4)?));
    /// trace.extend(u64::MAX);
    /// assert_eq!(trace.nodes_by_depth(trace.known_steps()), Some(vec![1, 4, 6, 4, 2]));
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub fn nodes_by_depth(&self, position: u64) -> Option<Vec<u64>> {
        let widths = (position <= self.known_steps()).then(|| self.index.widths_at(position))?;
        Some([1].into_iter().chain(widths).map(u64::from).collect())
    }

    /// The run at [`Trace::known_steps`].
    pub fn last(&self) -> Cursor {
        Cursor(self.index.end.clone())
    }

    /// Jumps from a cursor to the last checkpoint, up to the position `limit`, whose path satisfies
    /// `can_skip`. This is a binary search, so `can_skip` must be true for the checkpoints up to
    /// some point, and false for all later ones.
    pub(crate) fn skip(
        &self,
        from: &Cursor,
        limit: u64,
        can_skip: &dyn Fn(&[Square]) -> bool,
    ) -> Cursor {
        let later =
            &self.index.checkpoints[self.index.checkpoint_count_up_to(from.counters().steps)..];
        let skipped =
            later.partition_point(|state| state.counters.steps <= limit && can_skip(state.path()));
        Cursor(later[..skipped].last().unwrap_or(&from.0).clone())
    }

    /// The first checkpoint after a position.
    pub(crate) fn checkpoint_after(&self, position: u64) -> Option<Cursor> {
        self.index.checkpoints.get(self.index.checkpoint_count_up_to(position)).cloned().map(Cursor)
    }
}
