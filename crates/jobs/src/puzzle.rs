use engine::puzzle::{Attempts, Kind, Puzzle, Recipe};
use serde::{Deserialize, Serialize};

use super::Job;

/// Generates a puzzle. Only the last report has it.
#[derive(Serialize, Deserialize)]
pub struct PuzzleJob {
    attempts: Attempts,
    attempts_at_a_time: usize,
    puzzle: Option<Puzzle>,
}

impl PuzzleJob {
    pub fn new(recipe: Recipe) -> Self {
        // An attempt at regions takes far longer than one at a classic puzzle.
        let attempts_at_a_time = if recipe.kind == Kind::Regions { 1 } else { 8 };
        Self { attempts: recipe.attempts(), attempts_at_a_time, puzzle: None }
    }
}

impl Job for PuzzleJob {
    type Report = Option<Puzzle>;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        self.puzzle = self.attempts.by_ref().take(self.attempts_at_a_time).flatten().next();
    }

    fn is_done(&self) -> bool {
        self.puzzle.is_some()
    }

    fn report(&mut self) -> Option<Puzzle> {
        self.puzzle
    }
}
