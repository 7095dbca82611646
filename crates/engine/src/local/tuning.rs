//! The settings of the methods, besides annealing's schedule.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Method, Neighbourhood, Score};
use crate::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub neighbourhood: Neighbourhood,
    pub score: Score,
    /// Restart from a random board when stuck, or when annealing reaches its lowest temperature.
    pub may_restart: bool,
    /// A queen that never moves.
    pub fixed: Option<Square>,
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
        neighbourhood: Neighbourhood::Column,
        score: Score::Pairs,
        may_restart: false,
        fixed: None,
        ties: Ties::Random,
        max_sideways: 100,
        max_restarts: 10_000,
        max_steps: 0,
        population: 100,
        mutation: 50,
        kept: 2,
        max_generations: 1_000,
    };

    /// The fixed queen, if its square is on a board of this size.
    pub fn fixed_on(&self, n: usize) -> Option<Square> {
        self.fixed.filter(|square| square.column() < n && square.rank() <= n)
    }

    /// The settings as a method uses them. `max_steps` is then 0 only if there is no limit.
    pub fn for_method(self, method: Method) -> Self {
        let Self { neighbourhood, score, may_restart, .. } =
            if method.uses_landscape() { self } else { Self::DEFAULT };
        let may_restart = may_restart || method.always_restarts();
        let max_steps = match method {
            Method::Genetic => self.max_generations,
            _ if self.max_steps > 0 => self.max_steps,
            Method::MinConflicts => 2_000,
            Method::Annealing if may_restart => 100_000,
            _ if may_restart => 10_000,
            _ => 0,
        };
        let goes_sideways = matches!(method, Method::Sideways | Method::RestartSideways);
        let max_sideways = if goes_sideways { self.max_sideways } else { 0 };
        Self { neighbourhood, score, may_restart, max_sideways, max_steps, ..self }
    }
}

/// How ties between equally good moves are broken.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Ties {
    Random,
    /// The leftmost column, and then the top row or the leftmost partner of a swap.
    First,
}
