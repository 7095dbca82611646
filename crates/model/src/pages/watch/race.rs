//! Two solvers that share one set of playback controls. At position k each has taken k of its own
//! steps, or has finished.

use std::collections::BTreeSet;

use engine::{Extent, Run, Trace};

use super::Moment;
use crate::playback::Timeline;
use crate::text::Naming;

#[derive(Clone, Debug)]
pub struct Race {
    traces: [Trace; 2],
    /// The positions at which either solver finds a solution.
    solutions: Vec<u64>,
}

impl Race {
    pub fn new(runs: [Run; 2]) -> Self {
        Self { traces: runs.map(Trace::new), solutions: vec![] }
    }

    pub const fn traces(&self) -> &[Trace; 2] {
        &self.traces
    }

    pub fn grow(&mut self, lane: usize, extend: impl FnOnce(&mut Trace)) {
        let before = self.known_steps();
        extend(&mut self.traces[lane]);
        let mut found = BTreeSet::<u64>::new();
        for positions in self.traces.iter().map(Trace::solution_positions) {
            let through = |last| positions.partition_point(|&position| position <= last);
            found.extend(&positions[through(before)..through(self.known_steps())]);
        }
        self.solutions.extend(found);
    }

    pub fn moment(&self, lane: usize, position: u64, naming: Naming) -> Moment {
        let trace = &self.traces[lane];
        Moment::at(trace, position.min(trace.known_steps()), naming)
    }
}

impl Timeline for Race {
    fn known_steps(&self) -> u64 {
        let growing = self.traces.iter().filter(|trace| trace.extent() == Extent::Growing);
        let longest = self.traces[0].known_steps().max(self.traces[1].known_steps());
        growing.map(Trace::known_steps).min().unwrap_or(longest)
    }

    fn extent(&self) -> Extent {
        let is_any = |extent: &Extent| self.traces.iter().any(|trace| trace.extent() == *extent);
        [Extent::Growing, Extent::Truncated].into_iter().find(is_any).unwrap_or(Extent::Complete)
    }

    fn solution_positions(&self) -> &[u64] {
        &self.solutions
    }
}
