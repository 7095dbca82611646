//! What Work against N is asked to measure, and its part of a link.

use std::ops::RangeInclusive;

use engine::local::Method;
use engine::{Algorithm, Size};
use jobs::Subject;
use strum::{IntoStaticStr, VariantArray};

use crate::algorithms::solvers::Contender;
use crate::link::{Params, Query, listed};
use crate::pages::watch::measurements::Trial;
use crate::pages::watch::words;
use crate::text::{Direction, format};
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

/// Something that has a line on the plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Tree(Contender),
    MinConflicts,
}

impl Choice for Solver {
    const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::MinConflicts; Contender::ALL.len() + 1], 0);
        while index < Contender::ALL.len() {
            all[index] = Self::Tree(Contender::ALL[index]);
            index += 1;
        }
        all
    };

    fn id(self) -> &'static str {
        match self {
            Self::Tree(contender) => contender.id(),
            Self::MinConflicts => Method::MinConflicts.id(),
        }
    }

    fn name(self) -> &'static str {
        self.name_by(Direction::ByRow)
    }

    fn name_by(self, direction: Direction) -> &'static str {
        match self {
            Self::Tree(contender) => contender.name_by(direction),
            Self::MinConflicts => Method::MinConflicts.name(),
        }
    }
}

/// A set of solvers, as a bit set. Each algorithm has one bit without least-constraining values,
/// and one with. The last bit is that of min-conflicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvers(u64);

impl Solvers {
    const NONE: Self = Self(0);

    const fn bit(solver: Solver) -> u64 {
        match solver {
            Solver::Tree(it) => 1 << (2 * it.algorithm as u32 + it.is_least_constraining as u32),
            Solver::MinConflicts => 1 << 63,
        }
    }

    pub const fn has(self, solver: Solver) -> bool {
        self.0 & Self::bit(solver) != 0
    }

    const fn with(self, solver: Solver, is_in: bool) -> Self {
        Self(if is_in { self.0 | Self::bit(solver) } else { self.0 & !Self::bit(solver) })
    }

    /// The solvers in the set, in the menu's order.
    pub fn list(self) -> Vec<Solver> {
        Solver::ALL.iter().copied().filter(|&solver| self.has(solver)).collect()
    }

    fn parse(text: &str) -> Result<Self, String> {
        Ok(listed(text)?.into_iter().fold(Self::NONE, |solvers, solver| solvers.with(solver, true)))
    }
}

impl GrowthPlan {
    pub const DEFAULT: Self = Self {
        solvers: Solvers::NONE
            .with(Solver::Tree(Contender::plain(Algorithm::Backtracking)), true)
            .with(Solver::Tree(Contender::plain(Algorithm::ForwardChecking)), true)
            .with(Solver::Tree(Contender::plain(Algorithm::ArcConsistency)), true),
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

    /// Min-conflicts finds one solution, and has no tree whose nodes could be counted.
    pub fn can_measure(&self, solver: Solver) -> bool {
        solver != Solver::MinConflicts
            || self.goal == Goal::First && matches!(self.work, Work::Checks | Work::Time)
    }

    /// The chosen solvers that have this plan's measure.
    pub fn measured_solvers(&self) -> Vec<Solver> {
        self.solvers.list().into_iter().filter(|&solver| self.can_measure(solver)).collect()
    }

    /// Adding min-conflicts also changes to a goal and a measure that it has.
    pub fn set_solver(&mut self, solver: Solver, is_in: bool) {
        self.solvers = self.solvers.with(solver, is_in);
        if is_in && !self.can_measure(solver) {
            self.goal = Goal::First;
            self.work = if self.work == Work::Time { Work::Time } else { Work::Checks };
        }
    }

    pub fn trial(&self, solver: Solver, size: Size) -> Trial {
        let subject = match solver {
            Solver::Tree(it) => Subject::Solver(it.on(size).first_only(self.goal == Goal::First)),
            Solver::MinConflicts => Subject::MinConflicts(size),
        };
        Trial { subject, is_timed: self.work == Work::Time }
    }

    /// Every trial, with the small boards first so that the table fills from the top.
    pub fn trials(&self) -> Vec<Trial> {
        let (solvers, mut trials) = (self.measured_solvers(), vec![]);
        for size in self.sizes() {
            trials.extend(solvers.iter().map(|&solver| self.trial(solver, size)));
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
            query.list("solvers", self.solvers.list());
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
