//! The settings of the methods, besides annealing's schedule.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub ties: Ties,
    /// The maximum number of consecutive sideways moves.
    pub max_sideways: u32,
    pub max_restarts: u32,
    /// The step limit. With 0, each method uses its default limit, if it has one.
    pub max_steps: u32,
    pub population: u32,
    /// The percentage of children that have a mutation.
    pub mutation: u32,
    /// How many of the fittest boards are copied unchanged into the next generation (elitism).
    pub kept: u32,
    pub max_generations: u32,
}

impl Tuning {
    pub const DEFAULT: Self = Self {
        ties: Ties::Random,
        max_sideways: 100,
        max_restarts: 10_000,
        max_steps: 0,
        population: 100,
        mutation: 50,
        kept: 2,
        max_generations: 1_000,
    };
}

/// How ties between equally good squares are broken.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Ties {
    Random,
    /// The leftmost column, and then the top row.
    First,
}
