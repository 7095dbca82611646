//! Puzzles: a game on a board with one answer, its hints, and the record of all games.

mod calendar;
mod game;
mod hint;
mod link;
mod record;
pub mod words;

pub use calendar::{Day, Now};
pub use game::{Game, Marks, Stroke};
pub use hint::{Hint, Reveal};
pub use link::{PuzzleId, PuzzlesLink};
pub use record::{Entry, Games, STORAGE_KEY};

use crate::engine::puzzle::Level;
use crate::model::name_choices;

name_choices!(Level { Easy = "easy", words::EASY; Medium = "medium", words::MEDIUM; Hard = "hard", words::HARD; });
