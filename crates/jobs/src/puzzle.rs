use engine::puzzle::{Puzzle, Recipe};
use serde::{Deserialize, Serialize};

use super::Job;

/// Makes a puzzle, in one piece.
#[derive(Serialize, Deserialize)]
pub struct PuzzleJob {
    recipe: Recipe,
    #[serde(skip)]
    puzzle: Option<Puzzle>,
}

impl PuzzleJob {
    pub const fn new(recipe: Recipe) -> Self {
        Self { recipe, puzzle: None }
    }
}

impl Job for PuzzleJob {
    type Report = Option<Puzzle>;

    fn advance(&mut self) {
        self.puzzle = Some(self.recipe.make());
    }

    fn is_done(&self) -> bool {
        self.puzzle.is_some()
    }

    fn report(&mut self) -> Option<Puzzle> {
        self.puzzle
    }
}
