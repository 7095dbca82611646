use engine::local::{Event, Frame, Plan, Verdict};
use engine::{Board, Columns, Scores, Square};
use strum::{IntoStaticStr, VariantArray};

use super::describe;
use crate::drawing::scene::Scene;
use crate::text::{Figure, Labels, Reading};

/// Everything that the page needs to know about a local search method.
pub struct Description {
    pub name: &'static str,
    /// Explains why a queen moved from one square to another. The last argument is the number of
    /// moves that tied or, for first-choice climbing, the number of random draws.
    pub reason: fn(&Moment, Square, Square, usize) -> String,
    /// Explains why the method gave up, as the start of a sentence.
    pub cause: fn(&Moment, Verdict) -> String,
    /// Draws the numbers and the frames that show how the method chooses its next move.
    pub annotate: fn(&Moment, &Scores, &mut Scene),
    /// The text that explains those numbers and frames.
    pub legend: &'static str,
    /// The statistic that says most about this method.
    pub figure: Figure,
    /// Computes the value of `figure`.
    pub reading: fn(&Moment) -> Reading,
    /// True if the method has a temperature, which the user can set and the page charts.
    pub has_temperature: bool,
    /// True if the method has a population, which the page lists and charts.
    pub has_population: bool,
    /// True if the method has to break ties between equally good moves.
    pub has_ties: bool,
    /// The settings that affect this method.
    pub settings: &'static [Setting],
}

/// One of the numeric fields of a run's `Tuning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    #[strum(serialize = "max-sideways")]
    Sideways,
    #[strum(serialize = "max-restarts")]
    Restarts,
    #[strum(serialize = "max-steps")]
    Steps,
    Population,
    Mutation,
    #[strum(serialize = "keep")]
    Kept,
    Generations,
}

/// One position of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub plan: Plan,
    pub labels: Labels,
    pub frame: Frame,
    /// The attacking pairs before the last step.
    pub pairs_before: u32,
    /// The next step, which the numbers on the squares explain.
    pub next: Option<Event>,
}

impl Moment {
    /// `frames` must hold at least the start. A position past the end is clamped to the last frame.
    pub fn at(plan: Plan, frames: &[Frame], position: usize, labels: Labels) -> Self {
        let position = position.min(frames.len() - 1);
        Self {
            plan,
            labels,
            frame: frames[position].clone(),
            pairs_before: frames[position.saturating_sub(1)].pairs,
            next: frames.get(position + 1).map(|frame| frame.event),
        }
    }

    pub(super) fn name(&self, square: Square) -> String {
        self.labels.on(self.plan.size).square(square)
    }

    pub const fn description(&self) -> &'static Description {
        describe(self.plan.method)
    }

    /// The picture of `board`, which is either this moment's board or the preview of a drag.
    pub fn scene(&self, board: Board) -> Scene {
        let mut scene = Scene::by_columns(board);
        if let Some(scores) =
            Columns::of(&board).ok().map(Scores::of).filter(|scores| scores.pairs() > 0)
        {
            (self.description().annotate)(self, &scores, &mut scene);
        }
        scene
    }

    /// The value of the statistic that is specific to this method.
    pub fn method_reading(&self) -> Reading {
        (self.description().reading)(self)
    }
}
