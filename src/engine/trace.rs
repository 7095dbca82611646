use serde::{Deserialize, Serialize};

use super::cursor::State;
use super::{Counters, Cursor, Run, Square, Step};

/// Steps between checkpoints: the most that a seek replays. The longest trace has 65,536 of them.
const CHECKPOINT_GAP: u64 = 1 << 14;

/// Reaches any position of a run without storing its steps.
///
/// The trace keeps a copy of the solver at regular checkpoints, and replays from the one before
/// the position asked for. It is built a piece at a time, and what is built can be used at once.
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
    index: Stretch,
}

/// How much of its run a trace spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A beginning, which [`Trace::extend`] makes longer.
    Growing,
    /// All of it.
    Complete,
    /// The first [`Trace::MAX_STEPS`] steps, though the run has more.
    Truncated,
}

impl Trace {
    /// The most steps that a trace spans: enough for every solution up to N = 14.
    pub const MAX_STEPS: u64 = 1 << 30;

    /// A trace that knows position 0 only.
    pub fn new(run: Run) -> Self {
        let start = run.start().0;
        let mut index = Stretch::starting_at(start, vec![0; run.size().get()]);
        index.keep_checkpoint();
        Self { run, index }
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
        self.seek_count(|counters| counters.steps, position, None)
    }

    /// The first position at which `counter` has reached `count`. The counter must never fall.
    ///
    /// `nearby` is replayed in place of a checkpoint if it is closer, which makes a walk through
    /// neighbouring positions as cheap as one seek.
    pub(crate) fn seek_count(
        &self,
        counter: fn(&Counters) -> u64,
        count: u64,
        nearby: Option<&Cursor>,
    ) -> Option<Cursor> {
        let is_short = |state: &State| counter(&state.counters) < count;
        if is_short(&self.index.end) {
            return None;
        }
        let checkpoints = &self.index.checkpoints;
        let checkpoint = &checkpoints[checkpoints.partition_point(is_short).saturating_sub(1)];
        let mut state = nearby
            .map(|cursor| &cursor.0)
            .filter(|state| is_short(state) && state.counters.steps > checkpoint.counters.steps)
            .unwrap_or(checkpoint)
            .clone();
        while is_short(&state) {
            state.step()?;
        }
        Some(Cursor(state))
    }

    /// The nodes of the search tree at each depth, from the root at 0 down to N, that the run has
    /// reached by `position`. It is `None` if that is past [`Trace::known_steps`].
    pub fn nodes_by_depth(&self, position: u64) -> Option<Vec<u64>> {
        if position > self.known_steps() {
            return None;
        }
        let (checkpoint, n) =
            (usize::try_from(position / CHECKPOINT_GAP).ok()?, self.run.size().get());
        let mut replay = Stretch::starting_at(
            self.index.checkpoints[checkpoint].clone(),
            self.index.checkpoint_widths[checkpoint * n..][..n].to_vec(),
        );
        replay.extend(position % CHECKPOINT_GAP);
        Some([1].into_iter().chain(replay.widths).map(u64::from).collect())
    }

    /// The run at [`Trace::known_steps`].
    pub(crate) fn last(&self) -> Cursor {
        Cursor(self.index.end.clone())
    }

    /// Jumps from a cursor to the last checkpoint, up to `limit`, whose path `is_passed`. That
    /// must hold for the checkpoints up to some point, and for none after it.
    pub(crate) fn skip(
        &self,
        from: &Cursor,
        limit: u64,
        is_passed: &dyn Fn(&[Square]) -> bool,
    ) -> Cursor {
        let (checkpoints, position) = (&self.index.checkpoints, from.counters().steps);
        let later =
            &checkpoints[checkpoints.partition_point(|state| state.counters.steps <= position)..];
        let passed =
            later.partition_point(|state| state.counters.steps <= limit && is_passed(state.path()));
        Cursor(later[..passed].last().unwrap_or(&from.0).clone())
    }

    /// An empty stretch where the index ends, to be extended elsewhere and then appended.
    pub(crate) fn next_stretch(&self) -> Stretch {
        self.index.next()
    }

    /// Adds a stretch that starts where the index ends.
    pub(crate) fn append(&mut self, stretch: Stretch) {
        assert_eq!(stretch.start, self.known_steps(), "a stretch must continue the index");
        self.index.checkpoints.extend(stretch.checkpoints);
        self.index.solutions.extend(stretch.solutions);
        self.index.checkpoint_widths.extend(stretch.checkpoint_widths);
        self.index.end = stretch.end;
        self.index.widths = stretch.widths;
    }
}

/// The index of consecutive steps of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stretch {
    start: u64,
    checkpoints: Vec<State>,
    solutions: Vec<u64>,
    end: State,
    /// The placements so far at each depth from 1 to N.
    widths: Vec<u32>,
    /// Those at each checkpoint, end to end.
    checkpoint_widths: Vec<u32>,
}

impl Stretch {
    fn starting_at(end: State, widths: Vec<u32>) -> Self {
        let start = end.counters.steps;
        Self {
            start,
            checkpoints: vec![],
            solutions: vec![],
            end,
            widths,
            checkpoint_widths: vec![],
        }
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.end.clone());
        self.checkpoint_widths.extend(&self.widths);
    }

    /// An empty stretch that starts where this one ends.
    pub(crate) fn next(&self) -> Self {
        Self::starting_at(self.end.clone(), self.widths.clone())
    }

    pub(crate) fn extend(&mut self, steps: u64) {
        let last = self.end.counters.steps.saturating_add(steps).min(Trace::MAX_STEPS);
        while self.end.counters.steps < last {
            match self.end.step() {
                None => break,
                Some(Step::Place(_)) => self.widths[self.end.depth() - 1] += 1,
                Some(Step::Solution) => self.solutions.push(self.end.counters.steps),
                Some(_) => {}
            }
            if self.end.counters.steps.is_multiple_of(CHECKPOINT_GAP) {
                self.keep_checkpoint();
            }
        }
    }

    pub(crate) fn extent(&self) -> Extent {
        if self.end.is_finished() {
            Extent::Complete
        } else if self.end.counters.steps == Trace::MAX_STEPS {
            Extent::Truncated
        } else {
            Extent::Growing
        }
    }
}
