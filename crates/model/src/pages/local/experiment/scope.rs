//! What an experiment covers, and its part of a link.

use std::ops::RangeInclusive;

use engine::Size;
use engine::local::{Method, Plan};
use jobs::ExperimentPlan;
use strum::{IntoStaticStr, VariantArray};

use crate::link::{Params, Query, listed};
use crate::pages::local::words;
use crate::text::format;
use crate::{Choice, Named};

const SIZES: RangeInclusive<u64> = 1..=Size::MAX as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    /// Whether each method is included, indexed by its position in the enum.
    methods: [bool; Method::ALL.len()],
    /// The ends of the range of sizes, in either order. `None` means the current board's size.
    pub ends: [Option<u64>; 2],
    pub plotted: Statistic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Statistic {
    Solved,
    #[strum(serialize = "steps-solved")]
    StepsIfSolved,
    #[strum(serialize = "steps-failed")]
    StepsIfNot,
    Restarts,
}

impl Named for Statistic {
    fn label(self) -> &'static str {
        match self {
            Self::Solved => words::PER_CENT_SOLVED,
            Self::StepsIfSolved => words::STEPS_IF_SOLVED,
            Self::StepsIfNot => words::STEPS_IF_NOT,
            Self::Restarts => words::RESTARTS,
        }
    }
}

impl Scope {
    fn of(methods: &[Method]) -> Self {
        let mut scope =
            Self { methods: Default::default(), ends: [None; 2], plotted: Statistic::Solved };
        for &method in methods {
            scope.set(method, true);
        }
        scope
    }

    fn with_defaults() -> Self {
        Self::of(&[
            Method::MinConflicts,
            Method::HillClimbing,
            Method::Sideways,
            Method::RandomRestart,
            Method::Annealing,
        ])
    }

    pub const fn has(self, method: Method) -> bool {
        self.methods[method as usize]
    }

    pub const fn set(&mut self, method: Method, is_included: bool) {
        self.methods[method as usize] = is_included;
    }

    pub fn methods(self) -> Vec<Method> {
        Method::ALL.iter().copied().filter(|&method| self.has(method)).collect()
    }

    /// The design of the experiment. It takes its seed, settings and default size from the
    /// `current` plan, whose algorithm and start make no difference.
    pub fn design(self, current: Plan) -> ExperimentPlan {
        let [from, to] = self.ends.map(|end| end.map_or(current.size.get(), format::index));
        let mut kinds = vec![];
        for size in (from.min(to)..=from.max(to)).filter_map(|n| Size::new(n).ok()) {
            kinds.extend(self.methods().into_iter().map(|method| (size, method)));
        }
        let Plan { seed, schedule, tuning, .. } = current;
        ExperimentPlan {
            base: Plan {
                seed,
                schedule,
                tuning,
                ..Plan::new(Method::MinConflicts, Size::of::<1>())
            },
            kinds,
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let parse = |text: &str| Ok(Self::of(&listed(text)?));
        let chosen = params.read("algos", parse).unwrap_or_else(Self::with_defaults);
        let ends = ["from", "to"].map(|name| params.number(name, SIZES));
        Self { ends, plotted: params.choice("plot").unwrap_or(chosen.plotted), ..chosen }
    }

    pub fn write(self, query: &mut Query) {
        if self.methods != Self::with_defaults().methods {
            query.set(
                "algos",
                self.methods().into_iter().map(Choice::id).collect::<Vec<_>>().join(","),
            );
        }
        query.optional("from", self.ends[0]);
        query.optional("to", self.ends[1]);
        query.choice("plot", self.plotted, Statistic::Solved);
    }
}
