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

use crate::engine::Size;
use crate::engine::puzzle::Level;
use crate::model::{Choice, choices, name_choices};

name_choices!(Level { Easy = "easy", words::EASY; Medium = "medium", words::MEDIUM; Hard = "hard", words::HARD; });

choices! {
    /// The sizes that a puzzle can have, for a menu.
    pub enum Side {
        Seven = "7", "7×7";
        Eight = "8", "8×8";
        Nine = "9", "9×9";
        Ten = "10", "10×10";
        Eleven = "11", "11×11";
        Twelve = "12", "12×12";
    }
}

impl Side {
    pub fn of(size: Size) -> Self {
        Self::from_id(&size.get().to_string()).unwrap_or(Self::Eight)
    }

    pub fn size(self) -> Size {
        Size::new(7 + self as usize).unwrap_or(Size::of::<8>())
    }
}
