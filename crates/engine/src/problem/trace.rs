//! Reaches any position of a problem's search, by replaying from a checkpoint.

use serde::{Deserialize, Serialize};

use super::solver::State;
use super::{Counts, Search, Solver, Step};
use crate::Extent;

const CHECKPOINT_INTERVAL: u64 = 4_096;

#[derive(Clone, Serialize, Deserialize)]
pub struct Trace {
    checkpoints: Vec<State>,
    solution_positions: Vec<u64>,
    end: Solver,
}

impl Trace {
    /// With these limits a trace takes about 50 MB at most.
    pub const MAX_STEPS: u64 = 1 << 26;
    pub const MAX_SOLUTIONS: u64 = 1_000_000;

    pub fn new(search: &Search) -> Self {
        let end = search.start();
        Self { checkpoints: vec![end.state.clone()], solution_positions: vec![], end }
    }

    /// An empty piece that starts where this trace ends, to be extended elsewhere and then appended.
    pub fn continuation(&self) -> Self {
        Self { checkpoints: vec![], solution_positions: vec![], end: self.end.clone() }
    }

    pub fn append(&mut self, mut piece: Self) {
        self.checkpoints.append(&mut piece.checkpoints);
        self.solution_positions.append(&mut piece.solution_positions);
        self.end = piece.end;
    }

    /// Indexes up to this many more steps.
    pub fn extend(&mut self, steps: u64) {
        for _ in 0..steps {
            let Some(step) = (!self.is_full()).then(|| self.end.next()).flatten() else { return };
            if step == Step::Solution {
                self.solution_positions.push(self.known_steps());
            }
            if self.known_steps().is_multiple_of(CHECKPOINT_INTERVAL) {
                self.checkpoints.push(self.end.state.clone());
            }
        }
    }

    const fn is_full(&self) -> bool {
        let Counts { steps, solutions, .. } = self.end.counts();
        steps == Self::MAX_STEPS || solutions == Self::MAX_SOLUTIONS
    }

    pub fn extent(&self) -> Extent {
        match (self.end.is_finished(), self.is_full()) {
            (true, _) => Extent::Complete,
            (false, true) => Extent::Truncated,
            (false, false) => Extent::Growing,
        }
    }

    pub const fn known_steps(&self) -> u64 {
        self.end.counts().steps
    }

    pub fn solution_positions(&self) -> &[u64] {
        &self.solution_positions
    }

    /// The solver at the first position where `counter` reaches `count`, if that is indexed. It is
    /// replayed from `nearby` if that is closer than a checkpoint.
    pub fn seek(
        &self,
        counter: fn(Counts) -> u64,
        count: u64,
        nearby: Option<&Solver>,
    ) -> Option<Solver> {
        let is_before = |state: &State| counter(state.counts) < count;
        let later = self.checkpoints.partition_point(is_before);
        let checkpoint = self.checkpoints.get(later.saturating_sub(1))?;
        let nearby = nearby.filter(|solver| solver.search() == self.end.search());
        let is_closer =
            |state: &&State| is_before(state) && state.counts.steps > checkpoint.counts.steps;
        let mut solver = Some(&self.end).filter(|end| !is_before(&end.state))?.clone();
        solver.state = nearby.map(|it| &it.state).filter(is_closer).unwrap_or(checkpoint).clone();
        while is_before(&solver.state) {
            solver.next()?;
        }
        Some(solver)
    }
}
