//! Puzzles: boards with exactly one solution, which four deduction rules can find.
//!
//! The rules decide a puzzle's level and provide its hints. None of them guesses, so a puzzle that
//! they solve has exactly one solution.

mod classic;
mod explain;
mod position;
mod regions;
mod rules;

use std::ops::RangeInclusive;

pub use explain::Refutation;
pub use position::Position;
pub use rules::{Confinement, Contradiction, Deduction, Rule};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::local::SeededRng;
use crate::problem::{Constraints, Problem};
use crate::{Board, BoardIndex, Size};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// The plain board, with some queens given.
    Classic,
    /// N connected regions, with no queens given.
    Regions,
}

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
    pub kind: Kind,
    /// One of the kind's [`Kind::sizes`].
    pub size: Size,
    pub level: Level,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub problem: Problem,
    pub givens: Board,
    pub solution: Board,
}

/// An endless series of attempts at a recipe, of which the first to succeed is the puzzle. Each is
/// quick, so a caller can pause between them.
#[derive(Serialize, Deserialize)]
pub struct Attempts {
    recipe: Recipe,
    rng: SeededRng,
}

impl Kind {
    pub const fn sizes(self) -> RangeInclusive<u64> {
        match self {
            Self::Classic => 7..=12,
            Self::Regions => 6..=11,
        }
    }

    pub const fn hardest_rule(self, level: Level) -> Rule {
        match (self, level) {
            (Self::Classic, Level::Easy) => Rule::LastSquare,
            (Self::Classic, Level::Medium) | (Self::Regions, Level::Easy) => Rule::Blockers,
            (Self::Regions, Level::Medium) => Rule::Confinement,
            (_, Level::Hard) => Rule::Trial,
        }
    }

    /// The easiest level whose rules solve a position, or `None` if the rules cannot solve it.
    pub fn level_of(self, mut position: Position) -> Option<Level> {
        Level::VARIANTS.iter().copied().find(|&level| {
            position = position.deduce(self.hardest_rule(level));
            position.is_solved()
        })
    }
}

impl Recipe {
    pub fn attempts(self) -> Attempts {
        Attempts { recipe: self, rng: SeededRng::new(self.seed) }
    }
}

impl Iterator for Attempts {
    type Item = Option<Puzzle>;

    fn next(&mut self) -> Option<Option<Puzzle>> {
        Some(match self.recipe.kind {
            Kind::Classic => classic::attempt(self.recipe, &mut self.rng),
            Kind::Regions => regions::attempt(self.recipe, &mut self.rng),
        })
    }
}

/// Backtracking from the top, with each row's squares in a random order.
fn random_solution(constraints: &Constraints, rng: &mut SeededRng) -> Option<Board> {
    fn extend(position: Position, rng: &mut SeededRng) -> Option<Board> {
        let Some(row) = position.open_groups().next() else {
            return Some(Board::empty(position.constraints.size));
        };
        let mut squares = position.free_in(row);
        rng.shuffle(&mut squares);
        squares.into_iter().find_map(|it| Some(extend(position.with_queen(it), rng)?.with(it)))
    }
    extend(Position::start(constraints), rng)
}
