//! Simulated annealing: each step picks a random move. A move that adds attacking pairs is accepted
//! with probability e^(−added pairs / T), where T is the temperature.

use serde::{Deserialize, Serialize};

use crate::local::{Event, Plan, Verdict, Walk};
use crate::{Scores, SizeIndex};

pub fn step(walk: &mut Walk) -> Event {
    let (Plan { size, schedule, .. }, steps) = (walk.plan, walk.frame.steps);
    if schedule.temperature(steps) < f64::from(Schedule::MIN_TEMPERATURE) / 100.0 {
        return Event::GiveUp(Verdict::OutOfMoves);
    }
    let scores = Scores::of(walk.frame.queens);
    let from = scores.queens().queen(walk.rng.below(size.get()));
    let row = (size.row_index(from) + 1 + walk.rng.below(size.get() - 1)) % size.get();
    let to = size.square_at(row, from.column());
    let worse_by = scores.pairs_after(to).saturating_sub(scores.pairs());
    if worse_by == 0 || walk.rng.with_probability(schedule.chance(steps, worse_by)) {
        walk.move_to(to, &scores, 1)
    } else {
        Event::Reject { from, to }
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

    /// The chance of taking a move that adds this many attacking pairs.
    pub fn chance(self, steps: u32, worse_by: u32) -> f64 {
        libm::exp(-f64::from(worse_by) / self.temperature(steps))
    }
}
