//! Puzzles: a game on a board with one answer, its hints, and the record of all games.

mod calendar;
mod game;
mod hint;
mod hint_scene;
mod history;
mod link;
mod record;
mod rollover;
pub mod words;

pub use calendar::{Day, Now};
use engine::puzzle::{Kind, Level};
pub use game::{Game, Marks, SquareAction};
pub use hint::{Flaw, Hint, Hinted, Reveal};
pub use history::Games;
pub use link::{PuzzleId, PuzzlesLink};
pub use record::{Entry, SCHEMA};
pub use rollover::Rollover;

use crate::Named;

impl Named for Level {
    fn label(self) -> &'static str {
        match self {
            Self::Easy => words::EASY,
            Self::Medium => words::MEDIUM,
            Self::Hard => words::HARD,
        }
    }
}

impl Named for Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Classic => words::CLASSIC,
            Self::Regions => words::REGIONS,
        }
    }
}
