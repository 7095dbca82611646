//! Local search: start with a queen in every column, and repair the board one move at a time.

mod choose;
mod dice;
mod large;
mod lines;
mod verify;
mod walk;

pub use large::LargeSearch;
pub use verify::Verifier;
pub use walk::{Event, Frame, Verdict, Walk};

use serde::{Deserialize, Serialize};

use super::{Columns, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    MinConflicts,
    HillClimbing,
    Sideways,
    RandomRestart,
    Annealing,
}

impl Method {
    pub const MOST_SIDEWAYS: u32 = 100;

    /// The steps after which it gives up. Annealing goes by its temperature instead, and hill
    /// climbing must stop by itself.
    pub const fn most_steps(self) -> Option<u32> {
        match self {
            Self::MinConflicts => Some(2_000),
            Self::RandomRestart => Some(10_000),
            Self::HillClimbing | Self::Sideways | Self::Annealing => None,
        }
    }
}

/// How annealing cools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// The first temperature, in hundredths.
    pub start: u32,
    /// The steps in which the temperature halves.
    pub half_life: u32,
}

impl Schedule {
    pub const USUAL: Self = Self { start: 100, half_life: 1_000 };
    /// The temperature, in hundredths, below which a run is out of moves.
    pub const FROZEN: u32 = 5;
    pub const HOTTEST: u32 = 500;
    pub const LONGEST_HALF_LIFE: u32 = 10_000;

    /// The temperature after so many steps. `libm` gives the same bits on every machine.
    pub fn temperature(self, steps: u32) -> f64 {
        f64::from(self.start) / 100.0 * libm::exp2(-f64::from(steps) / f64::from(self.half_life))
    }

    /// The chance of taking a move that adds this many attacking pairs.
    pub fn chance(self, steps: u32, worse_by: u32) -> f64 {
        libm::exp(-f64::from(worse_by) / self.temperature(steps))
    }
}

/// All that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub size: Size,
    pub method: Method,
    pub seed: u32,
    /// `None` is the random start that the seed gives.
    pub start: Option<Columns>,
    pub schedule: Schedule,
}
