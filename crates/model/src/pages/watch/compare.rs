//! The solvers' work side by side: measured where that is quick, and by formula where it is not.

use engine::solvers::spaces::Work;
use engine::{Algorithm, Counters, Size, Space};
use jobs::{MeasureJob, Measurement, Progress};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use strum::{IntoStaticStr, VariantArray};

use super::measurements::{Measurements, Trial};
use super::words;
use crate::algorithms::solvers::{Contender, describe};
use crate::text::format;
use crate::{Choice, Named};

pub const BACKTRACKING: Contender = Contender::plain(Algorithm::Backtracking);
pub const BITWISE: Contender = Contender::plain(Algorithm::Bitwise);

pub const DEFAULT_RATE: u64 = 50_000;
pub const MAX_RATE: u64 = 9_999_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Placements,
    Checks,
    Comparisons,
}

impl Named for Measure {
    fn label(self) -> &'static str {
        match self {
            Self::Placements => words::PLACEMENTS.label,
            Self::Checks => words::CHECKS.label,
            Self::Comparisons => words::COMPARISONS.label,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    Measured(BigUint),
    ByFormula(BigUint),
    /// A lower bound, from a run that has not reached the goal.
    Over(BigUint),
    Missing(Missing),
}

/// Why there is no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    NotApplicable,
    Pending,
    NotRun,
    NoSolution,
    TooLarge,
}

impl Amount {
    pub const fn number(&self) -> Option<&BigUint> {
        match self {
            Self::Measured(number) | Self::ByFormula(number) | Self::Over(number) => Some(number),
            Self::Missing(_) => None,
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        self.number()?.to_f64()
    }

    /// The amount as text, with every digit.
    pub fn exact_text(&self) -> String {
        self.format_with(|number| format::grouped_digits(&number.to_string()))
    }

    /// Short enough for a table, with a dagger on what was not measured.
    pub fn short_text(&self) -> String {
        let text = match self.as_f64() {
            Some(large @ 1e10..) => self.format_with(|_| format::scientific(large)),
            _ => self.exact_text(),
        };
        if matches!(self, Self::ByFormula(_)) { text + "†" } else { text }
    }

    fn format_with(&self, write: impl Fn(&BigUint) -> String) -> String {
        match self {
            Self::Measured(number) | Self::ByFormula(number) => write(number),
            Self::Over(number) => words::over(&write(number)),
            Self::Missing(reason) => words::missing(*reason).into(),
        }
    }
}

/// The measurements of one size, as they come in.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub size: Size,
    pub measurements: Measurements,
}

impl Comparison {
    /// The solvers to compare. The variants with least-constraining values are included only if
    /// `has_lcv`.
    pub fn contenders(has_lcv: bool) -> Vec<Contender> {
        let listed = Contender::ALL.iter().copied();
        listed.filter(|contender| has_lcv || !contender.is_least_constraining).collect()
    }

    /// A run of each solver, unless a formula already says that it is too long.
    pub fn trials(size: Size, contenders: &[Contender]) -> Vec<Trial> {
        let fits =
            |work: Work| (work.boards + work.placements) * 2_u32 <= MeasureJob::MAX_STEPS.into();
        let planned = contenders.iter().filter(|contender| {
            describe(contender.algorithm).space.is_none_or(|space| fits(space.work(size)))
        });
        planned.map(|contender| Trial::untimed(contender.on(size))).collect()
    }

    /// The work to find the first solution, and the work to find them all.
    pub fn amounts(&self, contender: Contender, measure: Measure) -> [Amount; 2] {
        let algorithm = contender.algorithm;
        if measure == Measure::Comparisons && !describe(algorithm).counts_comparisons {
            return [
                Amount::Missing(Missing::NotApplicable),
                Amount::Missing(Missing::NotApplicable),
            ];
        }
        let Some(run) = self.run(contender) else {
            return self.by_formula(describe(algorithm).space, measure);
        };
        let count = |counters: Counters| {
            BigUint::from(match measure {
                Measure::Placements => counters.placements,
                Measure::Checks => counters.checks,
                Measure::Comparisons => counters.comparisons,
            })
        };
        let unfinished = || match run.progress {
            _ if run.so_far.steps > 0 => Amount::Over(count(run.so_far)),
            Progress::Running => Amount::Missing(Missing::Pending),
            _ => Amount::Missing(Missing::NotRun),
        };
        let first = match (run.first, run.progress) {
            (Some((counters, _)), _) => Amount::Measured(count(counters)),
            (None, Progress::Finished) => Amount::Missing(Missing::NoSolution),
            (None, _) => unfinished(),
        };
        let all = match run.progress {
            Progress::Finished => Amount::Measured(count(run.so_far)),
            Progress::Running => unfinished(),
            Progress::CutOff | Progress::Cancelled => {
                self.derived_from_bitwise(algorithm, measure).unwrap_or_else(unfinished)
            }
        };
        [first, all]
    }

    /// The rows of the complexity ladder, from every possible board down to those that backtracking
    /// builds. Each has a name, a formula and a count.
    pub fn ladder(&self) -> [(&'static str, String, Amount); 4] {
        let n = self.size.get();
        let boards = |space: Space| Amount::ByFormula(space.work(self.size).boards);
        let [_, built] = self.amounts(BACKTRACKING, Measure::Placements);
        [
            (words::ANY_N_SQUARES, format!("C({}, {n})", n * n), boards(Space::AnySquares)),
            (
                words::ONE_IN_EACH_ROW,
                format!("{n}{}", format::superscript(&n.to_string())),
                boards(Space::OnePerRow),
            ),
            (words::AND_IN_EACH_COLUMN, format!("{n}!"), boards(Space::Permutations)),
            (words::BACKTRACKING, words::PARTLY_FILLED.into(), built),
        ]
    }

    fn run(&self, contender: Contender) -> Option<&Measurement> {
        self.measurements.get(Trial::untimed(contender.on(self.size)))
    }

    fn by_formula(&self, space: Option<Space>, measure: Measure) -> [Amount; 2] {
        let (Some(space), Measure::Placements | Measure::Checks) = (space, measure) else {
            return [Amount::Missing(Missing::TooLarge), Amount::Missing(Missing::TooLarge)];
        };
        let amount = |work: Work| {
            Amount::ByFormula(if measure == Measure::Checks {
                work.boards
            } else {
                work.placements
            })
        };
        // Generate and test finds the solutions in the same order as backtracking.
        let first = match self.run(BACKTRACKING) {
            Some(Measurement { first: Some((_, solution)), .. }) => amount(space.work_to(solution)),
            Some(Measurement { progress: Progress::Running, .. }) => {
                Amount::Missing(Missing::Pending)
            }
            _ => Amount::Missing(Missing::NotRun),
        };
        [first, amount(space.work(self.size))]
    }

    /// Derives backtracking's total from the bitwise solver's. That solver walks the same tree in
    /// fewer steps, with one mask in place of each row's N checks.
    fn derived_from_bitwise(&self, algorithm: Algorithm, measure: Measure) -> Option<Amount> {
        let bitwise = self.run(BITWISE).filter(|run| run.progress == Progress::Finished)?.so_far;
        let count = match (describe(algorithm).is_plain_backtracking, measure) {
            (true, Measure::Placements) => bitwise.placements,
            (true, Measure::Checks) => bitwise.checks * self.size.get() as u64,
            _ => return None,
        };
        Some(Amount::ByFormula(count.into()))
    }
}
