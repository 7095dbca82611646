//! The methods of Local search. `describe` finds the description of a method, and
//! `Moment::narration` finds the text for an event.

mod annealing;
mod common;
mod description;
pub mod genetic;
mod hill_climbing;
mod min_conflicts;

pub use common::{RESTARTS, score_now, write_numbers};
pub use description::{Description, Moment, Setting};
use engine::local::{Event, Method};

use crate::Named;
use crate::text::Narration;

pub const fn describe(method: Method) -> &'static Description {
    match method {
        Method::MinConflicts => &min_conflicts::DESCRIPTION,
        Method::HillClimbing => &hill_climbing::STEEPEST,
        Method::FirstChoice => &hill_climbing::FIRST_CHOICE,
        Method::Stochastic => &hill_climbing::STOCHASTIC,
        Method::Sideways => &hill_climbing::WITH_SIDEWAYS_MOVES,
        Method::RandomRestart => &hill_climbing::WITH_RESTARTS,
        Method::RestartSideways => &hill_climbing::WITH_BOTH,
        Method::Annealing => &annealing::DESCRIPTION,
        Method::Genetic => &genetic::DESCRIPTION,
    }
}

impl Named for Method {
    fn label(self) -> &'static str {
        describe(self).name
    }
}

impl Moment {
    /// What the step that led here did, and why.
    pub fn narration(&self) -> Narration {
        match self.frame.event {
            Event::Start | Event::Generation if self.description().has_population => {
                genetic::generation(self)
            }
            Event::Start | Event::Generation => common::start(self),
            Event::Move { change, among } => common::moved(self, change, among),
            Event::GiveUp(verdict) => common::gave_up(self, verdict),
            Event::Stay(column) => min_conflicts::stay(self, column),
            Event::Reject(change) => annealing::refusal(self, change),
            Event::Restart => common::restart(self),
        }
    }
}
