//! Summaries of an experiment's runs.

use engine::local::Verdict;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Pace, RunRecord};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Measure {
    StepsIfSolved,
    StepsIfNot,
    MovesIfSolved,
    MovesIfNot,
    Restarts,
    Evaluations,
    FinalScore,
    TimeMs,
}

/// How one measure is spread over some runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub mean: f64,
    /// The sample standard deviation. `None` for a single run.
    pub deviation: Option<f64>,
    /// The least value, the lower quartile, the median, the upper quartile and the greatest value.
    pub quartiles: [f64; 5],
}

/// The results of all the runs of one setup.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResults {
    pub runs: usize,
    pub solved: usize,
    pub pace: Pace,
    spreads: [Option<Spread>; Measure::VARIANTS.len()],
}

impl Measure {
    fn of(self, run: &RunRecord, pace: Pace) -> Option<f64> {
        let is_solved = run.verdict == Verdict::Solved;
        match self {
            Self::StepsIfSolved => is_solved.then_some(run.steps.into()),
            Self::StepsIfNot => (!is_solved).then_some(run.steps.into()),
            Self::MovesIfSolved => is_solved.then_some(run.moves.into()),
            Self::MovesIfNot => (!is_solved).then_some(run.moves.into()),
            Self::Restarts => Some(run.restarts.into()),
            Self::Evaluations => Some(run.evaluations as f64),
            Self::FinalScore => Some(run.score.into()),
            Self::TimeMs => Some(pace.ms_of(run)),
        }
    }
}

impl Spread {
    /// A quartile that falls between two values is interpolated, as spreadsheets and `NumPy` do.
    pub fn of(mut values: Vec<f64>) -> Option<Self> {
        let (count, last) = (values.len() as f64, values.len().checked_sub(1)?);
        values.sort_unstable_by(f64::total_cmp);
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let quartile = |quarters: usize| {
            let (below, above) =
                (values[last * quarters / 4], values[(last * quarters).div_ceil(4)]);
            below + (above - below) * (last * quarters % 4) as f64 / 4.0
        };
        let deviation = (last > 0).then(|| (squares / (count - 1.0)).sqrt());
        Some(Self { mean, deviation, quartiles: std::array::from_fn(quartile) })
    }
}

impl RunResults {
    pub(super) fn of(runs: &[RunRecord], pace: Pace) -> Self {
        let spread = |index: usize| {
            Spread::of(
                runs.iter().filter_map(|run| Measure::VARIANTS[index].of(run, pace)).collect(),
            )
        };
        let solved = runs.iter().filter(|run| run.verdict == Verdict::Solved).count();
        Self { runs: runs.len(), solved, pace, spreads: std::array::from_fn(spread) }
    }

    /// `None` if no run has this measure.
    pub const fn spread(&self, measure: Measure) -> Option<Spread> {
        self.spreads[measure as usize]
    }
}
