//! Which of an experiment's figures are on show, and their part of a link.

use engine::local::Setup;
use jobs::{Measure, RunResults, Spread};
use strum::{IntoStaticStr, VariantArray};

use super::{Varied, words};
use crate::Named;
use crate::link::{Params, Query};
use crate::text::format::{decimal, grouped_digits, three_figures};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub statistic: Statistic,
    pub average: Average,
    /// The size of the box plot. Any size that is not in the experiment means its largest.
    pub box_size: Option<u64>,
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
    FinalScore,
    Evaluations,
    Time,
}

/// The one figure that stands for a spread on a line plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Average {
    Mean,
    #[strum(serialize = "q1")]
    LowerQuartile,
    Median,
    #[strum(serialize = "q3")]
    UpperQuartile,
}

impl Named for Statistic {
    fn label(self) -> &'static str {
        match self {
            Self::Solved => words::PER_CENT_SOLVED,
            Self::StepsIfSolved => words::STEPS_IF_SOLVED,
            Self::StepsIfNot => words::STEPS_IF_NOT,
            Self::Restarts => words::RESTARTS,
            Self::FinalScore => words::FINAL_SCORE,
            Self::Evaluations => words::EVALUATIONS,
            Self::Time => words::TIME,
        }
    }
}

impl Named for Average {
    fn label(self) -> &'static str {
        match self {
            Self::Mean => words::MEAN,
            Self::LowerQuartile => words::LOWER_QUARTILE,
            Self::Median => words::MEDIAN,
            Self::UpperQuartile => words::UPPER_QUARTILE,
        }
    }
}

impl Average {
    pub const fn of(self, spread: Spread) -> f64 {
        match self {
            Self::Mean => spread.mean,
            Self::LowerQuartile => spread.quartiles[1],
            Self::Median => spread.quartiles[2],
            Self::UpperQuartile => spread.quartiles[3],
        }
    }
}

impl Statistic {
    pub(super) fn applies_to(self, setup: &Setup) -> bool {
        self != Self::Restarts || setup.tuning.for_method(setup.method).may_restart
    }

    /// `None` for the share that is solved, which has no spread, and if no run has this measure.
    pub const fn spread(self, results: &RunResults) -> Option<Spread> {
        results.spread(match self {
            Self::Solved => return None,
            Self::StepsIfSolved => Measure::StepsIfSolved,
            Self::StepsIfNot => Measure::StepsIfNot,
            Self::Restarts => Measure::Restarts,
            Self::FinalScore => Measure::FinalScore,
            Self::Evaluations => Measure::Evaluations,
            Self::Time => Measure::TimeMs,
        })
    }

    pub fn of(self, results: &RunResults, average: Average) -> Option<f64> {
        if self == Self::Solved {
            (results.runs > 0).then(|| 100.0 * results.solved as f64 / results.runs as f64)
        } else {
            self.spread(results).map(|spread| average.of(spread))
        }
    }

    /// A value for a table on the page.
    pub(super) fn cell(self, value: f64) -> String {
        let is_steps = matches!(self, Self::StepsIfSolved | Self::StepsIfNot);
        let rounded_from = if is_steps { 99.95 } else { 999.95 };
        match self {
            Self::Solved => decimal(value, 1) + "%",
            Self::Time if value < 999.5 => three_figures(value),
            Self::Time | Self::Evaluations => grouped_digits(&decimal(value, 0)),
            Self::FinalScore => decimal(value, 2),
            _ if value >= rounded_from => grouped_digits(&decimal(value, 0)),
            _ => decimal(value, 1),
        }
    }
}

impl View {
    pub(super) fn read(params: &mut Params) -> Self {
        Self {
            statistic: params.choice("plot").unwrap_or(Statistic::Solved),
            average: params.choice("average").unwrap_or(Average::Mean),
            box_size: params.number("box", Varied::Size.range()),
        }
    }

    pub(super) fn write(self, query: &mut Query) {
        query.choice("plot", self.statistic, Statistic::Solved);
        query.choice("average", self.average, Average::Mean);
        query.optional("box", self.box_size);
    }
}
