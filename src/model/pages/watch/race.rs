//! Two solvers under one transport. At position k each has taken k of its own steps, or finished.

use super::Moment;
use crate::engine::{Extent, Run, Trace};
use crate::model::Tone;
use crate::model::playback::Timeline;
use crate::model::text::Narration;
use crate::model::text::format::{counted, grouped};

#[derive(Clone, Debug)]
pub struct Race {
    traces: [Trace; 2],
    /// Where either solver finds a solution.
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
        let mut found: Vec<u64> = vec![];
        for positions in self.traces.iter().map(Trace::solution_positions) {
            let through = |last| positions.partition_point(|&position| position <= last);
            found.extend(&positions[through(before)..through(self.known_steps())]);
        }
        found.sort_unstable();
        found.dedup();
        self.solutions.extend(found);
    }

    pub fn moment(&self, lane: usize, position: u64) -> Moment {
        let trace = &self.traces[lane];
        Moment::at(trace, position.min(trace.known_steps()))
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

/// Who is ahead. A step is not the same work for every solver, so the end names other measures too.
pub fn standing(lanes: [&Moment; 2]) -> Narration {
    let score = |at: &Moment| {
        let counters = at.cursor.counters();
        (at.cursor.is_finished(), std::cmp::Reverse(counters.steps), counters.solutions)
    };
    let [leader, other] =
        if score(lanes[0]) >= score(lanes[1]) { lanes } else { [lanes[1], lanes[0]] };
    let (name, ahead, behind) =
        (leader.run.algorithm().name(), leader.cursor.counters(), other.cursor.counters());
    let steps = counted(ahead.steps, "step");
    let work = format!(
        "checks {} against {}; placements {} against {}.",
        grouped(ahead.checks),
        grouped(behind.checks),
        grouped(ahead.placements),
        grouped(behind.placements)
    );
    let (tone, lead, sentence) = match (leader.cursor.is_finished(), other.cursor.is_finished()) {
        _ if ahead.steps == 0 => (
            Tone::Neutral,
            "Ready.".into(),
            "At each beat, each solver takes one of its own steps.".into(),
        ),
        (true, true) if ahead.steps == behind.steps => {
            (Tone::Solution, "A tie in steps.".into(), format!("Both took {steps}; {work}"))
        }
        (true, true) => (
            Tone::Solution,
            format!("{name} took fewer steps."),
            format!("{} against {}; {work}", grouped(ahead.steps), grouped(behind.steps)),
        ),
        (true, false) => (
            Tone::Solution,
            format!("{name} took fewer steps."),
            format!("It took {steps}, and the other is still searching."),
        ),
        _ if ahead.solutions == behind.solutions => (
            Tone::Neutral,
            "Level.".into(),
            format!("Each has found {}.", counted(ahead.solutions, "solution")),
        ),
        _ => {
            let found = counted(ahead.solutions, "solution");
            (
                Tone::Trying,
                format!("{name} leads."),
                format!("It has found {found}, against {}.", grouped(behind.solutions)),
            )
        }
    };
    Narration::new(tone, lead, sentence)
}
