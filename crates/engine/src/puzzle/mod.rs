//! Puzzles: some given queens that exactly one solution keeps, and that three rules can finish.
//!
//! The rules grade a puzzle, and give its hints. None of them guesses, so a puzzle that they finish
//! has one solution.

mod position;
mod rules;

use std::ops::RangeInclusive;

pub use position::{Line, Position};
pub use rules::{Deduction, Trial};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::local::Dice;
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

/// All that decides a puzzle. Links hold these, so what one makes must never change.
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
    /// `None` if the rules cannot finish it.
    pub fn of(givens: &Board) -> Option<Self> {
        let position = Position::of(givens);
        [Self::Easy, Self::Medium, Self::Hard].into_iter().find(|&level| position.yields_to(level))
    }
}

impl Recipe {
    pub const SIZES: RangeInclusive<u64> = 7..=12;

    /// Takes queens off random solutions, for as long as the level's rules can put them back, until
    /// what is left is few enough and no easier. The size is one of [`Recipe::SIZES`].
    pub fn make(self) -> Puzzle {
        let mut dice = Dice::new(self.seed);
        loop {
            let Some(solution) = random_solution(Board::empty(self.size), &mut dice) else {
                continue;
            };
            let mut queens: Vec<_> = solution.queens().collect();
            dice.shuffle(&mut queens);
            let givens = queens.into_iter().fold(solution, |givens, queen| {
                let fewer = givens.without(queen);
                if Position::of(&fewer).yields_to(self.level) { fewer } else { givens }
            });
            if 2 * givens.queen_count() <= self.size.get() && Level::of(&givens) == Some(self.level)
            {
                return Puzzle { givens, solution };
            }
        }
    }
}

/// Backtracking from the top, with each row's squares in a random order.
fn random_solution(board: Board, dice: &mut Dice) -> Option<Board> {
    if board.queen_count() == board.size().get() {
        return Some(board);
    }
    let mut squares = Position::of(&board).free_in(Line::Row(board.queen_count()));
    dice.shuffle(&mut squares);
    squares.into_iter().find_map(|square| random_solution(board.with(square), dice))
}
