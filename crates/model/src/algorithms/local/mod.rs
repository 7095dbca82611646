//! The methods of Local search. `describe` finds the description of a method, and
//! `Moment::narration` finds the text for an event.

mod annealing;
mod common;
mod description;
pub mod genetic;
mod hill_climbing;
mod min_conflicts;

pub use common::write_numbers;
pub use description::{Description, Moment, Setting};
use engine::local::{Event, Method};

use crate::Named;
use crate::text::Narration;

pub const fn describe(method: Method) -> &'static Description {
    match method {
        Method::MinConflicts => &min_conflicts::DESCRIPTION,
        Method::HillClimbing => &hill_climbing::STEEPEST,
        Method::FirstChoice => &hill_climbing::FIRST_CHOICE,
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
            Event::Move { from, to, ties } => common::moved(self, from, to, ties),
            Event::GiveUp(verdict) => common::gave_up(self, verdict),
            Event::Stay(queen) => min_conflicts::stay(self, queen),
            Event::Reject { from, to } => annealing::refusal(self, from, to),
            Event::Restart => hill_climbing::restart(self),
        }
    }
}
