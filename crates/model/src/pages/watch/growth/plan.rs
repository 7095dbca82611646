//! What Work against N is asked to measure, and its part of a link.

use std::ops::RangeInclusive;

use engine::{Algorithm, Size};
use strum::{IntoStaticStr, VariantArray};

use crate::algorithms::solvers::Contender;
use crate::link::{Params, Query, listed};
use crate::pages::watch::measurements::Trial;
use crate::pages::watch::words;
use crate::text::format;
use crate::{Choice, Named};

const SIZES: RangeInclusive<u64> = 1..=Size::MAX as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GrowthPlan {
    pub solvers: Solvers,
    /// The ends of the range as they were typed, so `from` may be greater than `to`.
    pub from: u64,
    pub to: u64,
    pub goal: Goal,
    pub work: Work,
    pub scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    All,
    First,
}

impl Named for Goal {
    fn label(self) -> &'static str {
        match self {
            Self::All => words::ALL_SOLUTIONS,
            Self::First => words::FIRST_SOLUTION,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Work {
    Placements,
    Checks,
    Calls,
    Backtracks,
    Time,
}

impl Named for Work {
    fn label(self) -> &'static str {
        match self {
            Self::Placements => words::PLACEMENTS.label,
            Self::Checks => words::CHECKS.label,
            Self::Calls => words::CALLS.label,
            Self::Backtracks => words::BACKTRACKS.label,
            Self::Time => words::TIME_IN_MS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Scale {
    Log,
    Linear,
}

impl Named for Scale {
    fn label(self) -> &'static str {
        match self {
            Self::Log => words::LOG_SCALE,
            Self::Linear => words::LINEAR_SCALE,
        }
    }
}

/// A set of solvers, as a bit set with two bits for each algorithm: one without least-constraining
/// values, and one with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvers(u64);

impl Solvers {
    const NONE: Self = Self(0);

    const fn bit(contender: Contender) -> u64 {
        1 << (2 * contender.algorithm as u32 + contender.is_least_constraining as u32)
    }

    pub const fn has(self, contender: Contender) -> bool {
        self.0 & Self::bit(contender) != 0
    }

    pub const fn with(self, contender: Contender, is_in: bool) -> Self {
        Self(if is_in { self.0 | Self::bit(contender) } else { self.0 & !Self::bit(contender) })
    }

    /// The solvers in the set, in the menu's order.
    pub fn list(self) -> Vec<Contender> {
        Contender::ALL.iter().copied().filter(|&contender| self.has(contender)).collect()
    }

    fn parse(text: &str) -> Result<Self, String> {
        Ok(listed(text)?.into_iter().fold(Self::NONE, |solvers, solver| solvers.with(solver, true)))
    }
}

impl GrowthPlan {
    pub const DEFAULT: Self = Self {
        solvers: Solvers::NONE
            .with(Contender::plain(Algorithm::Backtracking), true)
            .with(Contender::plain(Algorithm::ForwardChecking), true)
            .with(Contender::plain(Algorithm::ArcConsistency), true),
        from: 4,
        to: 10,
        goal: Goal::All,
        work: Work::Placements,
        scale: Scale::Log,
    };

    pub fn range(&self) -> RangeInclusive<u64> {
        self.from.min(self.to)..=self.from.max(self.to)
    }

    pub fn sizes(&self) -> Vec<Size> {
        self.range().filter_map(|n| Size::new(format::index(n)).ok()).collect()
    }

    pub fn trial(&self, contender: Contender, size: Size) -> Trial {
        let run = contender.on(size).first_only(self.goal == Goal::First);
        Trial { run, is_timed: self.work == Work::Time }
    }

    /// Every trial, with the small boards first so that the table fills from the top.
    pub fn trials(&self) -> Vec<Trial> {
        let (solvers, mut trials) = (self.solvers.list(), vec![]);
        for size in self.sizes() {
            trials.extend(solvers.iter().map(|&contender| self.trial(contender, size)));
        }
        trials
    }

    pub fn read(params: &mut Params) -> Self {
        let default = Self::DEFAULT;
        let from = params.number("from", SIZES);
        let to = params.number("to", from.unwrap_or(*SIZES.start())..=*SIZES.end());
        Self {
            solvers: params.read("solvers", Solvers::parse).unwrap_or(default.solvers),
            from: from.unwrap_or(default.from.min(to.unwrap_or(default.to))),
            to: to.unwrap_or(default.to.max(from.unwrap_or(default.from))),
            goal: params.choice("until").unwrap_or(default.goal),
            work: params.choice("work").unwrap_or(default.work),
            scale: params.choice("scale").unwrap_or(default.scale),
        }
    }

    pub fn write(&self, query: &mut Query) {
        let default = Self::DEFAULT;
        if self.solvers != default.solvers {
            let ids: Vec<_> = self.solvers.list().into_iter().map(Choice::id).collect();
            query.set("solvers", ids.join(","));
        }
        if self.range() != default.range() {
            query.set("from", self.range().start());
            query.set("to", self.range().end());
        }
        query.choice("until", self.goal, default.goal);
        query.choice("work", self.work, default.work);
        query.choice("scale", self.scale, default.scale);
    }
}
