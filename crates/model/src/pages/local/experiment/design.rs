//! The setups that an experiment compares, and what differs between them.

use std::ops::RangeInclusive;

use engine::local::{Method, Schedule, Scores, Setup, Tuning};
use strum::{IntoStaticStr, VariantArray};

use super::{MAX_TOTAL_RUNS, words};
use crate::algorithms::local::Setting;
use crate::link::whole_number;
use crate::pages::local::link::parse_temperature;
use crate::pages::local::words::FIRST_TEMPERATURE;
use crate::text::format;
use crate::text::words::controls;
use crate::{Choice, Named};

pub const MAX_VALUES: usize = 12;

/// What changes along the horizontal axis: the size, or one setting of one method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Varied {
    #[strum(serialize = "n")]
    Size,
    Temperature,
    HalfLife,
    Population,
    Mutation,
    #[strum(serialize = "keep")]
    Kept,
    Generations,
}

/// The values of a varied setting, in rising order. A temperature is in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values([Option<u64>; MAX_VALUES]);

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub varied: Varied,
    /// Each method at the first value, then each at the next, and so on. All have the first seed.
    pub setups: Vec<Setup>,
}

impl Named for Varied {
    fn label(self) -> &'static str {
        match self {
            Self::Size => "Vary the size",
            Self::Temperature => "Vary annealing’s first temperature",
            Self::HalfLife => "Vary annealing’s cooling",
            Self::Population => "Vary the genetic population",
            Self::Mutation => "Vary the genetic mutation",
            Self::Kept => "Vary the fittest boards kept",
            Self::Generations => "Vary the genetic generations",
        }
    }
}

impl Varied {
    pub fn axis_name(self) -> &'static str {
        match self {
            Self::Temperature => FIRST_TEMPERATURE,
            Self::HalfLife => words::HALF_LIFE,
            _ => self.setting().map_or(controls::N, Setting::name),
        }
    }

    /// The only method that has this setting.
    pub const fn method(self) -> Option<Method> {
        match self {
            Self::Size => None,
            Self::Temperature | Self::HalfLife => Some(Method::Annealing),
            _ => Some(Method::Genetic),
        }
    }

    pub(super) const fn setting(self) -> Option<Setting> {
        match self {
            Self::Size | Self::Temperature | Self::HalfLife => None,
            Self::Population => Some(Setting::Population),
            Self::Mutation => Some(Setting::Mutation),
            Self::Kept => Some(Setting::Kept),
            Self::Generations => Some(Setting::Generations),
        }
    }

    pub(super) fn range(self) -> RangeInclusive<u64> {
        let roomiest = Tuning { population: Setting::MAX_POPULATION, ..Tuning::DEFAULT };
        match self {
            Self::Temperature => {
                Schedule::MIN_TEMPERATURE.into()..=Schedule::MAX_START_TEMPERATURE.into()
            }
            Self::HalfLife => 1..=Schedule::MAX_HALF_LIFE.into(),
            _ => self.setting().map_or(1..=Scores::MAX_N as u64, |it| it.range(&roomiest)),
        }
    }

    pub fn usual_values(self) -> Values {
        Values::of(match self {
            Self::Size => &[],
            Self::Temperature => &[10, 20, 50, 100, 200, 500],
            Self::HalfLife => &[10, 30, 100, 300, 1_000, 3_000],
            Self::Population => &[10, 20, 50, 100, 200],
            Self::Mutation => &[0, 20, 40, 60, 80, 100],
            Self::Kept => &[0, 1, 2, 5, 10, 20],
            Self::Generations => &[10, 30, 100, 300, 1_000],
        })
    }

    /// # Errors
    /// If the text is not a short list of this setting's values. The error says what is allowed.
    pub fn parse_values(self, text: &str) -> Result<Values, String> {
        let parse = |word: &str| match self {
            Self::Temperature => parse_temperature(word).ok().map(u64::from),
            _ => whole_number(word, &self.range()),
        };
        let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let mut values: Vec<_> = words.map(parse).collect::<Option<_>>().unwrap_or_default();
        values.sort_unstable();
        values.dedup();
        let is_allowed = (1..=MAX_VALUES).contains(&values.len());
        is_allowed
            .then(|| Values::of(&values))
            .ok_or_else(|| words::bad_values(self, &self.range()))
    }

    pub fn label_of(self, value: u64) -> String {
        if self == Self::Temperature {
            (value as f64 / 100.0).to_string()
        } else {
            value.to_string()
        }
    }

    pub fn labels_of(self, values: Values) -> Vec<String> {
        values.iter().map(|value| self.label_of(value)).collect()
    }

    pub(super) fn value_in(self, setup: &Setup) -> u64 {
        match self {
            Self::Temperature => setup.schedule.start.into(),
            Self::HalfLife => setup.schedule.half_life.into(),
            _ => self.setting().map_or(setup.n as u64, |setting| setting.of(setup.tuning)),
        }
    }

    pub(super) fn set(self, mut setup: Setup, value: u64) -> Setup {
        let number = u32::try_from(value).unwrap_or(u32::MAX);
        match (self, self.setting()) {
            (_, Some(setting)) => *setting.field_mut(&mut setup.tuning) = number,
            (Self::Temperature, _) => setup.schedule.start = number,
            (Self::HalfLife, _) => setup.schedule.half_life = number,
            _ => setup.n = format::index(value),
        }
        setup
    }
}

impl Values {
    fn of(values: &[u64]) -> Self {
        Self(std::array::from_fn(|index| values.get(index).copied()))
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u64> {
        self.0.into_iter().flatten()
    }
}

impl Design {
    /// Why it cannot be run this many times, if it cannot.
    pub fn refusal(&self, runs: u64) -> Option<String> {
        let Some(&Setup { n, tuning, .. }) = self.setups.first() else {
            return Some(words::NO_ALGORITHM.into());
        };
        let count = self.setups.len() as u64;
        if runs * count > MAX_TOTAL_RUNS {
            Some(words::too_many_runs(count))
        } else if self.setups.iter().any(|it| it.tuning.kept >= it.tuning.population) {
            Some(words::TOO_MANY_KEPT.into())
        } else {
            let off_the_board = tuning.fixed.filter(|_| tuning.fixed_on(n).is_none());
            off_the_board.map(|_| words::fixed_queen_is_off(n))
        }
    }

    pub fn sizes(&self) -> RangeInclusive<usize> {
        let [from, to] =
            [self.setups.first(), self.setups.last()].map(|it| it.map_or(1, |it| it.n));
        from..=to
    }

    /// The values along the horizontal axis.
    pub fn values(&self) -> Vec<u64> {
        let mut values: Vec<_> = self.setups.iter().map(|it| self.varied.value_in(it)).collect();
        values.dedup();
        values
    }

    /// A setup's name among all the others.
    pub fn name_of(&self, setup: &Setup) -> String {
        match self.varied {
            Varied::Size => format!("{} {}", words::board(setup.n), setup.method.name()),
            varied => {
                format!("{}: {}", varied.axis_name(), varied.label_of(varied.value_in(setup)))
            }
        }
    }
}
