//! The search of a draft, as a timeline with its log and its gallery.

use std::ops::Range;

use engine::Extent;
use engine::problem::{Counts, Solver, Step, Trace};

use super::{Draft, Method, words};
use crate::playback::{Found, LogLine, LogSpan, StopAt, Timeline};
use crate::text::Labels;

#[derive(Clone)]
pub struct Replay {
    pub draft: Draft,
    /// `None` while the board has the wrong number of regions.
    pub trace: Option<Trace>,
    is_abandoned: bool,
}

const fn moves(counts: Counts) -> u64 {
    counts.placements + counts.backtracks
}

impl Replay {
    pub fn new(draft: &Draft, method: Method) -> Self {
        Self {
            draft: *draft,
            trace: draft.search(method).map(|search| Trace::new(&search)),
            is_abandoned: false,
        }
    }

    pub fn append(&mut self, piece: Trace) {
        if let Some(trace) = &mut self.trace {
            trace.append(piece);
        }
    }

    /// Ends the timeline where it is, since no more of it will be indexed.
    pub const fn abandon(&mut self) {
        self.is_abandoned = true;
    }

    /// The solver at the stop with this number. The move that completes a solution stops at the
    /// solution, which is the next step.
    pub fn seek(&self, stop_at: StopAt, number: u64, nearby: Option<&Solver>) -> Option<Solver> {
        let trace = self.trace.as_ref()?;
        match stop_at {
            StopAt::Step => trace.seek(|counts| counts.steps, number, nearby),
            StopAt::Solution => trace.seek(|counts| counts.solutions, number, nearby),
            StopAt::Move => {
                let mut solver = trace.seek(moves, number, nearby)?;
                if is_just_before_a_solution(&solver) {
                    solver.next();
                }
                (solver.counts().steps <= trace.known_steps()).then_some(solver)
            }
        }
    }

    fn stops(
        &self,
        stop_at: StopAt,
        numbers: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = Solver> {
        numbers.scan(None, move |previous: &mut Option<Solver>, number| {
            *previous = self.seek(stop_at, number, previous.as_ref());
            previous.clone()
        })
    }

    pub fn log_lines(&self, span: LogSpan, lines: Range<usize>, labels: Labels) -> Vec<LogLine> {
        let line = |solver: Solver| {
            let step = words::explain(&solver, labels)?;
            Some(LogLine {
                position: solver.counts().steps,
                tone: step.tone(),
                text: step.log_line,
            })
        };
        self.stops(span.stop_at, span.stops(lines)).filter_map(line).collect()
    }

    /// The solutions at these indices, counting from 0.
    pub fn solutions(&self, indices: Range<usize>) -> Vec<Found> {
        let found = |solver: Solver| {
            let Counts { solutions, steps, .. } = solver.counts();
            Found { number: solutions, position: steps, board: solver.board() }
        };
        self.stops(StopAt::Solution, indices.map(|index| index as u64 + 1)).map(found).collect()
    }
}

fn is_just_before_a_solution(solver: &Solver) -> bool {
    matches!(solver.last_step(), Some(Step::Place(_)))
        && solver.board().queen_count() == solver.search().problem.count()
}

impl Timeline for Replay {
    fn known_steps(&self) -> u64 {
        self.trace.as_ref().map_or(0, Trace::known_steps)
    }

    fn extent(&self) -> Extent {
        if self.is_abandoned {
            Extent::Truncated
        } else {
            self.trace.as_ref().map_or(Extent::Complete, Trace::extent)
        }
    }

    fn solution_positions(&self) -> &[u64] {
        self.trace.as_ref().map_or(&[], Trace::solution_positions)
    }

    fn moves_through(&self, position: u64) -> u64 {
        let stops =
            |solver: Solver| moves(solver.counts()) - u64::from(is_just_before_a_solution(&solver));
        self.seek(StopAt::Step, position, None).map_or(0, stops)
    }

    fn move_position(&self, number: u64) -> Option<u64> {
        Some(self.seek(StopAt::Move, number, None)?.counts().steps)
    }
}
