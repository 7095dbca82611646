//! Simulated annealing: each step picks a random move. A move that adds d to the score is accepted
//! with probability e^(−d / T), where T is the temperature.

use serde::{Deserialize, Serialize};

use crate::local::{Event, Searcher, Verdict};

pub fn step(searcher: &mut Searcher) -> Event {
    let (schedule, steps) = (searcher.setup.schedule, searcher.counts.steps_since_restart);
    if schedule.temperature(steps) < f64::from(Schedule::MIN_TEMPERATURE) / 100.0 {
        return Event::GiveUp(Verdict::OutOfMoves);
    }
    let Some(change) = searcher.landscape.random_move(&mut searcher.rng) else {
        return Event::GiveUp(Verdict::Stuck);
    };
    searcher.count_evaluations(1);
    let worse_by =
        searcher.landscape.score_after(change).saturating_sub(searcher.landscape.score());
    if worse_by == 0 || searcher.rng.with_probability(schedule.chance(steps, worse_by)) {
        searcher.make(change, 1)
    } else {
        Event::Reject(change)
    }
}

/// How annealing cools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// The first temperature, in hundredths.
    pub start: u32,
    /// The number of steps in which the temperature halves.
    pub half_life: u32,
}

impl Schedule {
    pub const DEFAULT: Self = Self { start: 100, half_life: 1_000 };
    /// The temperature, in hundredths, below which a run gives up.
    pub const MIN_TEMPERATURE: u32 = 5;
    pub const MAX_START_TEMPERATURE: u32 = 500;
    pub const MAX_HALF_LIFE: u32 = 10_000;

    /// The temperature after `steps` steps. It uses `libm`, whose results are identical on every
    /// machine.
    pub fn temperature(self, steps: u32) -> f64 {
        f64::from(self.start) / 100.0 * libm::exp2(-f64::from(steps) / f64::from(self.half_life))
    }

    /// The chance of taking a move that adds this much to the score.
    pub fn chance(self, steps: u32, worse_by: u32) -> f64 {
        libm::exp(-f64::from(worse_by) / self.temperature(steps))
    }
}
