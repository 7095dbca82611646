//! The methods of Local search. The two matches here lead to all that is said of a method and of
//! an event.

mod annealing;
mod common;
mod description;
mod hill_climbing;
mod min_conflicts;

use crate::engine::local::{Event, Method};
use crate::model::described;
use crate::model::text::Narration;

pub use description::{Description, Moment};

described!(Method {
    MinConflicts => min_conflicts::DESCRIPTION,
    HillClimbing => hill_climbing::STEEPEST,
    Sideways => hill_climbing::WITH_SIDEWAYS_MOVES,
    RandomRestart => hill_climbing::WITH_RESTARTS,
    Annealing => annealing::DESCRIPTION,
});

impl Moment {
    /// What the step that led here did, and why.
    pub fn narration(&self) -> Narration {
        match self.frame.event {
            Event::Start => common::start(self),
            Event::Move { from, to, ties } => common::moved(self, from, to, ties),
            Event::GiveUp(verdict) => common::given_up(self, verdict),
            Event::Stay(queen) => min_conflicts::stay(self, queen),
            Event::Refuse { from, to } => annealing::refusal(self, from, to),
            Event::Restart => hill_climbing::restart(self),
        }
    }
}
