use std::iter::FusedIterator;

use serde::{Deserialize, Serialize};

use crate::solvers::{AnySolver, Jump, SolverData, Subtree};
use crate::{Board, Counters, Pruning, Run, Square, Step};

/// A run paused at one position. As an iterator it yields the steps that are still to come.
///
/// It is small, so a clone is a cheap way to come back to a position.
///
/// ```
/// use n_queens::engine::{Algorithm, Run, Size};
///
/// let mut cursor = Run::new(Algorithm::Backtracking, Size::new(8)?).start();
/// cursor.nth(7);
/// assert_eq!(cursor.board().to_string(), "A8 C7");
/// assert_eq!(cursor.counters().steps, 8);
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor(pub(super) State);

/// The contents of a `Cursor`. It is a separate type so that its serialised form, which workers
/// send, is not public API.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    solver: AnySolver,
    first_only: bool,
    pub counters: Counters,
    last_step: Option<Step>,
}

impl State {
    /// Takes one step. Checks, conflicts and revisions before it may be skipped in bulk, but never
    /// past the position `last`. With a `last` of 0, nothing is skipped.
    pub fn advance(&mut self, last: u64) -> Option<Step> {
        if self.has_stopped_at_solution() {
            return None;
        }
        let mut taken = None;
        self.solver.advance_while(&mut self.counters, last, |step, _| {
            taken = Some(step);
            false
        });
        self.last_step = taken.or(self.last_step);
        taken
    }

    /// Advances up to the position `last`, while `should_continue` returns true. This is the
    /// fastest way through a long run, but each call site compiles to a copy of every solver's
    /// code.
    #[inline]
    pub fn advance_while(
        &mut self,
        last: u64,
        mut should_continue: impl FnMut(Step, &Counters) -> bool,
    ) {
        if self.has_stopped_at_solution() {
            return;
        }
        let (mut counters, mut last_step, first_only) =
            (self.counters, self.last_step, self.first_only);
        self.solver.advance_while(
            &mut counters,
            last,
            #[inline(always)]
            |step, counters| {
                last_step = Some(step);
                should_continue(step, counters)
                    && counters.steps < last
                    && !(first_only && matches!(step, Step::Solution))
            },
        );
        (self.counters, self.last_step) = (counters, last_step);
    }

    /// The minimum depth at which `skip_subtree` is worth trying. Returns `None` if the solver
    /// cannot skip subtrees, or if the run stops at its first solution.
    pub fn depth_to_skip_from(&self) -> Option<usize> {
        let queens = self.solver.queens();
        let levels = queens.path().len() + queens.empty_rows.count_ones() as usize;
        (self.solver.skips_subtrees() && !self.first_only)
            .then_some(levels.saturating_sub(Subtree::MAX_ROWS))
    }

    /// Skips from just after a `Place` to just after that queen's `Backtrack`, unless that would go
    /// past the position `last`.
    pub fn skip_subtree(&mut self, last: u64) -> Option<Subtree> {
        let subtree = self.solver.skip_subtree(&mut self.counters, last - 1)?;
        self.advance(0);
        Some(subtree)
    }

    pub fn path(&self) -> &[Square] {
        self.solver.queens().path()
    }

    pub fn is_finished(&self) -> bool {
        self.has_stopped_at_solution() || self.solver.is_exhausted()
    }

    #[inline]
    fn has_stopped_at_solution(&self) -> bool {
        self.first_only && self.counters.solutions > 0
    }
}

impl Cursor {
    pub(super) fn new(run: &Run) -> Self {
        Self(State {
            solver: AnySolver::new(run),
            first_only: run.is_first_only(),
            counters: Counters::default(),
            last_step: None,
        })
    }

    /// The work done up to here. Its `steps` is the position.
    pub const fn counters(&self) -> Counters {
        self.0.counters
    }

    /// The step that led here, or `None` at position 0.
    pub const fn last_step(&self) -> Option<Step> {
        self.0.last_step
    }

    /// The queens that stand on the board: the fixed ones too, but not one that is being tried.
    pub fn board(&self) -> Board {
        self.0.solver.queens().board()
    }

    /// The queens that the search has placed, in that order: the path to here in the search tree.
    pub fn path(&self) -> &[Square] {
        self.0.path()
    }

    /// Like `next`, but may skip checks, conflicts and revisions, which is several times faster.
    pub fn next_skipping_checks(&mut self) -> Option<Step> {
        self.0.advance(u64::MAX)
    }

    pub fn solver_data(&self) -> SolverData<'_> {
        self.0.solver.solver_data()
    }

    /// The jump that the last step was part of, if that step was a `Backtrack` in backjumping.
    pub fn jump(&self) -> Option<Jump> {
        match (self.last_step()?, self.solver_data()) {
            (Step::Backtrack(_), SolverData::ConflictSets { jump, .. }) => jump,
            _ => None,
        }
    }

    /// What has been pruned, or `None` until a complete board has been examined. Only
    /// classical backtracking and branch and bound have this figure.
    pub fn pruning(&self) -> Option<Pruning> {
        self.0.solver.pruning()
    }

    /// Whether this is the run's last position.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }
}

impl Iterator for Cursor {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.0.advance(0)
    }
}

impl FusedIterator for Cursor {}
