//! Puzzles: a few given queens that belong to exactly one solution, which three deduction rules can
//! find.
//!
//! The rules decide a puzzle's level and provide its hints. None of them guesses, so a puzzle that
//! they solve has exactly one solution.

mod position;
mod rules;

use std::ops::RangeInclusive;

pub use position::{Line, Position};
pub use rules::{Deduction, Trial};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::local::SeededRng;
use super::{Board, Size};
use crate::BoardIndex;

/// The hardest rule that a puzzle needs.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// The inputs from which a puzzle is generated. Links store them, so the same recipe must always
/// generate the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub size: Size,
    pub level: Level,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub givens: Board,
    pub solution: Board,
}

impl Level {
    /// The easiest level whose rules solve a puzzle, or `None` if the rules cannot solve it.
    pub fn of(givens: &Board) -> Option<Self> {
        let position = Position::of(givens);
        [Self::Easy, Self::Medium, Self::Hard]
            .into_iter()
            .find(|&level| position.is_solvable_at(level))
    }
}

impl Recipe {
    pub const SIZES: RangeInclusive<u64> = 7..=12;

    /// An endless series of attempts, of which the first to succeed is the puzzle. Each is quick,
    /// so a caller can pause between them. The size must be one of [`Recipe::SIZES`].
    pub fn attempts(self) -> impl Iterator<Item = Option<Puzzle>> {
        let mut rng = SeededRng::new(self.seed);
        std::iter::repeat_with(move || self.attempt(&mut rng))
    }

    /// Removes queens from a random solution for as long as the level's rules can still solve the
    /// board. It succeeds if at most N/2 queens remain and no easier level solves them.
    fn attempt(self, rng: &mut SeededRng) -> Option<Puzzle> {
        let solution = random_solution(Board::empty(self.size), rng)?;
        let mut queens: Vec<_> = solution.queens().collect();
        rng.shuffle(&mut queens);
        let givens = queens.into_iter().fold(solution, |givens, queen| {
            let fewer = givens.without(queen);
            if Position::of(&fewer).is_solvable_at(self.level) { fewer } else { givens }
        });
        let is_sparse = 2 * givens.queen_count() <= self.size.get();
        (is_sparse && Level::of(&givens) == Some(self.level)).then_some(Puzzle { givens, solution })
    }
}

/// Backtracking from the top, with each row's squares in a random order.
fn random_solution(board: Board, rng: &mut SeededRng) -> Option<Board> {
    if board.queen_count() == board.size().get() {
        return Some(board);
    }
    let mut squares = Position::of(&board).free_in(Line::Row(board.queen_count()));
    rng.shuffle(&mut squares);
    squares.into_iter().find_map(|square| random_solution(board.with(square), rng))
}
