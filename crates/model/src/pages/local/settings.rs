//! The numbers that tune a run: their names, their ranges, and their part of a link.

use std::ops::RangeInclusive;

use engine::local::{Method, Neighbourhood, Score, Ties, Tuning};

use super::words;
use crate::algorithms::local::{Setting, describe};
use crate::link::{Params, Query};
use crate::{Choice, Named};

impl Named for Ties {
    fn label(self) -> &'static str {
        match self {
            Self::Random => words::RANDOM_TIES,
            Self::First => words::FIRST_TIES,
        }
    }
}

impl Named for Neighbourhood {
    fn label(self) -> &'static str {
        match self {
            Self::Column => words::MOVES_IN_COLUMN,
            Self::Adjacent => words::MOVES_ADJACENT,
            Self::Swap => words::MOVES_SWAP,
        }
    }
}

impl Named for Score {
    fn label(self) -> &'static str {
        match self {
            Self::Pairs => words::ATTACKING_PAIRS,
            Self::Queens => words::ATTACKED_QUEENS.label,
        }
    }
}

impl Named for Setting {
    fn label(self) -> &'static str {
        match self {
            Self::Sideways => words::MAX_SIDEWAYS,
            Self::Restarts => words::MAX_RESTARTS,
            Self::Steps => words::MAX_STEPS,
            Self::Population => words::POPULATION,
            Self::Mutation => words::MUTATION,
            Self::Kept => words::BOARDS_KEPT,
            Self::Generations => words::MAX_GENERATIONS,
        }
    }
}

impl Setting {
    pub(super) const MAX_POPULATION: u32 = 500;

    /// The values allowed for this setting. The genetic algorithm's ranges are limited because a
    /// run keeps every generation for its replay.
    pub fn range(self, tuning: &Tuning) -> RangeInclusive<u64> {
        match self {
            Self::Sideways => 0..=1_000,
            Self::Restarts | Self::Steps => 0..=100_000,
            Self::Population => 2..=Self::MAX_POPULATION.into(),
            Self::Mutation => 0..=100,
            Self::Kept => 0..=u64::from(tuning.population - 1),
            Self::Generations => 1..=2_000,
        }
    }

    pub fn affects(self, method: Method, tuning: Tuning) -> bool {
        describe(method).settings.contains(&self)
            || self == Self::Restarts && tuning.for_method(method).may_restart
    }

    pub fn of(self, mut tuning: Tuning) -> u64 {
        (*self.field_mut(&mut tuning)).into()
    }

    /// The settings that differ from their defaults.
    pub fn changed_in(tuning: Tuning) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |setting| setting.of(tuning) != setting.of(Tuning::DEFAULT))
    }

    /// Changes this setting to `number`, which must be within its range. If the population shrinks,
    /// fewer boards are kept, to leave room for at least one child.
    pub fn set(self, tuning: &mut Tuning, number: u64) {
        *self.field_mut(tuning) = u32::try_from(number).unwrap_or(u32::MAX);
        tuning.kept = tuning.kept.min(tuning.population - 1);
    }

    pub(super) const fn field_mut(self, tuning: &mut Tuning) -> &mut u32 {
        match self {
            Self::Sideways => &mut tuning.max_sideways,
            Self::Restarts => &mut tuning.max_restarts,
            Self::Steps => &mut tuning.max_steps,
            Self::Population => &mut tuning.population,
            Self::Mutation => &mut tuning.mutation,
            Self::Kept => &mut tuning.kept,
            Self::Generations => &mut tuning.max_generations,
        }
    }
}

pub fn read(params: &mut Params) -> Tuning {
    let usual = Tuning::DEFAULT;
    let mut tuning = Tuning {
        neighbourhood: params.choice("neighbours").unwrap_or(usual.neighbourhood),
        score: params.choice("score").unwrap_or(usual.score),
        may_restart: params.flag("restart"),
        fixed: params.read("fixed", |name| name.parse().map_err(|_| words::BAD_FIXED.into())),
        ties: params.choice("ties").unwrap_or(usual.ties),
        ..usual
    };
    for setting in Setting::ALL {
        if let Some(number) = params.number(setting.id(), setting.range(&tuning)) {
            setting.set(&mut tuning, number);
        }
    }
    tuning
}

pub fn write(tuning: Tuning, query: &mut Query) {
    query.choice("neighbours", tuning.neighbourhood, Neighbourhood::Column);
    query.choice("score", tuning.score, Score::Pairs);
    query.flag("restart", tuning.may_restart);
    query.optional("fixed", tuning.fixed.map(|square| square.to_string().to_ascii_lowercase()));
    query.choice("ties", tuning.ties, Ties::Random);
    for setting in Setting::changed_in(tuning) {
        query.set(setting.id(), setting.of(tuning));
    }
}
