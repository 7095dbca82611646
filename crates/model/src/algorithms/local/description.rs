use engine::local::{Event, Frame, Landscape, Move, Neighbourhood, Plan, Verdict};
use engine::{Board, Columns, Square};
use strum::{IntoStaticStr, VariantArray};

use super::common::unit;
use super::describe;
use crate::drawing::scene::{Look, Scene};
use crate::text::{Figure, Labels, Reading};

/// Everything that the page needs to know about a local search method.
pub struct Description {
    pub name: &'static str,
    /// Explains why a move was made. The last argument is how many moves it was chosen from.
    pub reason: fn(&Moment, Move, usize) -> String,
    /// Explains why the method gave up, as the start of a sentence.
    pub cause: fn(&Moment, Verdict) -> String,
    /// Draws the numbers and the frames that show how the method chooses its next move.
    pub annotate: fn(&Moment, &mut Landscape, &mut Scene),
    /// Explains those frames, and the numbers too unless they are the scores of the moves.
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
    /// The score before the last step.
    pub score_before: u32,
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
            score_before: frames[position.saturating_sub(1)].score,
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
        let Ok(queens) = Columns::of(&board) else { return scene };
        let mut landscape = self.landscape_of(&queens);
        for piece in scene.pieces.iter_mut().filter(|it| !landscape.is_movable(it.square.column()))
        {
            piece.look = Look::Fixed;
        }
        if landscape.score() > 0 {
            (self.description().annotate)(self, &mut landscape, &mut scene);
        }
        scene
    }

    pub(super) fn landscape_of(&self, queens: &Columns) -> Landscape {
        Landscape::new(queens.rows(), &self.plan.rules())
    }

    /// Such as "B3 to B8" or "Swapping B3 and E5", to start a sentence.
    pub fn move_name(&self, change: Move) -> String {
        let [from, to] = change.squares(self.plan.size).map(|square| self.name(square));
        match change.partner_squares(self.plan.size) {
            Some([other, _]) => format!("Swapping {from} and {}", self.name(other)),
            None => format!("{from} to {to}"),
        }
    }

    /// What the numbers and the frames on the board mean.
    pub fn legend(&self) -> String {
        let (rules, own) = (self.plan.rules(), self.description().legend);
        let change = match rules.neighbourhood {
            _ if !self.plan.method.uses_landscape() => return own.into(),
            Neighbourhood::Swap => "swapped rows with the queen in that row",
            Neighbourhood::Column | Neighbourhood::Adjacent => "moved there",
        };
        format!(
            "Each number counts the {}s left if that column’s queen {change}. {own}",
            unit(rules.score)
        )
    }

    /// The value of the statistic that is specific to this method.
    pub fn method_reading(&self) -> Reading {
        (self.description().reading)(self)
    }
}
