use engine::local::{Event, Frame, Plan, Verdict};
use engine::{Board, Columns, Scores, Square};
use strum::{IntoStaticStr, VariantArray};

use super::describe;
use crate::drawing::scene::Scene;
use crate::text::{Figure, Labels, Reading};

/// All that the page needs to know of a method.
pub struct Description {
    pub name: &'static str,
    /// Why a queen went from one square to another, which was one of so many that tied.
    pub reason: fn(&Moment, Square, Square, usize) -> String,
    /// Why it gave up, as the start of a sentence.
    pub cause: fn(&Moment, Verdict) -> String,
    /// Puts on the board the numbers and the frames that it chooses by.
    pub annotate: fn(&Moment, &Scores, &mut Scene),
    /// What those mean.
    pub legend: &'static str,
    /// The figure that says most about it.
    pub figure: Figure,
    pub reading: fn(&Moment) -> Reading,
    /// It has a temperature, which can be set and is charted.
    pub cools: bool,
    /// It has a population, which is listed and charted.
    pub breeds: bool,
    /// It has ties to break.
    pub has_ties: bool,
    /// The numbers that make a difference to it.
    pub settings: &'static [Setting],
}

/// A number of a run's `Tuning`.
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
    /// The step to come, which the numbers on the squares explain.
    pub next: Option<Event>,
}

impl Moment {
    /// `frames` has the start at least. A position past them gives the last.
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

    /// `board` is this moment's, or the one that a drag would make of it.
    pub fn scene(&self, board: Board) -> Scene {
        let mut scene = Scene::by_columns(board);
        if let Some(scores) =
            Columns::of(&board).ok().map(Scores::of).filter(|scores| scores.pairs() > 0)
        {
            (self.description().annotate)(self, &scores, &mut scene);
        }
        scene
    }

    /// The reading of its method's own figure.
    pub fn own_reading(&self) -> Reading {
        (self.description().reading)(self)
    }
}
